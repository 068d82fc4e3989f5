"""The deal that the player is putting together in a shop: which tab, which ware, how many."""

from bisect import bisect
from enum import StrEnum, auto

from farmtale_client.session.playthrough import Playthrough
from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.data import TaskState
from farmtale_core.api.game import World, carried, totals
from farmtale_core.trade import stock, takings, wares_for

MOST = 999


class Tab(StrEnum):
    BUY = auto()
    SELL = auto()
    TOOLS = auto()
    """Sold apart, so that no slip sells the only hoe."""


def _lacking(world: World) -> dict[str, str]:
    """Each ware that would help an open task along, with that task."""
    return {
        ware: task
        for task, state in world.state.story.tasks.items()
        if state is TaskState.OPEN
        for ware in wares_for(world, task)
    }


class Order:
    """Nothing is chosen at first, so that hurrying through the greeting buys nothing."""

    def __init__(self, playthrough: Playthrough, shop: str, tab: Tab) -> None:
        self._playthrough, self._shop, self.tab = playthrough, shop, tab
        self.index, self.count = 0, 1
        self.item: str | None = None
        self._list_wants()

    @property
    def selling(self) -> bool:
        return self.tab is not Tab.BUY

    def wares(self) -> list[str]:
        world = self._playthrough.world
        if not self.selling:
            return stock(world, self._shop)
        items, tools = world.pack.items, self.tab is Tab.TOOLS
        return [it for it in totals(world.player.slots) if (items[it].use is not None) == tools]

    def price_tag(self, item: str) -> str:
        """Of made goods that differ in worth, it gives the average."""
        world = self._playthrough.world
        if not self.selling:
            return str(world.pack.items[item].price)
        count = carried(world, item)
        return str(takings(world, item, count) // count)

    def total(self, item: str) -> int:
        world = self._playthrough.world
        if self.selling:
            return takings(world, item, self.count)
        return world.pack.items[item].price * self.count

    def deal(self, item: str) -> Command:
        return c.Sell(item, self.count) if self.selling else c.Buy(item, self.count)

    def turn_to(self, index: int) -> None:
        self.index = max(0, min(index, len(self.wares()) - 1))
        self.item, self.count = None, 1

    def choose(self, index: int) -> None:
        self.turn_to(index)
        self.item = next(iter(self.wares()[self.index :]), None)

    def set_count(self, count: int) -> None:
        most = carried(self._playthrough.world, self.item) if self.item and self.selling else MOST
        self.count = max(1, min(count, most))

    def take_most(self) -> None:
        """All that is carried, or as many as the purse and the bag allow."""
        if (item := self.item) and not self.selling:
            check, counts = self._playthrough.game.check, range(1, MOST + 1)
            self.set_count(bisect(counts, False, key=lambda n: bool(check(c.Buy(item, n)))))
        elif item:
            self.set_count(MOST)

    def take_stock(self) -> None:
        """After a deal, when fewer or none of the ware may be left."""
        self._list_wants()
        if self.item in self.wares():
            self.set_count(self.count)
        else:
            self.turn_to(self.index)

    def _list_wants(self) -> None:
        lacking = {} if self.selling else _lacking(self._playthrough.world)
        places = {item: place for place, item in enumerate(self.wares()) if item in lacking}
        self.wanted = {item: lacking[item] for item in places}
        """The wares to buy for a task, each with its task."""
        self.wanted_places = list(places.values())
