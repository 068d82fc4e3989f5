"""Energy and hours, and the strokes that each tool turns them into."""

from collections.abc import Sequence
from itertools import zip_longest
from math import gcd
from typing import NamedTuple

from farmtale_core import Game
from farmtale_core.api.game import Stats, energy
from farmtale_core.api.packs import Conversion, Work
from farmtale_sim.lab.advantages import Advantages, paired
from farmtale_sim.lab.limits.accounts import ENERGY, TICKS, Accounts, goods, use_of
from farmtale_sim.lab.limits.programme import Label, Resource


class _Stroke(NamedTuple):
    action: str
    tool: str | None
    work: Work
    counts_for: float
    """How many strokes of a plain tool it does the work of."""


def strokes(action: str) -> Resource:
    return Resource("strokes", action)


class Labour:
    def __init__(self, best: Advantages, stats: Stats, plain: Sequence[Conversion]) -> None:
        pack, self._stats = best.pack, stats
        work = [it for it in plain if it.takes.strokes]
        actions = sorted({action for it in work for action in it.takes.strokes})
        by_hand = (it for it in actions if it not in pack.tool_uses.values())
        self._strokes = [_Stroke(action, None, stats.work[action], 1) for action in by_hand]
        by_use = ([it for it in best.items if pack.tool_uses.get(it) == use] for use in actions)
        for tier in zip_longest(*by_use):  # one of each use, so that no two bear on each other
            tools = [it for it in tier if it]
            own, improved = best.stats(tools), any(pack.items[it].modifiers for it in tools)
            pairs = list(paired(work, best.conversions(own) if improved else work))
            for tool in tools:
                use = pack.tool_uses[tool]
                counts = ((a.takes.strokes.get(use), b.takes.strokes.get(use)) for a, b in pairs)
                ratio = max(
                    (before / after for before, after in counts if before and after), default=1
                )
                self._strokes.append(_Stroke(use, tool, own.work[use], ratio))
        costs = [it.work.energy for it in self._strokes if it.work.needs_energy]
        refills = [stats.energy_max, *(int(it.gives.energy_units) for it in plain)]
        step = 1 if pack.quality else gcd(*costs, *refills)
        self.overdraft_units = max(0, max(costs, default=0) - step)
        """The last stroke before exhaustion takes only what is left, so a refill goes further."""

    def write(self, accounts: Accounts, start: Game) -> None:
        timeline, refill = accounts.timeline, self._stats.energy_max + self.overdraft_units
        accounts.give(ENERGY, 0, energy(start.world) + self.overdraft_units)
        for day in range(timeline.days):
            accounts.give(TICKS, day, timeline.ticks[day])
            accounts.give(ENERGY, day, refill if day or timeline.wakes_on_first_day else 0)
        for day in (period.start for period in timeline.periods):
            if day:  # what is left at midnight can be spent before going to bed
                entry = accounts.entry(day).add(ENERGY, day - 1, -1).add(ENERGY, day, 1)
                entry.close(Resource("energy at midnight", str(day)), refill)
            for action, tool, work, counts_for in self._strokes:
                entry = accounts.entry(day, Label(f"{action} with", tool) if tool else None)
                entry.add(strokes(action), day, counts_for).add(TICKS, day, -work.busy_ticks)
                # Work that an exhausted player may do is free, if it is left until then.
                entry.add(ENERGY, day, -work.energy * work.needs_energy)
                if tool:
                    share = max(1, work.busy_ticks) / timeline.full_day_ticks
                    entry.add(use_of(goods(tool)), day, -share)
                entry.reluctant = True
                entry.close()
