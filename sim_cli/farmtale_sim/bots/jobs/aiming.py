"""Where to stand and aim, so that a tool which works a row or a patch wastes no stroke."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from typing import NamedTuple

from farmtale_core import Command
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World, energy
from farmtale_core.api.packs import Spot
from farmtale_core.farming import area_of, area_size
from farmtale_sim.bots import survey
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.sites import Site

_WAYS = ((0, -1), (0, 1), (-1, 0), (1, 0))
_MOST_TRIES = 4


class _Stroke(NamedTuple):
    stand: Tile
    aim: Tile
    area: list[Tile]


def is_deep(world: World, action: str) -> bool:
    """Whether a stroke reaches further than the row that it is aimed at."""
    x, y = world.player.tile
    return any(far > y + 1 for _, far in area_of(world, action, x, y + 1))


def strokes(
    hand: Farmhand,
    site: Site,
    action: str,
    tiles: Collection[Tile],
    needs: Callable[[Tile], bool],
    command: Callable[[int, int, bool], Command],
    when_exhausted: Callable[[], Iterator[Command]] | None = None,
) -> Iterator[Command]:
    """Work each of these tiles that needs it. If the tool `is_deep`, it walks where it must.

    With something to do `when_exhausted`, it eats nothing until then.
    """
    world = hand.game.world
    wide = area_size(world.stats, action) > 1
    spared = hand.left_standing if action == "hoe" and site is hand.farm else set()
    for tile in tiles:
        for _ in range(_MOST_TRIES if wide else 1):
            if not needs(tile):
                break
            best = _best(world, site, action, tile, tiles, needs, spared) if wide else None
            stand, aim = best[:2] if best else (site.stand_for(tile), tile)
            if wide and survey.position(hand.game) != Spot(site.level, *stand):
                yield from hand.walk(Spot(site.level, *stand))
            eats_for = None if when_exhausted and energy(world) else action
            if not (yield from hand.do(command(*aim, wide and not best), eats_for)):
                break
            if when_exhausted and not energy(world):
                yield from when_exhausted()


def _best(
    world: World,
    site: Site,
    action: str,
    tile: Tile,
    tiles: Collection[Tile],
    needs: Callable[[Tile], bool],
    spared: set[Tile],
) -> _Stroke | None:
    """Of the strokes that reach this tile, the nearest that does most for these and for others."""
    (x, y), wanted = world.player.tile, cache(needs)

    def merit(it: _Stroke) -> tuple[int, int]:
        worth = sum(1 + (each in tiles) for each in it.area if wanted(each))
        return worth, -abs(it.stand[0] - x) - abs(it.stand[1] - y)

    possible = _reaching(world, site, action, tile)
    allowed = (it for it in possible if action == "water" or wanted(it.aim))
    return max((it for it in allowed if spared.isdisjoint(it.area)), key=merit, default=None)


def _reaching(world: World, site: Site, action: str, tile: Tile) -> Iterator[_Stroke]:
    """The strokes that reach a tile: from here and, for a tool that is deep, from the lanes."""
    x, y = here = world.player.tile
    near = [tile] if world.reaches(*tile, world.stats.work[action].reach) else []
    for aim in (here, *((x + dx, y + dy) for dx, dy in _WAYS), *near):
        if world.player.level == site.level and tile in (area := area_of(world, action, *aim)):
            yield _Stroke(here, aim, area)
    for dx, dy in _WAYS if is_deep(world, action) else ():
        shape = [(far_x - x, far_y - y) for far_x, far_y in area_of(world, action, x + dx, y + dy)]
        for from_x, from_y in ((tile[0] - right, tile[1] - down) for right, down in shape):
            if (from_x, from_y) in site.lanes:
                area = [(from_x + right, from_y + down) for right, down in shape]
                yield _Stroke((from_x, from_y), area[0], area)
