"""What a long game adds each midnight: crops out of season wither, rain falls, trees grow back.

A pack with none of these sets no timer.
"""

import attrs

from farmtale_core.rules import soil
from farmtale_core.rules.building import TreeAppeared, check_site, occupy
from farmtale_core.rules.calendar import date_at, next_time
from farmtale_core.rules.chance import number
from farmtale_core.rules.event import Event
from farmtale_core.rules.place import Place
from farmtale_core.rules.weather import change_weather, rains_on
from farmtale_core.rules.world import Alarm, World
from farmtale_core.schema.kinds import DAY
from farmtale_core.schema.names import Season


@attrs.define(repr=False)
class CropWithered(Event):
    level: str
    x: int
    y: int
    crop: str


@attrs.define(repr=False)
class RainWatered(Event):
    """Every plot in the level was soaked."""

    level: str


def set_timers(world: World) -> None:
    pack = world.pack
    seasonal = any(crop.seasons for crop in pack.crops.values())
    if pack.rain or seasonal or any(tree.regrow_days for tree in pack.trees.values()):
        world.set_calendar_timer(next_time(world.state.second, 0), Alarm.SEASON, _midnight)


def _midnight(world: World) -> None:
    pack, state = world.pack, world.state
    world.set_timer(world.tick + DAY, Alarm.SEASON, _midnight)
    season, today = date_at(pack.calendar, state.second).season, state.second // DAY
    if rain := pack.rain:
        wet = number(state.seed, "rain", today, 100) < rain.percent.get(season, 0)
        change_weather(world, rain.weather if wet else rain.otherwise)
    for level in sorted(state.levels):
        place = world.place(level)
        _wither(world, place, season)
        if place.plots and rains_on(world, level):
            _soak(world, place)
        _regrow(world, place, today)


def _wither(world: World, place: Place, season: Season) -> None:
    out = {name for name, crop in world.pack.crops.items() if not crop.grows_in(season)}
    for y, x, crop in sorted((y, x, p.crop) for (x, y), p in place.plots.items() if p.crop in out):
        plot = place.plots[x, y]
        plot.crop, plot.growth, plot.stage = None, 0, 0
        world.emit(CropWithered(world.tick, place.name, x, y, crop or ""))


def _soak(world: World, place: Place) -> None:
    for (x, y), plot in place.plots.items():
        soil.soak(world, plot, place.name, x, y)
    world.emit(RainWatered(world.tick, place.name))


def _regrow(world: World, place: Place, today: int) -> None:
    """A tree waits for as long as its tile is in use, or it would shut the player in."""
    land = place.land
    for (x, y), day in sorted(land.regrow_on_day.items()):
        if day <= today and (x, y) not in land.plots and not check_site(world, place, x, y):
            del land.regrow_on_day[x, y]
            land.cleared.discard((x, y))
            world.emit(TreeAppeared(world.tick, place.name, x, y, place.layout.trees[x, y]))
            occupy(world, place, x, y)
