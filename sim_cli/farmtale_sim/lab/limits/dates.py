"""The days on which each conversion could begin, and on which each item could first be had."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from math import inf

import attrs

from farmtale_core import Pack
from farmtale_core.api.packs import Conversion
from farmtale_core.building import furnishing
from farmtale_core.farming import PLOT
from farmtale_core.trade import BUYING, SELLING
from farmtale_sim.lab.limits.accounts import DAY_MINUTES
from farmtale_sim.lab.limits.gifts import Story
from farmtale_sim.lab.limits.jobs import label_of
from farmtale_sim.lab.limits.timeline import Timeline


@attrs.frozen
class Dates:
    pack: Pack
    timeline: Timeline
    conversions: Sequence[Conversion]
    owned: Collection[str]
    """The items that the player starts with."""

    def first_made(self, item: str, bought: bool) -> float:
        """The first day on which work could give it. With `bought`, buying it counts as work.

        It is 0 for an item that is there at the start, or that no work gives.
        """
        ways = [it for it in self.conversions if item in it.gives.goods and item not in self.owned]
        days: list[float] = []
        for it in (it for it in ways if (bought or it.kind != BUYING) and not it.follows):
            dates = enumerate(self.timeline.dates)
            open_days = (d for d, date in dates if it.all_year_in or date.season in it.seasons)
            lag = it.minutes // DAY_MINUTES if it.land == PLOT else 0
            days.append((next(open_days, inf) if it.seasons else 0) + lag)
        return min(days, default=0)

    def kept_tools(self, useful: Iterable[Conversion]) -> set[str]:
        """The starting hoe and can, which are not sold before the last day."""
        crops = (it for it in useful if it.land == PLOT)
        return {tool for it in crops for group in it.tools for tool in group if tool in self.owned}

    def with_days(
        self, by_name: Mapping[Hashable, Conversion], story: Story
    ) -> list[tuple[Hashable, Conversion, list[int]]]:
        """All but crops, with the days on which each can begin. The same trade counts once."""
        crops = [it for it in by_name.values() if it.land == PLOT]
        kept_to_the_end = self.kept_tools(crops)
        found: dict[object, tuple[Hashable, Conversion, set[int]]] = {}
        for name, it in (each for each in by_name.items() if each[1].land != PLOT):
            label, days = label_of(it), set(story.open_days(it)) & self._days_near(it, crops)
            if label.kind == SELLING and label.subject in kept_to_the_end:
                days &= {self.timeline.days - 1}
            is_trade = label.kind in (BUYING, SELLING)
            key = (label, it.takes.gold, it.gives.gold) if is_trade else id(it)
            kept = attrs.evolve(it, machine=None) if is_trade else it
            found.setdefault(key, (name, kept, set()))[2].update(days)
        return [(name, it, sorted(days)) for name, it, days in found.values()]

    def _days_near(self, it: Conversion, crops: Sequence[Conversion]) -> set[int]:
        """The days on which something that it must stand near could be growing."""
        every = set(range(self.timeline.days))
        if not it.near:
            return every
        crops = [crop for crop in crops if crop.gives.goods.keys() & set(it.near)]
        levels = furnishing(self.pack, it.machine).only_in if it.machine else ()
        if not set(it.near) <= {item for crop in crops for item in crop.gives.goods}:
            return every
        for crop in crops:
            if not crop.seasons or any(not levels or at in levels for at in crop.all_year_in):
                return every
        seasons = {season for crop in crops for season in crop.seasons}
        return {day for day in every if self.timeline.dates[day].season in seasons}
