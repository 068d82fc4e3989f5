"""The days ahead as a planner sees them: what there is to work with, and what could be done.

Days count from today, which is 0. A resource is either kept from day to day, as gold and items are,
or there to be used each day, as energy, time, land and machines are.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from math import ceil, inf
from typing import NamedTuple

import attrs

from farmtale_core import Game
from farmtale_core.api.data import DAY, HOUR, MINUTE, Season, Tile
from farmtale_core.api.game import WALK_TICKS, Stats, date_at
from farmtale_core.api.packs import EATING, Conversion
from farmtale_core.farming import PLOT
from farmtale_core.shipping import SHIP
from farmtale_core.trade import BUYING, SELLING
from farmtale_sim.bots.opening import Timetable, Window
from farmtale_sim.bots.work.menu import Menu

GOLD, ENERGY, TICKS = "@gold", "@energy", "@ticks"
GROWING = "@growing"
"""It begins the name of each lot of crops in the ground, whose fate is chosen today."""
_SHORTEST_MINUTES = 300
"""No round of the farm comes back to a thing sooner."""
TRADE = (BUYING, EATING, SELLING, SHIP)
_FEW_JOBS, _FEW_KINDS = 30, 8
_AT_THE_COUNTER_TICKS = HOUR // 10


class Flow(NamedTuple):
    """Of a resource that is kept: gained or, below 0, given up, so many days from the start."""

    resource: str
    amount: float
    day: int = 0


class Hold(NamedTuple):
    """Of a daily resource: used or, below 0, provided, on each of some days."""

    resource: str
    amount: float
    day: float = 0
    days: float = 1


class Again(NamedTuple):
    """What follows every so many days, from the first result up to a last day."""

    first: int
    every: int
    flows: Sequence[Flow]
    holds: Sequence[Hold]
    last_day: Sequence[int]
    """By the day of the start."""
    peaks: Sequence[Hold] = ()
    """What is used on just the day of each result."""


@attrs.define(eq=False)
class Option:
    """Something that could be begun, any number of times, on any of its days."""

    key: Hashable
    """It is the same from day to day."""
    ways: tuple[Conversion, ...]
    flows: list[Flow]
    holds: list[Hold]
    days: Sequence[bool] | None = None
    """With None, any."""
    again: Again | None = None
    level: str = ""
    tiles: tuple[Tile, ...] = ()
    """Those on which it is already under way."""
    is_put_off: bool = False
    """Those are left as they are today, and seen through from tomorrow."""
    most: float = inf
    brings: str | None = None
    """The item or ability that it puts to use for good."""
    whole: bool = False
    """It is the first or only one of its kind, so that a part of it is no use."""
    by_the_minute: bool = False
    """It is a crop that grows so. A part can be tended today, so its count need not be whole."""
    always: bool = False
    """It is considered each day, and not only when the plan is made afresh."""
    reward: Callable[[int], float] | None = None
    """What it is worth by the day of its start, beyond what its flows and holds show."""
    penalty: float = 0
    """In gold, for a risk that it runs, or just to break a tie."""

    def only_today(self) -> "Option":
        """The same, but not to be begun on any later day."""
        days = self.days or ()
        return attrs.evolve(self, days=[can and not day for day, can in enumerate(days)])

    def begun_on(self, day: int) -> tuple[list[Flow], list[Hold]]:
        again = self.again
        if not again or (times := (again.last_day[day] - day - again.first) // again.every) < 1:
            return self.flows, self.holds
        ends = range(
            again.first + again.every, again.first + (times + 1) * again.every, again.every
        )
        flows = [Flow(it.resource, it.amount, end) for end in ends for it in again.flows]
        holds = [Hold(*it[:2], again.first + it.day, times * again.every) for it in again.holds]
        holds += [Hold(*it[:2], end) for end in ends for it in again.peaks]
        return self.flows + flows, self.holds + holds


@attrs.define
class Outlook:
    game: Game
    stats: Stats
    menu: Menu
    days: int
    """How many are planned."""
    working_ticks: int
    """In a day, from its usual start."""
    start_second: int
    """The time of day of that start."""
    until_tick: int
    """When today's work ends."""
    trip_ticks: int
    """To the shops and back."""
    stays_up: bool = False
    """For shops that open between midnight and morning."""
    trading_hours: Window | None = None
    """As times of day, where harvests come in at all hours and cannot be sold at all of them."""
    night_ticks: int = 0
    """How much of each later day's work can be done the night before, once midnight has passed."""
    shops_at_midnight: bool = False
    """What that work needs can be bought then."""
    unsold: frozenset[str] = frozenset()
    """The items that the bot may not sell, so that their quality is worth nothing."""
    arrivals: list[Flow] = attrs.Factory(list)
    """What is held now, and what is on its way."""
    room: dict[str, list[Hold]] = attrs.Factory(lambda: defaultdict(list))
    _known: dict[Hashable, list[bool] | None] = attrs.Factory(dict)
    _last_days: dict[Hashable, list[int]] = attrs.Factory(dict)
    seasons: list[Season] = attrs.field()

    @seasons.default
    def _seasons(self) -> list[Season]:
        calendar, now = self.game.pack.calendar, self.game.state.second
        return [date_at(calendar, now + day * DAY).season for day in range(self.days)]

    @cached_property
    def is_small(self) -> bool:
        """There are few things to do, or few kinds of thing, so it can plan in more detail."""
        firsts = (next(iter(its.values())).conversion for its in self.menu.by_kind.values())
        kinds = {PLOT if it.land == PLOT else it.kind for it in firsts}
        return self.has_few_jobs or len(kinds.difference(TRADE)) <= _FEW_KINDS

    @property
    def has_few_jobs(self) -> bool:
        """So few that each day's plan can weigh them all."""
        jobs = (len(its) for kind, its in self.menu.by_kind.items() if kind not in TRADE)
        return sum(jobs) <= _FEW_JOBS

    @property
    def step_ticks(self) -> int:
        return self.stats.of(WALK_TICKS)

    def provide(self, resource: str, amount: float, day: float = 0, days: float = inf) -> None:
        self.room[resource].append(Hold(resource, amount, day, days))

    def days_for(self, minutes: float) -> float:
        """For how long a thing that takes these minutes is taken up, by someone who also sleeps."""
        if minutes in (0, inf):
            return minutes
        share = max(minutes, _SHORTEST_MINUTES) * MINUTE / self.working_ticks
        return share if share < 1 else ceil(minutes * MINUTE / DAY)

    def last_days(self, seasons: Sequence[Season], one_season: bool = False) -> list[int]:
        """By day, the last of the run of these seasons that it is in; -1 outside them."""
        key = (*seasons, one_season)
        if key not in self._last_days:
            found, last, after = [], -1, None
            for day, season in reversed(list(enumerate(self.seasons))):
                if seasons and season not in seasons:
                    last = -1
                elif last < 0 or (one_season and season != after):
                    last = day
                found.append(last)
                after = season
            self._last_days[key] = found[::-1]
        return self._last_days[key]

    def days_within(self, seasons: Sequence[Season], length: int) -> list[bool]:
        """By day, whether `length` more days stay within these seasons, and within the plan."""
        return [day + length <= last for day, last in enumerate(self.last_days(seasons))]

    def days_open(self, times: Timetable, lead_ticks: int = 0) -> list[bool] | None:
        """By day, whether it is open while the bot is up, `lead_ticks` away. None if that is not
        known yet."""
        if (key := (times, lead_ticks)) not in self._known:
            state = self.game.state
            first = state.second // DAY * DAY + self.start_second
            starts = range(first + DAY, first + self.days * DAY, DAY)
            spans = [(state.second, state.second + self.until_tick - state.tick)]
            early = self.start_second if self.stays_up and lead_ticks else 0
            spans += [(start - early, start + self.working_ticks) for start in starts]
            margin = lead_ticks + _AT_THE_COUNTER_TICKS if lead_ticks else 0
            self._known[key] = (
                [bool(times.between(start + margin, end - margin)) for start, end in spans]
                if times.is_known(self.game)
                else None
            )
        return self._known[key]
