"""Fishing, in whatever hours the other jobs leave, from the farm's own banks."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from farmtale_core import Command, Pack
from farmtale_core import commands as c
from farmtale_core.api.data import HOUR, Season
from farmtale_core.api.game import Goods, Stats, carries_tool
from farmtale_core.api.packs import Amounts, Conversion, Spot
from farmtale_core.fishing import biting
from farmtale_core.trade import paid_for
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.angler import play_line
from farmtale_sim.bots.bot import Errand
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry, Menu, menu_for
from farmtale_sim.bots.work.orders import WorkOrder
from farmtale_sim.bots.work.outlook import GOLD, Flow, Option, Outlook

CASTING = Conversion(kind="cast", subject="")
"""An order for casts in whichever water is then best."""
_SESSION_TICKS = 2 * HOUR
"""After this it looks in on the farm, and chooses its water afresh."""
_SLOWER = 1.15
"""Than faultless play."""
_UNSKILLED_SHARE, _SHARE_A_SKILL_POINT = 0.6, 0.0035
"""Of what faultless play would fetch, how much it expects to."""


def ways_of(menu: Menu, kind: str) -> list[Conversion]:
    return [way for it in menu.entries.values() if it.conversion.kind == kind for way in it.ways]


def worth_of(pack: Pack, stats: Stats, goods: Mapping[str, float]) -> float:
    return sum(paid_for(pack, stats, Goods(item)) * count for item, count in goods.items())


def for_gold(outlook: Outlook, season: Season, like: Conversion, gold: float) -> Option:
    """A catch is planned as the gold that it fetches tomorrow, since nobody can count on a kind."""
    way = Conversion(
        kind=like.kind,
        subject="",
        livelihood=like.livelihood,
        gives=Amounts(gold=gold),
        tools=like.tools,
    )
    days = outlook.days_within((season,), 0)
    return Option((like.kind, season), (way,), [Flow(GOLD, gold, 1)], [], days, always=True)


class Fishing(job.Job):
    kinds = ("cast",)
    fills_time = True

    def finds(self, hand: Farmhand, conversion: Conversion) -> bool:
        return False

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        yield from ()

    def extra_options(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        pack, banks = hand.game.pack, _banks(hand, outlook.menu)
        ways = [it for it in ways_of(outlook.menu, "cast") if it.subject in banks and not it.land]
        share = _UNSKILLED_SHARE + _SHARE_A_SKILL_POINT * hand.angler.skill
        for season in dict.fromkeys(outlook.seasons):
            by_water = (
                [it for it in ways if (it.subject, *it.seasons) == (water, season)]
                for water in banks
            )
            means = {
                fmean(worth_of(pack, outlook.stats, it.gives.goods) for it in pools): pools
                for pools in by_water
                if pools
            }
            if means:
                like, *_ = pools = means[max(means)]
                option = for_gold(outlook, season, like, max(means) * like.multiple * share)
                ticks = _SLOWER * fmean(it.takes.ticks for it in pools)
                takes = Amounts(energy_units=like.takes.energy_units, ticks=ticks)
                option.holds = self.effort(outlook, Conversion(kind="", subject="", takes=takes))
                option.holds += job.lacking_tools(hand.game, like.tools)
                yield option

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        for order in orders[:1]:
            yield from self.pass_time(hand, order, hand.until_tick)

    def pass_time(self, hand: Farmhand, order: WorkOrder, until_tick: int) -> Iterator[Command]:
        game, world = hand.game, hand.game.world
        if not (carries_tool(world, "cast") and hand.can_work()):
            return
        until = min(game.state.tick + _SESSION_TICKS, hand.tide_tick, until_tick)
        spot = _best_bank(hand)
        while spot and order.left > 0 and game.state.tick < until and hand.can_work():
            if hand.stores.free_slots() < 2 and not (yield from hand.stores.make_room(4)):
                return
            if not (yield from cast_once(hand, spot)):
                return
            order.left -= 1


def cast_once(hand: Farmhand, spot: Spot) -> Errand:
    """Walk to the water, cast and play the line. False if it could not cast."""
    game = hand.game
    near = yield from errands.go_near(game, spot, game.world.stats.work["cast"].reach)
    if not (near and (yield from hand.do(c.Cast(spot.x, spot.y), "cast"))):
        return False
    yield from play_line(game, hand.angler)
    yield from errands.answer(game)
    return True


def _banks(hand: Farmhand, menu: Menu) -> dict[str, list[Spot]]:
    """By water, where to cast into it at the farm."""
    found = {
        water: [it for it in entry.conversion.spots or () if it.level == hand.farm.level]
        for water, entry in menu.by_kind.get("cast", {}).items()
    }
    return {water: spots for water, spots in found.items() if spots}


def _best_bank(hand: Farmhand) -> Spot | None:
    """The nearest that it can get to, of the water whose fish are now worth the most."""
    game, world = hand.game, hand.game.world
    banks, reach = _banks(hand, menu_for(game.pack, world.stats)), world.stats.work["cast"].reach
    worth = {
        water: worth_of(game.pack, world.stats, weights) / sum(weights.values())
        for water in banks
        if (weights := biting(world, water))
    }
    for water in sorted(worth, key=worth.__getitem__, reverse=True):
        for spot in sorted(banks[water], key=lambda it: survey.distance(game, it)):
            if survey.standing_room(game, spot, reach):
                return spot
    return None
