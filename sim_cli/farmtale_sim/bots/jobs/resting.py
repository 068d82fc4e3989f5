"""Getting energy back. A farmhand eats when it runs out, so an order to eat only says what."""

from collections.abc import Iterator, Sequence

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.game import ceiling
from farmtale_core.api.packs import EATING
from farmtale_sim.bots import errands
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.jobs.making import furniture
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import WorkOrder, round_up
from farmtale_sim.bots.work.outlook import Option, Outlook


class Eating(job.Job):
    kinds = (EATING,)

    def count(self, option: Option, planned: float) -> int:
        return round_up(planned)


class Savouring(job.Job):
    """A meal that is eaten before work, for the help that it gives all day."""

    kinds = ("savour",)

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        for order in orders:
            if not hand.game.state.player.meal and order.affords(hand.stores.stock()) > 0:
                yield from hand.stores.fetch(order.needs())
                if (yield from hand.do(c.Eat(order.conversion.subject))):
                    order.left -= 1


class Sitting(job.Job):
    kinds = ("sit",)
    steps_each = 30

    def count(self, option: Option, planned: float) -> int:
        return round_up(planned)

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> None:
        for entry in list(outlook.menu.by_kind.get("sit", {}).values())[:1]:
            outlook.provide(job.land(entry.conversion), 1)

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        game = hand.game
        for order in sorted(orders, key=lambda it: -it.conversion.gives.energy_units):
            it, tiredness = order.conversion, game.world.stats.energy_max - ceiling(game.world)
            if order.left and not hand.over and tiredness >= it.gives.energy_units:
                seat = next((at for at, piece in furniture(hand) if piece.item == it.machine), None)
                if seat and (yield from errands.go_near(game, seat, 1)):
                    yield from hand.do(c.Sit(seat.x, seat.y))
                    for other in orders:
                        other.left = 0
