"""Nothing may be built that cuts the player, or anything they need, off from the rest."""

from itertools import chain, combinations

from farmtale_core.pack.layout import flood_fill, footprint
from farmtale_core.pack.pack import Pack, per_pack_and_args
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.location import Location
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile


def would_trap(world: World, location: Location, tiles: list[Tile]) -> bool:
    """Whether filling these open tiles separates two needs that are now joined four ways."""
    stride, solid, needs = (
        location.stride,
        bytearray(location.solid_uncovered),
        _needs(world, location),
    )
    for x, y in tiles:
        if _separates(solid, stride, y * stride + x, needs):
            return True
        solid[y * stride + x] = True
    return False


def kept_clear(world: World, location: Location) -> list[Tile]:
    """The tiles where someone may need to stand or arrive."""
    askers = world.systems.hooked(Hooks.kept_clear)
    asked = [tile for it in askers for tile in it.kept_clear(world, location.name)]
    return [*location.layout.kept_clear, *world.exits.arrivals_in(location.name), *asked]


def _separates(solid: bytearray, stride: int, site: int, needs: list[list[int]]) -> bool:
    if _ring_holds(solid, stride, site) and site not in chain.from_iterable(needs):
        return False
    sides = _sides(solid, stride, site)
    reached = ({sides[it] for it in cells if it < len(sides)} - {False, True} for cells in needs)
    touched = [it for it, cells in zip(reached, needs, strict=True) if it or site in cells]
    return any(one.isdisjoint(other) for one, other in combinations(touched, 2))


def _needs(world: World, location: Location) -> list[list[int]]:
    """The cells that reach the player, and each tile kept clear, exit and needed thing."""
    standing = [
        *kept_clear(world, location),
        *([world.player.tile] if location is world.here else []),
    ]
    own = _own_needs(world.pack, location.name)
    return [[y * location.stride + x] for x, y in standing] + own


@per_pack_and_args
def _own_needs(pack: Pack, level: str) -> list[list[int]]:
    """Those that the pack gives the level, which play never changes."""
    layout = pack.layout(level)
    stride = layout.stride
    touching: list[list[Tile]] = [
        *(footprint(way.x, way.y, way) for way in pack.levels[level].exits.values()),
        *(it.tiles(pack, *tile) for tile, it in layout.fixtures.items() if it.is_needed(pack)),
        *(footprint(*t, pack.props[p]) for t, p in layout.props.items() if pack.props[p].needed),
    ]
    return [
        [y * stride + x + step for x, y in tiles for step in (-stride, -1, 1, stride)]
        for tiles in touching
    ]


def _ring_holds(solid: bytearray, stride: int, site: int) -> bool:
    """Whether the open tiles around the site form one arc, so that any path can go round."""
    steps = (-stride - 1, -stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1)
    ring = [solid[site + step] for step in steps]
    return sum(ring[i] != ring[i - 1] for i in range(8)) <= 2


def _sides(solid: bytearray, stride: int, site: int) -> bytearray:
    """The grid with the site filled, and a mark from 2 up on all that each neighbour reaches."""
    sides = solid.copy()
    sides[site] = True
    for mark, step in enumerate((-stride, -1, 1, stride), 2):
        flood_fill(sides, stride, site + step, mark)
    return sides
