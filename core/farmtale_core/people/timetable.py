"""Today's trips that can be seen from a level, by the time at which they set off."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import lru_cache, partial
from operator import attrgetter

from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.people.state import person_states
from farmtale_core.people.trips import Trip, trips_of
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import DAY

Rounds = frozenset[tuple[str, int]]


class Timetable:
    def __init__(self, trips: list[Trip]) -> None:
        day = sorted(trips, key=attrgetter("goal.from_", "person"))
        times = [it.goal.from_ for it in day]
        self._trips = day * 2  # so that no search has to wrap round midnight
        self._times = times + [it + DAY for it in times]
        self.longest_ticks = min(DAY - 1, max(map(attrgetter("most_ticks"), day)))

    def next_after(self, second: int) -> int:
        """The second at which someone next sets off."""
        time = second % DAY
        return second - time + self._times[bisect_right(self._times, time)]

    def recent(self, second: int, ticks: int) -> list[Trip]:
        """Those that set off at this second, or at most so many ticks before."""
        time, times = DAY + second % DAY, self._times
        return self._trips[bisect_left(times, time - ticks) : bisect_right(times, time)]


class Timetables(dict[str, Timetable | None]):
    """By level, for one choice of rounds. None where nobody's trip is to be seen."""

    def __init__(self, pack: Pack, rounds: Rounds) -> None:
        self._seen, self._kept = _seen_from(pack), dict(rounds)

    def __missing__(self, level: str) -> Timetable | None:
        trips: list[Trip] = []
        for name, by_round in self._seen.get(level, {}).items():
            trips += by_round.get(self._kept.get(name), ())
        return self.setdefault(level, Timetable(trips) if trips else None)


@per_pack
def _seen_from(pack: Pack) -> dict[str, dict[str, dict[int | None, list[Trip]]]]:
    """Trips by level, person and round."""
    found: dict[str, dict[str, dict[int | None, list[Trip]]]] = {}
    for name, by_round in trips_of(pack).items():
        for index, trips in by_round.items():
            for trip in trips:
                for level in trip.seen_from:
                    found.setdefault(level, {}).setdefault(name, {}).setdefault(index, []).append(
                        trip
                    )
    return found


@per_pack
def timetables_for(pack: Pack) -> Callable[[Rounds], Timetables]:
    return lru_cache(maxsize=128)(partial(Timetables, pack))


@define
class _Today:
    timetables: Timetables | None = None


def timetable_of(world: World, level: str) -> Timetable | None:
    today = world.scratch[_Today]
    if today.timetables is None:
        people = person_states(world.state).items()
        rounds = [(name, it.round) for name, it in people if it.round is not None]
        today.timetables = timetables_for(world.pack)(frozenset(rounds))
    return today.timetables[level]


def keep_to(world: World, timetables: Timetables) -> None:
    """Call when anyone's round may have changed."""
    world.scratch[_Today].timetables = timetables
