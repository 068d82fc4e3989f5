"""Energy and hours, and the field work that each hoe and can turns them into."""

from collections.abc import Sequence
from math import gcd

from farmtale_core import Game
from farmtale_core.api.data import DAY
from farmtale_core.api.game import Stats, energy
from farmtale_core.api.packs import Conversion
from farmtale_core.farming import PLOT, area_size, grows_overnight
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.limits.accounts import ENERGY, TICKS, Accounts
from farmtale_sim.lab.limits.menu import FIELD_WORK
from farmtale_sim.lab.limits.programme import Label, Resource

_AT_MIDNIGHT = Resource("energy at midnight")
_NEARLY = 1 - 1e-5
"""So that a full field is said to want for soil, and not for a second tool."""


def worked(use: str) -> Resource:
    """In plots."""
    return Resource("worked", use)


class Labour:
    def __init__(self, best: Advantages, stats: Stats, conversions: Sequence[Conversion]) -> None:
        self._best, self._stats = best, stats
        self._held = {it: best.holding(it) for tools in best.tools.values() for it in tools}
        crops = [it for it in conversions if it.land == PLOT]
        self._once_a_day = grows_overnight(best.pack) and all(it.minutes for it in crops)
        uses = {action for it in best.conversions(stats) for action in it.takes.strokes}
        needed = {tool for it in conversions for group in it.tools for tool in group}
        uses.update(use for use, tools in best.tools.items() if needed.intersection(tools))
        every = (stats, *self._held.values(), best.stats(without=sum(best.rivals, ())))
        work = (each.work[use] for each in every for use in uses & each.work.keys())
        costs = [it.energy for it in work if it.needs_energy]
        refills = [stats.energy_max, *(int(it.gives.energy_units) for it in conversions)]
        step = 1 if best.pack.quality or best.rivals else gcd(*costs, *refills)
        self.overdraft_units = max(0, max(costs, default=0) - step)
        """The last stroke before exhaustion takes only what is left, so a refill goes further."""

    def write(self, accounts: Accounts, start: Game, soil: int, last_sale: int) -> None:
        """`soil` is the most plots that there can be. A sleep that ends after the `last_sale`,
        in seconds from the first day's midnight, is of no use."""
        timeline, refill = accounts.timeline, self._stats.energy_max + self.overdraft_units
        accounts.give(ENERGY, 0, energy(start.world) + self.overdraft_units)
        for day in range(timeline.days):
            accounts.give(TICKS, day, timeline.ticks[day])
            wakes = day or timeline.wakes_on_first_day
            in_time = day * DAY + timeline.earliest_waking < last_sale
            accounts.give(ENERGY, day, refill if wakes and in_time else 0)
        for day in (period.start for period in timeline.periods):
            if day:  # what is left at midnight can be spent before going to bed
                entry = accounts.entry(day - 1).add(ENERGY, day - 1, -1).add(ENERGY, day, 1)
                entry.add(_AT_MIDNIGHT, day - 1, -1).close()
                accounts.give(_AT_MIDNIGHT, day - 1, refill)
            for use in FIELD_WORK if soil else ():
                for tool in self._best.tools.get(use, ()):
                    self._write_stroke(accounts, day, use, tool, soil)

    def _write_stroke(self, accounts: Accounts, day: int, use: str, tool: str, soil: int) -> None:
        """A tool must be owned for the day on which it is used. In that day it works for no more
        than the waking hours and, where crops grow overnight, no plot gains by being hoed or
        watered twice. So half of either takes half a tool."""
        work, plots = self._held[tool].work[use], area_size(self._held[tool], use)
        entry = accounts.entry(day, Label(f"{use} with", tool))
        entry.add(worked(use), day, plots).add(TICKS, day, -work.busy_ticks)
        entry.add(ENERGY, day, -work.energy * work.needs_energy)
        share = max(1, work.busy_ticks) / accounts.timeline.full_day_ticks
        entry.add(accounts.tool((tool,), "time"), day, -share)
        if self._once_a_day:
            entry.add(accounts.tool((tool,), "soil"), day, -plots / soil * _NEARLY)
        entry.tie_break_cost = True
        entry.close()
