"""The pack's kinds of animal, and how a herd is kept."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.pack.pack import Pack, PackPart, per_pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.things import DropTable, Item
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import (
    HOUR,
    Amount,
    Count,
    ItemId,
    ItemQuery,
    LevelId,
    Names,
    Range,
    TimeOfDay,
)
from farmtale_core.schema.names import Season

SpeciesId = Annotated[str, Names("animals", "animal")]


@frozen
class Species:
    item: ItemId
    """What is bought, and let loose in its home."""
    home: LevelId
    """The level that it lives in."""
    gives: DropTable = ()
    """What it gives. The first row's item has a quality."""
    days: Count = 1
    """The days that it takes to produce. A day without food counts for half."""
    lays: bool = False
    """It leaves its produce on the floor of its home. Otherwise it gives it when petted."""
    nests: tuple[Spot, ...] = ()
    """Where it lays. With none, it lays where it sleeps."""
    eats: ItemQuery | None = None
    """It takes one each midnight from any chest in its home. With none given, it feeds itself."""
    ticks_per_tile: Annotated[int, Range(4, 240)] = 40
    """How long it takes to cross a tile."""
    ranges: Annotated[int, Range(1, 16)] = 5
    """How many tiles from its door it wanders."""


@frozen
class Husbandry:
    room: dict[LevelId, Count] = attrs.Factory(dict)
    """By level, how many animals that home holds."""
    out_at: TimeOfDay = 8 * HOUR
    """When they go out."""
    in_at: TimeOfDay = 18 * HOUR
    """When they come in."""
    stay_in: tuple[Season, ...] = ()
    """The seasons in which they stay in, as they also do in rain."""
    most_fondness: Amount = 20
    """The most fondness that one can have. Each day's petting adds 1, and none is ever lost."""
    fondness_percent: Amount = 1
    """What each point of fondness adds to the quality score. An unfed animal gives plain goods."""
    petted_percent: Amount = 5
    """What is added to the quality score if it was petted that day."""


@frozen
class AnimalTables(PackPart):
    animals: dict[str, Species] = attrs.Factory(dict)
    """The kinds of animal. Each needs the text `animal-ID`, and may have names in `animal-ID-1`,
    `animal-ID-2` and so on."""
    herd: Husbandry = attrs.Factory(Husbandry)
    """The numbers that all animals share."""

    def spots(self) -> Iterator[tuple[KeyPath, Spot]]:
        for name, it in self.animals.items():
            yield from ((("animals", name, "nests", n), nest) for n, nest in enumerate(it.nests))


@frozen
class StopsAnimals(Part):
    holder = Item
    stops_animals: bool = False
    """For furniture that is not solid: animals cannot pass it, as with a gate."""


def species_of(pack: Pack) -> dict[str, Species]:
    return pack.parts[AnimalTables].animals


def husbandry(pack: Pack) -> Husbandry:
    return pack.parts[AnimalTables].herd


@per_pack
def species_by_item(pack: Pack) -> dict[str, str]:
    return {species.item: name for name, species in species_of(pack).items()}


def check_pack(pack: Pack) -> Iterator[Problem]:
    herd = husbandry(pack)
    if herd.out_at == herd.in_at:
        yield Problem("must differ from out_at", ("herd", "in_at"))
    for name, species in species_of(pack).items():
        if (other := species_by_item(pack)[species.item]) != name:
            yield Problem(f"is also the item of {other!r}", ("animals", name, "item"))
        if species.home in pack.levels and species.home not in herd.room:
            cause = f"say how many animals it holds, with herd.room.{species.home}"
            yield Problem(cause, ("animals", name, "home"))
