"""`limit`: the most profit that any player could make on average, as a linear programme.

`menu` lists the pack's conversions for a player who has every advantage. `economy` has each of them
written down once for each day on which it could begin, as an `Activity` that gives and takes
resources: `fields` and `watering` do that for crops, and `jobs` for other work. `start`, `labour`,
`land`, `hours` and `gifts` say what the player is given. `weather` turns the activities into
columns, and `solver` finds how much of each makes the most profit with no resource overdrawn.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import HOUR, POINT
from farmtale_core.crafting import MAKING
from farmtale_core.farming import crops_of, grows_overnight
from farmtale_core.trade import BUYING
from farmtale_sim.lab.limits.accounts import ENERGY, GOLD, TICKS, goods, grown, use_of
from farmtale_sim.lab.limits.economy import Economy
from farmtale_sim.lab.limits.perks import best_choice
from farmtale_sim.lab.limits.programme import Activity, Label, Resource, Solution, Unbounded
from farmtale_sim.lab.limits.tags import COUNT_AS
from farmtale_sim.lab.limits.timeline import WEEK, Timeline
from farmtale_sim.lab.setup import Setup

MOST_DAYS = 64 * WEEK
"""The time that solving takes grows faster than the days do."""
_LEAST_WORTH = 0.005
_SCARCE = {"soil": "plot in {}", "tiles": "tile in {}", "room": "place in {}", "spots": "{}"}


@attrs.frozen
class Week:
    income: float
    profit: float
    """0 while all that comes in is put back into the farm."""
    plan: dict[str, float]
    """How often each thing is begun, such as `grow carrot`."""
    invests: dict[str, float]
    """How many of each tool, machine, animal and building are bought or made, and then used."""
    binds: dict[str, float]
    """What the limit would gain from one more of each scarce thing on each of the week's days.
    For `gold`, from one more as the week begins."""


@attrs.frozen
class Limit:
    profit: float
    weeks: list[Week]
    leaves_out: list[str]
    """What a real player could gain by, and the limit does not count."""
    grants: list[str]
    """What it assumes in the player's favour."""
    skilled: list[str]
    """Kinds of play that it leaves out, since skill decides what they bring."""


def limit(setup: Setup, scenario: str = "farm", days: int = 28, tiles: int | None = None) -> Limit:
    """The most profit that any player could make on average, with each week's plan.

    With `tiles`, the player uses no more than so many for plots, machines and trees.
    """
    if not 1 <= days <= MOST_DAYS:
        raise BadInput(f"days must be from 1 to {MOST_DAYS:,}, not {days:,}")
    economy = Economy(setup.build(), scenario, days, tiles)
    try:
        without, solution = best_choice(economy)
    except Unbounded:
        cause = "there is no limit: some trades or recipes make gold from nothing"
        raise BadInput(f"{cause}, and `farmtale-sim audit` names them") from None
    weeks = _weeks(economy.timeline, solution)
    gaps, grants = list(_left_out(economy, without)), list(_granted(economy, without))
    return Limit(round(solution.profit, 2), weeks, gaps, grants, economy.menu.skilled)


def _weeks(timeline: Timeline, solution: Solution) -> list[Week]:
    """What a period of several weeks holds is shared among them by their days."""
    periods = timeline.periods
    days_in = [Counter(day // WEEK for day in period) for period in periods]
    incomes, profits = ([0.0] * (max(days_in[-1]) + 1) for _ in range(2))
    plans, invests, binds = ([defaultdict[str, float](float) for _ in profits] for _ in range(3))
    used = {row[0] for it, _ in solution.levels for row, amount in it.flows.items() if amount < 0}
    for it, level in solution.levels:
        paid = max((period for resource, period in it.flows if resource == GOLD), default=it.period)
        for week, days in days_in[paid].items():
            gold = it.profit * level * days / len(periods[paid])
            profits[week] += gold
            incomes[week] += max(0, gold) if (GOLD, paid) in it.flows else 0
        for week, days in days_in[it.period].items():
            if it.label and it.label.kind != COUNT_AS:
                times = level * days / len(periods[it.period])
                plans[week][_named(it.label)] += times
                for item, count in _equipment_from(it, used):
                    invests[week][item] += times * count
    for (resource, number), price in solution.prices.items():
        weeks = days_in[number] if resource.day is None else {resource.day // WEEK: 1}
        for week, days in weeks.items():
            if resource == GOLD and week * WEEK in periods[number]:
                binds[week]["gold"] = price
            elif unit := _unit(resource):
                binds[week][unit[0]] += price * unit[1] * days
    return [
        Week(round(income, 2), round(profit, 2), *map(_rounded, tables))
        for income, profit, *tables in zip(incomes, profits, plans, invests, binds, strict=True)
    ]


def _equipment_from(it: Activity, used: Collection[Resource]) -> Iterator[tuple[str, float]]:
    """The items that it buys or makes which the plan puts to work, each with its count."""
    if not it.label or it.label.kind not in (BUYING, MAKING):
        return
    for (resource, _), count in it.flows.items():
        item = resource.name
        works = use_of(goods(item)) in used or use_of(grown(item)) in used
        if resource == goods(item) and count > 0 and works:
            yield item, count


def _named(label: Label) -> str:
    return f"{label.kind} {label.subject}"


def _unit(resource: Resource) -> tuple[str, float] | None:
    """What a designer calls it, and how much of it one of those is."""
    if resource in (ENERGY, TICKS):
        return ("energy", POINT) if resource == ENERGY else ("hour", HOUR)
    name = _SCARCE.get(resource.kind)
    return (name.format(resource.name), 1) if name else None


def _rounded(amounts: dict[str, float]) -> dict[str, float]:
    ranked = sorted(amounts.items(), key=lambda it: (-round(it[1], 2), it[0]))
    return {name: round(amount, 2) for name, amount in ranked if amount >= _LEAST_WORTH}


def _left_out(economy: Economy, without: frozenset[str]) -> Iterator[str]:
    for kind in economy.menu.skilled:
        yield f"what any {kind} brings, since skill decides it"
    yield "gifts that a script gives more than once a day, or a dialogue more than once"
    yield "scripts that move the calendar, change the weather or put the player to bed"
    yield "selling the starting hoe or can before the last day, and buying another"
    if any(0 < it < 1 for it in economy.timeline.rain) and not economy.programme.rain:
        yield "sowing or buying only once the weather is known"
    if any(economy.timeline.rain) and not grows_overnight(economy.best.pack):
        yield "removing a plot and tilling it again in the rain, which waters it"
    if any(it.unripe_seeds_back > 1 for it in crops_of(economy.best.pack).values()):
        yield "digging up an unripe crop, which gives back more seeds than it took"
    if without:
        yield "letting their luck so far decide between two perks that bear on prices"


def _granted(economy: Economy, without: frozenset[str]) -> Iterator[str]:
    yield "walking takes no time, and the bag is never full"
    yield "what is earned at any hour of a day can be spent at any hour of it"
    yield "things can be bought in parts: a tenth of a machine costs a tenth of its price"
    yield "every place, shop and recipe that the story could open is open from the first day"
    if economy.best.pack.perks or economy.best.meals:
        yield "perks, chapters and meals cost nothing, and count from the first day"
    if economy.best.rivals:
        yield "each job has whichever of two rival perks suits it"
    if without:
        yield f"the player does best to go without {', '.join(sorted(without))}"
    if economy.single_days < economy.timeline.days:
        yield f"after day {economy.single_days}, gold, energy and hours pool for up to a week"
