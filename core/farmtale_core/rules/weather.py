"""The weather: one for the whole world, set by the story or, in a pack with rain, by chance."""

import attrs

from farmtale_core.rules.event import Event
from farmtale_core.rules.world import World


@attrs.define(repr=False)
class WeatherChanged(Event):
    weather: str


def change_weather(world: World, weather: str) -> None:
    if world.state.weather != weather:
        world.state.weather = weather
        world.emit(WeatherChanged(world.tick, weather))


def rains_on(world: World, level: str) -> bool:
    """Whether rain that waters is falling there."""
    rain = world.pack.rain
    return bool(
        rain and world.state.weather == rain.weather and not world.pack.levels[level].indoors
    )
