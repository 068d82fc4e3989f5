"""What can be built where, and whether there is a bed to sleep in."""

from collections.abc import Iterator

from farmtale_core.building.commands import BUILD, Build, Relocate
from farmtale_core.building.furniture import Furniture, Sleep, furniture_of
from farmtale_core.pack.things import ItemKind
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import UNLISTED, Nearby, Offer, items_that
from farmtale_core.rules.placing import tiles_around
from farmtale_core.rules.world import World
from farmtale_core.state.goods import Goods

_furniture = items_that(lambda pack, item: pack.items[item].kind is ItemKind.FURNITURE)


def _sites(world: World, near: Nearby) -> Iterator[Command]:
    """For each tile, the piece covers it and runs away from the player."""
    if not (items := [it for it in near.carried if it in _furniture(world.pack)]):
        return
    here, (from_x, from_y) = world.here, world.player.tile
    tiles = near.tiles(world, world.stats.work[BUILD].reach)
    free = [it for it in tiles if it != (from_x, from_y) and not here.thing_at(*it)]
    for item in items if free else ():
        width, height = furniture_of(world.pack, Goods(item)).size(world.pack)
        for x, y in free:
            yield Build(x - (width - 1) * (x < from_x), y - (height - 1) * (y < from_y), item)


def _beds(world: World, _: Nearby) -> list[Command]:
    near = world.here.things_on(tiles_around(*world.player.tile, world.pack.reach["bed"]))
    for _tile, thing in near.values():
        if isinstance(thing, Furniture) and thing.is_bed(world.pack):
            return [Sleep()]
    return []


OFFERS: dict[type[Command], Offer] = {
    Build: Offer(_sites, among=_furniture),
    Relocate: UNLISTED,
    Sleep: Offer(_beds),
}
