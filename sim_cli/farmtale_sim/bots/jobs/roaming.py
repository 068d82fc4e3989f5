"""What comes up afresh each day within a walk of the farm: wild things, and a cave's rocks."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import ceil

from farmtale_core import Command, Pack
from farmtale_core import commands as c
from farmtale_core.api.data import DAY, MINUTE
from farmtale_core.api.packs import Conversion, Spot, per_pack
from farmtale_core.foraging import finds_in
from farmtale_core.forestry import Tree
from farmtale_core.tides import height_at, tide_of, within_reach_below
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.orders import WorkOrder
from farmtale_sim.bots.work.outlook import Hold, Option, Outlook

_VISIT_SECONDS, _STEP_SECONDS = 60 * MINUTE, 15 * MINUTE
_FREE_SLOTS = 7
_TURNED = 0.6
"""The share of the time between two tides after which the water has surely been over."""


class Roaming(job.Job):
    kinds = ("forage", "mine")
    steps_each = 16

    def handles(self, conversion: Conversion) -> bool:
        return conversion.kind in self.kinds and conversion.land_count is not None

    def finds(self, hand: Farmhand, conversion: Conversion) -> bool:
        return False

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> None:
        ways = (entry.conversion for entry in outlook.menu.entries.values())
        for land, it in {job.land(it): it for it in ways if self.handles(it)}.items():
            outlook.provide(land, (it.land_count or 0) * _visits(it, outlook.working_ticks))

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        """What it brings is counted on from the next morning."""
        it, game = entry.conversion, hand.game
        if _level(it) not in _on_foot(hand):
            return
        first = game.state.second // DAY * DAY + outlook.start_second
        low, below = _tide_table(game.pack), _dry_below(game.pack, it)
        days = [
            in_season and low(below, first + day * DAY, outlook.working_ticks) is not None
            for day, in_season in enumerate(outlook.days_within(it.seasons, 0))
        ]
        holds = self.effort(outlook, it) + job.lacking_tools(game, it.tools)
        holds.append(Hold(job.land(it), 1))
        yield Option(entry.key, entry.ways, job.gives(it, 1), holds, [*days[:-1], False])

    def next_tick(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> int | None:
        state = hand.game.state
        times = (self._next_visit(hand, it) for it in orders)
        second = min((it for it in times if it is not None), default=None)
        return None if second is None else state.tick + second - state.second

    def _next_visit(self, hand: Farmhand, order: WorkOrder) -> int | None:
        game = hand.game
        if not survey.has_tools(game, order.conversion) or not hand.can_work():
            return None
        below = _dry_below(game.pack, order.conversion)
        wait = max(0, order.not_before_second - game.state.second)
        seconds = hand.until_tick - game.state.tick - wait
        return _first_low(game.pack, below, game.state.second + wait, seconds)

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        """Visit each level that is due. It finds out what one holds by going there."""
        game = hand.game

        def due(level: str) -> list[WorkOrder]:
            there = (it for it in orders if it.left and _level(it.conversion) == level)
            return [it for it in there if self._next_visit(hand, it) == game.state.second]

        for level in _on_foot(hand) if orders else ():
            if not (mine := due(level)):
                continue
            if game.state.player.level == hand.farm.level:
                yield from hand.stores.make_room(_FREE_SLOTS, hand.provisions())
            if (yield from errands.enter(game, level)):
                wanted = {spot: it for it in mine for spot in _standing(hand, it.conversion)}
                while wanted and hand.can_work():
                    spot = min(wanted, key=lambda it: survey.distance(game, it))
                    yield from _take(hand, wanted.pop(spot).conversion, spot)
            for order in mine:
                it = order.conversion
                is_daily = it.minutes * MINUTE >= DAY
                order.left = 0 if is_daily else max(0, order.left - ceil(it.land_count or 0))
                order.not_before_second = game.state.second + int(it.minutes * MINUTE * _TURNED)
        if orders and game.state.player.level not in hand.sites:
            yield from errands.enter(game, hand.farm.level)


def _visits(it: Conversion, working_ticks: int) -> float:
    """How many a day find something new."""
    return max(1, working_ticks / (it.minutes * MINUTE))


def _level(it: Conversion) -> str:
    return it.spots[0].level if it.spots else ""


def _dry_below(pack: Pack, it: Conversion) -> int:
    """The height that the water must be below, for the middle of these spots to be reached."""
    return within_reach_below(pack, it.spots[len(it.spots) // 2]) if it.spots else 0


def _take(hand: Farmhand, it: Conversion, spot: Spot) -> Iterator[Command]:
    if not (yield from errands.go_near(hand.game, spot, it.reach)):
        return
    if it.kind == "forage":
        yield from hand.do(c.Forage(spot.x, spot.y), it.kind)
        return
    place = hand.game.world.location(spot.level)
    while place.thing_at(spot.x, spot.y) and (yield from hand.do(c.Mine(spot.x, spot.y), it.kind)):
        pass
    yield from hand.do(c.PickUp(auto=True))


def _standing(hand: Farmhand, it: Conversion) -> list[Spot]:
    world, level = hand.game.world, _level(it)
    if it.kind == "forage":
        tiles = set(finds_in(world, level))
    else:
        trees = world.location(level).things(Tree)
        tiles = {tile for tile, tree in trees.items() if tree.kind == it.subject}
    return [spot for spot in it.spots or () if (spot.x, spot.y) in tiles]


def _on_foot(hand: Farmhand) -> list[str]:
    """The levels that need no boat, the nearest first."""
    found = [hand.farm.level]
    for level in found:
        beyond = dict.fromkeys(way.to.level for way in hand.game.world.exits.of(level).values())
        found += [it for it in beyond if it in hand.open_levels and it not in found]
    return found


def _height(pack: Pack, second: int) -> int:
    return height_at(pack, second) if tide_of(pack) else 0


def _first_low(pack: Pack, below: int, start: int, seconds: int) -> int | None:
    """When, in so many seconds from `start`, the water first stays below that for a visit."""
    for at in range(start, start + seconds - _VISIT_SECONDS, _STEP_SECONDS):
        if _height(pack, at) < below and _height(pack, at + _VISIT_SECONDS) < below:
            return at
    return None


@per_pack
def _tide_table(pack: Pack) -> Callable[[int, int, int], int | None]:
    return cache(partial(_first_low, pack))
