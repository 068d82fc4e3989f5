"""`sweep`: a grid or sample of values, each played on the same seeds, and which of them matter."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from hashlib import sha256
from itertools import product
from typing import Any

import attrs

from farmtale_core import BadInput
from farmtale_sim.lab.logs import Failures
from farmtale_sim.lab.parsing import Factor, parse_factors
from farmtale_sim.lab.paybacks.metrics import days_to_repay, payback_names, split_paybacks
from farmtale_sim.lab.ranking import estimated_share, exact_share, noise_floor, sample
from farmtale_sim.lab.resuming import open_finished_runs, resume_path
from farmtale_sim.lab.running_stats import RunningStats
from farmtale_sim.lab.setup import Setup, Trial, check_size
from farmtale_sim.lab.workers import Workers


@attrs.frozen
class Point:
    values: dict[str, Any]
    metrics: dict[str, RunningStats]
    """Empty if all of its runs failed."""


@attrs.frozen
class Sweep:
    metrics: list[str]
    points: list[Point]
    sampled: bool
    ranking: dict[str, float]
    """The share of the first metric's variance that each path explains alone, largest first.

    Empty if a point has no finished run or no payback, or no run reached the milestone. Where only
    some runs did, it is of the least that each mean could be.
    """
    noise_floor: float | None
    """In a ranked sample, the share that a path which does nothing could get by luck."""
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
    on_run: Callable[[dict[str, Any], int, dict[str, float | None]], None] | None = None,
    kept_until: ExitStack | None = None,
) -> Sweep:
    """`on_run` is given the values, seed and metrics of each run in turn, once all are done.
    A point's paybacks count as one more run, under the first seed.

    The runs stay on disk until `kept_until` ends well, so that they outlive a failure to use them.
    """
    setup, factors, workers = setup.pinned(), parse_factors(list(vary)), workers or Workers(0)
    names = list(dict.fromkeys(metrics or setup.subject.headline))
    check_size(runs * (samples or math.prod(len(factor.grid()) for factor in factors)))
    check_ends(setup, factors, names)
    played, paybacks = split_paybacks(names)
    plain_runs = runs if played else 0
    spread = sample(len(factors), samples, seed) if samples else None
    rows: Any = product(*(factor.grid() for factor in factors))
    if spread is not None:
        rows = (
            [f.value(int(u * f.count)) for f, u in zip(factors, r, strict=True)] for r in spread
        )
    points = [Point({f.path: v for f, v in zip(factors, r, strict=True)}, {}) for r in rows]
    subjects = _subjects_hash(setup, points)
    file = resume_path(setup.rules_hash, subjects, factors, names, samples, runs, seed)
    failures = Failures(workers.failure_logs)
    with ExitStack() as own:
        finished_runs = (kept_until or own).enter_context(open_finished_runs(file))
        resumed = len(finished_runs)
        studies = dict(enumerate(points if paybacks else (), len(points) * plain_runs))
        for number, point in workers.overall_progress(studies.items(), "Paybacks", len(studies)):
            if finished_runs.get(number) is None:
                repaid = days_to_repay(setup.changed(point.values), paybacks, runs, seed, workers)
                finished_runs.add(number, repaid, paybacks)

        def trials() -> Iterator[tuple[int, Trial]]:
            for index, point in enumerate(points):
                changed = setup.changed(point.values)
                for offset in range(plain_runs):
                    if finished_runs.get(index * runs + offset) is None:
                        yield index * runs + offset, changed.trial(seed + offset)

        left = len(points) * plain_runs + len(studies) - len(finished_runs)
        for number, run in workers.progress(workers.as_finished(trials()), "Sweeping", left):
            if run.error:
                values = points[number // runs].values
                run = attrs.evolve(run, error=f"with {values}: {run.error}")
                failures.add(setup.changed(values), seed + number % runs, run)
            else:
                finished_runs.add(number, run, played)

        def tally(number: int, point: Point, its_seed: int, metrics: list[str]) -> None:
            if kept := finished_runs.get(number):
                for name in metrics:
                    point.metrics.setdefault(name, RunningStats()).add_run(kept, name)
                if on_run:
                    on_run(point.values, its_seed, kept.values(metrics))

        for number in range(len(points) * plain_runs):
            tally(number, points[number // runs], seed + number % runs, played)
        for number, point in studies.items():
            if point.metrics or not played:
                tally(number, point, seed, paybacks)
    ranking, floor = _ranking(factors, points, names[0], spread)
    return Sweep(names, points, spread is not None, ranking, floor, resumed, failures)


def check_ends(setup: Setup, factors: Sequence[Factor], metrics: Sequence[str]) -> None:
    """Try each path's first and last value now, so that a slip stops the job before it starts."""
    first = {factor.path: factor.value(0) for factor in factors}
    last = {factor.path: factor.value(factor.count - 1) for factor in factors}
    setup.build()  # so that any fault found below is in the varied values
    for values in (first, last):
        try:
            changed = setup.changed(values)
            changed.check(metrics, payback_names(changed) if split_paybacks(metrics)[1] else ())
        except BadInput as error:
            own = [attrs.evolve(it, file="--vary") for it in error.problems if it.file == "--set"]
            raise BadInput(*(own or error.problems)) from None


def _subjects_hash(setup: Setup, points: Sequence[Point]) -> str:
    """Making each distinct subject also reads every bot's file, before any run begins."""
    paths = [path for path in points[0].values if setup.is_parameter(path)]
    digest = sha256()
    for point in {repr([it.values[path] for path in paths]): it for it in points}.values():
        digest.update(repr(setup.changed(point.values).subject).encode())
    return digest.hexdigest()


def _ranking(
    factors: Sequence[Factor], points: Sequence[Point], metric: str, spread: Any
) -> tuple[dict[str, float], float | None]:
    if not all(point.metrics for point in points):
        return {}, None
    estimates = [point.metrics[metric].estimate for point in points]
    if not any(it.reached for it in estimates) or any(it.at_least == -math.inf for it in estimates):
        return {}, None
    means, paths = [it.at_least for it in estimates], [it.path for it in factors]
    if spread is None:
        shares = [exact_share([it.values[path] for it in points], means) for path in paths]
    else:
        shares = [estimated_share(column, means) for column in spread.T]
    ranked = sorted(zip(paths, shares, strict=True), key=lambda entry: -entry[1])
    return dict(ranked), None if spread is None else noise_floor(means)
