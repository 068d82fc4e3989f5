"""What a bot means to do today, whether a planner or a whim decided it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import ceil

import attrs

from farmtale_core.api.data import Tile
from farmtale_core.api.packs import Conversion
from farmtale_core.farming import PLOT

_SAME_DAY_MINUTES = 12 * 60
_SLIVER = 0.05
"""A plan's counts need not be whole. One that is this near a whole number is taken to mean it."""


def round_up(planned: float) -> int:
    """A planned count as a whole one, for what a plan should not be left short of."""
    return ceil(planned - _SLIVER)


def round_down(planned: float) -> int:
    return int(planned + _SLIVER)


@attrs.define(eq=False)
class WorkOrder:
    """To do one conversion so many times today."""

    ways: tuple[Conversion, ...]
    """Conversions with one result, such as buying a thing at each shop that has it."""
    left: int
    level: str = ""
    """Where, if it could be done in several."""
    not_before_second: int = 0
    is_put_off: bool = False
    """What it sows is not watered today."""

    @property
    def conversion(self) -> Conversion:
        return self.ways[0]

    def needs(self, times: int = 1) -> dict[str, int]:
        return {item: round(n * times) for item, n in self.conversion.takes.goods.items()}

    def affords(self, stock: Mapping[str, int]) -> int:
        """How many of those left the goods would do for."""
        goods = self.conversion.takes.goods.items()
        return min([self.left, *(int(stock.get(item, 0) // count) for item, count in goods)])


def cost_of(orders: Iterable[WorkOrder]) -> float:
    """The gold that all that is left of these takes."""
    return sum(it.conversion.takes.gold * it.left for it in orders)


def needs_of(orders: Iterable[WorkOrder]) -> Counter[str]:
    """What it takes to do each of these once."""
    needs = Counter[str]()
    for order in orders:
        needs.update(order.needs())
    return needs


@attrs.define
class Agenda:
    orders: list[WorkOrder] = attrs.Factory(list)
    pastime: WorkOrder | None = None
    """What it does when it would otherwise wait."""
    for_sale: dict[str, int] = attrs.Factory(dict)
    """The items to sell, each with how many to keep beyond what today's orders take."""
    saleable: set[str] = attrs.Factory(set)
    """What else may be sold, if gold falls short of the day's orders."""
    turned_over: set[str] = attrs.Factory(set)
    """The fruit of crops that ripen within the day, which may be sold to pay for more of them."""
    given_up: set[tuple[str, Tile]] = attrs.Factory(set)
    """The crops that it no longer counts on, by level and tile."""
    put_off: set[tuple[str, Tile]] = attrs.Factory(set)
    """Those that it keeps, but has nothing to spare for today."""
    lapses_tick: int = 0
    """The midnight that ends the day for which it was drawn up."""
    can_put_off: bool = False
    """It comes of a detailed plan for crops that grow overnight, which weighs putting work off and
    counts on every point of energy."""
    prices: dict[str, float] = attrs.Factory(dict)
    """What one more of an item is worth, in gold, where that is known."""
    plots_wanted: dict[str, int] = attrs.Factory(dict)
    """By level, how many the plan has tilled by the end of today, some of them for later days."""
    plots_ever: dict[str, int] = attrs.Factory(dict)
    """The same, by the end of the plan."""
    gold_per_unit: float = 0
    """What one more unit of energy is worth."""
    gold_per_tick: float = 0
    works_tonight: bool = False
    """Tomorrow has too few hours for its work, which is therefore begun at midnight."""
    keeps_a_meal: bool = False
    """For midnight, so that it can reap something to sell for the night's food."""
    saves_energy: bool = False
    """There is time to spare today, and energy is short today or on a later day."""
    tends_machines: bool = False
    """It is there for every batch, by night too, and plans again with what they bring in."""
    least_in_hand: int = 40
    """Of what the day's work both takes and gives back, such as seeds, it keeps this many."""

    @property
    def has_sowing(self) -> bool:
        return any(it.left > 0 and it.conversion.land == PLOT for it in self.orders)

    def needs(self) -> Counter[str]:
        """What the orders that are left will take, less most of what they will give back."""
        takes, gives, least = Counter[str](), self.given_back(), self.least_in_hand
        for order in self.orders:
            takes.update(order.needs(order.left))
        return Counter({it: max(n - gives[it], min(n, least)) for it, n in takes.items()})

    def given_back(self) -> Counter[str]:
        """What the orders that are left will give from the land within the day."""
        gives = Counter[str]()
        for order in self.orders:
            if order.conversion.land and order.conversion.minutes < _SAME_DAY_MINUTES:
                goods = order.conversion.gives.goods
                gives.update({item: int(n * order.left) for item, n in goods.items()})
        return gives
