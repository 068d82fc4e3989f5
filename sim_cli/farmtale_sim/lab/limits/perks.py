"""Of rival perks that bear on prices, such as cheaper seeds or dearer sales, a player has one.

The programme has them all. A player who lacks one could follow any plan in it that they could
really follow, and would be the poorer by what that perk adds to each trade. So the programme is
solved without each of two rivals in turn, and whichever part has the highest limit is split again.
Every player fits into one of the parts, so the highest is a limit however soon the splitting stops.
"""

from itertools import combinations
from typing import NamedTuple

from farmtale_core.trade import PRICE_PERCENT, SALES_PERCENT
from farmtale_sim.lab.limits.economy import Economy
from farmtale_sim.lab.limits.programme import Solution

_MOST_SPLITS = 4
"""Each costs about a tenth of what the first answer does."""
_PRICES = (PRICE_PERCENT.name, SALES_PERCENT.name)


class Part(NamedTuple):
    without: frozenset[str]
    solution: Solution


def best_choice(economy: Economy) -> Part:
    from farmtale_sim.lab.limits.solver import Solver  # numpy and HiGHS are slow to import

    solver, perks = Solver(economy.programme), economy.best.pack.perks
    priced = {name for name, perk in perks.items() if any(it.stat in _PRICES for it in perk)}
    pairs = [it for of in economy.best.rivals for it in combinations(of, 2) if priced >= set(it)]
    if not pairs:
        return Part(frozenset(), solver.solve())

    def split(without: frozenset[str], pair: tuple[str, str]) -> list[Part]:
        halves = (without | {it} for it in pair)
        return [Part(it, solver.solve(economy.losses(it))) for it in halves]

    parts = split(frozenset(), pairs[0])
    for _ in range(_MOST_SPLITS - 1):
        top = _highest(parts)
        if not (pair := next(filter(top.without.isdisjoint, pairs), None)):
            break
        parts.remove(top)
        parts += split(top.without, pair)
    return _highest(parts)


def _highest(parts: list[Part]) -> Part:
    return max(parts, key=lambda it: round(it.solution.profit, 2))
