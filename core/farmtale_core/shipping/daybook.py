"""The day's takings and what was new in it, kept from one payment for the crates to the next."""

import attrs

from farmtale_core.rules.inventory import ItemsGained, MoneyChanged
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import ItemId, Natural
from farmtale_core.state.player import Player
from farmtale_core.state.state import State
from farmtale_core.story.memory import is_new
from farmtale_core.trade.events import Sold

SHIP = "ship"


@frozen
class Sale:
    count: Natural = 0
    gold: Natural = 0


_NO_SALE = Sale()


@define
class Takings:
    sold: dict[ItemId, Sale] = attrs.Factory(dict)
    """In shops and from crates."""
    received: Natural = 0
    """All the gold that came in, for those or any other cause."""
    spent: Natural = 0
    firsts: tuple[ItemId, ...] = ()
    """The items that the player had never had before."""

    def add_sale(self, item: str, count: int, gold: int) -> None:
        before = self.sold.get(item, _NO_SALE)
        self.sold[item] = Sale(before.count + count, before.gold + gold)


@define
class Daybook(Part):
    holder = Player
    today: Takings = attrs.Factory(Takings)
    yesterday: Takings = attrs.Factory(Takings)


def daybook_of(state: State) -> Daybook:
    return state.player.parts[Daybook]


def note_sale(event: Sold, world: World) -> None:
    daybook_of(world.state).today.add_sale(event.item, event.count, event.gold)


def note_gold(event: MoneyChanged, world: World) -> None:
    today = daybook_of(world.state).today
    if event.amount < 0:
        today.spent -= event.amount
    elif event.cause != SHIP:  # that is counted before the page is turned
        today.received += event.amount


def note_first(event: ItemsGained, world: World) -> None:
    if event.item not in world.state.story.collected and is_new(world, event.cause):
        daybook_of(world.state).today.firsts += (event.item,)
