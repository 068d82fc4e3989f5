"""The player's animals. Where each one is follows from the time, and is no part of the state."""

import attrs

from farmtale_core.animals.tables import SpeciesId, species_of
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import Count, Natural
from farmtale_core.state.state import State


@define
class Animal:
    species: SpeciesId
    number: Count
    """Among those of its kind. It picks the coat and the name that it comes with."""
    name: str = ""
    """What the player calls it instead."""
    fondness: Natural = 0
    fed: bool = False
    petted_second: Natural | None = None
    """When it was first petted today."""
    half_days: Natural = 0
    """Toward the next time that it produces."""
    ready: bool = False
    """It has something to be collected."""
    is_new: bool = False
    """It was let loose today, and stays in its home until tomorrow."""


@define
class Herd(Part):
    holder = State
    herd: dict[str, Animal] = attrs.Factory(dict)
    """By ids such as `hen_2`."""
    petted_one_left_on_day: Natural | None = None
    """When one that had been petted was last put back in its basket."""


def herd_in(state: State) -> dict[str, Animal]:
    return state.parts[Herd].herd


def living_in(world: World, level: str) -> list[str]:
    species, herd = species_of(world.pack), sorted(herd_in(world.state).items())
    return [name for name, it in herd if species[it.species].home == level]


def homes_in_use(world: World) -> set[str]:
    species = species_of(world.pack)
    return {species[it.species].home for it in herd_in(world.state).values()}
