"""The ground that the tide covers, and which of the rest is still joined to the world outside."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from farmtale_core.pack.conditions import Bounds, Condition
from farmtale_core.pack.layout import footprint, joined_to, made_solid
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.places import Spot
from farmtale_core.rules.exits import Exits
from farmtale_core.rules.location import Cover
from farmtale_core.schema.kinds import Tile
from farmtale_core.tides.tables import HIGH_WATER, TideIs, tide_of
from farmtale_core.tides.water import height_at

Grids = Callable[[str], bytes]
"""What is solid in each level."""


@per_pack
def marks_of(pack: Pack) -> list[int]:
    """The heights at which some ground comes or goes."""
    return sorted(set(tide.ground.values())) if (tide := tide_of(pack)) else []


@per_pack
def flats_of(pack: Pack) -> dict[str, dict[Tile, int]]:
    """By level, each tile that the tide covers, with the height from which it does."""
    if not (tide := tide_of(pack)):
        return {}
    found = {}
    for name, level in pack.levels.items():
        if any(cell.terrain in tide.ground for cell in level.legend.values()):
            rows = enumerate(pack.layout(name).terrain)
            tiles = (((x, y), terrain) for y, row in rows for x, terrain in enumerate(row))
            found[name] = {tile: tide.ground[it] for tile, it in tiles if it in tide.ground}
    return found


@per_pack
def tidal_levels(pack: Pack) -> frozenset[str]:
    """Those in which the water can reach the player, or cut them off."""
    return frozenset([*flats_of(pack), *tide.beyond] if (tide := tide_of(pack)) else [])


def covers(pack: Pack) -> dict[str, Cover]:
    marks = marks_of(pack)

    @lru_cache(maxsize=1)  # at midnight, every level asks
    def band_at(second: int) -> int:
        return bisect_right(marks, height_at(pack, second))

    return {
        level: Cover(tuple(flats), ((), *(_covered(flats, mark) for mark in marks)), band_at)
        for level, flats in flats_of(pack).items()
    }


def _covered(flats: dict[Tile, int], height: int) -> tuple[Tile, ...]:
    return tuple(tile for tile, mark in flats.items() if mark <= height)


def safe_tiles(
    pack: Pack, exits: Exits, grids: Grids, level: str, passed: tuple[str, ...] = ()
) -> frozenset[Tile]:
    """Those from which one can walk to a dock, or out of the tide's levels."""
    starts = [(it.x, it.y) for it in pack.docks.values() if it.level == level]
    for way in exits.of(level).values():
        to = way.to
        if to.level not in tidal_levels(pack) or (
            to.level not in (*passed, level)
            and (to.x, to.y) in safe_tiles(pack, exits, grids, to.level, (*passed, level))
        ):
            sides = ((0, -1), (-1, 0), (1, 0), (0, 1))
            starts += [
                (x + dx, y + dy) for x, y in footprint(way.x, way.y, way) for dx, dy in sides
            ]
    return _joined(grids(level), pack.layout(level).stride, tuple(starts))


@lru_cache(maxsize=64)
def _joined(solid: bytes, stride: int, starts: tuple[Tile, ...]) -> frozenset[Tile]:
    return frozenset(joined_to(starts, solid, stride))


def within_reach_below(pack: Pack, spot: Spot) -> int:
    """The water must be below this height for anyone to be there; above `HIGH_WATER` if always."""
    if spot.level not in tidal_levels(pack):
        return HIGH_WATER + 1
    bands = _safe_by_band(pack)[spot.level]
    return max((mark for mark, tiles in bands if (spot.x, spot.y) in tiles), default=0)


def conditions_for(pack: Pack, spots: Iterable[Spot]) -> tuple[Condition, ...]:
    """What the tide must be for any of these to be within reach."""
    below = max((within_reach_below(pack, it) for it in spots), default=0)
    return (TideIs(Bounds(at_most=below - 1)),) if below <= HIGH_WATER else ()


@per_pack
def _safe_by_band(pack: Pack) -> dict[str, list[tuple[int, frozenset[Tile]]]]:
    """In levels that play has not changed, while the water is just below each mark."""

    def grid(height: int, level: str) -> bytes:
        layout = pack.layout(level)
        return made_solid(
            layout.solid, layout.stride, _covered(flats_of(pack).get(level, {}), height)
        )

    return {
        level: [
            (mark, safe_tiles(pack, Exits(pack, {}), partial(grid, mark - 1), level))
            for mark in (*marks_of(pack), HIGH_WATER + 1)
        ]
        for level in tidal_levels(pack)
    }
