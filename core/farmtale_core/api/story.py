"""Reading the story: the open dialogue, hints and tasks, and why a chain waits."""

from farmtale_core.state.story import Actor, Scene, Thread
from farmtale_core.story import dialogue
from farmtale_core.story.conditions import all_hold, read
from farmtale_core.story.dialogue import options, showing
from farmtale_core.story.hints import Progress, destination, present_hint, task_of, task_progress
from farmtale_core.story.inspection import Trace, as_written, chain_reports
from farmtale_core.story.loops import MAX_STARTS, StoryLoop
from farmtale_core.story.tracing import Trail

__all__ = [
    "MAX_STARTS", "Actor", "Progress", "Scene", "StoryLoop", "Thread", "Trace", "Trail", "all_hold",
    "as_written", "chain_reports", "destination", "dialogue", "options", "present_hint", "read",
    "showing", "task_of", "task_progress",
]  # fmt: skip
