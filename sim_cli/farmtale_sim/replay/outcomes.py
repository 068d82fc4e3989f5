"""What play came to, apart from when it happened and how the player got about.

Every event is an outcome unless its system lists it as timing, so a new one is held strictly.
"""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

from farmtale_core import Pack, Reason
from farmtale_core.api.events import DozedOff
from farmtale_core.api.packs import systems_of

EventData = dict[str, Any]
Outcome = tuple[tuple[str, Any], ...]
"""The fields of an event that matter, its kind first."""

TRAVEL = ("move", "walk_to", "advance_time")
READING = ("next", "skip")
"""With those that walk or wait, the commands that decide nothing. Any other is a deed."""
_TIMING_FIELDS = ("tick", "_ticks", "second")
_LEFT_OUT = {"money_changed": ("total",), "items_fell": ("x", "y")}
"""A running total would repeat an earlier difference, and things fall where the player stands."""


def is_travel(did: str) -> bool:
    return did.partition(" ")[0] in TRAVEL


def is_deed(did: str) -> bool:
    return did.partition(" ")[0] not in (*TRAVEL, *READING)


def is_timing_field(key: str) -> bool:
    return key.endswith(_TIMING_FIELDS)


def outcomes(events: Iterable[EventData], pack: Pack) -> list[EventData]:
    timing = systems_of(pack).timing_events
    return [event for event in events if event["event"] not in timing]


def refusal_in(events: list[EventData]) -> str | None:
    return events[-1].get("reason") if events and events[-1]["event"] == "refused" else None


def tally(events: Iterable[EventData], pack: Pack) -> Counter[Outcome]:
    """Counts are summed, so that six things are the same in one pile or in two."""
    found = Counter[Outcome]()
    for event in outcomes(events, pack):
        left_out = ("count", *_LEFT_OUT.get(event["event"], ()))
        fields = tuple(
            (key, value if isinstance(value, str | int) else json.dumps(value, sort_keys=True))
            for key, value in event.items()
            if key not in left_out and not is_timing_field(key)
        )
        count = event.get("count")
        if type(count) is int:
            found[(*fields, ("count", count < 0))] += abs(count)
        else:
            found[fields] += 1
    return found


def as_events(outcome: Outcome, times: int) -> list[EventData]:
    event = dict(outcome)
    if "count" in event:
        return [event | {"count": -times if event["count"] else times}] * bool(times)
    return [event] * times


def tallied(events: Iterable[EventData], pack: Pack) -> list[EventData]:
    return [event for it in tally(events, pack).items() for event in as_events(*it)]


def is_interrupted(events: list[EventData]) -> bool:
    """Whether a command was refused only because a dialogue or sleep came first."""
    reason, dozed = refusal_in(events), any(it["event"] == DozedOff.kind for it in events)
    return reason == Reason.IN_DIALOGUE or (dozed and reason is not None)
