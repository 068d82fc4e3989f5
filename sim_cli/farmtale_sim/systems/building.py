"""Furniture and chests in the CLI."""

from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.building import Furniture
from farmtale_core.containers import Chest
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
