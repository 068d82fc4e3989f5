"""Choosing a perk that a book has come to offer."""

from collections.abc import Iterator, Sequence

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.orders import WorkOrder


class Perks(job.Job):
    kinds = ("choose_perk",)

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        for order in orders:
            it = order.conversion
            if (yield from hand.do(c.ChoosePerk(it.subject, it.unlocks or ""))):
                order.left -= 1
