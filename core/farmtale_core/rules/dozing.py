"""Staying up too late. A journey, or an activity out of the world, is finished first."""

from farmtale_core.pack.conditions import TimeIs
from farmtale_core.pack.places import Doze
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.event import Event
from farmtale_core.rules.rest import sleep_until
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.travel import arrive
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import DAY, MINUTE

_DOZING = Alarm(Phase.ACTIVITY, "dozing")
_RETRY_SECONDS = 10 * MINUTE


@define
class DozedOff(Event):
    pass


def set_timers(world: World) -> None:
    if doze := world.pack.doze:
        _await(world, doze, world.state.second)


def _await(world: World, doze: Doze, after: int) -> None:
    """Ring at the hour, and every ten minutes from then until it is time to get up."""
    second = after + _RETRY_SECONDS - (after - doze.at) % DAY % _RETRY_SECONDS
    if not TimeIs(doze.at, world.pack.calendar.wake_at).covers(second):
        second = next_time(after, doze.at)
    world.set_calendar_timer(min(second, next_time(after, doze.at)), _DOZING, _doze)


def _doze(world: World) -> None:
    doze = world.pack.doze
    assert doze
    if world.away_until_tick <= world.tick and (not world.activity or world.activity.in_world):
        world.emit(DozedOff(world.tick))
        arrive(world, doze.home.level, doze.home.x, doze.home.y)
        sleep_until(world, doze.wake_at)
    _await(world, doze, world.state.second + max(0, world.away_until_tick - world.tick - 1))
