"""Fitting an expedition under way to a forest that has changed since."""

from collections.abc import Iterator

from farmtale_core.forest.hooks import problems
from farmtale_core.pack.pack import Pack
from farmtale_core.refit.notice import Kind, Notice
from farmtale_core.schema.references import unknown_ids
from farmtale_core.state.land import Land, Pile
from farmtale_core.state.state import State


def refit_forest(pack: Pack, state: State) -> Iterator[Notice]:
    """It goes on if the rules can still run on it. If not, it is called off at no cost."""
    if not (trip := state.expedition):
        return
    if pack.forest and state.tick - trip.began_tick >= pack.forest.stage_ticks:
        trip.began_tick = state.tick
    if not any(unknown_ids(trip, pack)) and not any(problems(pack, state)):
        return
    player, state.expedition = state.player, None
    balance = trip.balance() if trip.rovers else {}
    finds = [Pile(it, count) for it, count in balance.items() if count > 0 and it in pack.items]
    if finds:
        ground = state.levels.setdefault(player.level, Land()).ground
        ground[player.tile] = (*ground.get(player.tile, ()), *finds)
    if not trip.calendar_was_held:
        state.calendar_lead, state.held_second = state.second - state.tick, None
    yield Notice(
        Kind.PLAYER_MOVED,
        "the forest changed, so the expedition was called off; any finds lie at the player's feet",
    )
