"""Making today's counts whole, on a farm so small that one seed or one meal matters."""

from math import floor, inf

import attrs

from farmtale_core.shipping import SALES
from farmtale_sim.bots.planning.programme import Counts, Plan
from farmtale_sim.bots.work.orders import round_down, round_up
from farmtale_sim.bots.work.outlook import Option

_MOST_STEPS = 12
_SHARE_AT_STAKE = 0.01
"""Of the plan's worth. What costs less than this is simply rounded when it is ordered."""


def in_whole_numbers(plan: Plan) -> Plan:
    """Take each count that is not whole, and keep the better of the plans with less and with more.
    The prices stay as they were, since a count that is held fixed distorts them."""
    whole = plan
    counts: Counts = {}
    for _ in range(_MOST_STEPS):
        parts = (it for it in whole.begun if _is_in_part(whole, it) and _matters(plan, it))
        if not (option := max(parts, key=plan.cost, default=None)):
            break
        (least, most), below = counts.get(option, (0, inf)), floor(whole.within(option, 1))
        choices = [{**counts, option: it} for it in ((least, below), (below + 1, most))]
        if not (tried := [(found, it) for it in choices if (found := plan.programme.best(it))]):
            break
        whole, counts = max(tried, key=lambda it: it[0].worth)
    return attrs.evolve(whole, prices=plan.prices)


def _is_in_part(plan: Plan, option: Option) -> bool:
    count = plan.within(option, 1)
    return round_down(count) < round_up(count)


def _matters(plan: Plan, option: Option) -> bool:
    """A sale does not, as it takes whatever there turns out to be."""
    is_ordered = bool(option.ways) and option.ways[0].kind not in SALES
    return is_ordered and plan.cost(option) > _SHARE_AT_STAKE * plan.worth
