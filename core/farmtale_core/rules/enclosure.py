"""Nothing may be built that cuts the player, or anything they need, off from the rest."""

from itertools import chain, combinations, islice
from typing import NamedTuple

from farmtale_core.pack.layout import flood_fill, footprint
from farmtale_core.pack.pack import Pack, per_pack_and_args
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.location import Location
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile

_NEARBY_CELLS = 64


class _Needs(NamedTuple):
    each: list[list[int]]
    """The cells from which each is reached."""
    cells: frozenset[int]


def would_trap(world: World, location: Location, tiles: list[Tile], reserved: list[Tile]) -> bool:
    """Whether filling these open tiles separates two needs that are now joined four ways.

    `reserved` are the tiles that are `kept_clear`. Where ground comes and goes, as under the tide,
    they must stay joined as it is now, with all of it bare, and with all of it covered.
    """
    own = _own_needs(world.pack, location.name)
    standing = [*reserved, world.player.tile] if location is world.here else reserved
    grids = dict.fromkeys((location.solid_uncovered, location.solid, location.solid_all_covered))
    return any(_cuts(bytearray(it), location.stride, tiles, standing, own) for it in grids)


def _cuts(
    solid: bytearray, stride: int, tiles: list[Tile], standing: list[Tile], own: _Needs
) -> bool:
    for x, y in tiles:
        if solid[site := y * stride + x]:
            continue
        is_needed = (x, y) in standing or site in own.cells
        if is_needed or not (
            _ring_holds(solid, stride, site) or _has_a_way_round(solid, stride, site)
        ):
            needs = [[b * stride + a] for a, b in standing] + own.each
            if _separates(solid, stride, site, needs):
                return True
        solid[site] = True
    return False


def kept_clear(world: World, location: Location) -> list[Tile]:
    """The tiles where someone may need to stand or arrive."""
    askers = world.systems.hooked(Hooks.kept_clear)
    asked = [tile for it in askers for tile in it.kept_clear(world, location.name)]
    return [*location.layout.kept_clear, *world.exits.arrivals_in(location.name), *asked]


def _separates(solid: bytearray, stride: int, site: int, needs: list[list[int]]) -> bool:
    sides = _sides(solid, stride, site)
    reached = ({sides[it] for it in cells if it < len(sides)} - {False, True} for cells in needs)
    touched = [it for it, cells in zip(reached, needs, strict=True) if it or site in cells]
    return any(one.isdisjoint(other) for one, other in combinations(touched, 2))


@per_pack_and_args
def _own_needs(pack: Pack, level: str) -> _Needs:
    """The level's exits and needed things, which play never changes."""
    layout = pack.layout(level)
    stride = layout.stride
    touching: list[list[Tile]] = [
        *(footprint(way.x, way.y, way) for way in pack.levels[level].exits.values()),
        *(it.tiles(pack, *tile) for tile, it in layout.fixtures.items() if it.is_needed(pack)),
        *(footprint(*t, pack.props[p]) for t, p in layout.props.items() if pack.props[p].needed),
    ]
    each = [
        [y * stride + x + step for x, y in tiles for step in (-stride, -1, 1, stride)]
        for tiles in touching
    ]
    return _Needs(each, frozenset(chain.from_iterable(each)))


def _ring_holds(solid: bytearray, stride: int, site: int) -> bool:
    """Whether the open tiles around the site form one arc, so that any path can go round."""
    steps = (-stride - 1, -stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1)
    ring = [solid[site + step] for step in steps]
    return sum(ring[i] != ring[i - 1] for i in range(8)) <= 2


def _has_a_way_round(solid: bytearray, stride: int, site: int) -> bool:
    """Whether its open neighbours are joined close by, which spares a fill of the whole level."""
    steps = (-stride, -1, 1, stride)
    sides = [site + step for step in steps if not solid[site + step]]
    todo, seen = sides[:1], {site, *sides[:1]}
    for cell in islice(todo, _NEARBY_CELLS):
        for step in steps:
            if (near := cell + step) not in seen and not solid[near]:
                seen.add(near)
                todo.append(near)
        if seen.issuperset(sides):
            return True
    return not sides


def _sides(solid: bytearray, stride: int, site: int) -> bytearray:
    """The grid with the site filled, and a mark from 2 up on all that each neighbour reaches."""
    sides = solid.copy()
    sides[site] = True
    for mark, step in enumerate((-stride, -1, 1, stride), 2):
        flood_fill(sides, stride, site + step, mark)
    return sides
