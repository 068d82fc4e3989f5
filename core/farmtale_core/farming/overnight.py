"""What midnight does to a field: crops out of season wither, and rain or sprinklers soak it."""

from farmtale_core.building.furniture import Furniture
from farmtale_core.farming import soil
from farmtale_core.farming.events import CropWithered, RainWatered, Sprinkled
from farmtale_core.farming.state import plots_in
from farmtale_core.farming.tables import crops_of, sprinklers_of
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.calendar import date_at
from farmtale_core.rules.location import Location
from farmtale_core.rules.weather import rains_on
from farmtale_core.rules.world import World


def applies(pack: Pack) -> bool:
    return bool(pack.rain or sprinklers_of(pack)) or any(
        crop.seasons for crop in crops_of(pack).values()
    )


def step(world: World, location: Location) -> None:
    if not (plots := plots_in(location.land)):
        return
    season = date_at(world.pack.calendar, world.state.second).season
    out = {name for name, crop in crops_of(world.pack).items() if not crop.grows_in(season)}
    for y, x, crop in sorted((y, x, p.crop) for (x, y), p in plots.items() if p.crop in out):
        plot = plots[x, y]
        plot.crop, plot.growth, plot.stage = None, 0, 0
        world.emit(CropWithered(world.tick, location.name, x, y, crop or ""))
    if rains_on(world, location.name):
        for (x, y), plot in plots.items():
            soil.soak(world, plot, location.name, x, y)
        world.emit(RainWatered(world.tick, location.name))
    elif sprinklers_of(world.pack):
        _sprinkle(world, location)


def _sprinkle(world: World, location: Location) -> None:
    plots, reaches = plots_in(location.land), sprinklers_of(world.pack)
    for (left, top), piece in location.things(Furniture).items():
        if not (reach := reaches.get(piece.item)):
            continue
        width, height = piece.size(world.pack)
        rows, columns = (
            range(top - reach, top + height + reach),
            range(left - reach, left + width + reach),
        )
        if reached := [(x, y) for y in rows for x in columns if (x, y) in plots]:
            for x, y in reached:
                soil.soak(world, plots[x, y], location.name, x, y)
            world.emit(Sprinkled(world.tick, location.name, left, top))
