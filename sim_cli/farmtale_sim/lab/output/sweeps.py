"""How a sweep is laid out as a page."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

from farmtale_sim.lab.output.page import (
    BOUND_NOTE,
    Bars,
    Chart,
    Curve,
    Figure,
    HeatMap,
    Page,
    Table,
    percent,
    text,
)
from farmtale_sim.lab.running_stats import may_be_luck
from farmtale_sim.lab.sweeping import Point, Sweep
from farmtale_sim.terminal.text import counted

K = TypeVar("K")
_MOST_POINTS_LISTED = 60
_LUCK = "That could be luck: add --runs, or try the two ends with compare."


class _Mark(NamedTuple):
    """One point of a chart. With no height, all that is known is a bound, which is not drawn."""

    values: Mapping[str, Any]
    height: float | None
    margin: float = 0


def sweep_page(title: str, result: Sweep) -> Page:
    metric, points = result.metrics[0], [point for point in result.points if point.metrics]
    answer = [f"{counted(result.resumed, 'run')} had finished before."] * bool(result.resumed)
    if not points:
        return Page(title, [*answer, "No run finished."], [], (), result.failures.lines())
    short = [name for name in result.metrics if any(it.metrics[name].missed for it in points)]
    tables, charts = [_means(points, result.metrics, short)], list[Chart]()
    answer += _span(points, metric)
    answer += [_shortfall(points, name) for name in short]
    if len(result.ranking) > 1 and _varies(points, metric):
        heading, method = f"What matters to {metric}", "Any rest is their joint effect."
        if result.noise_floor is not None:
            method = f"Estimated from the sample. Noise floor: {text(100 * result.noise_floor)}%."
        if metric in short:
            method += " From the bounds, so a delay past the last day is not seen."
        shares = {path: 100 * share for path, share in result.ranking.items()}
        tables.append(Table(heading, ("value", "% of variance"), list(shares.items()), method))
        charts.append(Bars(f"{heading}, in % of its variance", shares))
        # A grid has no noise floor, and would name a winner among differences that are all luck.
        if result.noise_floor is not None or _LUCK not in answer:
            answer += _what_matters(result.ranking, result.noise_floor)
    if empty := [point for point in result.points if not point.metrics]:
        answer.append(
            f"There is no ranking, as it needs every point: no run finished at "
            f"{counted(len(empty), 'point')}, such as {_values(empty[0].values)}."
        )
    paths, tallies = list(result.ranking or points[0].values), [p.metrics[metric] for p in points]
    marks = [_Mark(p.values, it.mean, it.margin) for p, it in zip(points, tallies, strict=True)]
    label = f"{metric}, where every run reaches it," if metric in short else metric
    charts += _charts(label, marks, paths, result.sampled)
    if metric in short and any(it.estimate.reached for it in tallies):
        marks = [_Mark(it.values, 100 * it.metrics[metric].estimate.reached) for it in points]
        charts += _charts(f"% of runs that reach {metric},", marks, paths, result.sampled)
    return Page(title, answer, tables, charts, result.failures.lines())


def _means(points: Sequence[Point], metrics: Sequence[str], short: Sequence[str]) -> Table:
    """Each of the `short` metrics is followed by the share of runs that reached it."""
    columns, rows = list(points[0].values), []
    for name in metrics:
        columns += [name, "reached"] if name in short else [name]
    for point in points[:_MOST_POINTS_LISTED]:
        row = list(point.values.values())
        for name in metrics:
            mean = point.metrics[name].estimate
            row += [mean, Figure(percent(mean.reached))] if name in short else [mean]
        rows.append(row)
    more = len(points) - _MOST_POINTS_LISTED
    notes = [f"And {more:,} more: --csv and --json hold them all."] * (more > 0)
    return Table("Means", columns, rows, " ".join(notes + [BOUND_NOTE] * bool(short)))


def _varies(points: Sequence[Point], metric: str) -> bool:
    return len({text(point.metrics[metric].estimate) for point in points}) > 1


def _span(points: Sequence[Point], metric: str) -> list[str]:
    def size(point: Point) -> tuple[bool, float]:
        mean = point.metrics[metric].estimate
        return not mean.reached, mean.at_least

    lowest, highest = min(points, key=size), max(points, key=size)
    low, high = lowest.metrics[metric], highest.metrics[metric]
    if not _varies(points, metric):
        stays = f"None of these changes {metric}: it stays at {text(high.estimate)}."
        return [] if high.missed else [stays]
    said = f"{metric} goes from {text(low.estimate)} to {text(high.estimate)}, highest at "
    return [f"{said}{_values(highest.values)}.", *[_LUCK] * may_be_luck(low, high)]


def _shortfall(points: Sequence[Point], metric: str) -> str:
    tallies = [point.metrics[metric] for point in points]
    missed, runs = sum(it.missed for it in tallies), sum(it.count for it in tallies)
    if missed == runs:
        return f"{metric} is never reached, at any point: add --days."
    return f"{metric} is not reached in {missed:,} of {counted(runs, 'run')}: add --days."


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


def _charts(label: str, marks: Sequence[_Mark], paths: Sequence[str], sampled: bool) -> list[Chart]:
    charts = [_effect(label, marks, path, sampled) for path in paths]
    if not sampled:
        charts += [_heat_map(label, marks, *pair) for pair in combinations(paths[:3], 2)]
    return [chart for chart in charts if chart]


def _effect(label: str, marks: Sequence[_Mark], path: str, sampled: bool) -> Chart | None:
    title, numeric = (
        f"{label} by {path}",
        all(type(it.values[path]) in (int, float) for it in marks),
    )
    found = _grouped(marks, lambda values: values[path] if numeric else text(values[path]))
    groups = {key: mean for key, mean in found.items() if mean}
    if len(groups) < min(2, len(found)):  # what is left would show no trend
        return None
    if not numeric:
        return Bars(title, {key: height for key, (height, _) in groups.items()})
    x: list[Any] = sorted(groups)
    y = [groups[key][0] for key in x]
    band = [(height - margin, height + margin) for height, margin in map(groups.__getitem__, x)]
    return Curve(title, path, x, y, () if sampled else band, not sampled, "two standard errors")


def _heat_map(label: str, marks: Sequence[_Mark], across: str, down: str) -> Chart | None:
    groups = _grouped(marks, lambda values: (text(values[across]), text(values[down])))
    if not any(groups.values()):
        return None
    cells = {key: mean[0] if mean else None for key, mean in groups.items()}
    return HeatMap(f"{label} by {across} and {down}", across, down, cells)


def _grouped(
    marks: Sequence[_Mark], key: Callable[[Mapping[str, Any]], K]
) -> dict[K, tuple[float, float] | None]:
    """Each group's mean height and margin, or None unless all its heights are known."""
    groups = defaultdict(list)
    for mark in marks:
        groups[key(mark.values)].append(mark)
    return {name: _mean(group) for name, group in groups.items()}


def _mean(marks: Sequence[_Mark]) -> tuple[float, float] | None:
    heights = [it.height for it in marks if it.height is not None]
    return (
        (fmean(heights), fmean(it.margin for it in marks)) if len(heights) == len(marks) else None
    )


def _values(values: Mapping[str, object]) -> str:
    return ", ".join(f"{path}={text(value)}" for path, value in values.items())
