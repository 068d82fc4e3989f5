"""What the story gives, each gift on the first day on which it could come."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from math import ceil, inf
from typing import NamedTuple

from farmtale_core.api.data import TaskState
from farmtale_core.api.packs import (
    Amounts,
    Chain,
    Condition,
    Conversion,
    Dialogue,
    Repeat,
    Step,
    Task,
)
from farmtale_core.api.packs import conditions as c
from farmtale_core.api.packs import steps as s
from farmtale_core.building import SpawnFurniture
from farmtale_sim.content.facts import Fact, made_by, needed_by
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.limits.accounts import Accounts, goods
from farmtale_sim.lab.limits.programme import Label, Resource
from farmtale_sim.lab.limits.start import Start
from farmtale_sim.lab.limits.timeline import Timeline

_DAILY_EVENTS = ("woke_up", "new_day")


class Gift(NamedTuple):
    source: str
    first_day: int
    daily: bool
    gives: Amounts
    takes: Mapping[str, float]


class Story:
    """`first_made` says on which day work could first give an item, with or without buying it."""

    def __init__(
        self, best: Advantages, timeline: Timeline, first_made: Callable[[str, bool], float]
    ) -> None:
        self._pack, self._timeline, self._first_made = best.pack, timeline, first_made
        self._facts = best.reach.facts
        scripts: list[tuple[str, Chain | Dialogue]] = [*best.pack.chains.items()]
        scripts += best.pack.dialogues.items()
        self._steps = [
            (name, script if isinstance(script, Chain) else None, step)
            for name, script in scripts
            for step in script.steps
            if ("step", id(step)) in self._facts
        ]
        self._makers: dict[Fact, list[tuple[Condition, ...]]] = defaultdict(list)
        for _, chain, step in self._steps:
            gifts = (_given_by(step) or Amounts()).goods
            for fact in (*made_by(step), *(("gift", item) for item in gifts)):
                self._makers[fact].append(_conditions(chain, step))
        for name, chain in best.pack.chains.items():
            self._makers["chain", name].append(chain.when)
        (scenario,) = best.pack.scenarios.values()
        begun = {
            "task": scenario.tasks,
            "finish": [k for k, it in scenario.tasks.items() if it is TaskState.FINISHED],
            "flag": scenario.flags,
        }
        # Only the story's own steps are traced, so an ability or a door may come on any day.
        self._days: dict[Fact, float] = {(k, it): 0 for k, names in begun.items() for it in names}

    def gifts(self, start: Start) -> Iterator[Gift]:
        """Those that are still to come at the start.

        A script that could give again and again counts once a day, and a dialogue once.
        """
        for name, chain, step in self._steps:
            daily = bool(chain and chain.repeat != Repeat.NEVER)
            # The start counts only the furniture that the levels themselves have.
            if start.has_run(step) and not daily and not isinstance(step, SpawnFurniture):
                continue
            day = self._first_day(_conditions(chain, step))
            if (gives := _given_by(step)) and day < self._timeline.days:
                yield Gift(name, int(day), daily, gives, {})
        for name, task in self._pack.tasks.items():
            done = start.game.state.story.tasks.get(name) is TaskState.FINISHED
            if done or ("finish", name) not in self._facts or not (task.reward or task.reward_gold):
                continue
            gives = Amounts(_rewards(task), task.reward_gold)
            if (day := self._day_of(("finish", name))) < self._timeline.days:
                for items in product(*(self._pack.items_matching[it] for it in task.needs)):
                    takes = _summed(zip(items, task.needs.values(), strict=True))
                    yield Gift(f"task {name}", int(day), False, gives, takes)

    def open_days(self, it: Conversion) -> list[int]:
        """Those on which the calendar and the story could let it begin."""
        steps = self._steps if it.after_step else ()
        scripts = (_conditions(of, step) for _, of, step in steps if step is it.after_step)
        first = max(self._first_day(it.when), min(map(self._first_day, scripts), default=0))
        return [day for day in self._timeline.allowed(it.when) if day >= first]

    def _first_day(self, when: tuple[Condition, ...]) -> float:
        day = max(map(self._not_before, when), default=0)
        return next((it for it in self._timeline.allowed(when) if it >= day), inf)

    def _not_before(self, condition: Condition) -> float:
        match condition:
            case c.AnyOf(ways):
                return min((self._first_day((it,)) for it in ways), default=inf)
            case c.Happened("new_day"):
                return 1
            case c.Collected(query, _, bought):
                return min(self._first_had(it, bought) for it in self._pack.items_matching[query])
            case c.CounterIs(counter, int(least)) if least > 0:
                return self._counted_to(counter, least)
        facts = (it for it in needed_by(condition) if it[0] in ("task", "finish", "chain", "flag"))
        return max(map(self._day_of, facts), default=0)

    def _first_had(self, item: str, bought: bool) -> float:
        """By work, from a script, or as the reward of a task."""
        tasks = (name for name, it in self._pack.tasks.items() if item in _rewards(it))
        days = [self._first_made(item, bought), *(self._day_of(("finish", it)) for it in tasks)]
        if self._makers["gift", item]:
            days.append(self._day_of(("gift", item)))
        return min(days)

    def _day_of(self, fact: Fact) -> float:
        if fact not in self._days:
            self._days[fact] = 0  # for a loop of conditions
            kind, name = fact
            if kind == "finish":
                when = self._pack.tasks[str(name)].when
                self._days[fact] = max(self._day_of(("task", name)), self._first_day(when))
            else:
                self._days[fact] = min(map(self._first_day, self._makers[fact]), default=0)
        return self._days[fact]

    def _counted_to(self, counter: str, least: int) -> float:
        """Known only of a counter that rises at most once a day."""
        per_day = 0
        for _, chain, step in self._steps:
            if isinstance(step, s.SetCounter) and step.set_counter == counter:
                if step.to or not chain or not _is_daily(chain):
                    return 0
                per_day += max(0, step.add)
        return ceil(least / per_day) - 1 if per_day else 0


def write_gifts(accounts: Accounts, gifts: Sequence[Gift]) -> None:
    for number, gift in enumerate(gifts):
        periods = [it for it in accounts.timeline.periods if it.stop > gift.first_day]
        for period in periods if gift.daily or gift.takes else periods[:1]:
            day = max(period.start, gift.first_day)
            entry = accounts.entry(day, Label("gift", gift.source)).earn(day, gift.gives.gold)
            for item, count in gift.gives.goods.items():
                entry.gain(goods(item), day, count)
            for item, count in gift.takes.items():
                entry.add(goods(item), day, -count).add(Resource("unsold", item), 0, count)
            name = gift.source if gift.takes else f"{number} {day}"
            entry.close(Resource("gift", name), period.stop - day if gift.daily else 1)


def _conditions(chain: Chain | None, step: Step) -> tuple[Condition, ...]:
    """A step's own are left out where it may wait, as they need not hold on the same day."""
    return chain.when if chain else step.when


def _is_daily(chain: Chain) -> bool:
    events = (it.event for it in chain.when if isinstance(it, c.Happened))
    return chain.repeat is not Repeat.ALWAYS or any(it in _DAILY_EVENTS for it in events)


def _given_by(step: Step) -> Amounts | None:
    match step:
        case s.Give(item, count) | s.SpawnItem(item, _, count):
            return Amounts({item: count})
        case SpawnFurniture(item):
            return Amounts({item: 1})
        case s.GiveGold(gold):
            return Amounts(gold=gold)
    return None


def _rewards(task: Task) -> dict[str, float]:
    return _summed((it.item, it.count) for it in task.reward)


def _summed(counts: Iterable[tuple[str, int]]) -> dict[str, float]:
    found: dict[str, float] = {}
    for item, count in counts:
        found[item] = found.get(item, 0) + count
    return found
