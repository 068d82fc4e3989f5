"""Fitting an expedition under way to a forest that has changed since."""

from farmtale_core.forest.state import ForestState, expedition_in
from farmtale_core.forest.state_checks import check_state
from farmtale_core.forest.tables import forest_tables
from farmtale_core.rules.fitting import Notice, NoticeKind, Refit
from farmtale_core.schema.references import unknown_ids
from farmtale_core.state.goods import Goods, Pile
from farmtale_core.state.land import Land


def go_on_or_call_off(refit: Refit) -> None:
    """It goes on if the rules can still run on it. If not, it is called off at no cost."""
    pack, state, rules = refit.pack, refit.state, forest_tables(refit.pack).forest
    if not (trip := expedition_in(state)):
        return
    running = trip.timed and not trip.packing
    for clock in (trip, *[it.clock for it in trip.rovers]) if running else ():
        if rules and clock and state.tick - clock.began_tick >= rules.stage_ticks:
            clock.began_tick = state.tick
    if not any(unknown_ids(trip, pack)) and not any(check_state(pack, state)):
        return
    player, state.parts[ForestState].expedition = state.player, None
    balance = trip.balance() if trip.rovers else {}
    finds = [Pile(Goods(it), n) for it, n in balance.items() if n > 0 and it in pack.items]
    if finds:
        ground = state.levels.setdefault(player.level, Land()).ground
        ground[player.tile] = (*ground.get(player.tile, ()), *finds)
    if not trip.calendar_was_held:
        state.calendar_lead, state.held_second = state.second - state.tick, None
    text = (
        "the forest changed, so the expedition was called off; any finds lie at the player's feet"
    )
    refit.notices.append(Notice(NoticeKind.ACTIVITY_ENDED, text))
