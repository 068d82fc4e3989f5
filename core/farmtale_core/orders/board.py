"""Orders wait on the board, with no deadline, until they are filled or declined."""

import attrs

from farmtale_core.friends.friendship import befriend
from farmtale_core.orders.events import OrderDeclined, OrderFilled, OrderPosted
from farmtale_core.orders.tables import OrderId, board_of, orders_of, pay_for
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.chance import draw
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import carried, change_money, take_plainest
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import DAY, ItemId
from farmtale_core.state.state import State
from farmtale_core.story.conditions import all_hold
from farmtale_core.trade.tables import sell_price

ORDER = "order"
_POSTING = Alarm(Phase.WORLD, "orders")


@define
class Posted(Part):
    holder = State
    posted: dict[OrderId, ItemId] = attrs.Factory(dict)


def posted_in(state: State) -> dict[str, str]:
    """The item that each order on the board asks for."""
    return state.parts[Posted].posted


@frozen
class Decline(Command):
    """Take an order off the board, to make room. Nobody minds."""

    order: OrderId

    def check(self, world: World) -> Reason | None:
        board = board_of(world.pack)
        if not board or not world.is_near(board.at, world.pack.reach["talk"]):
            return Reason.OUT_OF_REACH
        return None if self.order in posted_in(world.state) else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        del posted_in(world.state)[self.order]
        world.emit(OrderDeclined(world.tick, self.order))


@frozen
class Deliver(Command):
    """Fill an order at the board, with the plainest goods that will do."""

    order: OrderId

    def check(self, world: World) -> Reason | None:
        if reason := Decline(self.order).check(world):
            return reason
        have = carried(world, posted_in(world.state)[self.order])
        return None if have >= orders_of(world.pack)[self.order].count else Reason.NO_ITEM

    def perform(self, world: World) -> None:
        kind, board = orders_of(world.pack)[self.order], board_of(world.pack)
        assert board
        item = posted_in(world.state).pop(self.order)
        taken = take_plainest(world, item, kind.count, ORDER)
        worth = sum(sell_price(world.pack, item, it.made_of, it.quality) * n for it, n in taken)
        gold = max(pay_for(world.pack, self.order, item), worth * board.pay_percent // 100)
        world.emit(OrderFilled(world.tick, self.order, kind.from_, item, kind.count, gold))
        change_money(world, gold, ORDER)
        befriend(world, kind.from_, board.points)


def set_timers(world: World) -> None:
    if board_of(world.pack):
        world.set_calendar_timer(next_time(world.state.second, 0), _POSTING, _post)


def _post(world: World) -> None:
    world.set_timer(world.tick + DAY, _POSTING, _post)
    pack, state, posted, board = (
        world.pack,
        world.state,
        posted_in(world.state),
        board_of(world.pack),
    )
    if not board or len(posted) >= board.holds or state.today % board.every_days:
        return
    collected = state.story.collected.keys()
    possible = [
        (name, wanted)
        for name, kind in orders_of(pack).items()
        if not collected.isdisjoint(wanted := pack.items_matching[kind.wants])
        if name not in posted and all_hold(kind.when, world)
    ]
    if possible:
        name, wanted = sorted(possible)[draw(state, ORDER, len(possible))]
        items = [it for it in wanted if it in collected]
        posted[name] = items[draw(state, ORDER, len(items))]
        world.emit(OrderPosted(world.tick, name, posted[name]))
