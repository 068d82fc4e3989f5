"""The weather: one for the whole world, set by the story or, in a pack with rain, by chance."""

from farmtale_core.rules.calendar import date_at
from farmtale_core.rules.chance import number
from farmtale_core.rules.event import Event
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import DAY, WeatherId


@define
class WeatherChanged(Event):
    weather: WeatherId


def change_weather(world: World, weather: str) -> None:
    if world.state.weather != weather:
        world.state.weather = weather
        world.emit(WeatherChanged(world.tick, weather))


def forecast(world: World, second: int) -> str | None:
    """The weather of that day, in a pack with rain. The seed and the date alone decide."""
    if not (rain := world.pack.rain):
        return None
    date = date_at(world.pack.calendar, second)
    dry = date.day in rain.dry_days.get(date.season, ())
    chance = 0 if dry else rain.percent.get(date.season, 0)
    wet = number(world.state.seed, "rain", second // DAY, 100) < chance
    return rain.weather if wet else rain.otherwise


def roll_weather(world: World) -> None:
    if weather := forecast(world, world.state.second):
        change_weather(world, weather)


def rains_on(world: World, level: str) -> bool:
    """Whether rain that waters is falling there."""
    rain = world.pack.rain
    return bool(
        rain and world.state.weather == rain.weather and not world.pack.levels[level].indoors
    )
