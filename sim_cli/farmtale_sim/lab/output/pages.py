"""How a simulation, the crops and an audit are laid out as pages."""

from collections import Counter
from collections.abc import Mapping, Sequence

from farmtale_core.api.packs import ItemKind
from farmtale_sim.lab.audits import ACCEPTED_FILE
from farmtale_sim.lab.audits.finding import Finding
from farmtale_sim.lab.crops import MERITS, CropFigures, best_at
from farmtale_sim.lab.estimates import Estimate
from farmtale_sim.lab.output.page import BOUND_NOTE, Bars, Chart, Curve, Flows, Page, Table, text
from farmtale_sim.lab.output.progress_page import progress_page
from farmtale_sim.lab.run_report import Day
from farmtale_sim.lab.simulation import Simulation
from farmtale_sim.terminal.text import counted

_IDLE_DAYS_TOLD = 2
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
    more = progress_page(result)
    tables += more.tables
    charts += more.charts
    means = {name: text(_to_tenths(it.estimate)) for name, it in result.metrics.items()}
    spread = f" (from {text(gold.least)} to {text(gold.most)})" if gold.deviation else ""
    answer = [
        f"It ends with {means['gold']} gold{spread}, after "
        f"{means['harvests']} harvests and {means['hours_per_day']} game hours of play a day."
    ]
    if result.metrics["goals"].mean:
        answer.append(
            f"Goals met: {means['goals']}. Most days without one: {means['longest_wait']}."
        )
    answer += more.answer
    for reason, runs_by_day in result.setbacks.items():
        if (idle := runs_by_day.total() / result.finished) >= _IDLE_DAYS_TOLD:
            when = f"between days {min(runs_by_day)} and {max(runs_by_day)}"
            answer.append(f"The bot was idle or blocked on {idle:.0f} days {when}: {reason}.")
    if result.metrics["refused"].mean:
        answer.append(f"Commands refused: {means['refused']}. `run` on one of its --logs says why.")
    return Page(title, answer, tables, charts, result.failures.lines())


def _milestones(result: Simulation) -> Table:
    """Tasks finished in play, and affording each tool and the dearest thing. `--json` has all."""
    pack = result.setup.build()
    items = [name for name, item in pack.items.items() if item.kind is ItemKind.TOOL]
    items += sorted(pack.items, key=lambda name: -pack.items[name].price)[:1]
    tasks = [
        name for name, days in result.milestones.items() if name.startswith("task.") and max(days)
    ]
    shown = {name: result.metrics[name] for name in (*(f"affords.{it}" for it in items), *tasks)}
    rows = [
        (name, _to_tenths(it.estimate), it.least, it.most, f"{it.count - it.missed} of {it.count}")
        for name, it in shown.items()
    ]
    rows.sort(key=lambda row: (row[1].at_least, row[0]))
    notes = [BOUND_NOTE] * any(0 < it.missed < it.count for it in shown.values())
    if left := sum(f"task.{name}" not in result.milestones for name in pack.tasks):
        notes.append(f"Not listed: {counted(left, 'task')} that no run finished.")
    return Table(
        "Milestones", ("milestone", "mean day", "first", "last", "runs"), rows, " ".join(notes)
    )


def _to_tenths(mean: Estimate) -> Estimate:
    return Estimate(round(mean.at_least, 1), mean.reached)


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
    if scarce := [name for name, it in crops.items() if not it.seed_on_sale]:
        answer.append(f"Passed over, as the seed is not on sale when needed: {', '.join(scarce)}.")
    if rivals := {name: gold for name, gold in ripe.items() if name not in scarce}:
        best = [name for name, gold in rivals.items() if gold == max(rivals.values())]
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
    kinds = Counter(row[0] for row in rows[False])
    return Page(title, answer, tables, [Bars("Findings of each kind", dict(kinds))] * bool(kinds))


def _words(name: str) -> str:
    return name.replace("_", " ")
