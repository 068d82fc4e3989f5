"""Listening in on the interpreter, for tools that explain or cover the story."""

from collections.abc import Callable
from enum import Enum

from farmtale_core.pack.steps import Step
from farmtale_core.state.story import Thread


class Trail(Enum):
    STARTED = "started"
    RAN = "ran"
    PASSED_OVER = "passed over"
    PAUSED = "waits until tick {tick}"
    QUEUED = "waits for the player to be free"
    ASKING = "waits for the player's answer"
    FINISHED = "finished"


Tracer = Callable[[int, Thread, Step | None, Trail], None]
"""Given the tick, the thread before it moves on, and the step if one was run or passed over."""
