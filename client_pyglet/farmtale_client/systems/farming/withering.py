"""Which crops the end of their season will take, so that the player is told in time."""

from collections import Counter

from farmtale_core.api.data import DAY
from farmtale_core.api.game import World
from farmtale_core.commands import Sow
from farmtale_core.farming import (
    Crop,
    Plot,
    crops_of,
    in_season,
    is_ripe,
    plots_in,
    ripe_at,
    ripe_if_sown,
)


def withers_on(world: World, level: str, crop: Crop, last_day: int) -> int | None:
    """The first day from tomorrow to that one which is out of its season."""
    days = range(world.state.today + 1, last_day + 1)
    return next((it for it in days if not in_season(world, level, crop.seasons, it * DAY)), None)


def withers_tonight(world: World, level: str, crop: Crop) -> bool:
    return withers_on(world, level, crop, world.state.today + 1) is not None


def is_too_late(world: World, plot: Plot, crop: Crop) -> bool:
    """Whether it will wither unripe, however well it is watered."""
    return withers_on(world, world.here.name, crop, ripe_at(world, plot) // DAY) is not None


def is_sown_too_late(world: World, sow: Sow, crop: Crop) -> bool:
    if not (plot := plots_in(world.here.land).get((sow.x, sow.y))):
        return False
    day = ripe_if_sown(world, plot, crop) // DAY
    return withers_on(world, world.here.name, crop, day) is not None


def last_chances(world: World) -> Counter[str]:
    """By their fruit, the ripe crops on any level that will wither tonight."""
    crops, found = crops_of(world.pack), Counter[str]()
    for level, land in world.state.levels.items():
        plots = plots_in(land).values()
        for name in sorted({it.crop for it in plots if it.crop}):
            if withers_tonight(world, level, crops[name]):
                ripe = (it for it in plots if it.crop == name and is_ripe(world.pack, it))
                found.update(crops[name].fruit for _ in ripe)
    return found
