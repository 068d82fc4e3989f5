"""A walk to gather wild things: those that are looked for, and those never had before."""

from collections.abc import Collection, Iterator

from farmtale_core import Command, Game
from farmtale_core import commands as c
from farmtale_core.api.data import HOUR
from farmtale_core.api.packs import Spot
from farmtale_core.foraging import finds_in
from farmtale_core.tides import cycle_at, low_water, tide_of
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.work.farmhand import Farmhand

_MOST_FINDS = 10


def stroll(
    hand: Farmhand, levels: Collection[str], sought: Collection[str], curious: bool, wait_ticks: int
) -> Iterator[Command]:
    """For what is sought it waits up to `wait_ticks`, if the tide is going out."""
    game = hand.game

    def finds() -> list[tuple[Spot, str]]:
        had = game.state.story.collected
        return [
            (Spot(level, *tile), item)
            for level in levels
            for tile, item in finds_in(game.world, level).items()
            if item in sought or (curious and item not in had)
        ]

    if any(item in sought and not _is_dry(game, spot) for spot, item in finds()):
        yield from _await_the_ebb(game, wait_ticks)
    tried = set[Spot]()
    while len(tried) < _MOST_FINDS and hand.stores.free_slots() > 1:
        left = [spot for spot, _ in finds() if spot not in tried and _is_dry(game, spot)]
        if not left or not survey.has_time_to_go_out(game):
            return
        tried.add(spot := min(left, key=lambda it: survey.distance(game, it)))
        if (yield from errands.go_near(game, spot, game.world.stats.work["forage"].reach)):
            yield from errands.send(game, c.Forage(spot.x, spot.y))


def _is_dry(game: Game, spot: Spot) -> bool:
    return game.world.location(spot.level).is_open(spot.x, spot.y)


def _await_the_ebb(game: Game, most_ticks: int) -> Iterator[Command]:
    if tide_of(game.pack):
        now = game.state.second
        ebb = low_water(game.pack, cycle_at(game.pack, now)).second - HOUR
        if ebb - now <= most_ticks and survey.has_time_to_go_out(game, ebb - now):
            yield from errands.wait_until(game, ebb)
