"""What a pack says of fishing: the waters, the fish, and how each fights."""

from collections.abc import Iterator
from typing import Annotated

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.rules.stats import Stat
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import KeyPath
from farmtale_core.schema.kinds import (
    Amount,
    AreaId,
    Count,
    ItemId,
    LevelId,
    Names,
    Percent,
    Range,
    TerrainId,
)
from farmtale_core.schema.names import Season

MannerId = Annotated[str, Names("manners", "manner")]
MoveId = Annotated[str, Names("fish_moves", "move")]
OccasionId = Annotated[str, Names("occasions", "occasion")]
WaterId = Annotated[str, Names("waters", "water")]
SNAP = 1000
"""The strain at which a line breaks."""

BITE_WAIT_PERCENT = Stat("bite_wait_percent", lambda _: 100, most=10_000, less_is_better=True)
REEL_PERCENT = Stat("reel_percent", lambda _: 100, least=10, most=10_000)
STRAIN_PERCENT = Stat("strain_percent", lambda _: 100, most=10_000, less_is_better=True)


@frozen
class Angling:
    wait_ticks: Count = 240
    """The least time until a fish bites."""
    wait_spread_ticks: Amount = 480
    """The wait may be up to so much longer."""
    most_nibbles: Annotated[int, Range(0, 9)] = 2
    """The most false dips of the float before a bite."""
    bite_ticks: Count = 45
    """How long there is to strike."""
    red: Annotated[int, Range(1, SNAP - 1)] = 700
    """The strain that spoils the quality of a catch. The line snaps at 1,000."""
    easing: Count = 10
    """The strain that a slack line loses each tick."""
    par_percent: Count = 120
    """The gold star lasts as long as faultless play with a plain rod would need for this share of
    the fish's line."""
    most_ticks: Annotated[int, Range(1, 36_000)] = 2400
    """After a fight of this length the fish slips the hook."""
    landing_ticks: Amount = 60
    """The pause after a catch."""
    easy_bite_percent: Count = 300
    """On easy, the time to strike is this share of the usual."""
    easy_strain_percent: Percent = 60
    """On easy, the strain is this share of the usual."""


@frozen
class Water:
    terrains: tuple[TerrainId, ...]
    """The terrains that it covers. Ground that can be walked on is never water."""
    levels: tuple[LevelId, ...] = ()
    """The levels that it is in. With none given, any."""
    area: AreaId | None = None
    """The area that it keeps to."""


@frozen
class Occasion:
    group: str
    """Such as the hour. Those of one group should exclude each other and leave no gap."""
    when: tuple[Condition, ...]
    """It is that occasion while these hold."""


@frozen
class FishMove:
    gain: Amount = 0
    """The line that each tick of reeling gains."""
    strain: Amount = 0
    """The strain that each tick of reeling adds."""
    takes: Amount = 0
    """The line that the fish takes in each slack tick."""


@frozen
class Turn:
    move: MoveId
    """What the fish does."""
    ticks: Count
    """For how long."""
    spread: Amount = 0
    """It lasts up to this many ticks more."""


@frozen
class Fish:
    waters: tuple[WaterId, ...]
    """Where it lives."""
    manner: MannerId
    """How it fights."""
    line: Count
    """How much line must be reeled in."""
    power: Count = 100
    """Its share, in percent, of each move's strain."""
    weight: Count = 10
    """How often it bites, against the others that might."""
    seasons: tuple[Season, ...] = ()
    """When it bites. With none given, all year."""
    occasions: tuple[OccasionId, ...] = ()
    """When it bites. Of each group that is named here, one must hold."""
    once: bool = False
    """It is a legend, and can be caught only once."""
    when: tuple[Condition, ...] = ()
    """It bites only while these hold, as after a rumour."""


@frozen
class PotCatch:
    weight: Count = 10
    """How often it is caught, against the others that might be."""
    seasons: tuple[Season, ...] = ()
    """When it is caught. With none given, all year."""


@frozen
class FishingTables(PackPart):
    angling: Angling = Angling()
    """The numbers that every catch shares."""
    waters: dict[str, Water] = attrs.Factory(dict)
    """Where fish live. Of several that fit a tile, one with an area comes first, then one with
    levels. Each needs the text `water-ID`."""
    occasions: dict[str, Occasion] = attrs.Factory(dict)
    """Times, weathers and tides at which fish bite. Each needs the text `occasion-ID`."""
    fish_moves: dict[str, FishMove] = attrs.Factory(dict)
    """What a hooked fish can do."""
    manners: dict[str, tuple[Turn, ...]] = attrs.Factory(dict)
    """The turns that a hooked fish goes through, over and over. Each needs the text `manner-ID`,
    with its advice as `.description`."""
    fishes: dict[ItemId, Fish] = attrs.Factory(dict)
    """By item, what can be caught with a rod."""
    pots: dict[ItemId, dict[ItemId, PotCatch]] = attrs.Factory(dict)
    """By the pot's item, which is furniture with `tidal = true`, the items that it may catch."""

    def conditions(self) -> Iterator[tuple[KeyPath, tuple[Condition, ...]]]:
        yield from ((("occasions", name), it.when) for name, it in self.occasions.items())
        yield from ((("fishes", name), it.when) for name, it in self.fishes.items())


def fishing_tables(pack: Pack) -> FishingTables:
    return pack.parts[FishingTables]
