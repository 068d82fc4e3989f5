"""Remembering the day of each kind of event that some `lately` condition asks about."""

from collections.abc import Callable, Iterator, Mapping
from operator import attrgetter, itemgetter
from types import MappingProxyType

from farmtale_core.pack.conditions import Lately
from farmtale_core.pack.pack import Pack, per_pack_and_args
from farmtale_core.rules.clock import CalendarChanged, NewDay
from farmtale_core.rules.event import Event
from farmtale_core.rules.readings import Reading
from farmtale_core.rules.system import Listener, Systems
from farmtale_core.rules.world import World
from farmtale_core.story.validation import all_conditions

_TURNS = (NewDay, CalendarChanged)


class Diary:
    """For the conditions that name a kind of event and none of its fields. Only the day's first
    of each need be noted, so the rest of that work goes unheard until the date may have changed."""

    __slots__ = ("_keys", "awaited")

    def __init__(self, world: World) -> None:
        self._keys = _plain_keys(world.pack, world.systems)
        self.awaited = {*self._keys, *_TURNS} if self._keys else set()

    def note(self, world: World, event: Event, batch: list[Event]) -> None:
        """Call with each event of a kind that is `awaited`, and those that came with it."""
        if (kind := type(event)) in _TURNS:
            self.awaited.update(self._keys)
            for earlier in batch:  # they are of the new day too, and may have been passed over
                if earlier is event:
                    break
                if type(earlier) in self._keys:
                    self.note(world, earlier, [earlier])
        else:
            self.awaited.discard(kind)
        if kind in self._keys:
            world.state.story.lately[self._keys[kind]] = world.state.today


@per_pack_and_args
def _plain_keys(pack: Pack, systems: Systems) -> Mapping[type[Event], str]:
    asked = (it for _, it in all_conditions(pack) if isinstance(it, Lately) and not it.where)
    return MappingProxyType({systems.events[it.lately]: it.key for it in asked})


def listeners(pack: Pack) -> Iterator[tuple[str, Listener]]:
    """One for each kind of event and choice of its fields, which looks their values up."""
    groups: dict[tuple[str, ...], dict[object, str]] = {}
    for _, it in all_conditions(pack):
        if isinstance(it, Lately) and (fields := sorted(it.where)):
            groups.setdefault((it.lately, *fields), {})[itemgetter(*fields)(it.where)] = it.key
    for (event, *fields), keys in groups.items():
        yield event, _noter(attrgetter(*fields), keys)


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


def is_recent(it: Lately, world: World) -> bool:
    day = world.state.story.lately.get(it.key)
    return day is not None and 0 <= world.state.today - day < it.days


def read_lately(it: Lately, world: World, _: object) -> Reading:
    day = world.state.story.lately.get(it.key)
    turns = (world.systems.events[it.lately], *_TURNS)
    seen = "never" if day is None else f"{world.state.today - day} days ago"
    return Reading(is_recent(it, world), seen, tuple((kind, "", None) for kind in turns))
