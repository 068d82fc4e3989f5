"""For consoles, viewers and checkers: typed commands, playback, snapshots and the ledger."""

from farmtale_core.console.meta import (
    SHARED_METAS,
    chains_text,
    command_help,
    help_on,
    line_completions,
    parse_count,
    parse_meta,
    state_text,
)
from farmtale_core.console.scenes import actors_text, scene_lines, spoken_lines
from farmtale_core.console.shorthand import parse_short_form, usage
from farmtale_core.engine import ledger, snapshot
from farmtale_core.engine.summary import summarise
from farmtale_core.playback.history import History
from farmtale_core.playback.posing import posed
from farmtale_core.playback.stepping import LONG, Position, Stepper
from farmtale_core.playback.timeline import Back, Entry, may_merge, merged, refusal
from farmtale_core.refit import Notice, refit, renamed
from farmtale_core.refit.scripts import step_hashes
from farmtale_core.systems.commands import command_data

__all__ = [
    "LONG", "SHARED_METAS", "Back", "Entry", "History", "Notice", "Position", "Stepper",
    "actors_text", "chains_text", "command_data", "command_help", "help_on", "ledger",
    "line_completions", "may_merge", "merged", "parse_count", "parse_meta", "parse_short_form",
    "posed", "refit", "refusal", "renamed", "scene_lines", "snapshot", "spoken_lines",
    "state_text", "step_hashes", "summarise", "usage",
]  # fmt: skip
