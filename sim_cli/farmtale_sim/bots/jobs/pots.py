"""Setting pots on the highest flats, and hauling them whenever they are bare and full."""

from collections.abc import Iterator, Sequence

from farmtale_core import Command, Game
from farmtale_core import commands as c
from farmtale_core.api.data import HOUR, MINUTE
from farmtale_core.api.game import carries
from farmtale_core.api.packs import Spot
from farmtale_core.fishing import Pot
from farmtale_core.tides import flats_of, height_at, within_reach_below
from farmtale_sim.bots import errands
from farmtale_sim.bots.jobs import job
from farmtale_sim.bots.jobs.fishing import for_gold, ways_of, worth_of
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import Entry
from farmtale_sim.bots.work.orders import WorkOrder
from farmtale_sim.bots.work.outlook import Hold, Option, Outlook

_ROUND, _MOST_POTS = "pots on a round", 16
_VISIT_SECONDS, _LOOK_AHEAD = 45 * MINUTE, range(0, 6 * HOUR, 15 * MINUTE)


def _pots(game: Game) -> dict[Spot, Pot]:
    return {
        Spot(level, *tile): pot
        for level in flats_of(game.pack)
        if level in game.state.levels
        for tile, pot in game.world.location(level).things(Pot).items()
    }


def _is_bare(game: Game, spot: Spot, in_seconds: int = 0) -> bool:
    """Then, and for as long as a visit takes."""
    start, below = game.state.second + in_seconds, within_reach_below(game.pack, spot)
    return all(height_at(game.pack, it) < below for it in (start, start + _VISIT_SECONDS))


def set_out(hand: Farmhand, order: WorkOrder, count: int) -> Iterator[Command]:
    """Near the way in, on the ground that is bare for longest."""
    game, pack, item = hand.game, hand.game.pack, order.conversion.subject
    ways_in = [way.to for way in game.world.exits.of(hand.farm.level).values()]
    ranked = sorted(
        (
            -within_reach_below(pack, Spot(to.level, x, y)),
            abs(x - to.x) + abs(y - to.y),
            to.level,
            x,
            y,
        )
        for to in ways_in
        for x, y in flats_of(pack).get(to.level, ())
        if not game.world.location(to.level).thing_at(x, y)
    )
    spots = [Spot(*it[2:]) for it in ranked[: 2 * count + 4]]
    if not spots or not _is_bare(game, spots[0]):
        return
    yield from hand.stores.fetch({item: count})
    for spot in spots:
        if order.left > 0 and carries(game.world, item) and not hand.over:
            if (yield from errands.go_near(game, spot, game.world.stats.work["build"].reach)):
                if (yield from hand.do(c.Build(spot.x, spot.y, item), "build")):
                    order.left -= 1


class Pots(job.Job):
    kinds = ("haul",)
    steps_each = 8

    def options(self, hand: Farmhand, outlook: Outlook, entry: Entry) -> Iterator[Option]:
        yield from ()

    def take_stock(self, hand: Farmhand, outlook: Outlook) -> None:
        outlook.provide(_ROUND, _MOST_POTS)
        for pot in _pots(hand.game).values():
            outlook.provide(job.machine(pot.item), 1)

    def extra_options(self, hand: Farmhand, outlook: Outlook) -> Iterator[Option]:
        """Hauling each kind of pot, planned as the gold of one catch a day."""
        for it in ways_of(outlook.menu, "haul"):
            gold = it.multiple * worth_of(hand.game.pack, outlook.stats, it.gives.goods)
            option = for_gold(outlook, it.seasons[0], it, gold)
            option.key = it.kind, it.subject, it.seasons
            option.holds = [
                *self.effort(outlook, it),
                Hold(job.machine(it.subject), 1),
                Hold(_ROUND, 1),
            ]
            yield option

    def do(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> Iterator[Command]:
        """`collect` needs no order."""
        for order in orders if _pots(hand.game) else ():
            order.left = 0
        yield from ()

    def collect(self, hand: Farmhand) -> Iterator[Command]:
        game = hand.game
        for spot, pot in _pots(game).items():
            if pot.is_full(game.world) and _is_bare(game, spot) and not hand.over:
                if hand.stores.free_slots() < 2:
                    yield from hand.stores.make_room(6)
                if (yield from errands.go_near(game, spot, game.world.stats.work["haul"].reach)):
                    yield from hand.do(c.Haul(spot.x, spot.y), "haul")

    def next_tick(self, hand: Farmhand, orders: Sequence[WorkOrder]) -> int | None:
        game = hand.game
        full = [spot for spot, pot in _pots(game).items() if pot.is_full(game.world)]
        waits = (it for it in _LOOK_AHEAD if full and _is_bare(game, full[0], it))
        return game.state.tick + wait if (wait := next(waits, 0)) else None
