"""What rain and sprinklers do for crops that grow by the minute: one watering, at midnight.

A programme grows each such crop all at once, on the day of its harvest. The days for which it
really stood before that are those for which its seed, or its plant, is kept in stock.
"""

from farmtale_core.api.packs import Conversion
from farmtale_sim.lab.limits.accounts import PLOTS_AT_MIDNIGHT, Accounts, Entry
from farmtale_sim.lab.limits.labour import worked
from farmtale_sim.lab.limits.programme import Resource

SPRINKLED = Resource("sprinkled")
"""In days of one tile."""


def waiting(stock: Resource) -> Resource:
    """The days for which a seed or a plant is kept."""
    return Resource(f"waiting {stock.kind}", stock.name)


def take_water(
    accounts: Accounts, entry: Entry, it: Conversion, stock: Resource, days: range, waterings: float
) -> None:
    """For a crop that grows on these days, from a seed or a plant in this stock."""
    entry.add(_own("water", it), days[-1], -waterings).add(_own("to come", it), days[-1], 1)
    for day in days:
        entry.add(waiting(stock), day, len(accounts.timeline.period_with(day)))


def write_soaking(
    accounts: Accounts, it: Conversion, stock: Resource, has_sprinklers: bool
) -> None:
    """A plot gains by either only if it has one of these crops that is going to be harvested.

    What it gains waters no other kind of crop. The can waters any.
    """
    water, to_come, standing = (_own(kind, it) for kind in ("water", "to come", "standing"))
    held = [PLOTS_AT_MIDNIGHT, waiting(stock), standing]
    for period in accounts.timeline.periods:
        day = period.start
        accounts.entry(day).add(worked("water"), day, -1).add(water, day, 1).close()
        entry = accounts.entry(day).add(to_come, day, -1).add(standing, day, len(period))
        entry.add(to_come, day - 1, day > 0).close()
        if day:
            accounts.entry(day).add(water, day - 1, -1).add(water, day, 1).close()
        if rain := max(accounts.timeline.rain[each] for each in period):
            accounts.entry(day).add(water, day, rain).hold(held, day, 1).close()
        if has_sprinklers:
            accounts.entry(day).add(water, day, 1).hold([*held, SPRINKLED], day, 1).close()


def _own(kind: str, it: Conversion) -> Resource:
    return Resource(kind, f"{it.kind} {it.subject}")
