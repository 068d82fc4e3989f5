"""Two rules of gold: what the starting purse can buy, and which purchases cost no profit."""

from collections.abc import Collection, Sequence
from math import inf

from farmtale_core.api.packs import Conversion
from farmtale_core.farming import PLOT
from farmtale_core.shipping import SALES
from farmtale_core.trade import BUYING, SELLING
from farmtale_sim.lab.limits.accounts import DAY_MINUTES, Accounts, goods
from farmtale_sim.lab.limits.gifts import Gift
from farmtale_sim.lab.limits.jobs import label_of
from farmtale_sim.lab.limits.programme import Resource
from farmtale_sim.lab.limits.start import Start
from farmtale_sim.lab.limits.tags import COUNT_AS


def write_purse(
    accounts: Accounts,
    start: Start,
    kept: Collection[str],
    conversions: Sequence[Conversion],
    gifts: Sequence[Gift],
) -> None:
    """Until anything has been earned, the starting gold buys only whole things.

    Take any price as a coin. A thing costs at least the whole coins that go into its price, and
    the purse holds no more than the whole coins that go into it. So 30 gold buys one seed at 21 and
    one at 9, or three at 9, but not one and a half at 21. For all that costs more than the purse
    holds, one coin will do, of which it has none.

    The purse is the starting gold and what the starting goods sell for. Luck has no part in it.
    Those that are `kept` bring their gold only on the last day.
    """
    prices, paid = dict[str, float](), dict[str, float]()
    for it in conversions:
        item = label_of(it).subject
        if it.kind == BUYING:
            prices[item] = min(it.takes.gold, prices.get(item, inf))
        elif it.kind in SALES:
            paid[item] = max(it.gives.gold, paid.get(item, 0))
    purse = start.gold + sum(paid.get(it, 0) * n for it, n in start.goods.items() if it not in kept)
    until = min(
        _first_yield(conversions, {*start.goods, *start.furniture}, purse),
        accounts.timeline.days - 1 if any(map(paid.get, kept)) else inf,
        *(it.first_day for it in gifts),
    )
    sizes = sorted(min(it, purse + 1) for it in prices.values() if it > 0)
    coins = {Resource("coins", str(float(it))): it for it in sizes}
    for resource, coin in coins.items():
        accounts.give(resource, 0, purse // coin)
    for activity in accounts.programme.activities:
        label, period = activity.label, accounts.timeline.periods[activity.period]
        if period.stop <= until and label and label.kind in (BUYING, SELLING):
            price = prices.get(label.subject, 0)
            # A sale gives coins back only for what they could have bought.
            sign = -1 if label.kind == BUYING else int(price <= purse)
            for resource, coin in coins.items():
                activity.flows[resource, 0] = sign * (price // coin)


def write_refunds(
    accounts: Accounts, inputs: Collection[str], conversions: Sequence[Conversion]
) -> None:
    """What is not among the `inputs` of earning costs gold but no profit, unless it is resold."""
    last = accounts.timeline.days - 1
    prices = {label_of(it): it.takes.gold for it in conversions if it.kind == BUYING}
    free = {label: gold for label, gold in prices.items() if label.subject not in inputs}
    for it in accounts.programme.activities:
        if it.label in free:
            it.flows[Resource("bought", it.label.subject), 0] = 1
    for (_, item), gold in free.items():
        unsold = Resource("unsold", item)
        accounts.entry(last).add(goods(item), last, -1).add(unsold, 0, 1).close()
        entry = accounts.entry(last).add(unsold, 0, -1).add(Resource("bought", item), 0, -1)
        entry.profit = gold * (1 - 1e-6)  # so that none is bought for no reason
        entry.close()


def _first_yield(conversions: Sequence[Conversion], owned: Collection[str], purse: float) -> float:
    """No work gives goods or gold before this day.

    The first to do so uses only what is owned, and what the purse can buy.
    """
    affordable, had = [it for it in conversions if it.takes.gold <= purse], set(owned)
    for kind in (BUYING, COUNT_AS):
        ways = [it for it in affordable if it.kind == kind and it.takes.goods.keys() <= had]
        had.update(item for it in ways for item in it.gives.goods)
    work = (it for it in affordable if it.kind not in (BUYING, *SALES, COUNT_AS) and not it.follows)
    return min(
        (
            it.minutes // DAY_MINUTES if it.land in (None, PLOT) else 0
            for it in work
            if (it.gives.goods or it.gives.gold) and _can_begin(it, had)
        ),
        default=inf,
    )


def _can_begin(it: Conversion, had: set[str]) -> bool:
    """With these items. A crop is not asked for its tools, since rain may do for a can."""
    has_tools = it.land == PLOT or all(had.intersection(group) for group in it.tools)
    return has_tools and had.issuperset(filter(None, (it.machine, *it.takes.goods)))
