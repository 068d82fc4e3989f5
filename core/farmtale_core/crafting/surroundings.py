"""What lies around a tile: plants and furniture that a recipe needs near, and chests to draw on."""

from farmtale_core.building.furniture import Furniture
from farmtale_core.containers.chests import Chest
from farmtale_core.crafting.tables import Near
from farmtale_core.farming.state import plots_in
from farmtale_core.farming.tables import crops_of
from farmtale_core.rules.inventory import totals
from farmtale_core.rules.location import Location
from farmtale_core.rules.placing import tiles_around
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile


def nearest(location: Location, x: int, y: int, near: Near) -> str | None:
    """The nearest crop that will do, else furniture. Once up, a crop counts as its fruit."""
    pack, plots = location.pack, plots_in(location.land)
    wanted, crops = pack.items_matching[near.item], crops_of(pack)
    for tile in tiles_around(x, y, near.tiles):
        if (plot := plots.get(tile)) and plot.crop and plot.stage:
            if (fruit := crops[plot.crop].fruit) in wanted:
                return fruit
    return _nearest_piece(location, x, y, near)


def _nearest_piece(location: Location, x: int, y: int, near: Near) -> str | None:
    wanted = location.pack.items_matching[near.item]
    things = (location.thing_at(*tile) for tile in tiles_around(x, y, near.tiles))
    return next((it.item for it in things if isinstance(it, Furniture) and it.item in wanted), None)


def pantry(world: World) -> dict[Tile, Chest]:
    """The chests that making things by hand draws on, the nearest first."""
    here, reach = world.here, world.pack.reach["pantry"]
    if not reach or not (stores := here.derived_from_built(_stores)):
        return {}
    things = here.things_on(filter(stores.__contains__, tiles_around(*world.player.tile, reach)))
    return {tile: it for tile, (_, it) in things.items() if isinstance(it, Chest)}


def _stores(location: Location) -> frozenset[Tile]:
    """Every tile that a chest for keeping covers."""
    pack, chests = location.pack, location.things(Chest).items()
    return frozenset(t for at, it in chests if it.is_for_keeping(pack) for t in it.tiles(pack, *at))


def at_hand(world: World) -> dict[str, int]:
    """What is carried or in those chests, by item."""
    found = totals(world.player.slots)
    if not (chests := pantry(world)):
        return found
    for chest in chests.values():
        for stack in chest.slots.values():
            found[stack.item] = found.get(stack.item, 0) + stack.count
    return dict(sorted(found.items()))
