"""The deal that the player is putting together in a shop: which tab, which ware, how many."""

from bisect import bisect
from enum import StrEnum, auto

from farmtale_client.framework.context import Context
from farmtale_client.panels.count_stepper import MOST
from farmtale_client.session.playthrough import Playthrough
from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import TaskState
from farmtale_core.api.game import Goods, Only, World, carried, totals
from farmtale_core.trade import (
    can_be_sold,
    paid_for,
    price_asked,
    sale_total,
    stock,
    wares_for,
)

_RANKS = {True: 0, None: 1, False: 2}


class Tab(StrEnum):
    BUY = auto()
    SELL = auto()
    TOOLS = auto()
    """Sold apart, so that no slip sells the only hoe."""
    ORDERS = auto()
    """What is made to order. Another system shows it."""


def _lacking(world: World) -> dict[str, str]:
    """Each ware that would help an open task along, with that task."""
    return {
        ware: task
        for task, state in world.state.story.tasks.items()
        if state is TaskState.OPEN
        for ware in wares_for(world, task)
    }


class Basket:
    """Nothing is chosen at first, so that hurrying through the greeting buys nothing."""

    def __init__(self, ctx: Context, playthrough: Playthrough, shop: str, tab: Tab) -> None:
        self._ctx, self._playthrough, self._shop, self.tab = ctx, playthrough, shop, tab
        self.index, self.count = 0, 1
        self.goods: Goods | None = None
        self._list_wares()

    @property
    def selling(self) -> bool:
        return self.tab is not Tab.BUY

    def is_in_season(self, item: str) -> bool | None:
        return self._ctx.systems.first(lambda it: it.is_in_season(self._playthrough.world, item))

    def carried(self, goods: Goods) -> int:
        """Of just these goods while selling; otherwise of the item."""
        world = self._playthrough.world
        if not self.selling:
            return carried(world, goods.item)
        return sum(it.count for it in world.player.slots.values() if it.goods == goods)

    def price(self, goods: Goods) -> int:
        world = self._playthrough.world
        if self.selling:
            return paid_for(world.pack, world.stats, goods)
        return price_asked(world.pack, world.stats, goods.item)

    def total(self, goods: Goods) -> int:
        if self.selling:
            return sale_total(self._playthrough.world, goods.item, self.count, self._only(goods))
        return self.price(goods) * self.count

    def deal(self, goods: Goods) -> Command:
        if self.selling:
            return c.Sell(goods.item, self.count, *self._only(goods))
        return c.Buy(goods.item, self.count)

    def turn_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.wares) - 1))
        self.goods, self.count = None, 1

    def choose(self, index: int) -> None:
        self.turn_to(index)
        self.goods = next(iter(self.wares[self.index :]), None)

    def set_count(self, count: int) -> None:
        most = self._spare(self.goods) if self.goods and self.selling else MOST
        self.count = max(1, min(count, most))

    def take_most(self) -> None:
        """All that is carried, or as many as the purse and the bag allow."""
        if (goods := self.goods) and not self.selling:
            check, counts = self._playthrough.game.check, range(1, MOST + 1)
            self.set_count(bisect(counts, False, key=lambda n: bool(check(c.Buy(goods.item, n)))))
        elif goods:
            self.set_count(MOST)

    def take_stock(self) -> None:
        """After a deal, when fewer or none of the ware may be left."""
        self._list_wares()
        if self.goods in self.wares:
            self.set_count(self.count)
        else:
            self.turn_to(self.index)

    def _spare(self, goods: Goods) -> int:
        """The last of a tool is sold only on the tools' own tab."""
        is_tool = bool(self._playthrough.world.pack.items[goods.item].use)
        return self.carried(goods) - (is_tool and self.tab is not Tab.TOOLS)

    def _only(self, goods: Goods) -> Only:
        """It is named only where there is another sort to tell it from."""
        alone = all(it == goods for it in self.wares if it.item == goods.item)
        return Only() if alone else Only(goods.quality, goods.made_of)

    def _is_sold_here(self, item: str) -> bool:
        world = self._playthrough.world
        is_tool = bool(world.pack.items[item].use)
        if not can_be_sold(world.pack, item):
            return False
        if self._ctx.atlas.looks.tool_tab:
            return is_tool == (self.tab is Tab.TOOLS)
        return not is_tool or carried(world, item) > 1

    def _list_wares(self) -> None:
        """To buy, what is in season comes first and what is out of it last."""
        world = self._playthrough.world
        if self.selling:
            slots, items = world.player.slots, list(totals(world.player.slots))
            held = {it.goods for it in slots.values() if self._is_sold_here(it.item)}
            self.wares = sorted(
                held, key=lambda it: (items.index(it.item), it.made_of or "", it.quality)
            )
        else:
            ranked = sorted(stock(world, self._shop), key=lambda it: _RANKS[self.is_in_season(it)])
            self.wares = [Goods(it) for it in ranked]
        lacking = {} if self.selling else _lacking(world)
        places = {it.item: place for place, it in enumerate(self.wares) if it.item in lacking}
        self.wanted = {item: lacking[item] for item in places}
        """The wares to buy for a task, each with its task."""
        self.wanted_places = list(places.values())
