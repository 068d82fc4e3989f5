"""Each midnight: first the weather, then in every level of the pack each system's step."""

from collections.abc import Callable

from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.location import Location
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.weather import roll_weather
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY

_MIDNIGHT = Alarm(Phase.OVERNIGHT, "overnight")
Steps = tuple[Callable[[World, Location], None], ...]


def set_timers(world: World) -> None:
    nights = [system.overnight for system in world.systems.all if system.overnight]
    steps = tuple(night.step for night in nights if night.applies(world.pack))
    if steps or world.pack.rain:
        world.set_calendar_timer(next_time(world.state.second, 0), _MIDNIGHT, _midnight, steps)


def _midnight(world: World, steps: Steps) -> None:
    world.set_timer(world.tick + DAY, _MIDNIGHT, _midnight, steps)
    roll_weather(world)
    for level in sorted(world.pack.levels) if steps else ():
        location = world.location(level)
        for step in steps:
            step(world, location)
