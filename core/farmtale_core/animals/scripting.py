"""The animals that a player sees, and what can be done with them."""

from collections.abc import Iterable
from typing import Self

from farmtale_core.animals.care import Pet, Rehome, Release, Rename
from farmtale_core.animals.state import herd_in
from farmtale_core.animals.tables import species_by_item, species_of
from farmtale_core.animals.wandering import whereabouts
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import UNLISTED, Nearby, Offer
from farmtale_core.rules.sight import Cell, Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import Tile


@define
class AnimalSeen:
    id: str
    species: str
    x: int
    y: int
    name: str
    """Empty unless the player gave it one."""
    fondness: int
    fed: bool
    petted: bool
    ready: bool
    """It has something to be collected."""


@define
class Animals(Sight):
    layers = ("animal", "wants_petting")
    animals: list[AnimalSeen]

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        herd, found = herd_in(world.state), []
        for name, (x, y) in _animals_near(world, window.radius).items():
            if window.holds(x, y):
                it = herd[name]
                care = it.fondness, it.fed, it.petted_second is not None, it.ready
                found.append(AnimalSeen(name, it.species, x, y, it.name, *care))
        return cls(found)

    def cells(self) -> Iterable[Cell]:
        return [(it.x, it.y, (it.species, it.ready or not it.petted)) for it in self.animals]


def _animals_near(world: World, reach: int) -> dict[str, Tile]:
    """All within reach, and perhaps others of the level. One that is out stays near its door."""
    if not (herd := herd_in(world.state)):
        return {}
    level, species, possible = world.player.level, species_of(world.pack), set()
    for name in {it.species for it in herd.values()}:
        home, far = species[name].home, species[name].ranges + reach
        ends = (it.to for it in world.exits.of(home).values())
        if home == level or any(
            it.level == level and world.reaches(it.x, it.y, far) for it in ends
        ):
            possible.add(name)
    found = (
        (name, whereabouts(world, name)) for name in sorted(herd) if herd[name].species in possible
    )
    return {name: where.tile for name, where in found if where.level == level}


def _in_reach(world: World) -> list[str]:
    """The nearest first. Animals wander, so an aim does not narrow them down."""
    reach, (from_x, from_y) = world.stats.work["pet"].reach, world.player.tile
    if not (found := _animals_near(world, reach).items()):
        return []
    ranked = sorted((max(abs(x - from_x), abs(y - from_y)), name) for name, (x, y) in found)
    return [name for distance, name in ranked if distance <= reach]


def _baskets(world: World, near: Nearby) -> list[Command]:
    return [Release(item) for item in species_by_item(world.pack) if item in near.carried]


OFFERS: dict[type[Command], Offer] = {
    Release: Offer(_baskets, among=species_by_item),
    Pet: Offer(lambda world, near: [Pet(it) for it in near.once(_in_reach, world)]),
    Rehome: Offer(lambda world, near: [Rehome(it) for it in near.once(_in_reach, world)]),
    Rename: UNLISTED,
}
