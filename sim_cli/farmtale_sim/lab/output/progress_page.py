"""The part of a simulation's page that tells of livelihoods, hours, firsts and things to buy."""

from itertools import accumulate, groupby

from farmtale_sim.lab.hours import ASLEEP
from farmtale_sim.lab.output.page import Bars, Chart, Curve, Figure, Page, Table, text
from farmtale_sim.lab.run_report import ALL_AFFORDABLE
from farmtale_sim.lab.simulation import Simulation
from farmtale_sim.terminal.text import counted

_MOST_NAMED = 8


def progress_page(result: Simulation) -> Page:
    income, hours = result.flows("income"), result.flows("hours")
    shares = [
        (name, gold, Figure(f"{gold / sum(income.values()):.0%}")) for name, gold in income.items()
    ]
    usual = [
        (round(day), name)
        for name, day in result.first_days().items()
        if 2 * result.firsts[name].total() >= result.finished
    ]
    by_day = [
        (day, ", ".join(it[1] for it in its)) for day, its in groupby(usual, lambda it: it[0])
    ]
    note = "Those that at least half of the runs had, on their mean days."
    tables = [
        Table("Income by livelihood", ("livelihood", "gold", "share"), shares),
        Table("Where the day's hours go", ("spent on", "hours a day"), list(hours.items())),
        Table("Firsts", ("day", "first"), by_day, note),
    ]
    days = range(1, len(result.days) + 1)
    new = (sum(it[day] for it in result.firsts.values()) / result.finished for day in days)
    awake = {name: it for name, it in hours.items() if name != ASLEEP}
    bars = (
        Bars("Income by livelihood", income, unit="gold"),
        Bars("Where the waking hours go", awake, unit="game hours a day"),
    )
    charts: list[Chart] = [it for it in bars if it.values]
    charts.append(Curve("Firsts so far", "day", days, list(accumulate(new))))
    return Page("", _answer(result), tables, charts)


def _answer(result: Simulation) -> list[str]:
    means = {name: text(round(it.estimate.at_least, 1)) for name, it in result.metrics.items()}
    answer = [
        f"Profit: {means['profit']}. Firsts: {means['firsts']}. "
        f"Most days without one: {means['longest_without_first']}."
    ]
    affordable = result.metrics[ALL_AFFORDABLE]
    if affordable.mean is not None:
        answer.append(
            f"By day {means[ALL_AFFORDABLE]}, it has or can afford one of every tool, machine,"
            " animal and building, and of everything that a task asks it to buy."
        )
    elif reached := affordable.count - affordable.missed:
        answer.append(f"Gold runs out of uses in {reached} of {affordable.count} runs.")
    else:
        answer.append(f"Gold still has uses after {counted(len(result.days), 'day')}.")
    if names := [name for name, _ in result.lacks.most_common()]:
        rest = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
        answer.append(f"It still lacks {', '.join(names[:_MOST_NAMED])}{rest}.")
    return answer
