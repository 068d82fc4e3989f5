"""Making things by hand, or at a stove."""

from collections.abc import Iterator, Sequence
from math import ceil

from farmtale_core import Command
from farmtale_core import commands as c
from farmtale_core.api.game import stack_limit, totals
from farmtale_core.api.packs import Conversion, Spot
from farmtale_core.building import Furniture
from farmtale_core.crafting import MAKING, MAKING_AND_SELLING
from farmtale_sim.bots import errands
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.orders import WorkOrder
from farmtale_sim.bots.work.outlook import TICKS, Hold, Option, Outlook

RECIPES = (MAKING, MAKING_AND_SELLING)
"""The kinds of conversion that follow a recipe."""
_WORTH_MAKING = 0.3
"""Of one thing that a plan makes in part, the least for which it is made."""
_STACKS_A_ROUND = 8
_MOST_AT_ONCE = 999


def furniture(hand: Farmhand) -> Iterator[tuple[Spot, Furniture]]:
    """What stands on the farm and in the levels that lead off it."""
    world = hand.game.world
    near = {way.to.level for way in world.exits.of(hand.farm.level).values()}
    for level in hand.open_levels:
        if level in near or level in hand.sites:
            for tile, it in world.location(level).things(Furniture).items():
                yield Spot(level, *tile), it


def one_round(hand: Farmhand, order: WorkOrder) -> int:
    """How many can be made from what there is, and carried."""
    pack, it = hand.game.pack, order.conversion
    goods = [*it.takes.goods.items(), *it.gives.goods.items()]
    stacks = sum(count / stack_limit(pack, item) for item, count in goods)
    most = min(_MOST_AT_ONCE, max(1, int(_STACKS_A_ROUND / stacks))) if stacks else 1
    return min(order.affords(hand.stock_to_spare()), most)


class ByHand(job.Job):
    def handles(self, conversion: Conversion) -> bool:
        return conversion.kind in RECIPES and not conversion.minutes and not conversion.spots

    def count(self, option: Option, planned: float) -> int:
        return ceil(planned - _WORTH_MAKING)

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        for option in super().options(hand, outlook, entry):
            option.holds.append(Hold(TICKS, 2))
            yield option

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        game = hand.game
        for order in orders:
            it = order.conversion
            while not hand.over and (count := one_round(hand, order)) > 0:
                yield from hand.stores.fetch(order.needs(count))
                yield from hand.stores.make_room(2, order.needs())
                if it.machine:
                    at = next((s for s, piece in furniture(hand) if piece.item == it.machine), None)
                    if not at or not (yield from errands.go_near(game, at, 1)):
                        break
                if it.takes.ticks:
                    count = min(count, ceil((hand.until_tick - game.state.tick) / it.takes.ticks))
                count = min(count, order.affords(totals(game.state.player.slots)))
                if count < 1 or not (yield from hand.do(c.Craft(it.subject, count))):
                    break
                order.left -= count
                yield from hand.pick_up()
