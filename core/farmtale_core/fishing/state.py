"""The line that is out, and the record of what has been caught."""

import attrs

from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import Count, ItemId, Natural, Quality
from farmtale_core.state.player import Player
from farmtale_core.state.state import State


@define
class Fight:
    """As it stood at `since_tick`. From then to the next change, all moves at a steady rate."""

    hooked_tick: Natural
    par_tick: Natural
    since_tick: Natural
    turn_ends_tick: Natural
    out: Natural
    """The line that is still to be reeled in."""
    reel_percent: Count
    strain_percent: Natural
    """Both are fixed when the fish is hooked."""
    turn: Natural = 0
    strain: Natural = 0
    slack: bool = False
    strained: bool = False
    """The strain has been in the red."""


@define
class Line:
    x: int
    y: int
    fish: ItemId
    luck: Natural
    """Decides the length of each of the fish's turns."""
    cast_tick: Natural
    bite_tick: Natural
    nibble_ticks: tuple[Natural, ...] = ()
    """Those still to come."""
    easy: bool = False
    biting: bool = False
    fight: Fight | None = None


@frozen
class Record:
    count: Natural
    best: Quality = 0


@define
class FishingState(Part):
    holder = Player
    line: Line | None = None
    catches: dict[ItemId, Record] = attrs.Factory(dict)


def line_in(state: State) -> Line | None:
    return state.player.parts[FishingState].line


def catches_in(state: State) -> dict[str, Record]:
    return state.player.parts[FishingState].catches
