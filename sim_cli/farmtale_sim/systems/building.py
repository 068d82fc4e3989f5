"""Furniture and chests in the CLI."""

from farmtale_core.building.furniture import Furniture
from farmtale_core.containers.chests import Chest
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile
from farmtale_sim.systems.adapter import Adapter


def _furniture(world: World) -> dict[Tile, str]:
    return {
        tile: "B" if piece.is_bed(world.pack) else "C" if isinstance(piece, Chest) else "F"
        for anchor, piece in world.here.things(Furniture).items()
        for tile in piece.tiles(world.pack, *anchor)
    }


ADAPTER = Adapter(
    legend=("B bed", "C chest", "F furniture"), map_marks=_furniture, weights={"build": 20}
)
