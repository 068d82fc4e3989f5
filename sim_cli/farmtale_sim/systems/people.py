"""People in the CLI."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from farmtale_core import Pack
from farmtale_core.api.data import KeyPath, Tile
from farmtale_core.api.game import Location, World
from farmtale_core.api.packs import Spot
from farmtale_core.people import people_of, whereabouts
from farmtale_sim.systems.adapter import Adapter

_FACINGS = ("down", "up", "left", "right")


def _people_in(world: World, location: Location) -> list[Tile]:
    found = (whereabouts(world, name) for name in people_of(world.pack))
    return [where.tile for where in found if where.level == location.name]


def places_of(world: World, name: str) -> list[Spot]:
    """Where someone is, and any second places at which they can be found."""
    where = whereabouts(world, name)
    return [Spot(where.level, *where.tile), *people_of(world.pack)[name].also_at]


def _target_spots(world: World, event: Mapping[str, Any]) -> list[Spot]:
    name = event.get("person", "")
    return places_of(world, name) if name in people_of(world.pack) else []


def _texts(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    return ((("people", name), f"speaker-{name}") for name in people_of(pack))


def _sprites(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    for name, action, facing in product(people_of(pack), ("idle", "walk"), _FACINGS):
        yield ("people", name), f"person.{name}.{action}.{facing}"


ADAPTER = Adapter(
    target_spots=_target_spots,
    legend=("P person",),
    map_marks=lambda world: dict.fromkeys(_people_in(world, world.here), "P"),
    weights={"talk": 20},
    landmarks=_people_in,
    texts=_texts,
    sprites=_sprites,
)
