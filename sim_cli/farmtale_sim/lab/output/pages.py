"""How a simulation, the crops and an audit are laid out as pages."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean

from farmtale_core.pack.things import ItemKind
from farmtale_sim.lab.audits import ACCEPTED_FILE
from farmtale_sim.lab.audits.finding import Finding
from farmtale_sim.lab.crops import MERITS, CropFigures, best_at
from farmtale_sim.lab.diary import Day
from farmtale_sim.lab.output.page import (
    Bars,
    Chart,
    Curve,
    Flows,
    Page,
    Table,
    text,
)
from farmtale_sim.lab.simulation import Simulation
from farmtale_sim.wording import counted

_MOST_DAYS_LISTED = 14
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


def _words(name: str) -> str:
    return name.replace("_", " ")
