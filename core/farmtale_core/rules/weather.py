"""The weather: one for the whole world, set by the story or, in a pack with rain, by chance."""

import attrs

from farmtale_core.rules.calendar import date_at
from farmtale_core.rules.chance import number
from farmtale_core.rules.event import Event
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import DAY, WeatherId


@attrs.define
class WeatherChanged(Event):
    weather: WeatherId


def change_weather(world: World, weather: str) -> None:
    if world.state.weather != weather:
        world.state.weather = weather
        world.emit(WeatherChanged(world.tick, weather))


def roll_weather(world: World) -> None:
    """The seed and the date decide, whatever else was drawn."""
    pack, state = world.pack, world.state
    if rain := pack.rain:
        chance = rain.percent.get(date_at(pack.calendar, state.second).season, 0)
        wet = number(state.seed, "rain", state.second // DAY, 100) < chance
        change_weather(world, rain.weather if wet else rain.otherwise)


def rains_on(world: World, level: str) -> bool:
    """Whether rain that waters is falling there."""
    rain = world.pack.rain
    return bool(
        rain and world.state.weather == rain.weather and not world.pack.levels[level].indoors
    )
