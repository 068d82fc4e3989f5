"""Remembering the day of each kind of event that some `lately` condition asks about."""

from collections.abc import Callable, Iterator
from operator import attrgetter, itemgetter

from farmtale_core.pack.conditions import Lately
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.clock import CalendarChanged, NewDay
from farmtale_core.rules.event import Event
from farmtale_core.rules.readings import Reading
from farmtale_core.rules.system import Listener
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY
from farmtale_core.story.validation import all_conditions


def listeners(pack: Pack) -> Iterator[tuple[str, Listener]]:
    """One for each kind of event and choice of its fields, which looks their values up."""
    groups: dict[tuple[str, ...], dict[object, str]] = {}
    for _, it in all_conditions(pack):
        if isinstance(it, Lately):
            fields = sorted(it.where)
            values = itemgetter(*fields)(it.where) if fields else it.lately
            groups.setdefault((it.lately, *fields), {})[values] = it.key
    for (event, *fields), keys in groups.items():
        yield (
            event,
            _noter(attrgetter(*fields), keys) if fields else _noter_of_any(keys[event]),
        )


def keys_in_rules(pack: Pack) -> set[str]:
    """What is remembered for more than a hint, and so can affect play."""
    asked = (it for path, it in all_conditions(pack) if path[0] != "hints")
    return {it.key for it in asked if isinstance(it, Lately)}


def _noter(values_of: Callable[[Event], object], keys: dict[object, str]) -> Listener:
    def note(event: Event, world: World) -> None:
        if key := keys.get(values_of(event)):
            state = world.state
            state.story.lately[key] = state.today

    return note


def _noter_of_any(key: str) -> Listener:
    def note(_: Event, world: World) -> None:
        state = world.state  # `today` is spelt out, as every stroke of some work comes here
        second = state.tick + state.calendar_lead if (held := state.held_second) is None else held
        state.story.lately[key] = second // DAY

    return note


def is_recent(it: Lately, world: World) -> bool:
    day = world.state.story.lately.get(it.key)
    return day is not None and 0 <= world.state.today - day < it.days


def read_lately(it: Lately, world: World, _: object) -> Reading:
    day = world.state.story.lately.get(it.key)
    turns = (world.systems.events[it.lately], NewDay, CalendarChanged)
    seen = "never" if day is None else f"{world.state.today - day} days ago"
    return Reading(is_recent(it, world), seen, tuple((kind, "", None) for kind in turns))
