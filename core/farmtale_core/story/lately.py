"""Remembering the day of each kind of event that some `lately` condition asks about."""

from collections.abc import Iterator
from functools import partial

from farmtale_core.pack.conditions import Lately
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.clock import CalendarChanged, NewDay
from farmtale_core.rules.event import Event
from farmtale_core.rules.readings import Reading
from farmtale_core.rules.system import Listener
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY
from farmtale_core.story.validation import all_conditions

_Keys = dict[tuple[str, ...], dict[tuple[object, ...], str]]
"""By the fields that are named and then by their values, so that an event costs a few look-ups."""


def listeners(pack: Pack) -> Iterator[tuple[str, Listener]]:
    by_event: dict[str, _Keys] = {}
    for _, it in all_conditions(pack):
        if isinstance(it, Lately):
            fields = tuple(sorted(it.where))
            keys = by_event.setdefault(it.lately, {}).setdefault(fields, {})
            keys[tuple(it.where[field] for field in fields)] = it.key
    return ((event, partial(_note, keys)) for event, keys in by_event.items())


def keys_in_rules(pack: Pack) -> set[str]:
    """What is remembered for more than a hint, and so can affect play."""
    asked = (it for path, it in all_conditions(pack) if path[0] != "hints")
    return {it.key for it in asked if isinstance(it, Lately)}


def _note(keys: _Keys, event: Event, world: World) -> None:
    for fields, by_values in keys.items():
        if key := by_values.get(tuple([getattr(event, field) for field in fields])):
            world.state.story.lately[key] = world.state.second // DAY


def read_lately(it: Lately, world: World, _: object) -> Reading:
    day = world.state.story.lately.get(it.key)
    ago = None if day is None else world.state.second // DAY - day
    turns = (world.systems.events[it.lately], NewDay, CalendarChanged)
    holds = ago is not None and 0 <= ago < it.days
    seen = "never" if ago is None else f"{ago} days ago"
    return Reading(holds, seen, tuple((kind, "", None) for kind in turns))
