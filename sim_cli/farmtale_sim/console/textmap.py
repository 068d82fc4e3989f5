"""The level around the player, one character to a tile."""

from farmtale_core import Game
from farmtale_sim.systems.bundled import ADAPTERS

_ENTRIES = (
    *("@ you", "> exit", "# solid", "* items", "? to examine"),
    *(entry for it in ADAPTERS for entry in it.legend),
    ": other",
)
_ENTRIES_TO_A_LINE = 9
LEGEND = "\n".join(
    "  ".join(_ENTRIES[first : first + _ENTRIES_TO_A_LINE])
    for first in range(0, len(_ENTRIES), _ENTRIES_TO_A_LINE)
)


def text_map(game: Game, radius_x: int = 14, radius_y: int = 6) -> str:
    layout, (x, y) = game.world.here.layout, game.state.player.tile
    columns = range(max(0, x - radius_x), min(layout.width, x + radius_x + 1))
    marks = dict.fromkeys(layout.exits, ">")
    for adapter in ADAPTERS:
        marks |= adapter.map_marks(game.world)
    marks[x, y] = "@"
    ruler = "".join(
        f"{tx:<10}" if tx % 5 == 0 else "  " * (tx < -(-columns[0] // 5) * 5) for tx in columns
    )
    rows = [
        f"{ty:3} " + " ".join(marks.get((tx, ty)) or _tile(game, tx, ty) for tx in columns)
        for ty in range(max(0, y - radius_y), min(layout.height, y + radius_y + 1))
    ]
    return "\n".join([f"    {ruler.rstrip()}", *rows])


def _tile(game: Game, x: int, y: int) -> str:
    world, here = game.world, game.world.here
    if (x, y) in here.land.ground:
        return "*"
    if (x, y) in here.layout.looks:
        return "?"
    if not here.is_open(x, y):
        return "#"
    return next(filter(None, (it.map_ground(world, x, y) for it in ADAPTERS)), ":")
