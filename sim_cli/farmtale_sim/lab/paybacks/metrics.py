"""`payback.ID` as a metric. It is one figure from a whole study, and not one from each run."""

import math
from collections.abc import Sequence

from farmtale_sim.lab.investments import investments_of
from farmtale_sim.lab.paybacks.study import payback
from farmtale_sim.lab.setup import Setup
from farmtale_sim.lab.subject import Run
from farmtale_sim.lab.workers import Workers

_PREFIX = "payback."


def payback_names(setup: Setup) -> list[str]:
    things = investments_of(setup.build()) if setup.subject_name == "farm" else ()
    return [_PREFIX + it for it in things]


def split_paybacks(names: Sequence[str]) -> tuple[list[str], list[str]]:
    """The metrics of a plain run, and the paybacks."""
    paybacks = [it for it in names if it.startswith(_PREFIX)]
    return [it for it in names if it not in paybacks], paybacks


def days_to_repay(
    setup: Setup, names: Sequence[str], runs: int, seed: int, workers: Workers
) -> Run:
    """These `payback.ID` metrics. A thing that gained nothing has none, and meets no target."""
    things = [it.removeprefix(_PREFIX) for it in names]
    found = payback(setup, things, runs, seed, workers) if things else {}
    days = {_PREFIX + name: it.days for name, it in found.items() if it.days is not None}
    return Run(days, unreached={it: -math.inf for it in names if it not in days})
