"""A farmer who plays as a person does: short days, the odd day off, and a try at everything."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from farmtale_core import Command, Game
from farmtale_core.commands import WalkTo
from farmtale_core.farming import crops_of, is_ripe, plots_in
from farmtale_sim.bots.angler import Angler
from farmtale_sim.bots.pastimes.leisure import Leisure, has_pastimes
from farmtale_sim.bots.simple.farmer import Farmer
from farmtale_sim.bots.skill import MIDDLING

_NEW_CROPS_AT_ONCE, _NEEDED_CROPS_AT_ONCE = 3, 2


class Casual(Farmer):
    """Keeps a small field, grows whatever takes its fancy, and sometimes forgets."""

    plots = 12
    hours = 4
    trees_a_day = 1
    days_off = 0.08
    forgetfulness = 0.04
    curious = True
    """Whether it tries things, and sees people, for their own sake."""
    skill = MIDDLING
    """At fishing and at festivals, from 0 to 100."""

    _leisure: Leisure | None = None

    def __init__(
        self,
        seed: int = 0,
        plots: int | None = None,
        hours: float | None = None,
        crops: str | Sequence[str] | Mapping[str, float] | None = None,
        skill: int | None = None,
    ) -> None:
        super().__init__(seed, plots, hours, crops)
        self.skill = self.skill if skill is None else skill

    def live_a_day(self, game: Game) -> Iterator[Command]:
        """A farmer's day, with a look round before it leaves any place across the water."""
        for command in super().live_a_day(game):
            if self._leisure and isinstance(command, WalkTo) and command.level:
                tick = game.state.tick
                if command.level != game.state.player.level:
                    yield from self._leisure.before_going(command.level)
                if game.state.tick > tick and game.check(command):
                    continue
            yield command

    def choose_crops(self, game: Game, earnings: Mapping[str, float], whim: float) -> list[str]:
        """One on a whim. With more to life than crops, also new ones and those that it needs."""
        names = list(earnings)
        chosen = [names[int(whim * len(names)) if self.curious else 0]] if names else []
        if not self._leisure:
            return chosen
        plots = plots_in(game.world.location(self.field.level).land).values()
        grown, lacking, crops = self._leisure.grown, self._leisure.lacking, crops_of(game.pack)
        grown.update(it.crop for it in plots if it.crop and is_ripe(game.pack, it))
        sown = {it.crop for it in plots if it.crop}
        needed = [it for it in crops if lacking[crops[it].fruit]]
        needed.sort(key=lambda it: -lacking[crops[it].fruit])
        new = [it for it in names if it not in grown | sown and self.curious][:_NEW_CROPS_AT_ONCE]
        self.prized = [*new, *needed, *sorted(sown - grown)]
        return [*[it for it in needed if it in names][:_NEEDED_CROPS_AT_ONCE], *new, *chosen]

    def get_ready(self, game: Game) -> None:
        """On its first day, lay out the rest of the farm around its field."""
        if not self._leisure and has_pastimes(game.pack):
            patches = self.field.first(self.plots)
            field = {tile for it in patches for tile in (*it.tiles, (it.stand.x, it.stand.y))}
            self._leisure = Leisure.begin(
                game, self.random, field, self.field.corners(self.plots), self.curious
            )
            self._leisure.hand.angler = Angler(self.skill, Random(self._seed))

    def keeps(self, game: Game) -> Mapping[str, int]:
        return self._leisure.keeps() if self._leisure else {}

    def spend_spare_time(self, game: Game, until_tick: int) -> Iterator[Command]:
        if self._leisure:
            yield from self._leisure.spend(until_tick)


class Finisher(Casual):
    """Does what the story asks and little else, and so reaches its end in few commands."""

    curious = False
    trees_a_day = 0
    days_off = forgetfulness = 0.0
