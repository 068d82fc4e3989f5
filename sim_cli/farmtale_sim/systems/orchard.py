"""The orchard in the CLI."""

from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.orchard import FruitTree, fruit_trees_of
from farmtale_sim.systems.adapter import Adapter


def _trees(world: World) -> dict[Tile, str]:
    return {tile: "O" if it.fruit else "o" for tile, it in world.here.things(FruitTree).items()}


ADAPTER = Adapter(
    legend=("o fruit tree", "O in fruit"),
    map_marks=_trees,
    sprites=lambda pack: ((("fruit_trees", it), f"orchard.{it}") for it in fruit_trees_of(pack)),
    sheet_tables=("fruit_trees",),
)
