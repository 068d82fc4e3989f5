"""`payback`: what each investment gains a day, from farms played on with it and without it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import StrEnum
from functools import cache, partial
from math import ceil, inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

import attrs

from farmtale_core import BadInput, Game, Pack
from farmtale_core.api.data import DAY, unknown
from farmtale_core.api.game import date_at, stats_with
from farmtale_core.api.packs import systems_of
from farmtale_sim.lab.advantages import Advantages
from farmtale_sim.lab.audits import returns
from farmtale_sim.lab.audits.uses import Uses
from farmtale_sim.lab.comparison import CONFIDENCE
from farmtale_sim.lab.farm import Farm
from farmtale_sim.lab.investments import Investment, investments_of, within_reach
from farmtale_sim.lab.paybacks.designs import Design, design, sidelines, works_the_field
from farmtale_sim.lab.paybacks.forks import Equipment, Snapshot, trial, with_investments_frozen
from farmtale_sim.lab.paybacks.timing import Timing, timing_of
from farmtale_sim.lab.setup import Setup, Trial, check_size
from farmtale_sim.lab.subject import Run
from farmtale_sim.lab.workers import Workers
from farmtale_sim.terminal.text import counted

SMALL_FARM, LARGE_FARM = 18, 90
"""The optimizer's plots, unless it is told otherwise. One machine's gain shows only on a small
farm, and a tool's only on one that is more than a day's energy can water."""
_DAYS_TO_WATER = 1.5
_MOST_FORKS = 4


class Verdict(StrEnum):
    REPAYS = "repays"
    UNCLEAR = "unclear"
    """Its gain cannot be told from none."""
    NEVER = "never repays"
    """It gained nothing, and the audit shows that it could not repay even at its best."""
    NOT_MEASURED = "not measured"
    """The trial says nothing of the thing itself. Its note says why."""
    NOT_FOR_EARNING = "not meant to earn"


@attrs.frozen
class Payback:
    """`days` is None if it would never repay or was not measured, and so is either end of its
    interval."""

    kind: str
    cost: float
    verdict: Verdict
    days: float | None = None
    days_interval: tuple[float | None, float | None] = (None, None)
    gain: float | None = None
    """Profit a day, for one of them, once it has grown and while it is in season."""
    gain_interval: tuple[float, float] | None = None
    from_day: int | None = None
    note: str = ""


class _Morning(NamedTuple):
    """The plain farms, one for each seed, after some days."""

    farms: list[Snapshot]
    income: float
    """Since the start, on average."""


class _Span(NamedTuple):
    """The days for which a pair is played."""

    timing: Timing
    first_day: int
    earning_days: int
    """Those on which the thing has grown and is in season."""
    note: str


def payback(
    setup: Setup,
    only: Collection[str] = (),
    runs: int = 3,
    seed: int = 0,
    workers: Workers | None = None,
) -> dict[str, Payback]:
    """By id, cheapest first. The setup's `days` is how long each pair is played on for, unless
    the thing is too slow to show its gain by then."""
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
    timings = {name: timing_of(pack, name) for name in designs}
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
    profits = study.play(
        list(dict.fromkeys((mornings[name], equipment) for name, equipment in arms))
    )
    found = {it.id: Payback(it.kind, it.cost, Verdict.NOT_FOR_EARNING) for it in chosen}
    hopeless = cache(partial(_hopeless, pack, setup.subject.scenario))
    for name, plan in designs.items():
        pairs = zip(
            *(profits[mornings[name], it] for it in (plan.with_it, plan.without)), strict=True
        )
        span = study.span(plan, timings[name], mornings[name])
        gains = [(more - less) / plan.count / max(1, span.earning_days) for more, less in pairs]
        found[name] = _judged(pack, known[name], plan, gains, span, hopeless)
    return found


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
        """The first day on which a plain farm has earned its cost, and its season is ahead."""
        in_a_year = ceil(sum(self._pack.calendar.month_days) / self.days) if plan.seasons else 0
        forks = (self.days * n for n in range(1, max(_MOST_FORKS, in_a_year) + 1))
        earning = {day: self.span(plan, timing, day).earning_days for day in forks}
        days = [day for day in earning if earning[day] == max(earning.values())]
        return next((day for day in days if self._morning(day).income >= plan.cost), days[-1])

    def play(
        self, arms: Sequence[tuple[int, Equipment]]
    ) -> dict[tuple[int, Equipment], list[float]]:
        """The profit of each seed's farm, from each morning and with each set of equipment."""
        trials = [
            trial(self._setup, seed, farm, equipment)
            for day, equipment in arms
            for seed, farm in zip(self._seeds, self._morning(day).farms, strict=True)
        ]
        runs = list(self._run(trials, "Playing pairs"))
        profits, count = [it.metrics["profit"] for it in runs], len(self._seeds)
        return {arm: profits[n * count : (n + 1) * count] for n, arm in enumerate(arms)}

    def span(self, plan: Design, timing: Timing, first: int) -> _Span:
        played = timing.days_to_play(self.days)
        seconds = (self._first_second + (first + it) * DAY for it in timing.earning_days(played))
        seasons = (date_at(self._pack.calendar, it).season for it in seconds)
        earning_days = sum(not plan.seasons or it in plan.seasons for it in seasons)
        note = f"played for {played} days, as it is slow" if played > self.days else ""
        return _Span(timing, first, earning_days, note)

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


def _judged(
    pack: Pack,
    it: Investment,
    plan: Design,
    gains: list[float],
    span: _Span,
    hopeless: Callable[[], dict[str, str]],
) -> Payback:
    from scipy.special import stdtrit

    gain, count = fmean(gains), len(gains)
    half = float(stdtrit(count - 1, (1 + CONFIDENCE) / 2)) * stdev(gains) / sqrt(count)
    months = zip(pack.calendar.month_days, pack.calendar.month_seasons, strict=True)
    idle_days = sum(days for days, season in months if plan.seasons and season not in plan.seasons)

    def days_at(rate: float) -> float | None:
        if rate <= 0 or verdict is Verdict.NOT_MEASURED:
            return None
        working_days = sum(pack.calendar.month_days) - idle_days
        days = span.timing.idle_days + plan.cost / rate
        return round(days + idle_days * (days // working_days), 1)

    low, high = gain - half, gain + half
    verdict = Verdict.REPAYS if low > 0 else Verdict.UNCLEAR
    notes = [
        plan.note,
        f"counted for {', '.join(sorted(plan.seasons))} alone" if plan.seasons else "",
        span.note,
    ]
    if high <= 0 and (proof := hopeless().get(it.id)):
        verdict = Verdict.NEVER
        notes.append(proof)
    elif doubt := _doubt(span, gain if high <= 0 else None):
        verdict = Verdict.NOT_MEASURED
        notes.append(doubt)
    return Payback(
        it.kind,
        round(plan.cost, 2),
        verdict,
        days_at(gain),
        (days_at(high), days_at(low)),
        round(gain, 2),
        (round(low, 2), round(high, 2)),
        span.first_day + 1,
        "; ".join(filter(None, notes)),
    )


def _doubt(span: _Span, sure_loss: float | None) -> str:
    """Why the pairs cannot show what it is worth, if they cannot."""
    if span.earning_days < span.timing.least_earning_days:
        return f"it was in season for only {counted(span.earning_days, 'day')}; try more --days"
    if sure_loss == 0:
        return "the bot earned the same with it, so perhaps did not use it"
    return "the bot played worse with it, though it could have left it unused" if sure_loss else ""
