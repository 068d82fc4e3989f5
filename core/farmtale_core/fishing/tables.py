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
    """The numbers that every catch shares."""

    wait_ticks: Count = 240
    wait_spread_ticks: Amount = 480
    """A fish bites after `wait_ticks`, and up to this many more."""
    most_nibbles: Annotated[int, Range(0, 9)] = 2
    bite_ticks: Count = 45
    """How long there is to strike."""
    red: Annotated[int, Range(1, SNAP - 1)] = 700
    """The strain that spoils a clean catch."""
    easing: Count = 10
    """The strain that a slack line loses each tick."""
    par_percent: Count = 120
    """A swift catch takes no longer than faultless play would for this share of the fish's line."""
    most_ticks: Annotated[int, Range(1, 36_000)] = 2400
    """After a fight of this length the fish slips the hook."""
    landing_ticks: Amount = 60
    easy_bite_percent: Count = 300
    easy_strain_percent: Percent = 60


@frozen
class Water:
    terrains: tuple[TerrainId, ...]
    levels: tuple[LevelId, ...] = ()
    """With none given, any."""
    area: AreaId | None = None


@frozen
class Occasion:
    """Those of one group, such as the parts of the day, are meant to exclude each other."""

    group: str
    when: tuple[Condition, ...]


@frozen
class FishMove:
    """What a tick of it does."""

    gain: Amount = 0
    strain: Amount = 0
    """Both while the player reels."""
    takes: Amount = 0
    """Line, while they do not."""


@frozen
class Turn:
    move: MoveId
    ticks: Count
    spread: Amount = 0
    """It lasts up to this many ticks more."""


@frozen
class Fish:
    waters: tuple[WaterId, ...]
    manner: MannerId
    line: Count
    """How much must be reeled in."""
    power: Count = 100
    """Its share, in percent, of each move's strain."""
    weight: Count = 10
    """How often it bites, against the others that might."""
    seasons: tuple[Season, ...] = ()
    occasions: tuple[OccasionId, ...] = ()
    """Of each group that is named here, one must hold."""
    once: bool = False
    when: tuple[Condition, ...] = ()


@frozen
class PotCatch:
    weight: Count = 10
    seasons: tuple[Season, ...] = ()


@frozen
class FishingTables(PackPart):
    angling: Angling = Angling()
    waters: dict[str, Water] = attrs.Factory(dict)
    """Of several that fit a tile, one with an area comes first, then one with levels."""
    occasions: dict[str, Occasion] = attrs.Factory(dict)
    fish_moves: dict[str, FishMove] = attrs.Factory(dict)
    manners: dict[str, tuple[Turn, ...]] = attrs.Factory(dict)
    """The turns that a fish goes through, over and over."""
    fishes: dict[ItemId, Fish] = attrs.Factory(dict)
    pots: dict[ItemId, dict[ItemId, PotCatch]] = attrs.Factory(dict)
    """What each kind of pot may hold."""

    def conditions(self) -> Iterator[tuple[KeyPath, tuple[Condition, ...]]]:
        yield from ((("occasions", name), it.when) for name, it in self.occasions.items())
        yield from ((("fishes", name), it.when) for name, it in self.fishes.items())


def fishing_tables(pack: Pack) -> FishingTables:
    return pack.parts[FishingTables]
