"""The festival that is on, the contest as the player sees it, and what can be pressed."""

from typing import Self

from farmtale_core.festivals.contests import Join, Press, choices_now, game_of
from farmtale_core.festivals.days import festival_on
from farmtale_core.festivals.game import Turn
from farmtale_core.festivals.tables import MOST_CHOICES, contests_of
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.sight import Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define


@define
class BoutSeen:
    contest: str
    marks: list[int]
    turns: int
    choices: list[int]
    turn: Turn | None


@define
class Festivities(Sight):
    gauges = ("contest_cue_in", "contest_target", "contest_height")
    festival: str | None
    bout: BoutSeen | None

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        if not world.activity or not (game := game_of(world)):
            return cls(festival_on(world), None)
        turn, marks = game.seen(world.tick) if game.turn < game.turns else None, [*game.bout.marks]
        seen = BoutSeen(game.bout.contest, marks, game.turns, choices_now(world), turn)
        return cls(festival_on(world), seen)

    def readings(self) -> dict[str, float]:
        if not self.bout or not (turn := self.bout.turn):
            return {}
        values = (it or 0 for it in (turn.cue_in, turn.target, turn.height))
        return dict(zip(self.gauges, values, strict=True))


def _stalls(world: World, near: Nearby) -> list[Command]:
    on = festival_on(world)
    return [Join(n) for n, it in contests_of(world.pack).items() if it.festival == on] if on else []


def _choices(world: World, near: Nearby) -> list[Command]:
    return [Press(it) for it in choices_now(world)]


OFFERS: dict[type[Command], Offer] = {
    Join: Offer(_stalls),
    Press: Offer(_choices, sure=True, by=("choice",), among=lambda _: range(MOST_CHOICES)),
}
