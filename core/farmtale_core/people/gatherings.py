"""When gatherings are. Nothing is saved: who is at one follows from the calendar."""

from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.people.tables import Gathering, gatherings_of
from farmtale_core.rules.calendar import second_at
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY
from farmtale_core.story.conditions import all_hold


@per_pack
def year_days(pack: Pack) -> int:
    return sum(pack.calendar.month_days)


@per_pack
def _days(pack: Pack) -> dict[str, int]:
    """Each gathering's day of the year, from 0."""
    dates = gatherings_of(pack).items()
    return {name: second_at(pack.calendar, 1, it.month, it.day, 0) // DAY for name, it in dates}


@per_pack
def _by_day(pack: Pack) -> list[str | None]:
    names = {day: name for name, day in _days(pack).items()}
    return list(map(names.get, range(year_days(pack))))


def days_until(pack: Pack, name: str, second: int) -> int:
    """0 for the whole of its day."""
    return (_days(pack)[name] - second // DAY) % year_days(pack)


def gathering_today(world: World) -> str | None:
    days = _by_day(world.pack)
    name = days[world.state.today % len(days)]
    return name if name and all_hold(gatherings_of(world.pack)[name].when, world) else None


def attended_by(world: World, person: str) -> Gathering | None:
    """The one that they are at, or on their way to."""
    if not (name := gathering_today(world)):
        return None
    it = gatherings_of(world.pack)[name]
    in_hours = it.sets_off <= world.state.second % DAY < it.closes
    return it if in_hours and person in it.guests else None


def stops_trip(world: World, person: str, sets_off: int) -> bool:
    """Whether today's has them, or has just let them go, at the time of day of a trip."""
    it = gatherings_of(world.pack)[name] if (name := gathering_today(world)) else None
    return bool(it and person in it.guests and it.sets_off <= sets_off <= it.closes)
