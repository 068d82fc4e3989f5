"""Timers are derived from the state and never saved. One that is out of date must do nothing."""

from collections.abc import Callable
from enum import IntEnum, auto
from typing import Any, NamedTuple

NEVER = 2**64


class Phase(IntEnum):
    """Timers that are due on one tick ring in this order."""

    AREA = auto()
    BREATH = auto()
    ARRIVAL = auto()
    """This and those above end within the command that set them, so no state implies them."""
    REST = auto()
    CLOCK = auto()
    GROWTH = auto()
    """What the day that is ending still owes."""
    OVERNIGHT = auto()
    WORLD = auto()
    """The usual phase for a system."""
    STORY = auto()
    ACTIVITY = auto()


class Alarm(NamedTuple):
    """A kind of timer. Within a phase they ring by name, and then by their arguments."""

    phase: Phase
    name: str


Timer = tuple[int, Alarm, tuple[Any, ...], Callable[..., None] | None]
"""Tick, alarm, arguments, and what to call; with nothing to call, it is the story's."""
