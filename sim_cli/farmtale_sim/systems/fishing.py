"""Fishing in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game, Pack
from farmtale_core.api.data import KeyPath, Tile
from farmtale_core.api.game import World
from farmtale_core.commands import AdvanceTime, Build, Cast, Give, Haul, Reel, Slacken, Teleport
from farmtale_core.fishing import FISHING, Pot, chart, fishing_tables, sight_of, still_ticks
from farmtale_core.tides import flats_of, next_turn
from farmtale_sim.systems.adapter import Adapter


def _pots(world: World) -> dict[Tile, str]:
    return {tile: "U" if it.is_full(world) else "u" for tile, it in world.here.things(Pot).items()}


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    tables = fishing_tables(game.pack)
    if game.state.debug and tables.pots and pick.random() < 0.5:
        yield from _tend_a_pot(game, pick)
    elif game.state.debug and tables.fishes:
        yield from _cast_and_jerk(game, pick)


def _cast_and_jerk(game: Game, pick: Random) -> Iterator[Command]:
    world, pack = game.world, game.pack
    rods = [name for name, use in sorted(pack.tool_uses.items()) if use == Cast.cmd]
    if not rods or not (levels := [it for it in sorted(pack.levels) if chart(pack, it)]):
        return
    level = pick.choice(levels)
    water = pick.choice(sorted(chart(pack, level)))
    x, y = world.location(level).nearest_open(*water)
    water = min(chart(pack, level), key=lambda it: (abs(it[0] - x) + abs(it[1] - y), it))
    yield from (Give(pick.choice(rods)), Teleport(level, x, y), Cast(*water, pick.random() < 0.3))
    for _ in range(pick.randint(2, 40)):
        if not (sight := sight_of(game.world)):
            return
        if sight.biting or sight.fight:
            yield (
                Slacken() if sight.fight and sight.fight.pulling and pick.random() < 0.8 else Reel()
            )
        yield AdvanceTime(still_ticks(game.world))


def _tend_a_pot(game: Game, pick: Random) -> Iterator[Command]:
    pack, pot = game.pack, pick.choice(sorted(fishing_tables(game.pack).pots))
    if flats := [(level, *it) for level, tiles in sorted(flats_of(pack).items()) for it in tiles]:
        level, x, y = max(pick.choices(flats, k=4), key=lambda it: flats_of(pack)[it[0]][it[1:]])
        yield Give(pot)
        for command in (Build(x, y, pot), Haul(x, y)):
            for _ in range(2):
                yield AdvanceTime(next_turn(pack, game.state.second) - game.state.second)
                if game.world.location(level).is_open(x, y):
                    break
            yield from (Teleport(level, x - 1, y), command)


def _faults(world: World) -> Iterator[str]:
    if sight := sight_of(world):
        if still_ticks(world) <= 0:
            yield "something on the line is overdue"
        if sight.tile not in chart(world.pack, world.player.level):
            yield f"a line is out at {sight.tile}, which is no water"


def _texts(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    tables = fishing_tables(pack)
    yield from ((("waters", it), f"water-{it}") for it in tables.waters)
    yield from ((("occasions", it), f"occasion-{it}") for it in tables.occasions)
    yield from ((("manners", it), f"manner-{it}") for it in tables.manners)


ADAPTER = Adapter(
    legend=("u pot", "U full pot"),
    map_marks=_pots,
    random_play=_random_play,
    quick_faults=_faults,
    texts=_texts,
    sheet_tables=("fishes", "fish_moves", "angling"),
    activity_bots={FISHING: "farmtale_sim.bots.angler:play_middlingly"},
)
