"""Reading the story: the open dialogue, hints and tasks, and why a chain waits."""

from farmtale_core.schema.names import Reaction
from farmtale_core.state.story import Actor, Figure, Scene, Thread
from farmtale_core.story import dialogue
from farmtale_core.story.conditions import all_hold, read, read_ahead
from farmtale_core.story.dialogue import options, showing
from farmtale_core.story.figures import cast_of, figure_path
from farmtale_core.story.hints import (
    Progress,
    destination,
    present_hint,
    shown_hint,
    task_of,
    task_progress,
)
from farmtale_core.story.inspection import Trace, as_written, chain_reports
from farmtale_core.story.lately import keys_in_rules
from farmtale_core.story.loops import MAX_STARTS, StoryLoop
from farmtale_core.story.tracing import Trail

__all__ = [
    "MAX_STARTS",
    "Actor",
    "Figure",
    "Progress",
    "Reaction",
    "Scene",
    "StoryLoop",
    "Thread",
    "Trace",
    "Trail",
    "all_hold",
    "as_written",
    "cast_of",
    "chain_reports",
    "destination",
    "dialogue",
    "figure_path",
    "keys_in_rules",
    "options",
    "present_hint",
    "read",
    "read_ahead",
    "showing",
    "shown_hint",
    "task_of",
    "task_progress",
]  # fmt: skip
