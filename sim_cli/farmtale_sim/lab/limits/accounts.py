"""Writing activities down by the day, for a programme that keeps its accounts by the period."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import pairwise

from farmtale_core.api.data import DAY, MINUTE
from farmtale_sim.lab.limits.programme import Activity, Label, Programme, Resource, Row
from farmtale_sim.lab.limits.timeline import Timeline

DAY_MINUTES = DAY // MINUTE
GOLD, ENERGY, TICKS = Resource("gold"), Resource("energy"), Resource("ticks")
PLOTS, UNDER_GLASS = Resource("land", "plot"), Resource("land", "all year")
"""These, and whatever else is held and then freed, are counted in days of one."""
PLOTS_AT_MIDNIGHT = Resource("land", "at midnight")
"""The same plots, counted again for the rain and the sprinklers that soak them then."""
FLOOR_UNDER_GLASS = Resource("land", "tile all year")
"""What is built there takes one for each tile that it covers."""


def goods(item: str) -> Resource:
    return Resource("goods", item)


def grown(item: str) -> Resource:
    """A machine that has stood for long enough to work, such as a tree that was a sapling."""
    return Resource("grown", item)


def on_day(resource: Resource, day: int) -> Resource:
    return resource._replace(day=day)


def use_of(stock: Resource) -> Resource:
    """The days for which it is owned, and can work."""
    return Resource(f"use of {stock.kind}", stock.name)


class Accounts:
    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.programme = timeline, Programme()
        self.stocks: dict[Resource, None] = {}
        """What keeps from one period to the next."""
        self._serves: dict[str, dict[Resource, None]] = defaultdict(dict)

    def give(self, resource: Resource, day: int, amount: float) -> None:
        self.programme.given[resource, self.timeline.period_of[day]] += amount

    def give_daily(self, resource: Resource, amount: float) -> None:
        for period in self.timeline.periods:
            self.give(resource, period.start, amount * len(period))

    def tool(self, tools: tuple[str, ...], purpose: str) -> Resource:
        """The days for which any of these is owned. One such day serves every purpose at once."""
        resource = Resource(f"tool for {purpose}", " ".join(tools))
        for name in tools:
            self._serves[name][resource] = None
        return resource

    def entry(self, day: int, label: Label | None = None) -> "Entry":
        return Entry(self, day, label)

    def finish(self, yields: Mapping[Resource, Mapping[Resource, float]]) -> None:
        """Let stocks keep. Each day for which one is kept gives its `yields`."""
        periods = self.timeline.periods
        for stock in list(self.stocks):
            for before, period in pairwise(periods):
                entry = self.entry(before.start).add(stock, before.start, -1)
                entry.gain(stock, period.start, 1)
                for resource, amount in yields.get(stock, {}).items():
                    entry.add(resource, before.start, amount * len(before))
                entry.tie_break_cost = stock != GOLD
                entry.close()
        for name, resources in self._serves.items():
            for day in (period.start for period in periods):
                entry = self.entry(day).add(use_of(goods(name)), day, -1)
                for resource in resources:
                    entry.add(resource, day, 1)
                entry.close()


class Entry:
    """One activity, while it is being written down."""

    def __init__(self, accounts: Accounts, day: int, label: Label | None) -> None:
        self._accounts, self._label, self._day = accounts, label, day
        self._timeline = accounts.timeline
        self._flows: dict[Row, float] = defaultdict(float)
        self.profit, self.tie_break_cost = 0.0, 0
        self.in_rain: bool | None = None

    def add(self, resource: Resource, day: int, amount: float) -> "Entry":
        if amount:
            self._flows[resource, self._timeline.period_of[day]] += amount
        return self

    def earn(self, day: int, gold: float) -> "Entry":
        self.profit += gold
        return self.add(GOLD, day, gold)

    def gain(self, stock: Resource, day: int, count: float) -> "Entry":
        """It keeps, and can be used from that day on."""
        self._accounts.stocks[stock] = None
        period = self._timeline.period_with(day)
        return self.add(stock, day, count).add(use_of(stock), day, count * (period.stop - day))

    def hold(self, resources: Collection[Resource], day: float, days: float) -> "Entry":
        """Take them up for so long, from a moment which may lie within a day."""
        timeline, end = self._timeline, min(day + days, self._timeline.days)
        while day < end:
            until = min(end, timeline.period_with(int(day)).stop)
            for resource in resources:
                self.add(resource, int(day), day - until)
            day = until
        return self

    def close(self, once: Resource | None = None, times: float = 1) -> None:
        """All activities that name the same `once` can together be done so many times."""
        programme = self._accounts.programme
        if once:
            self._flows[once, 0], programme.given[once, 0] = -1, times
        period = self._timeline.period_of[self._day]
        programme.activities.append(
            Activity(
                self._label, period, self.profit, self._flows, self.tie_break_cost, self.in_rain
            )
        )
