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
    """A timer of these first three phases rings within the command that set it. It cannot be
    rebuilt from the state, so `reset_timers` keeps it."""
    REST = auto()
    CLOCK = auto()
    GROWTH = auto()
    """Growth that is due at midnight comes before the overnight steps."""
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
