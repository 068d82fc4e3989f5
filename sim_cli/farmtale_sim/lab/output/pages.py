"""How each kind of result is laid out as a page."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import Any

import attrs

from farmtale_core.pack.things import ItemKind
from farmtale_sim.lab.audits import ACCEPTED_FILE
from farmtale_sim.lab.audits.finding import Finding
from farmtale_sim.lab.comparison import CONFIDENCE, Comparison
from farmtale_sim.lab.crops import MERITS, CropFigures, best_at
from farmtale_sim.lab.diary import Day
from farmtale_sim.lab.output.page import (
    Bars,
    Chart,
    Curve,
    Figure,
    Flows,
    HeatMap,
    Page,
    Table,
    text,
)
from farmtale_sim.lab.simulation import Simulation
from farmtale_sim.lab.sweeping import Point, Sweep
from farmtale_sim.lab.tally import may_be_luck
from farmtale_sim.lab.tuning import Tuning
from farmtale_sim.wording import counted

_MOST_DAYS_LISTED, _MOST_POINTS_LISTED = 14, 60
_CURVES = ("Gold", "Energy at bedtime", "Stock, at its sale value", "Harvests")


def simulation_page(title: str, result: Simulation) -> Page:
    if not result.finished:
        return Page(title, ["No run finished."], [], (), result.failures.lines())
    days, gold = result.days, result.metrics["gold"]
    every = -(-len(days) // _MOST_DAYS_LISTED)
    listed = [(n, *day) for n, day in enumerate(days, 1) if n % every == 0 or n in (1, len(days))]
    tables = [Table("The mean run, as each day ends", ("day", *Day._fields), listed)]
    charts: list[Chart] = [
        Curve(name, "day", range(1, len(days) + 1), [it[n] for it in days], result.band(figure))
        for n, (name, figure) in enumerate(zip(_CURVES, Day._fields, strict=True))
    ]
    tables.append(_milestones(result))
    for what in ("gold", "energy"):
        if flows := result.flows(what):
            heading = f"Where {what} comes from and goes"
            tables.append(Table(heading, ("flow", what), list(flows.items())))
            charts.append(Flows(heading, flows))
    means = {name: text(round(tally.mean, 1)) for name, tally in result.metrics.items()}
    spread = f" (from {text(gold.least)} to {text(gold.most)})" if gold.least < gold.most else ""
    answer = [
        f"It ends with {means['gold']} gold{spread}, after "
        f"{means['harvests']} harvests and {means['hours_per_day']} game hours of play a day."
    ]
    if result.metrics["goals"].mean:
        answer.append(
            f"Goals met: {means['goals']}. Most days without one: {means['longest_wait']}."
        )
    if result.metrics["refused"].mean:
        answer.append(f"Commands refused: {means['refused']}. `run` on one of its --logs says why.")
    return Page(title, answer, tables, charts, result.failures.lines())


def _milestones(result: Simulation) -> Table:
    """Every task, and affording each tool and the dearest thing. `--json` has every item."""
    pack, rows = result.setup.build(), []
    items = [name for name, item in pack.items.items() if item.kind is ItemKind.TOOL]
    items.append(max(pack.items, key=lambda name: pack.items[name].price))
    tasks = [name for name in result.milestones if name.startswith("task.")]
    for name in dict.fromkeys([*(f"affords.{item}" for item in items), *tasks]):
        days = result.milestones.get(name, Counter())
        mean = round(fmean(days.elements()), 1) if days else None
        ends = min(days, default=None), max(days, default=None)
        rows.append((name, mean, *ends, f"{days.total()} of {result.finished}"))
    rows.sort(key=lambda row: (row[1] is None, row[1], row[0]))
    return Table("Milestones", ("milestone", "mean day", "first", "last", "runs"), rows)


def crops_page(title: str, crops: Mapping[str, CropFigures], notes: Sequence[str]) -> Page:
    rows = [
        (name, it.harvests, *(getattr(it, merit) for merit in MERITS)) for name, it in crops.items()
    ]
    labels = ("gold/day", "gold/energy", "gold/action", "energy back", "ripe in days", "seed")
    note = "Energy back is what eating the harvest restores, for each point that growing it took."
    niches = []
    for name, figures in crops.items():
        wins = [
            _words(merit) + ("" if len(when) == len(figures.seasons) else f" in {', '.join(when)}")
            for merit, when in best_at(crops, name).items()
        ]
        seasons = "all" if len(figures.seasons) == 4 else ", ".join(figures.seasons)
        niches.append((name, seasons, figures.sale_price, "; ".join(wins) or "nothing"))
    ripe = {name: it.gold_per_day for name, it in crops.items() if it.gold_per_day is not None}
    answer = [f"{name} gives no harvest in that time." for name in crops if name not in ripe]
    if ripe:
        best = [name for name, gold in ripe.items() if gold == max(ripe.values())]
        answer.append(f"The most gold per day is {text(ripe[best[0]])}, from {', '.join(best)}.")
    charts = [
        Bars(_words(merit).capitalize(), {name: getattr(crops[name], merit) or 0 for name in ripe})
        for merit in list(MERITS)[:4]
        if ripe
    ]
    tables = [
        Table("One plot, no rain", ("crop", "harvests", *labels), rows, note),
        Table(
            "What each is best at, in its seasons",
            ("crop", "seasons", "sells for", "best at"),
            niches,
        ),
    ]
    return Page(title, [*answer, *notes] or ["The pack has no crops."], tables, charts)


def audit_page(title: str, findings: Sequence[Finding], logs: Sequence[str | None]) -> Page:
    rows: dict[bool, list[tuple[str, ...]]] = {False: [], True: []}
    for it, log in zip(findings, logs, strict=True):
        evidence = it.accepted or it.evidence + (f"\n{log}" if log else "")
        rows[bool(it.accepted)].append((it.kind, it.subject, evidence))
    tables = [
        Table("Findings", ("kind", "subject", "evidence"), rows[False]),
        Table("Accepted by the pack", ("kind", "subject", "reason"), rows[True]),
    ]
    answer = [f"{counted(len(rows[False]), 'finding')}, and {len(rows[True])} accepted."]
    if rows[False]:
        answer.append(f"To accept one, name it in the pack's {ACCEPTED_FILE}.")
        if not any(logs) and any(it.proof for it in findings):
            answer.append("--logs DIR writes short logs that show them.")
    return Page(title, answer, tables)


def sweep_page(title: str, result: Sweep) -> Page:
    metric, paths = result.metrics[0], list(result.ranking or result.points[0].values)
    points = [point for point in result.points if point.metrics]
    rows = [(*p.values.values(), *(p.metrics[m].mean for m in result.metrics)) for p in points]
    more = len(rows) - _MOST_POINTS_LISTED
    note = f"And {more:,} more: --csv and --json hold them all." if more > 0 else ""
    columns = (*result.points[0].values, *result.metrics)
    shares = {path: 100 * share for path, share in result.ranking.items()}
    heading = f"What matters to {metric}"
    method = "Estimated from the sample." if result.sampled else "Any rest is their joint effect."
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
                answer.append(f"{paths[0]} matters most.")
                charts.append(Bars(f"{heading}, in % of its variance", shares))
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
    found, sentences = result.differences, []
    for name, it in found.items():
        if it.verdict == "same":
            sentences.append(f"{name} is the same on every seed.")
        elif it.verdict == "noise":
            sentences.append(f"The difference in {name} is noise: these runs cannot tell A from B.")
        else:
            share = f" ({abs(it.change / it.a):.1%})" if it.a else ""
            sentences.append(f"{name} is {it.verdict} in B, by {text(abs(it.change))}{share}.")
    rows = [(n, *(Figure(text(x)) for x in attrs.astuple(it))) for n, it in found.items()]
    columns = ("metric", "A", "B", "B - A", "at least", "at most")
    note = f"Each interval has {CONFIDENCE:.0%} confidence, from {result.pairs} paired seeds."
    scale = {name: 100 / abs(it.a) for name, it in found.items() if it.a}
    chart = Bars(
        "B against A, in %, with confidence intervals",
        {name: found[name].change * by for name, by in scale.items()},
        {name: (found[name].low * by, found[name].high * by) for name, by in scale.items()},
    )
    tables, answer = [Table("Means", columns, rows, note)], sentences or ["Too few runs finished."]
    return Page(title, answer, tables, [chart] * bool(scale), result.failures.lines())


def tuning_page(title: str, result: Tuning, written: str | None) -> Page:
    best, tried = result.best, counted(len(result.attempts), "attempt")
    rows = [
        (it.text, best.means.get(it.metric), result.recheck.get(it.metric)) for it in result.targets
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
        if not all(it.met_by(result.recheck.get(it.metric)) for it in result.targets):
            answer.append("Fresh seeds miss a target, so luck played a part: try more --runs.")
    return Page(title, answer, tables, _attempt_charts(result), result.failures.lines())


def _attempt_charts(result: Tuning) -> list[Chart]:
    done, charts = [it for it in result.attempts if it.means], list[Chart]()
    for path in result.best.values:
        x = [it.values[path] for it in done]
        for metric in result.best.means if all(type(n) in (int, float) for n in x) else ():
            y = [it.means[metric] for it in done]
            charts.append(Curve(f"{metric} by {path}", path, x, y, joined=False))
    return charts


def _words(name: str) -> str:
    return name.replace("_", " ")


def _values(values: Mapping[str, object]) -> str:
    return ", ".join(f"{path}={text(value)}" for path, value in values.items())
