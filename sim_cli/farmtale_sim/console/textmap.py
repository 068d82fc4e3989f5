"""The level around the player, one character to a tile."""

from farmtale_core import Game
from farmtale_core.building.furniture import Furniture
from farmtale_core.containers.chests import Chest
from farmtale_core.farming import soil
from farmtale_core.farming.state import Brush, is_tillable, plots_in
from farmtale_core.forestry.trees import Tree, is_stump
from farmtale_core.people.rounds import whereabouts
from farmtale_core.people.tables import people_of

LEGEND = (
    '@ you  P person  > exit  # solid  T tree  t stump  " brush  B bed  C chest  F furniture\n'
    "* items  _ dry plot  = wet plot  0-9 crop's stage  R ripe  ? to examine  . tillable  : other"
)


def text_map(game: Game, radius_x: int = 14, radius_y: int = 6) -> str:
    layout, (x, y) = game.world.here.layout, game.state.player.tile
    columns = range(max(0, x - radius_x), min(layout.width, x + radius_x + 1))
    people = (whereabouts(game.world, name) for name in people_of(game.pack))
    marks = {where.tile: "P" for where in people if where.level == game.state.player.level}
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
    if (x, y) in here.layout.exits:
        return ">"
    thing = here.thing_at(x, y)
    if isinstance(thing, Tree):
        return "t" if is_stump(here, x, y) else "T"
    if isinstance(thing, Furniture):
        return "B" if thing.is_bed(game.pack) else "C" if isinstance(thing, Chest) else "F"
    if (plot := plots_in(here.land).get((x, y))) and plot.crop:
        return "R" if soil.is_ripe(game.pack, plot) else str(min(plot.stage, 9))
    if (x, y) in here.land.ground:
        return "*"
    if plot:
        return "=" if soil.is_wet(world, plot) else "_"
    if (x, y) in here.layout.looks:
        return "?"
    if not here.is_open(x, y):
        return "#"
    return '"' if isinstance(thing, Brush) else "." if is_tillable(here, x, y) else ":"
