"""How a simulation is laid out as a page."""

from farmtale_core.api.packs import ItemKind
from farmtale_sim.lab.estimates import Estimate
from farmtale_sim.lab.output.page import BOUND_NOTE, Chart, Curve, Figure, Flows, Page, Table, text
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
    numbers, holds = range(1, len(days) + 1), result.band_holds
    charts: list[Chart] = [
        Curve(name, "day", numbers, [it[n] for it in days], result.band(figure), band_holds=holds)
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
        (
            name,
            _to_tenths(it.estimate),
            it.least,
            it.most,
            Figure(f"{it.count - it.missed} of {it.count}"),
        )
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
