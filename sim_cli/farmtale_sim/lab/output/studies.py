"""How a sweep, a comparison and a tuning are laid out as pages."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import Any

from farmtale_sim.lab.comparison import CONFIDENCE, Comparison, Difference
from farmtale_sim.lab.output.page import (
    Bars,
    Chart,
    Curve,
    Figure,
    HeatMap,
    Page,
    Table,
    text,
)
from farmtale_sim.lab.sweeping import Point, Sweep
from farmtale_sim.lab.tally import may_be_luck
from farmtale_sim.lab.tuning import Attempt, Tuning
from farmtale_sim.wording import counted

_MOST_POINTS_LISTED = 60
_THE_REST = "the rest count as the day after the last, so add --days."


def sweep_page(title: str, result: Sweep) -> Page:
    metric, paths = result.metrics[0], list(result.ranking or result.points[0].values)
    points = [point for point in result.points if point.metrics]
    rows = [(*p.values.values(), *(p.metrics[m].mean for m in result.metrics)) for p in points]
    more = len(rows) - _MOST_POINTS_LISTED
    note = f"And {more:,} more: --csv and --json hold them all." if more > 0 else ""
    columns = (*result.points[0].values, *result.metrics)
    shares = {path: 100 * share for path, share in result.ranking.items()}
    heading = f"What matters to {metric}"
    method = "Any rest is their joint effect."
    if result.noise_floor is not None:
        method = f"Estimated from the sample. Noise floor: {text(100 * result.noise_floor)}%."
    tables = [
        Table("Means", columns, rows[:_MOST_POINTS_LISTED], note),
        Table(
            heading, ("value", "% of variance"), list(shares.items()) if paths[1:] else [], method
        ),
    ]
    answer = [f"{counted(result.resumed, 'run')} had finished before."] * bool(result.resumed)
    charts: list[Chart] = []
    if points:
        low, high = (pick(points, key=lambda p: p.metrics[metric].mean) for pick in (min, max))
        least, most = (text(it.metrics[metric].mean) for it in (low, high))
        if least == most:
            answer.append(f"None of these changes {metric}: it stays at {most}.")
        else:
            answer.append(
                f"{metric} goes from {least} to {most}, highest at {_values(high.values)}."
            )
            if may_be_luck(low.metrics[metric], high.metrics[metric]):
                answer.append("That could be luck: add --runs, or try the two ends with compare.")
            if len(shares) > 1:
                answer += _what_matters(result.ranking, result.noise_floor)
                charts.append(Bars(f"{heading}, in % of its variance", shares))
        if empty := [point for point in result.points if not point.metrics]:
            answer.append(
                f"There is no ranking, as it needs every point: no run finished at "
                f"{counted(len(empty), 'point')}, such as {_values(empty[0].values)}."
            )
        charts += [_effect(points, path, metric, result.sampled) for path in paths]
        for across, down in () if result.sampled else combinations(paths[:3], 2):
            cells = defaultdict(list)
            for it in points:
                cells[text(it.values[across]), text(it.values[down])].append(
                    it.metrics[metric].mean
                )
            means = {key: fmean(values) for key, values in cells.items()}
            charts.append(HeatMap(f"{metric} by {across} and {down}", across, down, means))
    return Page(title, answer or ["No run finished."], tables, charts, result.failures.lines())


def _what_matters(ranking: Mapping[str, float], floor: float | None) -> list[str]:
    first, second, *_ = ranking
    if floor is None:
        return [f"{first} matters most."]
    if ranking[first] <= floor:
        return ["No value stands above the noise floor: add --samples or --runs."]
    said = [f"{first} matters most."]
    if ranking[second] > floor > ranking[first] - ranking[second]:
        said = [f"{first} and {second} both matter, and are too close to rank: add --samples."]
    if lost := [path for path, share in ranking.items() if share <= floor]:
        said.append(f"Not told from noise: {', '.join(lost)}.")
    return said


def _effect(points: Sequence[Point], path: str, metric: str, sampled: bool) -> Chart:
    groups, title = defaultdict(list), f"{metric} by {path}"
    numeric = all(type(point.values[path]) in (int, float) for point in points)
    for point in points:
        value = point.values[path]
        groups[value if numeric else text(value)].append(point.metrics[metric])
    means = {key: fmean(it.mean for it in tallies) for key, tallies in groups.items()}
    if not numeric:
        return Bars(title, means)
    x: list[Any] = sorted(groups)
    band = [(means[n] - (luck := fmean(it.margin for it in groups[n])), means[n] + luck) for n in x]
    y = [means[n] for n in x]
    return Curve(title, path, x, y, () if sampled else band, not sampled, "two standard errors")


def comparison_page(title: str, result: Comparison) -> Page:
    found = result.differences
    sentences = [_verdict(name, it) for name, it in found.items()]
    rows = [(name, *_figures(it)) for name, it in found.items()]
    columns = ("metric", "A", "B", "B - A", "at least", "at most")
    note = f"Each interval has {CONFIDENCE:.0%} confidence, from {result.pairs} paired seeds."
    scale = {name: 100 / abs(it.a) for name, it in found.items() if it.a and it.verdict != "never"}
    chart = Bars(
        "B against A, in %, with confidence intervals",
        {name: found[name].change * by for name, by in scale.items()},
        {name: (found[name].low * by, found[name].high * by) for name, by in scale.items()},
    )
    tables, answer = [Table("Means", columns, rows, note)], sentences or ["Too few runs finished."]
    return Page(title, answer, tables, [chart] * bool(scale), result.failures.lines())


def _verdict(name: str, it: Difference) -> str:
    if it.verdict == "never":
        return f"{name} is never reached, in A or in B: add --days."
    if it.verdict == "same":
        said = f"{name} is the same on every seed."
    elif it.verdict == "noise":
        said = f"The difference in {name} is noise: these runs cannot tell A from B."
    else:
        share = f" ({abs(it.change / it.a):.1%})" if it.a else ""
        said = f"{name} is {it.verdict} in B, by {text(abs(it.change))}{share}."
    if min(it.reached_a, it.reached_b) < 1:
        shares = f"{_percent(it.reached_a)} of A's runs and {_percent(it.reached_b)} of B's"
        said += f" But it is reached in {shares}; {_THE_REST}"
    return said


def _figures(it: Difference) -> list[Figure | None]:
    means = ((it.a, it.reached_a), (it.b, it.reached_b))
    gaps = (it.change, it.low, it.high)
    return [
        *(Figure(text(mean) if reached else "never") for mean, reached in means),
        *(None if it.verdict == "never" else Figure(text(gap)) for gap in gaps),
    ]


def _percent(share: float) -> str:
    return f"{text(round(100 * share, 2))}%"


def tuning_page(title: str, result: Tuning, written: str | None) -> Page:
    best, tried = result.best, counted(len(result.attempts), "attempt")
    rows = [
        (it.text, _mean(best, it.metric), _mean(result.fresh, it.metric)) for it in result.targets
    ]
    tables = [
        Table(
            "Values" if result.met else "Nearest values", ("path", "value"), [*best.values.items()]
        ),
        Table("Targets", ("target", "mean", "on fresh seeds"), rows),
    ]
    answer = [f"Not met in {tried}, so nothing was written. Widen the ranges or add --attempts."]
    if result.met:
        answer = [f"Met after {tried}. Wrote {written}."]
        if result.fresh.miss:
            answer.append("Fresh seeds miss a target, so luck played a part: try more --runs.")
    for attempt, runs in ((best, "the runs"), (result.fresh, "the runs on fresh seeds")):
        short = {name: share for name, share in attempt.reached.items() if share < 1}
        for name, share in short.items():
            answer.append(f"{name} is reached in {_percent(share)} of {runs}; {_THE_REST}")
    return Page(title, answer, tables, _attempt_charts(result), result.failures.lines())


def _mean(attempt: Attempt, metric: str) -> float | Figure | None:
    return Figure("never") if attempt.reached.get(metric) == 0 else attempt.means.get(metric)


def _attempt_charts(result: Tuning) -> list[Chart]:
    done, charts = [it for it in result.attempts if it.means], list[Chart]()
    for path in result.best.values:
        x = [it.values[path] for it in done]
        for metric in result.best.means if all(type(n) in (int, float) for n in x) else ():
            y = [it.means[metric] for it in done]
            charts.append(Curve(f"{metric} by {path}", path, x, y, joined=False))
    return charts


def _values(values: Mapping[str, object]) -> str:
    return ", ".join(f"{path}={text(value)}" for path, value in values.items())
