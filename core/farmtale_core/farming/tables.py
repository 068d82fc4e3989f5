"""The pack's soil and crops."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cached_property
from itertools import pairwise
from typing import Annotated

import attrs

from farmtale_core.pack.numbers import Reach
from farmtale_core.pack.pack import Pack, PackPart, per_pack
from farmtale_core.pack.things import DropTable, Item, ItemKind, Yield
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import Amount, Count, ItemId, LevelId, Names, Percent, Range
from farmtale_core.schema.names import Season

CropId = Annotated[str, Names("crops", "crop")]


class Growth(StrEnum):
    WET_MINUTES = auto()
    """Soil dries each minute, and a crop grows by 1 if it is still wet."""
    WATERED_DAYS = auto()
    """Soil dries at midnight, and a crop grows by 1 if it was wet."""


@frozen
class Soil:
    growth: Growth
    """With `wet_minutes`, soil dries each minute, and a crop then grows by 1 if it is still wet.
    With `watered_days`, soil dries at midnight, and a crop that was wet grows by 1."""
    soaked: Count
    """The moisture of a plot that has just been watered."""
    wet_above: Amount
    """A plot is wet while its moisture is above this."""
    dries_per_minute: Count
    """The moisture that a plot loses each minute, with `wet_minutes`."""
    all_year_in: tuple[LevelId, ...] = ()
    """The levels in which every season suits every crop and fruit tree."""
    brush_drops: DropTable = ()
    """What clearing brush gives."""


@frozen(slots=False)
class Crop:
    seed: ItemId
    """The item that is sown."""
    fruit: ItemId
    """The item that is harvested."""
    stages: tuple[Count, ...]
    """The total growth at which each stage after the first begins. The last is ripe. Growth is in
    minutes or days, as `soil.growth` says."""
    yield_: Amount
    """How many fruit a harvest gives."""
    extra_percent: Annotated[int, Range(0, 99)] = 0
    """The chance of one more fruit, rolled again after each success."""
    seeds_back: Amount = 0
    """The seeds that a ripe harvest gives too."""
    unripe_seeds_back: Amount = 0
    """The seeds that digging it up unripe gives."""
    regrow: Amount = 0
    """The growth from one harvest to the next. With 0, the harvest takes the plant."""
    seasons: tuple[Season, ...] = ()
    """When it can be sown. It withers when they are over. With none given, all year."""
    trellis: bool = False
    """It stands in the player's way, as a fence does."""

    def grows_in(self, season: Season) -> bool:
        return not self.seasons or season in self.seasons

    @cached_property
    def ripe_drops(self) -> DropTable:
        fruit = Yield(self.fruit, self.yield_, again_percent=self.extra_percent)
        return fruit, Yield(self.seed, self.seeds_back)


@frozen(slots=False)
class FarmTables(PackPart):
    soil: Soil
    """How plots dry and crops grow."""
    crops: dict[str, Crop] = attrs.Factory(dict)
    """What can be sown. Each needs the sprite `crop.ID`."""

    @cached_property
    def crop_of_seed(self) -> dict[str, str]:
        return {crop.seed: name for name, crop in self.crops.items()}


@frozen
class Fertiliser:
    quality_percent: Percent = 0
    """Added to the quality score of each harvest."""
    speed_percent: Percent = 0
    """The share of the growing and regrowing that it saves, though never the last step."""

    def saves(self, growth: int) -> int:
        """The growth that it saves, which is at least 1 less than all."""
        return min(growth * self.speed_percent // 100, growth - 1)


@frozen
class Improvement:
    tiles: Reach
    """It reaches the crops within so many tiles."""
    quality_percent: Percent
    """Added to their quality score."""


@frozen
class FarmUses(Part):
    holder = Item
    waters: Reach = 0
    """For furniture: it soaks the plots within so many tiles each midnight."""
    fertiliser: Fertiliser | None = None
    """It can be put in a plot, where it lasts until the plant is gone."""
    improves: Improvement | None = None
    """For furniture: it raises the quality of crops near it. Different items add up, and more of
    the same do not."""


_NO_FERTILISER = Fertiliser()


def farm_uses(pack: Pack, item: str) -> FarmUses:
    return pack.items[item].parts[FarmUses]


def fertiliser_of(pack: Pack, item: str | None) -> Fertiliser:
    return (farm_uses(pack, item).fertiliser if item else None) or _NO_FERTILISER


@per_pack
def sprinklers_of(pack: Pack) -> dict[str, int]:
    """How far each item that waters reaches."""
    reaches = ((name, item.parts[FarmUses].waters) for name, item in pack.items.items())
    return {name: reach for name, reach in reaches if reach}


def crops_of(pack: Pack) -> dict[str, Crop]:
    return pack.parts[FarmTables].crops


def soil_of(pack: Pack) -> Soil:
    return pack.parts[FarmTables].soil


def grows_overnight(pack: Pack) -> bool:
    """Whether a watered crop grows at midnight, and not by the minute."""
    return soil_of(pack).growth is Growth.WATERED_DAYS


def check_pack(pack: Pack) -> Iterator[Problem]:
    farm = pack.parts[FarmTables]
    if farm.soil.wet_above >= farm.soil.soaked:
        yield Problem("must be below soil.soaked", ("soil", "wet_above"))
    for name, crop in farm.crops.items():
        if not crop.stages or any(a >= b for a, b in pairwise(crop.stages)):
            yield Problem("must be rising totals, such as [10, 20, 30]", ("crops", name, "stages"))
        if (other := farm.crop_of_seed[crop.seed]) != name:
            yield Problem(f"is also the seed of {other!r}", ("crops", name, "seed"))
    for name, item in pack.items.items():
        for key in ("waters", "improves"):
            if getattr(item.parts[FarmUses], key) and item.kind is not ItemKind.FURNITURE:
                yield Problem(
                    "only furniture can be built, to reach any plot", ("items", name, key)
                )
