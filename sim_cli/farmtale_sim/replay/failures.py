"""What a failed replay found, and how it reads."""

import traceback
from difflib import ndiff
from enum import StrEnum, auto
from typing import Any

import attrs

from farmtale_sim.replay.differences import Difference, differences
from farmtale_sim.replay.edits import spelt_out
from farmtale_sim.replay.playing import Crashed
from farmtale_sim.terminal.text import counted, event_text

_APPROVE = "If that was meant, replay with --approve."
APPROVE_OR_REPAIR = f"{_APPROVE[:-1]}, or with --repair to mend its walks and waits."
KEEP_IN_FULL = "replay with --approve --force on the old pack first"
"""The remedy for a baseline that knows its levels and scripts only by their hashes."""
_MOST_ROWS = 20
_MOST_CLEARED_NAMED = 3
_MOST_EVENTS_ALIGNED = 200
_MOST_FRAMES = 4


class Cause(StrEnum):
    LOG_CHANGED = auto()
    PACK_CHANGED = auto()
    PACK_AND_CODE_CHANGED = auto()
    PACK_OR_CODE_CHANGED = auto()
    CODE_CHANGED = auto()
    NONDETERMINISTIC = auto()


_VERDICTS = {
    Cause.LOG_CHANGED: "the log has been edited since its baseline was made.",
    Cause.PACK_CHANGED: "the pack changed.",
    Cause.PACK_AND_CODE_CHANGED: "the code changed. So did the pack, but that is not the cause.",
    Cause.PACK_OR_CODE_CHANGED: (
        "the pack changed, most likely in the first key listed. This baseline cannot undo that"
        " change, so one in the code is not ruled out."
    ),
    Cause.CODE_CHANGED: "the code changed. The pack is the same, and fresh processes agree.",
    Cause.NONDETERMINISTIC: (
        "the game is nondeterministic: fresh processes with other hash seeds disagree."
        " Look for iteration over a set, a wall clock or outside randomness."
    ),
}


@attrs.define
class Failure:
    line: int
    time: str
    what: str
    pack_changes: list[Difference] = attrs.field(factory=list, kw_only=True)
    cleared: int = attrs.field(default=0, kw_only=True)
    """How many of those, at the end of the list, were shown not to be the cause."""
    advice: str = attrs.field(default="", kw_only=True)

    @classmethod
    def of_crash(cls, crash: Crashed) -> "Failure":
        frames = traceback.format_exception(crash.__cause__, limit=-_MOST_FRAMES, chain=False)
        lines = [*"".join(frames).splitlines(), "`farmtale-sim shrink` cuts the log down to this."]
        return cls(crash.line, "", "\n  ".join([crash.what, *lines]))

    def blame(self, culprits: list[Difference]) -> None:
        others = [change for change in self.pack_changes if change not in culprits]
        self.pack_changes, self.cleared = culprits + others, len(others)

    @property
    def suspects(self) -> list[Difference]:
        return self.pack_changes[: len(self.pack_changes) - self.cleared]

    def spell_out_changes(self) -> None:
        """Turn each edited level into its tiles, and each script into its steps."""
        rows = [spelt_out(change, self.place) for change in self.pack_changes]
        self.cleared = sum(map(len, rows[len(rows) - self.cleared :]))
        self.pack_changes = [row for some in rows for row in some]

    @property
    def place(self) -> tuple[float, float]:
        return 0, 0

    def text(self) -> str:
        return "\n".join(
            part for part in [*self._parts([]), self.advice and f"  {self.advice}"] if part
        )

    def _parts(self, details: list[str]) -> list[str]:
        changes = [difference.text() for difference in self.pack_changes]
        if 0 < self.cleared <= _MOST_CLEARED_NAMED:
            keys = ", ".join(it.key for it in self.pack_changes[-self.cleared :])
            changes[-self.cleared :] = [f"(not at fault on this line: {keys})"]
        elif self.cleared:
            others = counted(self.cleared, "key" if self.cleared == len(changes) else "other")
            changes[-self.cleared :] = [f"({others} not at fault here, which --json lists)"]
        changed = _section("pack keys that changed (baseline → now)", changes)
        return [self.what, self.time and f"  at {self.time}", *details, changed]

    def data(self) -> dict[str, Any]:
        changes = [change.data() for change in self.pack_changes]
        return {"time": self.time, "pack_changes": changes, "cleared": self.cleared}


@attrs.define
class Divergence(Failure):
    """Play differs from the baseline. With no records, only the state showed it."""

    agreed_line: int = 0
    """The last line after which the whole state was known to match."""
    expected: dict[str, Any] | None = None
    actual: dict[str, Any] | None = None
    state_line: int = 0
    state: list[Difference] = attrs.Factory(list)
    cause: Cause | None = None
    advice: str = attrs.field(default=_APPROVE, kw_only=True)

    @property
    def place(self) -> tuple[float, float]:
        """Where the player stood."""
        vitals = self.actual or {}
        return vitals.get("x", 0), vitals.get("y", 0)

    def text(self) -> str:
        parts = []
        if self.expected and self.actual:
            events = _event_rows(self.expected["events"], self.actual["events"])
            parts.append(_section("events (- expected, + actual)", events))
            vitals = differences(self.expected | {"events": 0}, self.actual | {"events": 0})
            parts.append(_section("the player (expected → actual)", [d.text() for d in vitals]))
        heading = f"state after line {self.state_line} (expected → actual)"
        parts.append(_section(heading, [difference.text() for difference in self.state]))
        parts = self._parts(parts)
        if self.cause:
            parts.append(f"  why: {_VERDICTS[self.cause]}")
        if self.advice and self.cause is not Cause.NONDETERMINISTIC:
            parts.append(f"  {self.advice}")
        return "\n".join(part for part in parts if part)

    def data(self) -> dict[str, Any]:
        return super().data() | {
            "cause": self.cause,
            "expected": self.expected,
            "actual": self.actual,
            "state_line": self.state_line,
            "state": [difference.data() for difference in self.state],
        }


def _event_rows(expected: list[dict[str, Any]], actual: list[dict[str, Any]]) -> list[str]:
    """From just before the first event that differs."""
    if expected == actual:
        return []
    pairs = enumerate(zip(expected, actual, strict=False))
    first = next((n for n, (a, b) in pairs if a != b), min(len(expected), len(actual)))
    start = max(0, first - 3)
    old, new = (
        [event_text(event) for event in events[start : start + _MOST_EVENTS_ALIGNED]]
        for events in (expected, actual)
    )
    rows = [row for row in ndiff(old, new) if not row.startswith("?")]
    return [f"  ({start} the same)", *rows] if start else rows


def _section(heading: str, rows: list[str]) -> str:
    if len(rows) > _MOST_ROWS:
        rows = [*rows[:_MOST_ROWS], "... and more, which --json lists"]
    return "\n    ".join([f"  {heading}:", *rows]) if rows else ""
