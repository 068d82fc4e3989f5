"""Each midnight: first the weather, then level by level each system's step."""

from typing import TYPE_CHECKING

from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.weather import roll_weather
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY

if TYPE_CHECKING:
    from farmtale_core.rules.system import Overnight

_MIDNIGHT = Alarm(Phase.OVERNIGHT, "overnight")


def set_timers(world: World) -> None:
    every = (system.overnight for system in world.systems.all)
    nights = tuple(it for it in every if it and it.applies(world.pack))
    if nights or world.pack.rain:
        world.set_calendar_timer(next_time(world.state.second, 0), _MIDNIGHT, _midnight, nights)


def _midnight(world: World, nights: tuple["Overnight", ...]) -> None:
    world.set_timer(world.tick + DAY, _MIDNIGHT, _midnight, nights)
    roll_weather(world)
    due = [(level, n) for n, night in enumerate(nights) for level in night.levels(world)]
    for level, n in sorted(due):
        nights[n].step(world, world.location(level))
