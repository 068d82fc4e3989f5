"""Work that can be done only at certain hours, tides or weathers has only so much of the day."""

from collections.abc import Iterable, Iterator
from operator import lt

from farmtale_core.api.packs import Condition, Conversion
from farmtale_sim.lab.limits.accounts import Accounts
from farmtale_sim.lab.limits.programme import Resource


def give_hours(accounts: Accounts, conversions: Iterable[Conversion]) -> None:
    """A player does one thing at a time, so all work that needs a condition fits into the waking
    time for which it holds, but for one piece that may stick out at each end of a spell."""
    longest: dict[Resource, tuple[float, tuple[Condition, ...]]] = {}
    for it in conversions:
        for resource, when in _windows(it):
            if it.takes.ticks > longest.get(resource, (0, ()))[0]:
                longest[resource] = it.takes.ticks, when
    for resource, (ticks, when) in longest.items():
        by_day = accounts.timeline.open_ticks(when, 2 * ticks)
        if any(map(lt, by_day, accounts.timeline.ticks)):
            for day, open_ticks in enumerate(by_day):
                accounts.give(resource, day, open_ticks)


def hours_for(accounts: Accounts, it: Conversion) -> list[Resource]:
    """Those that its ticks are taken from."""
    return [resource for resource, _ in _windows(it) if (resource, 0) in accounts.programme.given]


def _windows(it: Conversion) -> Iterator[tuple[Resource, tuple[Condition, ...]]]:
    """Each of its conditions, and all of them at once."""
    windows = [(each,) for each in it.when] + [it.when] * (len(it.when) > 1)
    if it.takes.ticks:
        yield from {Resource("hours", repr(when)): when for when in windows}.items()
