"""`simulate`: many runs of one setup, added up as they come."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean, quantiles

import attrs

from farmtale_sim.lab.logs import Failures, write_recording
from farmtale_sim.lab.run_report import Day, RunReport
from farmtale_sim.lab.running_stats import RunningStats
from farmtale_sim.lab.setup import Setup, check_size
from farmtale_sim.lab.subject import Run
from farmtale_sim.lab.workers import Workers

RUNS_IN_BANDS = 100
"""Bands are drawn from the first runs only, which keeps memory flat."""
_RUNS_FOR_TENTHS = 10


@attrs.define
class Simulation:
    setup: Setup
    failures: Failures
    finished: int = 0
    metrics: dict[str, RunningStats] = attrs.Factory(lambda: defaultdict(RunningStats))
    milestones: dict[str, Counter[int]] = attrs.Factory(lambda: defaultdict(Counter))
    """For each, how many runs reached it on each day."""
    firsts: dict[str, Counter[int]] = attrs.Factory(lambda: defaultdict(Counter))
    """Likewise, for each first crop, recipe, catch, scene and place."""
    lacks: Counter[str] = attrs.Factory(Counter)
    """For each investment, how many runs ended without ever having had it."""
    setbacks: dict[str, Counter[int]] = attrs.Factory(lambda: defaultdict(Counter))
    """For each reason why the bot was idle or blocked, how many runs gave it on each day."""
    _day_sums: list[list[float]] = attrs.Factory(list)
    _flow_sums: dict[tuple[str, str], float] = attrs.Factory(lambda: defaultdict(float))
    _sample: list[list[Day]] = attrs.Factory(list)

    def add(self, run: Run) -> None:
        self.finished += 1
        for name in (*run.metrics, *run.unreached):
            self.metrics[name].add_run(run, name)
        if not isinstance(report := run.detail, RunReport):
            return
        self._day_sums = self._day_sums or [[0.0] * len(day) for day in report.days]
        for sums, day in zip(self._day_sums, report.days, strict=True):
            sums[:] = map(sum, zip(sums, day, strict=True))
        for what, flows in report.flows().items():
            for name, amount in flows.items():
                self._flow_sums[what, name] += amount
        for name, reached in report.milestones.items():
            self.milestones[name][reached] += 1
        for name, reached in report.firsts.items():
            self.firsts[name][reached] += 1
        self.lacks.update(report.lacks)
        for reason, days in report.setbacks.items():
            self.setbacks[reason].update(days)
        if len(self._sample) < RUNS_IN_BANDS:
            self._sample.append(report.days)

    @property
    def days(self) -> list[Day]:
        """The mean of each day."""
        return [Day(*(total / self.finished for total in sums)) for sums in self._day_sums]

    def first_days(self) -> dict[str, float]:
        """The mean day of each first, in the runs that had it. The earliest is first."""
        means = {name: fmean(days, days.values()) for name, days in self.firsts.items()}
        return dict(sorted(means.items(), key=lambda entry: (entry[1], entry[0])))

    def band(self, figure: str) -> list[tuple[float, float]]:
        """For each day, the lowest and highest value of the runs that `band_holds` names."""
        by_day = ([getattr(day, figure) for day in d] for d in zip(*self._sample, strict=True))
        is_few = self.finished < _RUNS_FOR_TENTHS
        return [(min(it), max(it)) if is_few else eight_in_ten(it) for it in by_day]

    @property
    def band_holds(self) -> str:
        return f"all {self.finished} runs" if self.finished < _RUNS_FOR_TENTHS else "8 runs in 10"

    def flows(self, what: str) -> dict[str, float]:
        """Of "gold", "energy", "income" or "hours", in the mean run. The largest use is last."""
        means = {n: total / self.finished for (w, n), total in self._flow_sums.items() if w == what}
        return dict(sorted(means.items(), key=lambda entry: (-entry[1], entry[0])))


def eight_in_ten(values: Sequence[float]) -> tuple[float, float]:
    tenths = quantiles(values, n=10, method="inclusive") if values[1:] else values
    return tenths[0], tenths[-1]


def simulate(
    setup: Setup,
    runs: int = 10,
    seed: int = 0,
    workers: Workers | None = None,
    logs: Path | None = None,
    on_run: Callable[[int, Run], None] | None = None,
) -> Simulation:
    """Seeds count up from `seed`. `on_run` is given each seed and run in turn, failed or not."""
    check_size(runs)
    setup.check()
    workers, seeds = workers or Workers(0), range(seed, seed + runs)
    result = Simulation(setup, Failures(logs or workers.failure_logs))
    done = workers.in_order(setup.trial(it, detail=True, log=logs is not None) for it in seeds)
    for run, its_seed in zip(workers.progress(done, "Playing", runs), seeds, strict=True):
        if run.error:
            result.failures.add(setup, its_seed, run)
        else:
            result.add(run)
            if logs and run.scenario:
                header = setup.header(run.scenario, its_seed)
                write_recording(logs, f"seed{its_seed}", header, setup.build(), run.commands)
        if on_run:
            on_run(its_seed, run)
    return result
