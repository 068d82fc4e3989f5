"""What a better tool, a perk or a meal is worth: the plan's own work, priced under its stats."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from farmtale_core import Game
from farmtale_core.api.game import Stats, modifiers_of, stats_with, totals
from farmtale_core.api.packs import Modifier
from farmtale_sim.bots.planning.programme import Plan
from farmtale_sim.bots.work.outlook import ENERGY, Option

_CAUTION = 0.7
"""Today's prices flatter a change, since it makes what it saves less scarce."""


class Change(NamedTuple):
    before: Stats
    after: Stats


def change_from(game: Game, name: str) -> Change | None:
    """From having an ability, carrying a tool or eating a food. None if it is no gain."""
    pack, systems = game.pack, game.world.systems
    now: list[Modifier] = list(modifiers_of(systems, pack, game.state))
    if name in pack.perks:
        after = [*now, *pack.perks[name]]
    elif name not in pack.items:
        return None
    elif use := pack.tool_uses.get(name):
        held = [it for it in totals(game.state.player.slots) if pack.tool_uses.get(it) == use]
        best = max(held, key=lambda it: (pack.items[it].price, it), default=None)
        if best and pack.items[best].price >= pack.items[name].price:
            return None
        old = pack.items[best].modifiers if best else ()
        after = [it for it in now if not any(it is each for each in old)]
        after += pack.items[name].modifiers
    else:
        after = [*now, *pack.items[name].helps]
    return None if after == now else Change(game.world.stats, stats_with(systems, pack, after))


def gains_by_day(
    plan: Plan, change: Change, options_under: Callable[[Stats], Iterator[Option]]
) -> list[float]:
    """What the change would add on each day of the plan."""
    before, after = ({it.key: it for it in options_under(stats)} for stats in change)
    gains = [0.0] * len(plan.periods.spans)
    for option, starts in plan.begun.items():
        key: Hashable = option.key
        old, new = before.get(key), after.get(key)
        if old and new and (old.flows, old.holds, old.again) != (new.flows, new.holds, new.again):
            for period, day, count in starts:
                gains[period] += count * (plan.gain(new, period, day) - plan.gain(old, period, day))
    more_units = change.after.energy_max - change.before.energy_max
    return [
        _CAUTION * gains[period] / (end - start) + more_units * plan.price(ENERGY, period)
        for period, (start, end) in enumerate(plan.periods.spans)
        for _ in range(start, end)
    ]
