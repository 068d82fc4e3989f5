"""Doors that the story shuts by the calendar, such as that of a stall which comes for one day."""

from collections.abc import Callable
from math import inf

from farmtale_core import Game
from farmtale_core.api.packs import Condition, Repeat, leaves
from farmtale_core.api.packs import conditions as c
from farmtale_core.api.packs import steps as s

Allowed = Callable[[tuple[Condition, ...]], list[int]]


def shut_days(start: Game, door: str, days: int, allowed: Allowed) -> set[int]:
    """Those on which it is surely shut all day. `allowed` gives the days that conditions allow."""
    pack = start.pack
    steps = (step for it in pack.dialogues.values() for step in it.steps)
    if any(isinstance(it, s.SetDoor) and (it.door, it.open) == (door, True) for it in steps):
        return set()
    # By day, the latest time at which it may be opened, and at which it is surely shut.
    opens, shuts = dict[int, float](), dict[int, float]()
    for chain in pack.chains.values():
        for step in (it for it in chain.steps if isinstance(it, s.SetDoor) and it.door == door):
            on, time = allowed(chain.when), _time_of(chain.when)
            if step.open:
                latest = inf if time is None else time
                opens |= {day: max(latest, opens.get(day, 0)) for day in on}
            elif time is not None and not step.when:
                fires = on if time else [day for day in on if day - 1 not in on]
                for day in fires[:1] if chain.repeat is Repeat.NEVER else fires:
                    shuts[day] = max(time, shuts.get(day, 0))
    is_open, found = start.world.is_open(door), set()
    for day in range(days):
        if day not in opens and (not is_open or shuts.get(day) == 0):
            found.add(day)
        if day in opens or day in shuts:
            is_open = opens.get(day, -1) >= shuts.get(day, -1)
    return found


def _time_of(when: tuple[Condition, ...]) -> int | None:
    """At which they become true, if the calendar alone decides that."""
    times = [it for it in when if isinstance(it, c.TimeIs)]
    dates = leaves(tuple(it for it in when if it not in times))
    if len(times) > 1 or not all(isinstance(it, c.DateIs | c.WeekdayIs) for it in dates):
        return None
    return times[0].time if times else 0
