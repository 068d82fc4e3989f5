"""Which chains and tasks to look at again after some events.

The story behaves as if every one were read after every batch of events. To make that cheap, one
that is waiting listens only for its first unmet condition, so idle ones cost nothing at all.
The index is derived from the state, and an entry that is out of date only causes a needless look.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from farmtale_core.pack import conditions as c
from farmtale_core.pack.pack import Pack, per_pack, per_pack_and_args
from farmtale_core.pack.scripts import Repeat
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.event import Event
from farmtale_core.rules.inventory import MoneyChanged
from farmtale_core.rules.readings import Topic
from farmtale_core.rules.system import Systems
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.story.conditions import all_hold, read, topic_of
from farmtale_core.story.events import CounterChanged
from farmtale_core.story.validation import all_conditions

STORY_ALARM = Alarm(Phase.STORY, "story")
_NUMBERS = (MoneyChanged, CounterChanged)


@frozen
class Trigger:
    event: c.Happened
    topic: Topic


@frozen
class Watcher:
    name: str
    is_task: bool
    conditions: tuple[c.Condition, ...]
    """Those that seldom change come first, being the best to wait on."""
    moments: frozenset[str]
    """The kinds of event that its conditions name. Those hold only while the event is handled."""
    trigger: Trigger | None
    """The event that it needs, if it names just one. Most chains that repeat are like that."""
    provisos: tuple[c.Condition, ...]
    """Its conditions besides that one."""
    is_once: bool
    """It is spent as soon as it holds, and so has no more to listen for."""


@per_pack_and_args
def watchers_of(pack: Pack, systems: Systems) -> tuple[Watcher, ...]:
    """In the order in which they are looked at: tasks, then chains, each by id."""

    def watcher(name: str, conditions: tuple[c.Condition, ...], repeat: Repeat | None) -> Watcher:
        """A task has no `repeat`."""
        calm_first = sorted(
            conditions, key=lambda it: any(x.changes_often for x in c.leaves((it,)))
        )
        named = [leaf for leaf in c.leaves(conditions) if isinstance(leaf, c.Happened)]
        provisos = tuple(it for it in calm_first if not isinstance(it, c.Happened))
        trigger = None
        if len(named) == 1 and len(provisos) < len(conditions):
            trigger = Trigger(named[0], topic_of(named[0], systems))
        moments = frozenset(it.event for it in named)
        is_task, is_once = repeat is None, repeat is Repeat.NEVER
        return Watcher(name, is_task, tuple(calm_first), moments, trigger, provisos, is_once)

    tasks = [
        watcher(
            name,
            (c.TaskIs(name), *task.when, *map(c.Carrying, task.needs, task.needs.values())),
            None,
        )
        for name, task in sorted(pack.tasks.items())
    ]
    return (*tasks, *(watcher(n, it.when, it.repeat) for n, it in sorted(pack.chains.items())))


def _thresholds_met(pack: Pack, event: MoneyChanged | CounterChanged) -> Sequence[Topic]:
    """A number is waited on by its thresholds, so that not every change wakes everyone who asks.

    Those of gold are the ones that it passed. A counter's each come with whether it is reached.
    """
    if isinstance(event, CounterChanged):
        thresholds, reached, unreached = _counter_topics(pack, event.counter)
        count = bisect_right(thresholds, event.value)
        return reached[:count] + unreached[count:]
    low, high = sorted((event.total - event.amount, event.total))
    gold = pack.gold_thresholds
    passed = gold[bisect_right(gold, low) : bisect_right(gold, high)]
    return [(MoneyChanged, "threshold", it) for it in passed]


@per_pack_and_args
def _counter_topics(pack: Pack, counter: str) -> tuple[list[int], list[Topic], list[Topic]]:
    """Its thresholds in order, the topics of reaching each, and those of falling below each."""
    thresholds = sorted(_counter_thresholds(pack).get(counter, ()))

    def topics(reached: bool) -> list[Topic]:
        return [(CounterChanged, "threshold", (counter, it, reached)) for it in thresholds]

    return thresholds, topics(True), topics(False)


@per_pack
def _counter_thresholds(pack: Pack) -> dict[str, set[int]]:
    found: dict[str, set[int]] = {}
    for _, it in all_conditions(pack):
        if isinstance(it, c.CounterIs):
            found.setdefault(it.counter, set()).update(c.thresholds(it))
    return found


def _of_kinds(events: Sequence[Event], kinds: frozenset[str]) -> list[Event]:
    return [it for it in events if it.kind in kinds]


def _times_met(world: World, watcher: Watcher, events: Sequence[Event]) -> int:
    return sum(all(read(it, world, [one]).holds for it in watcher.conditions) for one in events)


class Watch:
    """Sets of watchers are the bits of an integer, which keeps them in order and quick to copy."""

    __slots__ = ("always", "fields", "listeners", "topics", "watchers", "woken")

    def __init__(self, watchers: tuple[Watcher, ...], always: frozenset[type[Event]]) -> None:
        """Some types of event are `always` heard, whether anyone waits on them or not."""
        self.watchers, self.always = watchers, always
        self.woken = (1 << len(watchers)) - 1
        self.listeners: dict[Topic, int] = {}
        self.fields: dict[type[Event], tuple[str, ...]] = dict.fromkeys(always, ())
        """For each type of event that is listened for, the fields that were named."""
        self.topics: dict[type[Event], int] = {}
        """How many topics each type has, so that it goes unheard once the last has come."""

    def copy(self) -> "Watch":
        twin = Watch(self.watchers, self.always)
        twin.woken, twin.listeners = self.woken, self.listeners.copy()
        twin.fields, twin.topics = self.fields.copy(), self.topics.copy()
        return twin

    def wake_all(self) -> None:
        self.woken = (1 << len(self.watchers)) - 1

    def wake(self, topic: Topic) -> None:
        if not (listeners := self.listeners.pop(topic, 0)):
            return
        self.woken |= listeners
        if kind := topic[0]:
            self.topics[kind] -= 1
            if not self.topics[kind]:
                del self.topics[kind], self.fields[kind]
                if kind in self.always:
                    self.fields[kind] = ()

    def hear(self, world: World, event: Event) -> None:
        kind, listeners = type(event), self.listeners
        for field in self.fields.get(kind, ()):
            if field == "threshold" and isinstance(event, _NUMBERS):
                for topic in listeners.keys() & _thresholds_met(world.pack, event):
                    self.wake(topic)
            elif (topic := (kind, field, getattr(event, field) if field else None)) in listeners:
                self.wake(topic)

    def take_woken(self) -> Iterator[tuple[int, Watcher]]:
        woken, self.woken = self.woken, 0
        while woken:
            bit = woken & -woken
            woken ^= bit
            yield bit, self.watchers[bit.bit_length() - 1]

    def judge(
        self, world: World, bit: int, watcher: Watcher, events: Sequence[Event]
    ) -> tuple[int, bool]:
        """How many times it holds in this moment, and whether it does once the moment is past."""
        if trigger := watcher.trigger:
            if all_hold(watcher.provisos, world):
                return self._await(world, bit, watcher, trigger, events), False
        elif watcher.is_once and not watcher.moments and all_hold(watcher.conditions, world):
            return 1, True
        holds = self._look(world, bit, watcher, events)
        if not watcher.moments or not (named := _of_kinds(events, watcher.moments)):
            return int(holds), holds
        lasts = self._look(world, bit, watcher, ())
        if lasts or not holds:
            return int(holds), lasts
        # Two such events in the same moment each count.
        return 1 if len(named) == 1 else max(1, _times_met(world, watcher, named)), lasts

    def _await(
        self, world: World, bit: int, watcher: Watcher, trigger: Trigger, events: Sequence[Event]
    ) -> int:
        """How many times it comes in this moment. Until it next does, nothing else matters."""
        topic, where, times = trigger.topic, trigger.event.where, 0
        for event in events:
            if type(event) is topic[0] and (not where or event.has(where)):
                times += 1
        if not (times and watcher.is_once):
            self._listen(world, bit, topic)
        return times

    def _look(self, world: World, bit: int, watcher: Watcher, events: Sequence[Event]) -> bool:
        """Whether all its conditions hold. It then listens for whatever could change that."""
        topics: tuple[Topic, ...] = ()
        holds, readers = True, world.systems.conditions
        for condition in watcher.conditions:
            reading = readers[type(condition)](condition, world, events)
            if not reading.holds:
                holds, topics = False, reading.topics
                break
            topics += reading.topics
        for topic in topics:
            self._listen(world, bit, topic)
        return holds

    def _listen(self, world: World, bit: int, topic: Topic) -> None:
        kind, field, value = topic
        if kind is None:
            assert isinstance(value, int)
            second = next_time(world.state.second, value)
            world.set_calendar_timer(second, STORY_ALARM, None, value)
        elif topic not in self.listeners:
            self.topics[kind] = self.topics.get(kind, 0) + 1
            if field not in (known := self.fields.get(kind, ())):
                self.fields[kind] = (*known, field)
        self.listeners[topic] = self.listeners.get(topic, 0) | bit
