"""The tiles that one stroke of a better tool works: a row across the player's way, or a patch."""

from farmtale_core.building.tables import furnishing
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.stats import Stat, Stats
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile

ACTIONS = ("hoe", "water", "sow", "fertilise")
SIDE = {it: Stat(f"{it}_side", lambda _: 0, most=4) for it in ACTIONS}
"""How many more tiles it takes in on each side of the one aimed at."""
DEPTH = {it: Stat(f"{it}_depth", lambda _: 0, most=8) for it in ACTIONS}
"""How many more rows it takes in beyond that one."""
_NAMES = {it: (SIDE[it].name, DEPTH[it].name) for it in ACTIONS}


def area_of(world: World, action: str, x: int, y: int, single: bool = False) -> list[Tile]:
    """The tile aimed at comes first."""
    values, (side_name, depth_name) = world.stats.values, _NAMES[action]
    side, depth = values[side_name], values[depth_name]
    if single or not (side or depth):
        return [(x, y)]
    return _patch(x, y, *_away(world, x, y), side, depth)


def _patch(x: int, y: int, dx: int, dy: int, side: int, depth: int) -> list[Tile]:
    across = sorted(range(-side, side + 1), key=abs)
    return [
        (x + dx * row + dy * by, y + dy * row + dx * by)
        for row in range(depth + 1)
        for by in across
    ]


def area_size(stats: Stats, action: str) -> int:
    return (2 * stats.of(SIDE[action]) + 1) * (stats.of(DEPTH[action]) + 1)


def _away(world: World, x: int, y: int) -> Tile:
    """From the player to the tile, by the nearest of the four ways; underfoot, as they face."""
    from_x, from_y = world.player.tile
    dx, dy = (x - from_x, y - from_y) if (x, y) != (from_x, from_y) else world.player.facing
    if abs(dx) > abs(dy):
        return (1 if dx > 0 else -1), 0
    return 0, (1 if dy > 0 else -1)


def tiles_in_reach(pack: Pack, item: str, reach: int) -> int:
    """How many lie round a sprinkler or an improver of that reach, its own left out."""
    piece = furnishing(pack, item)
    return (piece.width + 2 * reach) * (piece.height + 2 * reach) - piece.width * piece.height
