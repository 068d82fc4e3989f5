"""What midnight does to a field: crops out of season wither, and rain or sprinklers soak it."""

from farmtale_core.building.furniture import Furniture
from farmtale_core.farming import soil
from farmtale_core.farming.events import CropWithered, RainWatered, Sprinkled
from farmtale_core.farming.state import clear_plot, plots_in
from farmtale_core.farming.tables import crops_of, sprinklers_of
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.location import Location
from farmtale_core.rules.weather import rains_on
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile


def applies(pack: Pack) -> bool:
    return bool(pack.rain or sprinklers_of(pack)) or any(
        crop.seasons for crop in crops_of(pack).values()
    )


def levels(world: World) -> list[str]:
    return [name for name, land in world.state.levels.items() if plots_in(land)]


def step(world: World, location: Location) -> None:
    plots = plots_in(location.land)
    crops, sown = crops_of(world.pack), {plot.crop for plot in plots.values()}
    out = {it for it in sown if it and not soil.in_season(world, location.name, crops[it].seasons)}
    withering = [(y, x, p.crop) for (x, y), p in plots.items() if p.crop in out] if out else []
    for y, x, crop in sorted(withering):
        clear_plot(location, plots[x, y], x, y)
        world.emit(CropWithered(world.tick, location.name, x, y, crop or ""))
    if rains_on(world, location.name):
        for (x, y), plot in plots.items():
            soil.soak(world, plot, location.name, x, y)
        world.emit(RainWatered(world.tick, location.name))
    elif sprinklers_of(world.pack):
        _sprinkle(world, location)


def _sprinkle(world: World, location: Location) -> None:
    plots = plots_in(location.land)
    for tile, reach in location.derived_from_built(_sprinklers):
        if reached := [it for it in reach if it in plots]:
            for x, y in reached:
                soil.soak(world, plots[x, y], location.name, x, y)
            world.emit(Sprinkled(world.tick, location.name, *tile))


def _sprinklers(location: Location) -> tuple[tuple[Tile, tuple[Tile, ...]], ...]:
    """The tile of each, with those that it waters."""
    pack, found = location.pack, []
    for tile, piece in location.things(Furniture).items():
        if reach := sprinklers_of(pack).get(piece.item):
            left, top, right, bottom = piece.surroundings(pack, *tile, reach)
            rows, columns = range(top, bottom + 1), range(left, right + 1)
            found.append((tile, tuple((x, y) for y in rows for x in columns)))
    return tuple(found)
