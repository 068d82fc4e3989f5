"""Crafting in the CLI."""

from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.crafting import Machine
from farmtale_sim.systems.adapter import Adapter


def _machines(world: World) -> dict[Tile, str]:
    return {
        tile: "M" if machine.is_ready else "m"
        for anchor, machine in world.here.things(Machine).items()
        for tile in machine.tiles(world.pack, *anchor)
    }


ADAPTER = Adapter(
    legend=("m machine", "M ready machine"),
    map_marks=_machines,
    weights={"fill": 20},
    sheet_tables=("recipes",),
)
