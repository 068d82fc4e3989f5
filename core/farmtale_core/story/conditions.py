"""Reading a condition: whether it holds, what it sees, and what could change its answer."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from farmtale_core.pack import conditions as c
from farmtale_core.pack.numbers import Hours
from farmtale_core.rules import clock, travel
from farmtale_core.rules.calendar import Date, weekday_at
from farmtale_core.rules.energy import EnergyPassed, energy
from farmtale_core.rules.event import Event
from farmtale_core.rules.inventory import ItemsGained, ItemsLost, MoneyChanged, carried
from farmtale_core.rules.readings import Reading, Topic
from farmtale_core.rules.system import QuickTest, Reader, Systems
from farmtale_core.rules.weather import WeatherChanged
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import clock_time, points
from farmtale_core.story import events as e

T = TypeVar("T")
C = TypeVar("C", bound=c.Condition)
ReaderOf = Callable[[C, World, Sequence[Event]], Reading]
READERS: dict[type[c.Condition], Reader] = {}
QUICK_TESTS: dict[type[c.Condition], QuickTest] = {
    c.FlagIsSet: lambda it, world: it.flag in world.state.story.flags,
    c.DialogueDone: lambda it, world: it.dialogue_done in world.state.story.dialogues_done,
    c.ChainDone: lambda it, world: _is_done(world, it.chain_done),
    c.CounterIs: lambda it, world: c.is_in_bounds(
        world.state.story.counters.get(it.counter, 0), it
    ),
    c.InLevel: lambda it, world: it.in_level == world.player.level,
    c.TimeIs: lambda it, world: it.covers(world.state.second),
    c.DateIs: lambda it, world: not _unmet_part(it, world.date),
    c.WeekdayIs: lambda it, world: (
        it.weekday == weekday_at(world.pack.calendar, world.state.second)
    ),
    c.WeatherIs: lambda it, world: it.weather == world.state.weather,
    c.AnyOf: lambda it, world: any(all_hold((each,), world) for each in it.any),
    c.Not: lambda it, world: not all_hold((it.not_,), world),
}
_JUMP = (clock.CalendarChanged, "", None)
EACH_DAY: tuple[Topic, ...] = ((clock.NewDay, "", None), _JUMP)
"""What to wait on for an answer that holds until the date changes."""
_DATE_TURNS = (
    ("year", clock.NewYear),
    ("season", clock.NewSeason),
    ("month", clock.NewDay),
    ("day", clock.NewDay),
)


def read(condition: c.Condition, world: World, events: Sequence[Event] = ()) -> Reading:
    """`events` are those happening at this very moment."""
    return world.systems.conditions[type(condition)](condition, world, events)


def read_ahead(condition: c.Condition, world: World, second: int) -> Reading:
    """One that `is_timed`, as it will read at that second of the calendar."""
    state = world.state
    held, state.held_second = state.held_second, second
    try:
        return read(condition, world)
    finally:
        state.held_second = held


def all_hold(conditions: Sequence[c.Condition], world: World) -> bool:
    """While no event is happening."""
    quick_tests, readers = world.systems.quick_tests, world.systems.conditions
    for it in conditions:
        if (kind := type(it)) in quick_tests:
            if not quick_tests[kind](it, world):
                return False
        elif not readers[kind](it, world, ()).holds:
            return False
    return True


class Poll(Generic[T]):
    """`all_hold` for many, time after time. Most fail their first test, so that is kept ready."""

    def __init__(self, systems: Systems, asked: Iterable[tuple[T, Sequence[c.Condition]]]) -> None:
        self._asked: list[tuple[T, QuickTest, object, Sequence[c.Condition]]] = []
        for asker, when in asked:
            if when and (test := systems.quick_tests.get(type(when[0]))):
                self._asked.append((asker, test, when[0], when[1:]))
            else:
                self._asked.append((asker, all_hold, when, ()))

    def those_that_hold(self, world: World) -> list[T]:
        return [
            asker
            for asker, test, first, rest in self._asked
            if test(first, world) and (not rest or all_hold(rest, world))
        ]


def _reads(kind: type[C]) -> Callable[[ReaderOf[C]], Reader]:
    return lambda reader: READERS.setdefault(kind, reader)


def _member(
    kind: type[c.Condition], key: str, held_in: str, event: type[Event], field: str
) -> None:
    """A condition that asks whether its one id is in one of the story's sets."""

    def reader(condition: c.Condition, world: World, _: object) -> Reading:
        name = getattr(condition, key)
        found = name in getattr(world.state.story, held_in)
        return Reading(found, found, ((event, field, name),))

    READERS[kind] = reader


_member(c.FlagIsSet, "flag", "flags", e.FlagChanged, "flag")
_member(c.HasAbility, "ability", "abilities", e.AbilityUnlocked, "ability")
_member(c.EnteredLevel, "entered_level", "levels_entered", travel.LevelEntered, "level")
_member(c.EnteredArea, "entered_area", "areas_entered", travel.AreaEntered, "area")
_member(c.DialogueDone, "dialogue_done", "dialogues_done", e.DialogueFinished, "dialogue")
_member(c.Defeated, "defeated", "defeated", e.FoeDefeated, "foe")


@_reads(c.StageIs)
def _stage(it: c.StageIs, world: World, _: object) -> Reading:
    stage, last = world.state.story.stage, it.stage if it.through is None else it.through
    return Reading(it.stage <= stage <= last, stage, ((e.StageChanged, "", None),))


@_reads(c.InLevel)
def _in_level(it: c.InLevel, world: World, _: object) -> Reading:
    level = world.player.level
    there = level == it.in_level
    field, value = ("", None) if there else ("level", it.in_level)
    return Reading(there, level, ((travel.LevelEntered, field, value),))


@_reads(c.InArea)
def _in_area(it: c.InArea, world: World, _: object) -> Reading:
    inside = it.in_area in world.here.areas_at(*world.player.tile)
    crossing = travel.AreaLeft if inside else travel.AreaEntered
    return Reading(inside, inside, ((crossing, "area", it.in_area),))


@_reads(c.Collected)
def _collected(it: c.Collected, world: World, _: object) -> Reading:
    story, items = world.state.story, world.pack.items_matching[it.collected]
    count = sum(story.collected.get(item, 0) for item in items)
    if not it.bought:
        count -= sum(story.bought.get(item, 0) for item in items)
    return Reading(count >= it.count, count, tuple((ItemsGained, "item", item) for item in items))


@_reads(c.Carrying)
def _carrying(it: c.Carrying, world: World, _: object) -> Reading:
    count, items = carried(world, it.carrying), world.pack.items_matching[it.carrying]
    enough = count >= it.count
    changes: list[type[Event]] = [ItemsLost if enough else ItemsGained]
    if items != (it.carrying,):  # a task's other needs may draw on the same items
        changes = [ItemsLost, ItemsGained]
    return Reading(enough, count, tuple((kind, "item", item) for kind in changes for item in items))


@_reads(c.ChainDone)
def _chain_done(it: c.ChainDone, world: World, _: object) -> Reading:
    done = _is_done(world, it.chain_done)
    return Reading(
        done, done, ((e.ChainReset if done else e.ChainFinished, "chain", it.chain_done),)
    )


def _is_done(world: World, chain: str) -> bool:
    record = world.state.story.chains.get(chain)
    return record is not None and record.completed > 0


@_reads(c.TaskIs)
def _task(it: c.TaskIs, world: World, _: object) -> Reading:
    state = world.state.story.tasks.get(it.task)
    holds = state is not None and it.is_ in (None, state)
    return Reading(holds, state or "not taken", ((e.TaskChanged, "task", it.task),))


@_reads(c.DoorIsOpen)
def _door(it: c.DoorIsOpen, world: World, _: object) -> Reading:
    is_open = world.is_open(it.door_open)
    return Reading(is_open, is_open, ((e.DoorChanged, "door", it.door_open),))


@_reads(c.TimeIs)
def _time(it: c.TimeIs, world: World, _: object) -> Reading:
    now = world.state.second
    holds = it.covers(now)
    turn = (None, "", it.until if holds else it.time)
    return Reading(holds, clock_time(now), (turn, _JUMP))


@_reads(c.DateIs)
def _date(it: c.DateIs, world: World, _: object) -> Reading:
    today = world.date
    if topic := _unmet_part(it, today):
        return Reading(False, today, (topic, _JUMP))
    if it.date.day or it.date.month:
        return Reading(True, today, EACH_DAY)
    return Reading(True, today, ((clock.NewSeason, "", None), (clock.NewYear, "", None), _JUMP))


def _unmet_part(it: c.DateIs, today: Date) -> Topic | None:
    """The coming of the largest part of the date that is not yet as it asks."""
    for part, turn in _DATE_TURNS:
        if (wanted := getattr(it.date, part)) is not None and wanted != getattr(today, part):
            return turn, part, wanted
    return None


@_reads(c.WeekdayIs)
def _weekday(it: c.WeekdayIs, world: World, _: object) -> Reading:
    today = weekday_at(world.pack.calendar, world.state.second)
    return Reading(today == it.weekday, today, EACH_DAY)


@_reads(c.WeatherIs)
def _weather(it: c.WeatherIs, world: World, _: object) -> Reading:
    weather = world.state.weather
    return Reading(weather == it.weather, weather, ((WeatherChanged, "", None),))


@_reads(c.BoatSailsTo)
def _boat(it: c.BoatSailsTo, world: World, _: object) -> Reading:
    dock = world.pack.docks[it.boat_sails_to]
    return read_hours(world, dock.hours, dock.door)


def read_hours(world: World, hours: Hours, door: str | None) -> Reading:
    """Whether something that has these hours and this door is open."""
    needs = (*c.conditions_of(hours), *([c.DoorIsOpen(door)] if door else []))
    inner = [read(condition, world) for condition in needs]
    is_open, topics = all(r.holds for r in inner), tuple(it for r in inner for it in r.topics)
    return Reading(is_open, "open" if is_open else "shut", topics)


@_reads(c.GoldIs)
def _gold(it: c.GoldIs, world: World, _: object) -> Reading:
    money = world.player.money
    topics = tuple((MoneyChanged, "threshold", threshold) for threshold in c.thresholds(it.gold))
    return Reading(c.is_in_bounds(money, it.gold), money, topics)


@_reads(c.EnergyIs)
def _energy(it: c.EnergyIs, world: World, _: object) -> Reading:
    units = energy(world)
    topics = tuple((EnergyPassed, "energy_units", units) for units in c.thresholds(it.energy))
    return Reading(c.is_in_bounds(units, it.energy), points(units), topics)


@_reads(c.CounterIs)
def _counter(it: c.CounterIs, world: World, _: object) -> Reading:
    value = world.state.story.counters.get(it.counter, 0)
    sides = [(e.CounterChanged, "threshold", (it.counter, n, value < n)) for n in c.thresholds(it)]
    return Reading(c.is_in_bounds(value, it), value, tuple(sides))


@_reads(c.Happened)
def _happened(it: c.Happened, world: World, events: Sequence[Event]) -> Reading:
    topic, now = topic_of(it, world.systems), False
    for event in events:
        if type(event) is topic[0] and (now := event.has(it.where)):
            break
    return Reading(now, "happening" if now else "not happening", (topic,))


def topic_of(it: c.Happened, systems: Systems) -> Topic:
    field, value = min(it.where.items()) if it.where else ("", None)
    return systems.events[it.event], field, value


@_reads(c.Not)
def _not(it: c.Not, world: World, events: Sequence[Event]) -> Reading:
    inner = read(it.not_, world, events)
    return Reading(not inner.holds, inner.value, inner.topics)


@_reads(c.AnyOf)
def _any(it: c.AnyOf, world: World, events: Sequence[Event]) -> Reading:
    holds, values = False, []
    topics: tuple[Topic, ...] = ()
    for condition in it.any:
        inner = read(condition, world, events)
        holds, topics = holds or inner.holds, topics + inner.topics
        values.append(inner.value)
    return Reading(holds, values, topics)
