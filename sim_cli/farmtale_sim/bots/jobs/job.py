"""A job: all that a bot knows about one kind of conversion, beyond what the conversion says."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, inf
from typing import ClassVar

from farmtale_core import Command, Game
from farmtale_core.api.game import carries
from farmtale_core.api.packs import Conversion
from farmtale_sim.bots.opening import confined_to
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.orders import WorkOrder
from farmtale_sim.bots.work.outlook import ENERGY, GOLD, TICKS, Flow, Hold, Option, Outlook

_SHARE_OF_A_TOOL, _A_MOMENT = 0.001, 0.001
"""Work holds a sliver of its tool, and of a day of a machine such as a stove. So a plan must have
one, and one is enough."""


class Job:
    """A new one needs only `kinds`, `do` and a place in `table.JOBS`. The planner then weighs its
    conversions as they stand: their goods, energy and time, the spots that they use up, their
    seasons and hours.

    To plan, the optimizer calls `take_stock`, `under_way`, `options`, `extra_options` and `count`.
    The day's rounds call `collect`, `do`, `next_tick` and `pass_time`.
    """

    kinds: ClassVar[tuple[str, ...]] = ()
    steps_each: ClassVar[float] = 0
    """The tiles that are walked each time it is done."""
    is_away: ClassVar[bool] = False
    """It is done on the day's trip to the shops."""
    fills_time: ClassVar[bool] = False
    """There is always more of it to do, so that it is better than waiting."""

    def handles(self, conversion: Conversion) -> bool:
        return conversion.kind in self.kinds

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        """Do what can be done of these now, and count it off each order's `left`."""
        yield from ()

    def collect(self, hand: Farmhand) -> Iterator[Command]:
        """Bring in whatever is ready. It needs no order."""
        yield from ()

    def collect_early(self, hand: Farmhand) -> Iterator[Command]:
        """The same, before the day is planned."""
        return self.collect(hand)

    def pass_time(self, hand: Farmhand, order: WorkOrder, until_tick: int) -> Iterator[Command]:
        """For a job that `fills_time`: do it until then."""
        yield from ()

    def next_tick(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> int | None:
        """When there will be more to do today, if it is worth waiting for."""
        return None

    def count(self, option: Option, planned: float) -> int:
        """How many to order, of a number that need not be whole."""
        return int(planned + 0.5)

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> None:
        """Tell the outlook what there is to work with, and what is on its way."""

    def under_way(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        """The ways to see through what is already begun, where there is a choice."""
        yield from ()

    def extra_options(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        """What could be done besides the pack's conversions, to make room for them."""
        yield from ()

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        """The ways in which a plan could use one of this job's conversions."""
        it = entry.conversion
        if it.near or not (days := self.days(outlook, entry)):
            return
        length = outlook.days_for(it.minutes)
        wait = ceil(length) if it.machine and length < inf else 0
        if wait or it.seasons:
            days = list(map(min, days, outlook.days_within(it.seasons, wait)))
        holds = self.effort(outlook, it) + lacking_tools(hand.game, it.tools)
        if it.machine:
            holds.append(Hold(machine(it.machine, confined_to(it.when)), 1, 0, length or _A_MOMENT))
        if it.land:
            holds.append(Hold(land(it), 1, 0, length))
        flows = takes(it) + gives(it, wait)
        most = 1 if it.unlocks else inf
        yield Option(entry.key, entry.ways, flows, holds, days, most=most)

    def days(self, outlook: Outlook, entry: Entry) -> list[bool] | None:
        """By day, whether any of an entry's ways is open. None if none is to be had."""
        lead_ticks = outlook.trip_ticks // 2 if self.is_away else 0
        found = [
            days
            for way, times in zip(entry.ways, entry.times, strict=True)
            if self.is_offered(outlook.game, way) and (days := outlook.days_open(times, lead_ticks))
        ]
        return list(map(max, *found)) if found[1:] else next(iter(found), None)

    def is_offered(self, game: Game, conversion: Conversion) -> bool:
        """Whether it is there to be done, its `when` aside."""
        return not conversion.after_step and conversion.unlocks not in game.state.story.abilities

    def finds(self, hand: Farmhand, conversion: Conversion) -> bool:
        """Whether, at one of its spots, there is now something to do it to."""
        return True

    def effort(self, outlook: Outlook, it: Conversion) -> list[Hold]:
        units = it.takes.energy_units - min(it.gives.energy_units, outlook.stats.energy_max)
        ticks = it.takes.ticks + self.steps_each * outlook.step_ticks
        return [Hold(ENERGY, units), Hold(TICKS, ticks)]


def machine(item: str, room: str = "") -> str:
    """The resource that such a machine is: on the farm, or in that room."""
    return f"machine {item} {room}"


def home(level: str) -> str:
    """The resource of room for one animal in a level."""
    return f"home {level}"


def land(it: Conversion) -> str:
    return f"land {it.land} {it.subject} {it.spots[0]}" if it.spots else f"land {it.land}"


def ability(name: str) -> str:
    return f"@ability {name}"


def tool(group: Sequence[str]) -> str:
    return f"tool {' '.join(group)}"


def takes(it: Conversion) -> list[Flow]:
    flows = [Flow(item, -count) for item, count in it.takes.goods.items()]
    if it.takes.gold:
        flows.append(Flow(GOLD, -it.takes.gold))
    return flows


def premium(item: str) -> str:
    """The resource of what quality adds to an item's price, in multiples of that. It is won only
    by selling the item as it is, so that a plan knows what cooking a fine one forgoes."""
    return f"@premium {item}"


def gives(it: Conversion, day: int) -> list[Flow]:
    flows, gold = [Flow(item, count, day) for item, count in it.gives.goods.items()], it.gives.gold
    if flows and it.multiple != 1:
        flows.append(Flow(premium(flows[0].resource), (it.multiple - 1) * flows[0].amount, day))
    if it.unlocks:
        flows.append(Flow(ability(it.unlocks), 1, day))
    if gold:
        flows.append(Flow(GOLD, gold, day))
    return flows


def lacking_tools(game: Game, groups: Iterable[Sequence[str]]) -> list[Hold]:
    lacking = (group for group in groups if not any(carries(game.world, t) for t in group))
    return [Hold(tool(group), _SHARE_OF_A_TOOL) for group in lacking]
