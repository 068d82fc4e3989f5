"""`payback`: what each investment gains a day, from farms played on with it and without it."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, partial
from math import ceil, inf
from statistics import fmean
from typing import NamedTuple

from farmtale_core import BadInput, Game, Pack
from farmtale_core.api.data import DAY, unknown
from farmtale_core.api.game import date_at, stats_with
from farmtale_core.api.packs import systems_of
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.audits import returns
from farmtale_sim.lab.audits.uses import Uses
from farmtale_sim.lab.farm import Farm
from farmtale_sim.lab.investments import investments_of, within_reach
from farmtale_sim.lab.paybacks.designs import Design, design, sidelines, works_the_field
from farmtale_sim.lab.paybacks.forks import Equipment, Snapshot, trial, with_investments_frozen
from farmtale_sim.lab.paybacks.timing import Span, Timing, timing_of
from farmtale_sim.lab.paybacks.verdicts import Lead, Payback, Verdict, judge
from farmtale_sim.lab.setup import Setup, Trial, check_size
from farmtale_sim.lab.subject import Run
from farmtale_sim.lab.workers import Workers

SMALL_FARM, LARGE_FARM = 18, 90
"""The optimizer's plots, unless it is told otherwise. One machine's gain shows only on a small
farm, and a tool's only on one that is more than a day's energy can water."""
_DAYS_TO_WATER = 1.5
_MOST_FORKS = 4


class _Morning(NamedTuple):
    """The plain farms, one for each seed, after some days."""

    farms: list[Snapshot]
    income: float
    """Since the start, on average."""


def payback(
    setup: Setup,
    only: Collection[str] = (),
    runs: int = 3,
    seed: int = 0,
    workers: Workers | None = None,
) -> dict[str, Payback]:
    """By id, cheapest first. The setup's `days` is how long each pair is played on for, unless
    the thing, or the crops through which it earns, are too slow to show its gain by then."""
    if runs < 2:
        raise BadInput("telling a gain from noise takes at least 2 runs")
    setup = setup.changed({"bot": "optimizer", **setup.values})
    if sized := setup.values["bot"] == "optimizer" and "bot.plots" not in setup.values:
        setup = setup.changed({"bot.plots": SMALL_FARM})
    setup.check()
    pack, known = setup.build(), investments_of(setup.build())
    if strange := [name for name in only if name not in known]:
        raise BadInput(unknown("investment", strange[0], known))
    assert isinstance(setup.subject, Farm)
    possible = within_reach(pack, setup.subject.scenario)
    if strange := [name for name in only if name not in possible]:
        raise BadInput(f"nothing in reach of the scenario gives {strange[0]}")
    chosen = [it for it in possible.values() if not only or it.id in only]
    designs = {it.id: plan for it in chosen if (plan := design(pack, it))}
    focused = setup.values["bot"] == "optimizer" and "bot.without" not in setup.values
    skips = tuple(sorted(sidelines(pack))) if focused else ()
    timings = {name: timing_of(pack, name, it.through_crops) for name, it in designs.items()}
    for name, plan in designs.items():
        plots = _large_farm(pack) if sized and works_the_field(pack, known[name]) else None
        left_alone = tuple(it for it in skips if it not in plan.needs)
        days = timings[name].days_to_play(setup.subject.days)
        designs[name] = plan.for_both(plots, left_alone, days)
    check_size(runs * (2 * len(designs) + _MOST_FORKS))
    study = _Study(setup, range(seed, seed + runs), workers or Workers(0), Equipment(skips=skips))
    mornings = {name: study.morning_for(it, timings[name]) for name, it in designs.items()}
    arms = (
        (name, equipment) for name, it in designs.items() for equipment in (it.without, it.with_it)
    )
    played = study.play(
        list(dict.fromkeys((mornings[name], equipment) for name, equipment in arms))
    )
    found = {it.id: Payback(it.kind, it.cost, Verdict.NOT_FOR_EARNING) for it in chosen}
    hopeless = cache(partial(_hopeless, pack, setup.subject.scenario))

    def proof(name: str) -> str | None:
        return hopeless().get(name)

    for name, plan in designs.items():
        pairs = zip(
            *(played[mornings[name], it] for it in (plan.with_it, plan.without)), strict=True
        )
        leads = [_lead(more, less, plan.count) for more, less in pairs]
        span = study.span(plan, timings[name], mornings[name])
        found[name] = judge(pack, known[name], plan, span, leads, partial(proof, name))
    return found


def _lead(more: Run, less: Run, count: int) -> Lead:
    """In gold and goods as each day ends, and at the last in profit."""
    ahead = [a - b for a, b in zip(more.detail[:-1], less.detail[:-1], strict=True)]
    return [it / count for it in (0, *ahead, more.metrics["profit"] - less.metrics["profit"])]


def _large_farm(pack: Pack) -> int:
    stats = stats_with(systems_of(pack), pack, ())
    waterings = stats.energy_max / (stats.work["water"].energy or inf)
    return max(LARGE_FARM, round(_DAYS_TO_WATER * waterings))


class _Study:
    def __init__(self, setup: Setup, seeds: range, workers: Workers, plain: Equipment) -> None:
        assert isinstance(setup.subject, Farm)
        self.days, self._pack = setup.subject.days, setup.build()
        self._first_second = Game.new(self._pack, setup.subject.scenario).state.second
        self._setup, self._seeds, self._workers = with_investments_frozen(setup), seeds, workers
        self._plain = plain
        self._mornings: dict[int, _Morning] = {}

    def morning_for(self, plan: Design, timing: Timing) -> int:
        """The first day on which a plain farm has earned its cost, and its season is ahead. A
        field is given a month to be built up, however short the setup's `days`."""
        months = self._pack.calendar.month_days
        step = self.days * max(1, ceil(min(timing.field_days, max(months)) / self.days))
        in_a_year = ceil(sum(months) / step) if plan.seasons else 0
        forks = (step * n for n in range(1, max(_MOST_FORKS, in_a_year) + 1))
        earning = {day: len(self.span(plan, timing, day).earning_days) for day in forks}
        days = [day for day in earning if earning[day] == max(earning.values())]
        return next((day for day in days if self._morning(day).income >= plan.cost), days[-1])

    def play(self, arms: Sequence[tuple[int, Equipment]]) -> dict[tuple[int, Equipment], list[Run]]:
        """Each seed's farm, from each morning and with each set of equipment."""
        trials = [
            trial(self._setup, seed, farm, equipment)
            for day, equipment in arms
            for seed, farm in zip(self._seeds, self._morning(day).farms, strict=True)
        ]
        runs, count = list(self._run(trials, "Playing pairs")), len(self._seeds)
        return {arm: runs[n * count : (n + 1) * count] for n, arm in enumerate(arms)}

    def span(self, plan: Design, timing: Timing, first: int) -> Span:
        played, calendar = timing.days_to_play(self.days), self._pack.calendar
        earning = [
            day
            for day in timing.earning_days(played)
            if not plan.seasons
            or date_at(calendar, self._first_second + (first + day) * DAY).season in plan.seasons
        ]
        why = "it earns through crops" if played == timing.field_days else "it is slow"
        note = f"played for {played} days, as {why}" if played > self.days else ""
        return Span(timing, first, earning, note)

    def _morning(self, day: int) -> _Morning:
        if day not in self._mornings:
            before = self._morning(day - self.days) if day > self.days else None
            trials = [
                trial(
                    self._setup, seed, before.farms[n] if before else None, self._plain, keep=True
                )
                for n, seed in enumerate(self._seeds)
            ]
            runs = list(self._run(trials, f"Farming to day {day}"))
            income = fmean(it.metrics["income"] for it in runs) + (before.income if before else 0)
            self._mornings[day] = _Morning([it.detail for it in runs], income)
        return self._mornings[day]

    def _run(self, trials: list[Trial], label: str) -> Iterator[Run]:
        done = self._workers.progress(self._workers.in_order(trials), label, len(trials))
        for it, run in zip(trials, done, strict=True):
            if run.error:
                raise BadInput(f"the run with seed {it.seed} failed: {run.error}")
            yield run


def _hopeless(pack: Pack, scenario: str) -> dict[str, str]:
    """By id, why a thing could not repay even at its best."""
    best = Advantages(pack, scenario)
    uses = Uses(best)
    return {it.subject: it.evidence for it in returns.findings(best, uses)}
