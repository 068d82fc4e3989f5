"""Handing a catch to the player, and noting it in their record."""

from farmtale_core.fishing.events import CatchRecorded
from farmtale_core.fishing.state import Record, catches_in
from farmtale_core.rules.ground import give
from farmtale_core.rules.quality import with_extra
from farmtale_core.rules.world import World
from farmtale_core.state.goods import Goods

CATCH = "catch"


def take_catch(world: World, goods: Goods, only_one: bool = False) -> None:
    """What does not fit falls at the player's feet."""
    catches, count = catches_in(world.state), 1 if only_one else with_extra(world, goods.item, 1)
    record = Record(count, goods.quality)
    if before := catches.get(goods.item):
        record = Record(before.count + count, max(before.best, goods.quality))
    catches[goods.item] = record
    world.emit(CatchRecorded(world.tick, goods.item, goods.quality, first=not before))
    give(world, goods, count, CATCH)
