"""A walk to gather wild things: those that are looked for, and those never had before.

The bot knows what a regular player does: what can grow where in this season, and the tide. It
learns what has come up today only by going there, so some of its walks find nothing.
"""

from collections.abc import Callable, Collection, Iterator

from farmtale_core import Command, Game
from farmtale_core import commands as c
from farmtale_core.api.data import HOUR
from farmtale_core.api.packs import Conversion, Spot
from farmtale_core.api.story import all_hold
from farmtale_core.foraging import finds_in
from farmtale_core.tides import cycle_at, low_water, tide_of
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.work.farmhand import Farmhand
from farmtale_sim.bots.work.menu import menu_for

_MOST_FINDS = 10
"""In one level."""


def stroll(
    hand: Farmhand, levels: Collection[str], sought: Collection[str], curious: bool, wait_ticks: int
) -> Iterator[Command]:
    """Visit each of these levels where something wanted may grow, and gather what is there.
    If the tide covers a place where something sought grows, first wait up to `wait_ticks`."""
    game = hand.game

    def is_wanted(item: str) -> bool:
        return item in sought or (curious and item not in game.state.story.collected)

    def is_uncovered(patch: Conversion) -> bool:
        return all_hold(patch.when, game.world)

    patches = {level: _patches_in(game, level) for level in levels}
    covered = (it for its in patches.values() for it in its if not is_uncovered(it))
    if any(item in sought for it in covered for item in it.gives.goods):
        yield from _await_the_ebb(game, wait_ticks)
    for level in sorted(levels, key=lambda it: it != game.state.player.level):
        hoped_for = (item for it in patches[level] if is_uncovered(it) for item in it.gives.goods)
        if any(map(is_wanted, hoped_for)) and _can_go_on(hand):
            if (yield from errands.enter(game, level)):
                yield from _gather_here(hand, is_wanted)


def _patches_in(game: Game, level: str) -> list[Conversion]:
    """The level's patches of wild things in this season, each with all that it can give."""
    entries = menu_for(game.pack, game.world.stats).entries.values()
    return [
        it
        for entry in entries
        if (it := entry.conversion).kind == "forage" and it.spots and it.spots[0].level == level
        if survey.is_in_season(game, it)
    ]


def _gather_here(hand: Farmhand, is_wanted: Callable[[str], bool]) -> Iterator[Command]:
    game, level, tried = hand.game, hand.game.state.player.level, set[Spot]()
    while len(tried) < _MOST_FINDS and _can_go_on(hand) and game.state.player.level == level:
        left = [spot for spot, item in _in_sight(game) if is_wanted(item) and spot not in tried]
        if not left:
            return
        tried.add(spot := min(left, key=lambda it: survey.distance(game, it)))
        if (yield from errands.go_near(game, spot, game.world.stats.work["forage"].reach)):
            yield from errands.send(game, c.Forage(spot.x, spot.y))


def _in_sight(game: Game) -> list[tuple[Spot, str]]:
    """The wild things in the player's level that are not under water."""
    here = game.world.here
    finds = finds_in(game.world, here.name).items()
    return [(Spot(here.name, *tile), item) for tile, item in finds if here.is_open(*tile)]


def _can_go_on(hand: Farmhand) -> bool:
    return hand.stores.free_slots() > 1 and survey.has_time_to_go_out(hand.game)


def _await_the_ebb(game: Game, most_ticks: int) -> Iterator[Command]:
    if tide_of(game.pack):
        now = game.state.second
        ebb = low_water(game.pack, cycle_at(game.pack, now)).second - HOUR
        if ebb - now <= most_ticks and survey.has_time_to_go_out(game, ebb - now):
            yield from errands.wait_until(game, ebb)
