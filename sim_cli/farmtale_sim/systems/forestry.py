"""Trees in the CLI."""

from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.forestry import Tree, is_stump
from farmtale_sim.systems.adapter import Adapter


def _trees(world: World) -> dict[Tile, str]:
    return {tile: "t" if is_stump(world.here, *tile) else "T" for tile in world.here.things(Tree)}


ADAPTER = Adapter(
    legend=("T tree", "t stump"), map_marks=_trees, weights={"chop": 30}, sheet_tables=("trees",)
)
