"""`System`: all that one subject adds to the game. `Systems`: those of one pack, indexed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.numbers import Work
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.steps import Step
from farmtale_core.rules.activity import Activity
from farmtale_core.rules.command import ANY_ACTIVITY, IN_THE_WORLD, Command
from farmtale_core.rules.conversions import Conversion
from farmtale_core.rules.event import Event
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.location import Cover, Location
from farmtale_core.rules.offers import Offer
from farmtale_core.rules.readings import Reading
from farmtale_core.rules.sight import Sight
from farmtale_core.rules.stats import Stat, Stats, stats_with, work_stats
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.keys import NameTaken, Part, key_of, keys_of
from farmtale_core.state.land import Land
from farmtale_core.state.placed import Placed
from farmtale_core.state.state import State

T = TypeVar("T")
QuickTest = Callable[[Any, World], bool]
Reader = Callable[[Any, World, Sequence[Event]], Reading]
"""Reads a condition, given the events that are happening at this very moment."""
Effect = Callable[[Any, World], None]
"""Carries out a step."""
Listener = Callable[[Any, World], None]
"""Hears an event, just before the story does."""


@frozen(kw_only=True)
class Terms:
    """The names that a system adds to the kernel's open lists."""

    actions: Mapping[str, Work | None] = attrs.Factory(dict)
    """Kinds of work, each with its default cost, or None if a pack's `[actions]` must give one."""
    reaches: Mapping[str, int | None] = attrs.Factory(dict)
    """Reaches, each with its default, or None if a pack's `[reach]` must give one."""
    uses: tuple[str, ...] = ()
    """What a tool may be for."""
    causes: tuple[str, ...] = ()
    """Why items and gold come and go."""
    moving_causes: tuple[str, ...] = ()
    """More causes, for goods that are the player's already and only change their place."""
    reasons: tuple[StrEnum, ...] = ()
    """Why commands are refused."""
    stats: tuple[Stat, ...] = ()
    panels: tuple[str, ...] = ()
    """What a script may show the player."""


class Overnight(NamedTuple):
    step: Callable[[World, Location], None]
    """Run each midnight in its levels: by level's id, and within one by system."""
    applies: Callable[[Pack], bool] = lambda _: True
    """A pack to which no step applies passes its nights for nothing."""
    levels: Callable[[World], Iterable[str]] = lambda world: world.pack.levels
    """Those in which it may have something to do tonight, each once."""


class Sieve(NamedTuple):
    """For a kind of condition that names an id, and cannot hold unless that is among some."""

    field: str
    ids_now: Callable[[World], Iterable[object]]


def _nothing(*_: object) -> Any:
    return ()


@frozen(eq=False)
class System:
    name: str

    parts: tuple[type[Part], ...] = ()
    """Its pack tables and its state."""
    placed: tuple[type[Placed], ...] = ()
    commands: tuple[type[Command], ...] = ()
    events: tuple[type[Event], ...] = ()
    timing_events: tuple[type[Event], ...] = attrs.field(default=(), kw_only=True)
    """Those that follow from when and where the player walks and waits, and are no outcome."""
    timing_state: tuple[str, ...] = attrs.field(default=(), kw_only=True)
    """The same for its paths in a snapshot, with `*` for any key. A field that is named for a
    moment, as `due_second` is, needs no entry."""
    conditions: Mapping[type[Condition], Reader] = attrs.Factory(dict)
    quick_tests: Mapping[type[Condition], QuickTest] = attrs.Factory(dict)
    """Optional, for a condition that is asked by the score each day: whether it holds, alone."""
    sieves: Mapping[type[Condition], Sieve] = attrs.field(factory=dict, kw_only=True)
    """Optional, for a condition that many letters wait on: which of them are worth asking."""
    steps: Mapping[type[Step], Effect] = attrs.Factory(dict)
    activities: tuple[Activity, ...] = ()
    terms: Terms = Terms()

    set_timers: Callable[[World], None] = _nothing
    """Derives its timers from the state."""
    overnight: Overnight | None = None
    covers: Callable[[Pack], Mapping[str, Cover]] = lambda _: {}
    """By level, ground that is solid only at some times. When it changes in the player's level, the
    system must call `World.location`."""
    hooks: Hooks | None = None
    listeners: Callable[[Pack], Iterable[tuple[str, Listener]]] = _nothing
    """What it does at other systems' events, each with the kind that it hears."""

    check_pack: Callable[[Pack], Iterable[Problem]] = _nothing
    """It may not rely on any other check having passed, not even that ids are known."""
    check_state: Callable[[Pack, State], Iterable[Problem]] = _nothing
    fit: Callable[[Refit], None] = _nothing
    """Makes an old save pass `check_state` under a changed pack, losing nothing."""
    summarise: Callable[[World], Mapping[str, Any]] = lambda _: {}
    """Its keys of the summary, always the same ones."""
    achievements: Callable[[World], Mapping[str, Any]] = lambda _: {}
    """The part of that which a recording ends by expecting: results, and no timings."""
    conversions: Callable[[Pack, Stats], Iterable[Conversion]] = _nothing
    """For a player who has these stats."""
    sight: type[Sight] | None = None
    """Its part of `Game.observe`."""
    offers: Mapping[type[Command], Offer] = attrs.Factory(dict)
    """How `Game.allowed` lists its commands, where a guess from their fields will not do."""

    assets: str | None = None
    """For a system from another package: the module whose folder has its art and words."""


class Systems:
    """Any name that two of them claim is refused."""

    def __init__(self, *systems: System) -> None:
        self.all = systems
        self._index("system", lambda it: [it], lambda it: it.name)
        self.commands = self._index("command", lambda it: it.commands, lambda it: it.cmd)
        self.events = self._index("event", lambda it: it.events, lambda it: it.kind)
        self.timing_events = frozenset(event.kind for it in systems for event in it.timing_events)
        self.timing_state = [path.split(".") for it in systems for path in it.timing_state]
        self.activities = self._index("activity", lambda it: it.activities, lambda it: it.name)
        self.stats = self._index("stat", _stats_of, lambda it: it.name)
        self.reasons = self._index("reason", lambda it: it.terms.reasons, str)
        self.actions = tuple(self._index("action", lambda it: it.terms.actions, str))
        self.reaches = tuple(self._index("reach", lambda it: it.terms.reaches, str))
        self.panels = tuple(self._index("panel", lambda it: it.terms.panels, str))
        self.uses = tuple(self._index("use", lambda it: it.terms.uses, str))
        self.causes = tuple(
            self._index("cause", lambda it: it.terms.causes + it.terms.moving_causes, str)
        )
        self.moving_causes = frozenset(cause for it in systems for cause in it.terms.moving_causes)
        self.defaults: dict[str, dict[str, object]] = {
            "actions": _given(it.terms.actions for it in systems),
            "reach": _given(it.terms.reaches for it in systems),
        }
        """By table, the entries that a pack may leave out."""
        self.conditions = {kind: read for it in systems for kind, read in it.conditions.items()}
        self.quick_tests = {kind: test for it in systems for kind, test in it.quick_tests.items()}
        self.sieves = {kind: sieve for it in systems for kind, sieve in it.sieves.items()}
        self.steps = {kind: effect for it in systems for kind, effect in it.steps.items()}
        self.parts = tuple(part for it in systems for part in it.parts)
        self.placed = tuple(kind for it in systems for kind in it.placed)
        self.hooks = tuple(it.hooks for it in systems if it.hooks)
        self._hooked: dict[object, tuple[Hooks, ...]] = {}
        self.sights = tuple(it.sight for it in systems if it.sight)
        self._index("key of the observation", _seen_keys, str)
        self.plain_commands = frozenset(
            it
            for it in self.commands.values()
            if it.activity in (IN_THE_WORLD, ANY_ACTIVITY) and not (it.id_fields or it.debug_only)
        )
        """Those that need no check but their own while the player is simply in the world."""
        self._check_placed()

    def hooked(self, moment: Callable[..., object]) -> tuple[Hooks, ...]:
        """Only those that override this method of `Hooks`, for moments that come often."""
        if moment not in self._hooked:
            own = (it for it in self.hooks if getattr(type(it), moment.__name__) is not moment)
            self._hooked[moment] = tuple(own)
        return self._hooked[moment]

    def activity_in(self, state: State) -> Activity | None:
        return next((it for it in self.activities.values() if it.is_on(state)), None)

    def conversions(self, pack: Pack, stats: Stats | None = None) -> tuple[Conversion, ...]:
        """For a player with these stats or, by default, the pack's plain ones."""
        if stats:
            return tuple(it for system in self.all for it in system.conversions(pack, stats))
        if Systems.conversions not in pack.memo:
            pack.memo[Systems.conversions] = self.conversions(pack, stats_with(self, pack, ()))
        known: tuple[Conversion, ...] = pack.memo[Systems.conversions]
        return known

    def covers(self, pack: Pack) -> Mapping[str, Cover]:
        if Systems.covers not in pack.memo:
            found = (it for system in self.all for it in system.covers(pack).items())
            pack.memo[Systems.covers] = MappingProxyType(dict(found))
        known: Mapping[str, Cover] = pack.memo[Systems.covers]
        return known

    def listeners(self, pack: Pack) -> Mapping[type[Event], Sequence[Listener]]:
        if Systems.listeners not in pack.memo:
            found: dict[type[Event], tuple[Listener, ...]] = {}
            for kind, listener in (it for system in self.all for it in system.listeners(pack)):
                found[self.events[kind]] = (*found.get(self.events[kind], ()), listener)
            pack.memo[Systems.listeners] = MappingProxyType(found)
        known: Mapping[type[Event], Sequence[Listener]] = pack.memo[Systems.listeners]
        return known

    def _index(
        self, noun: str, listed: Callable[[System], Iterable[T]], name_of: Callable[[T], str]
    ) -> dict[str, T]:
        found, owners = dict[str, T](), dict[str, str]()
        for system in self.all:
            for it in listed(system):
                if (name := name_of(it)) in found:
                    raise NameTaken(f"{system.name}'s {noun} {name!r} is taken by {owners[name]}")
                found[name], owners[name] = it, system.name
        return found

    def _check_placed(self) -> None:
        """A snapshot tells placed things apart by their keys, which stand beside a level's."""
        owners = dict.fromkeys([*keys_of(Land), *keys_of(Placed)], "a level")
        for kind in self.placed:
            for field in attrs.fields(kind):
                if field.inherited:
                    continue
                if (key := key_of(field)) in owners:
                    raise NameTaken(f"{kind.__name__}'s key {key!r} is taken by {owners[key]}")
                if field.default is attrs.NOTHING and Placed not in kind.__bases__:
                    raise TypeError(f"{kind.__name__}.{field.name} needs a default")
                owners[key] = kind.__name__


def _given(tables: Iterable[Mapping[str, object]]) -> dict[str, object]:
    return {key: it for table in tables for key, it in table.items() if it is not None}


def _seen_keys(system: System) -> list[str]:
    return list(attrs.fields_dict(system.sight)) if system.sight else []


def _stats_of(system: System) -> list[Stat]:
    terms = system.terms
    return [*terms.stats, *(it for action in terms.actions for it in work_stats(action))]
