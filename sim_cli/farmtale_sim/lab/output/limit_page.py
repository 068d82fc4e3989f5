"""How the limit is laid out as a page."""

from collections import Counter

from farmtale_sim.lab.limits import Limit, Week
from farmtale_sim.lab.output.page import Bars, Chart, Curve, Page, Table, text

_MOST_NAMED, _MOST_BARS = 5, 12
_ALWAYS = ("gold", "energy", "hour")
_ERRANDS = ("buy", "sell", "gift")


def limit_page(title: str, limit: Limit) -> Page:
    weeks = dict(enumerate(limit.weeks, 1))
    plan = [(n, round(it.income), round(it.profit), _listed(_work(it))) for n, it in weeks.items()]
    binds = [
        (n, *(it.binds.get(name, 0) for name in _ALWAYS), _listed(_others(it), 2))
        for n, it in weeks.items()
    ]
    note = (
        "The gold that the limit would gain from one more on each day of that week, or from one"
        " more gold as it begins."
    )
    tables = [
        Table("The plan", ("week", "income", "profit", "what is done most, and how often"), plan),
        Table("What binds", ("week", *_ALWAYS, "room"), binds, note),
        Table("It leaves out", ("a player could gain by",), [(it,) for it in limit.leaves_out]),
        Table("It grants", ("no player has",), [(it,) for it in limit.grants]),
    ]
    answer = [f"No player can make more than {text(round(limit.profit))} profit on average."]
    for name in _ALWAYS[1:]:
        number = max(weeks, key=lambda n: weeks[n].binds.get(name, 0))
        if worth := weeks[number].binds.get(name):
            answer.append(f"In week {number}, one more {name} a day is worth {text(worth)} gold.")
    return Page(title, answer, tables, _charts(limit))


def _charts(limit: Limit) -> list[Chart]:
    numbers, done = range(1, len(limit.weeks) + 1), dict[str, float]()
    for week in limit.weeks:
        done |= {name: done.get(name, 0) + times for name, times in _work(week).items()}
    charts: list[Chart] = [Curve("Income", "week", numbers, [it.income for it in limit.weeks])]
    if most := {name: round(times) for name, times in Counter(done).most_common(_MOST_BARS)}:
        charts.append(Bars("What is done most", dict(most)))
    for name in _ALWAYS:
        if any(worths := [it.binds.get(name, 0) for it in limit.weeks]):
            what = "One more gold" if name == "gold" else f"One more {name} a day"
            charts.append(Curve(f"{what} is worth", "week", numbers, worths))
    return charts


def _work(week: Week) -> dict[str, float]:
    """Without the trade and the strokes that only serve it."""
    return {
        name: times
        for name, times in week.plan.items()
        if name.partition(" ")[0] not in _ERRANDS and " with " not in name
    }


def _others(week: Week) -> dict[str, float]:
    return {name: worth for name, worth in week.binds.items() if name not in _ALWAYS}


def _listed(amounts: dict[str, float], most: int = _MOST_NAMED) -> str:
    first = list(amounts.items())[:most]
    return "; ".join(f"{name} {text(round(it, None if it >= 10 else 1))}" for name, it in first)
