"""People in the CLI."""

from farmtale_core.api.data import Tile
from farmtale_core.api.game import Location, World
from farmtale_core.people import people_of, whereabouts
from farmtale_sim.systems.adapter import Adapter


def _people_in(world: World, location: Location) -> list[Tile]:
    found = (whereabouts(world, name) for name in people_of(world.pack))
    return [where.tile for where in found if where.level == location.name]


ADAPTER = Adapter(
    legend=("P person",),
    map_marks=lambda world: dict.fromkeys(_people_in(world, world.here), "P"),
    weights={"talk": 20},
    landmarks=_people_in,
)
