"""Shipping crates: chests whose contents are sold overnight. Until then they can be taken back."""

from collections.abc import Iterator

import attrs

from farmtale_core.containers.chests import Chest, goods_in
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.things import ItemKind
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.inventory import change_money
from farmtale_core.rules.placing import ContentsChanged
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.kinds import DAY, ItemId, TimeOfDay
from farmtale_core.shipping.daybook import SHIP, Takings, daybook_of
from farmtale_core.shipping.events import DayClosed, Shipped
from farmtale_core.trade.shops import paid_for
from farmtale_core.trade.tables import can_be_sold

_PAYING = Alarm(Phase.WORLD, "shipping")


@frozen
class Shipping:
    crate: ItemId
    """The chest whose contents are sold."""
    pays_at: TimeOfDay
    """When they are sold, and the day's takings are totalled."""


@frozen
class ShippingTables(PackPart):
    shipping: Shipping | None = None
    """Selling by leaving goods in a crate."""


def shipping_of(pack: Pack) -> Shipping | None:
    return pack.parts[ShippingTables].shipping


@frozen
class Crate(Chest):
    def suits(self, pack: Pack) -> bool:
        return super().suits(pack) and bool((it := shipping_of(pack)) and it.crate == self.item)

    def wants(self, pack: Pack, item: str) -> bool:
        useful = pack.items[item].kind in (ItemKind.TOOL, ItemKind.FURNITURE, ItemKind.SEED)
        return can_be_sold(pack, item) and not useful

    def is_for_keeping(self, pack: Pack) -> bool:
        return False

    def is_needed(self, pack: Pack) -> bool:
        return True

    def worth(self, world: World) -> int:
        """What it would pay now."""
        return sum(paid_for(world.pack, world.stats, it.goods) * it.count for it in self.contents())


def set_timers(world: World) -> None:
    if shipping := shipping_of(world.pack):
        world.set_calendar_timer(next_time(world.state.second, shipping.pays_at), _PAYING, _pay)


def _pay(world: World) -> None:
    world.set_timer(world.state.tick + DAY, _PAYING, _pay)
    book, earned = daybook_of(world.state), 0
    for location in map(world.location, world.levels_with(Crate)):
        for tile, crate in location.things(Crate).items():
            sold = {n: it for n, it in crate.slots.items() if can_be_sold(world.pack, it.item)}
            kept = {n: it for n, it in crate.slots.items() if n not in sold}
            for goods, count in goods_in(sold).items():
                gold, item = paid_for(world.pack, world.stats, goods) * count, goods.item
                world.emit(
                    ContentsChanged(world.state.tick, location.name, *tile, item, -count, SHIP)
                )
                world.emit(
                    Shipped(world.state.tick, item, count, gold, goods.quality, goods.made_of)
                )
                book.today.add_sale(item, count, gold)
                earned += gold
            if sold:
                location.update(tile, attrs.evolve(crate, slots=kept))
    change_money(world, earned, SHIP)
    book.today.received += earned
    book.yesterday, book.today = book.today, Takings()
    world.emit(DayClosed(world.state.tick))


def check_pack(pack: Pack) -> Iterator[Problem]:
    if (it := shipping_of(pack)) and it.crate in pack.items and not Chest(it.crate).suits(pack):
        yield Problem(f"{it.crate!r} must be furniture with `slots`", ("shipping", "crate"))
