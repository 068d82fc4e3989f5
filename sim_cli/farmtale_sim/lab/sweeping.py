"""`sweep`: a grid or sample of values, each played on the same seeds, and which of them matter."""

import math
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from importlib.metadata import version
from itertools import product
from statistics import fmean, pvariance
from typing import Any

import attrs

from farmtale_core import BadInput
from farmtale_core.storage.home import home
from farmtale_sim.lab.extras import require
from farmtale_sim.lab.journal import open_journal
from farmtale_sim.lab.logs import Failures
from farmtale_sim.lab.reading import Factor, parse_factors
from farmtale_sim.lab.setup import Setup, Trial, check_size
from farmtale_sim.lab.tally import Tally
from farmtale_sim.lab.workers import Workers

LEAST_SAMPLES = 16


@attrs.frozen
class Point:
    values: dict[str, Any]
    metrics: dict[str, Tally]
    """Empty if all of its runs failed."""


@attrs.frozen
class Sweep:
    metrics: list[str]
    points: list[Point]
    sampled: bool
    ranking: dict[str, float]
    """The share of the first metric's variance that each path explains alone, largest first."""
    resumed: int
    """Runs that an earlier, interrupted sweep had finished."""
    failures: Failures


def sweep(
    setup: Setup,
    vary: Sequence[str],
    metrics: Sequence[str] = (),
    samples: int | None = None,
    runs: int = 3,
    seed: int = 0,
    workers: Workers | None = None,
    on_run: Callable[[dict[str, Any], int, dict[str, float]], None] | None = None,
) -> Sweep:
    """`on_run` is given the values, seed and metrics of each run in turn, once all are done."""
    factors, workers = parse_factors(list(vary)), workers or Workers(0)
    names = list(dict.fromkeys(metrics or setup.subject.headline))
    check_size(runs * (samples or math.prod(len(factor.grid()) for factor in factors)))
    check_ends(setup, factors, names)
    spread = _sample(factors, samples, seed) if samples else None
    rows: Any = product(*(factor.grid() for factor in factors))
    if spread is not None:
        rows = (
            [f.value(int(u * f.count)) for f, u in zip(factors, r, strict=True)] for r in spread
        )
    points = [Point({f.path: v for f, v in zip(factors, r, strict=True)}, {}) for r in rows]
    subjects = [setup.changed(it.values).subject for it in (points[0], points[-1])]
    identity = (
        version("farmtale"),
        setup.rules_hash,
        subjects,
        factors,
        names,
        samples,
        runs,
        seed,
    )
    file = home() / "lab" / f"sweep-{sha256(repr(identity).encode()).hexdigest()[:16]}.sqlite"
    failures = Failures(workers.failure_logs)
    with open_journal(file) as journal:
        resumed = len(journal)

        def trials() -> Iterator[tuple[int, Trial]]:
            for index, point in enumerate(points):
                changed = setup.changed(point.values)
                for offset in range(runs):
                    if journal.get(index * runs + offset) is None:
                        yield index * runs + offset, changed.trial(seed + offset)

        left = len(points) * runs - resumed
        for number, run in workers.progress(workers.as_finished(trials()), "Sweeping", left):
            if run.error:
                values = points[number // runs].values
                run = attrs.evolve(run, error=f"with {values}: {run.error}")
                failures.add(setup.changed(values), seed + number % runs, run)
            else:
                journal.add(number, run, names)
        for number in range(len(points) * runs):
            point, found = points[number // runs], journal.get(number) or {}
            for name, value in found.items():
                point.metrics.setdefault(name, Tally()).add(value)
            if found and on_run:
                on_run(point.values, seed + number % runs, found)
    ranking = _ranking(factors, points, names[0], spread)
    return Sweep(names, points, spread is not None, ranking, resumed, failures)


def check_ends(setup: Setup, factors: Sequence[Factor], metrics: Sequence[str]) -> None:
    """Try each path's first and last value now, so that a slip stops the job before it starts."""
    first = {factor.path: factor.value(0) for factor in factors}
    last = {factor.path: factor.value(factor.count - 1) for factor in factors}
    setup.build()  # so that any fault found below is in the varied values
    for values in (first, last):
        try:
            setup.changed(values).check(metrics)
        except BadInput as error:
            own = [attrs.evolve(it, file="--vary") for it in error.problems if it.file == "--set"]
            raise BadInput(*(own or error.problems)) from None


def _problem(factors: Sequence[Factor]) -> dict[str, Any]:
    paths = [factor.path for factor in factors]
    return {"num_vars": len(paths), "names": paths, "bounds": [[0, 1]] * len(paths)}


def _sample(factors: Sequence[Factor], samples: int, seed: int) -> Any:
    """A Latin hypercube, with each coordinate from 0 up to 1."""
    require("sweep --samples", "SALib")
    from SALib.sample import latin

    if samples < LEAST_SAMPLES:
        raise BadInput(f"a ranking needs at least {LEAST_SAMPLES} samples")
    return latin.sample(_problem(factors), samples, seed=abs(seed) % 2**31 + 1)


def _ranking(
    factors: Sequence[Factor], points: Sequence[Point], metric: str, spread: Any
) -> dict[str, float]:
    """First-order Sobol indices: exact on a grid, and SALib's RBD-FAST estimate on a sample."""
    if not all(point.metrics for point in points):
        return {}
    means = [point.metrics[metric].mean for point in points]
    if not (variance := pvariance(means)):
        return dict.fromkeys((factor.path for factor in factors), 0.0)
    if spread is None:
        shares = []
        for factor in factors:
            groups = defaultdict(list)
            for point, mean in zip(points, means, strict=True):
                groups[repr(point.values[factor.path])].append(mean)
            shares.append(pvariance(map(fmean, groups.values())) / variance)
    else:
        import numpy
        from SALib.analyze import rbd_fast

        harmonics = min(10, len(means) // 8)
        with warnings.catch_warnings(action="ignore"):
            found = rbd_fast.analyze(_problem(factors), spread, numpy.array(means), harmonics, 2)
        shares = [min(1.0, max(0.0, float(share))) for share in found["S1"]]
    ranked = sorted(zip(factors, shares, strict=True), key=lambda entry: -entry[1])
    return {factor.path: share for factor, share in ranked}
