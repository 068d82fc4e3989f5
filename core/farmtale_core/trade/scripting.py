"""The shops that a player sees, and what can be bought and sold at the nearest."""

from typing import NamedTuple, Self

from farmtale_core.pack.numbers import Hours
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.people.scripting import people_near
from farmtale_core.rules.calendar import is_within
from farmtale_core.rules.command import Command
from farmtale_core.rules.inventory import own_slots
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.sight import Sight, Window
from farmtale_core.rules.stats import Stats
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.kinds import clock_time
from farmtale_core.state.goods import Goods
from farmtale_core.trade.commands import Buy, Sell
from farmtale_core.trade.shops import AddedStock, paid_for, price_asked, shop_in_reach, stock
from farmtale_core.trade.tables import can_be_sold, keepers_of, shops_of


@frozen
class Bid:
    """What a shop pays for one of something that the player carries."""

    goods: Goods
    gold: int


@define
class ShopSeen:
    """It is at its keeper's tile."""

    id: str
    keeper: str
    x: int
    y: int
    is_open: bool
    hours: Hours
    """Equal times mean all day."""
    prices: dict[str, int]
    """Its stock."""
    bids: list[Bid]

    def __str__(self) -> str:
        opens, closes = clock_time(self.hours.opens)[:5], clock_time(self.hours.closes)[:5]
        hours = "all day" if opens == closes else f"{opens} to {closes}"
        days = "".join(f", not {it}" for it in self.hours.closed_on)
        sells = ", ".join([f"{item} {gold}" for item, gold in self.prices.items()])
        pays = ", ".join([f"{it.goods.item} {it.gold}" for it in self.bids])
        return (
            f"{self.id} at {self.x},{self.y} is {'open' if self.is_open else 'shut'} "
            f"({hours}{days}), sells [{sells}], pays [{pays}]"
        )


@define
class Shops(Sight):
    gauges = ("shop_open",)
    shops: list[ShopSeen]
    """Those whose keepers are in view, once the story has opened them."""

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        pack, found = world.pack, []
        for keeper, where in window.once(people_near, world, window.radius).items():
            name = keepers_of(pack).get(keeper)
            if name and world.is_open(shops_of(pack)[name].door):
                hours = shops_of(pack)[name].hours
                is_open = not where.walking and is_within(pack.calendar, hours, world.state.second)
                carried = dict.fromkeys(it.goods for _, it in sorted(world.player.slots.items()))
                bids = [
                    Bid(it, paid_for(pack, world.stats, it))
                    for it in carried
                    if can_be_sold(pack, it.item)
                ]
                prices = _shelves(world, name).prices.copy()
                found.append(ShopSeen(name, keeper, *where.tile, is_open, hours, prices, bids))
        return cls(found)

    def readings(self) -> dict[str, float]:
        return {"shop_open": any(it.is_open for it in self.shops)} if self.shops else {}


class _Shelves(NamedTuple):
    stats: Stats
    added: tuple[str, ...]
    prices: dict[str, int]
    purchases: list[tuple[int, Buy]]


def _shelves(world: World, shop: str) -> _Shelves:
    """Kept for as long as the player's stats and the story's additions stay the same."""
    known = _last_shelves(world.pack)
    added = world.state.story.parts[AddedStock].stock.get(shop, ())
    if not (last := known.get(shop)) or last.stats is not world.stats or last.added != added:
        prices = {it: price_asked(world.pack, world.stats, it) for it in stock(world, shop)}
        purchases = [(gold, Buy(item)) for item, gold in prices.items()]
        last = known[shop] = _Shelves(world.stats, added, prices, purchases)
    return last


@per_pack
def _last_shelves(_: Pack) -> dict[str, _Shelves]:
    return {}


def keeper_is_near(world: World, near: Nearby) -> bool:
    """A quick test before the exact one."""
    people = near.once(people_near, world, world.pack.reach["trade"])
    return bool(people) and not keepers_of(world.pack).keys().isdisjoint(people)


def _purchases(world: World, near: Nearby) -> list[Buy]:
    if not (keeper_is_near(world, near) and (shop := near.once(shop_in_reach, world))):
        return []
    money = world.player.money
    affordable = [it for gold, it in _shelves(world, shop).purchases if gold <= money]
    if len(world.player.slots) < len(own_slots(world)):
        return affordable
    return [it for it in affordable if not it.check(world)]


def _sales(world: World, near: Nearby) -> list[Command]:
    if not (keeper_is_near(world, near) and near.once(shop_in_reach, world)):
        return []
    return [
        Sell(item, count) for item, count in near.carried.items() if can_be_sold(world.pack, item)
    ]


OFFERS: dict[type[Command], Offer] = {
    Buy: Offer(_purchases, sure=True),
    Sell: Offer(_sales, sure=True),
}
