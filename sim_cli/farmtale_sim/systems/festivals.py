"""Festivals in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game, Pack
from farmtale_core.api.data import HOUR, MINUTE, KeyPath
from farmtale_core.api.game import World
from farmtale_core.commands import AdvanceTime, Give, Join, LetGo, Press, SetTime, Talk, Teleport
from farmtale_core.festivals import CONTEST, contests_of, festivals_of, game_of, gatherings_of
from farmtale_sim.systems.adapter import Adapter


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    if not game.state.debug or not (contests := sorted(contests_of(game.pack).items())):
        return
    name, contest = pick.choice(contests)
    day = gatherings_of(game.pack)[contest.festival]
    hour, second = divmod(pick.choice([day.opens, day.closes - MINUTE]), HOUR)
    yield SetTime(hour, second // MINUTE, day.day, day.month)
    if day.guests and pick.random() < 0.3:
        guest = pick.choice(sorted(day.guests))
        at = day.spot_of(guest)
        yield Give(festivals_of(game.pack)[contest.festival].dish)
        yield from (Teleport(at.level, at.x, at.y), Talk(guest))
        return
    if contest.show:
        yield Give(pick.choice(game.pack.items_matching[contest.show.takes]))
    yield from (Teleport(contest.at.level, contest.at.x, contest.at.y), Join(name))
    for _ in range(pick.randint(2, 30)):
        if it := game_of(game.world):
            yield AdvanceTime(pick.randint(1, min(200, it.due_tick - game.state.tick)))
            yield pick.choice([Press(0), Press(1), Press(2), LetGo()])


def _faults(world: World) -> Iterator[str]:
    if (it := game_of(world)) and (it.due_tick <= world.tick or sum(it.bout.marks) > it.most):
        yield "a contest is overdue, or has more than full marks"


def _texts(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    yield from ((("festivals", it), f"festival-{it}") for it in festivals_of(pack))
    for name, it in contests_of(pack).items():
        at: KeyPath = ("contests", name)
        yield at, f"contest-{name}"
        for riddle in it.riddles.answers if it.riddles else ():
            yield from ((at, f"riddle-{riddle}{part}") for part in ("", ".a", ".b", ".c"))
        yield from ((at, f"class-{each}") for each in (it.show.classes if it.show else ()))


ADAPTER = Adapter(
    random_play=_random_play,
    quick_faults=_faults,
    texts=_texts,
    activity_bots={CONTEST: "farmtale_sim.bots.contestant:play_middlingly"},
)
