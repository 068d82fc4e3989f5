"""An evening in the Dark Forest, in a pack that allows one trip a day."""

from collections.abc import Iterator, Sequence
from pkgutil import resolve_name
from random import Random

from farmtale_core import Command, Game, Pack
from farmtale_core.api.data import DAY
from farmtale_core.api.packs import Conversion, per_pack, steps_ahead
from farmtale_core.api.story import all_hold
from farmtale_core.forest import ForestIsOpen, StartExpedition, forest_tables
from farmtale_core.people import people_of
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.bot import Errand
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.orders import WorkOrder
from farmtale_sim.bots.work.outlook import TICKS, Flow, Hold, Option, Outlook
from farmtale_sim.systems.forest import ADAPTER

SHARE_FOUND, SHARE_OF_STAGES = 0.5, 0.75
"""Of all that an easy forest holds, and of its stages, as the careful bot fares."""
SLOTS_FOR_FINDS = 6


@per_pack
def clerk_of(pack: Pack) -> str | None:
    """Who sends the player out. None where trips have no limit, and so no place in a farm's day."""
    if not (rules := forest_tables(pack).forest) or not rules.once_a_day:
        return None
    for name, person in people_of(pack).items():
        if any(isinstance(it, StartExpedition) for it in steps_ahead(pack, [person.dialogue])):
            return name
    return None


def opening_tick(game: Game) -> int:
    """When the forest opens today."""
    rules = forest_tables(game.pack).forest
    assert rules is not None
    return game.state.tick - game.state.second % DAY + rules.hours.opens


def spend_the_evening(game: Game) -> Errand:
    """Go to the clerk, wait until she opens, and take the first trip that she offers."""
    if not (clerk := clerk_of(game.pack)) or not (yield from errands.meet(game, clerk)):
        return False
    yield from errands.wait_until(game, game.state.second + opening_tick(game) - game.state.tick)
    for _ in range(2):  # a scene of the clerk's own may use up the first answer
        if not game.world.activity and all_hold((ForestIsOpen(True),), game.world):
            yield from errands.talk(game, clerk, [0])
    return (yield from see_it_through(game))


def see_it_through(game: Game) -> Errand:
    """Play the expedition that is under way to its end. False if there is none."""
    if not (activity := game.world.activity) or activity.name not in ADAPTER.activity_bots:
        return False
    yield from resolve_name(ADAPTER.activity_bots[activity.name])(game, Random(game.state.tick))
    return (yield from errands.answer(game))


class Expeditions(job.Job):
    """Only the gentlest trip: the one with no timer, and no leader among the monsters."""

    kinds = ("expedition",)

    def is_offered(self, game: Game, conversion: Conversion) -> bool:
        step, clerk = conversion.after_step, clerk_of(game.pack)
        gentle = isinstance(step, StartExpedition) and not step.timed and not step.leader
        return gentle and clerk is not None and bool(survey.posts(game, clerk))

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> None:
        for entry in list(outlook.menu.by_kind.get("expedition", {}).values())[:1]:
            outlook.provide(job.land(entry.conversion), 1)

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        for it, times in zip(entry.ways, entry.times, strict=True):
            if self.is_offered(hand.game, it):
                ticks = int(it.takes.ticks * SHARE_OF_STAGES)
                holds = [Hold(TICKS, ticks + outlook.trip_ticks), Hold(job.land(it), 1)]
                flows = [Flow(item, n * SHARE_FOUND, 1) for item, n in it.gives.goods.items()]
                if days := outlook.days_open(times, ticks + outlook.trip_ticks // 2):
                    yield Option(entry.key, (it,), flows, holds, [*days[:-1], False])

    def next_tick(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> int | None:
        return opening_tick(hand.game) - hand.trip_ticks // 2 if orders else None

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        game = hand.game
        if (due := self.next_tick(hand, orders)) is None or game.state.tick < due:
            return
        for order in orders:
            order.left = 0
        ends = game.state.tick + orders[0].conversion.takes.ticks * SHARE_OF_STAGES
        if ends < min(hand.bed_tick, hand.tide_tick):
            yield from hand.stores.make_room(SLOTS_FOR_FINDS)
            if (yield from spend_the_evening(game)):
                hand.done += 1
            yield from errands.enter(game, hand.farm.level)
