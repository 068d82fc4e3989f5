"""How the limit is laid out as a page."""

from collections import Counter
from collections.abc import Iterator

from farmtale_core.crafting import MAKING_AND_SELLING
from farmtale_core.trade import BUYING, SELLING
from farmtale_sim.lab.limits import Limit, Week
from farmtale_sim.lab.output.page import Bars, Chart, Curve, Page, Table, text

_MOST_NAMED, _MOST_OTHERS, _MOST_BARS = 5, 3, 12
_ALWAYS = ("gold", "energy", "hour")
_ERRANDS = (BUYING, SELLING, "gift")
_MAKE_AND_SELL = "make and sell"


def limit_page(title: str, limit: Limit) -> Page:
    weeks = dict(enumerate(limit.weeks, 1))
    gaps = [(it,) for it in limit.leaves_out]
    favours = [(it,) for it in limit.grants]
    tables = [
        _plan(weeks),
        _investments(weeks),
        _binds(weeks),
        Table("What the limit leaves out", ("a real player could also gain from",), gaps),
        Table("Why real play earns less", ("the limit assumes that",), favours),
    ]
    answer = [f"No player can make more than {text(round(limit.profit))} profit on average."]
    answer += [f"That is without what any {kind} brings." for kind in limit.skilled]
    return Page(title, [*answer, *_most_wanted(weeks)], tables, _charts(limit))


def _plan(weeks: dict[int, Week]) -> Table:
    most = {n: list(_work(it).items())[:_MOST_NAMED] for n, it in weeks.items()}
    rows = [
        (n, round(it.income), round(it.profit), "; ".join(_counted(*each) for each in most[n]))
        for n, it in weeks.items()
    ]
    sells = any(name.startswith(_MAKE_AND_SELL) for work in most.values() for name, _ in work)
    note = f'"{_MAKE_AND_SELL}" is one step for goods whose price depends on their ingredients.'
    columns = ("week", "income", "profit", "what is done most (times)")
    return Table("The plan", columns, rows, note if sells else "")


def _investments(weeks: dict[int, Week]) -> Table:
    rows = [
        (n, "; ".join(_counted(*each) for each in it.invests.items()))
        for n, it in weeks.items()
        if it.invests
    ]
    return Table("What it invests in", ("week", "bought or made (how many)"), rows)


def _binds(weeks: dict[int, Week]) -> Table:
    rows = [
        (n, _one_more(name), f"{text(it.binds[name])} gold")
        for n, it in weeks.items()
        for name in (*(each for each in _ALWAYS if each in it.binds), *_others(it)[:_MOST_OTHERS])
    ]
    note = (
        "The gold that the limit would gain from having one more throughout that week, or one more"
        " gold as the week begins."
    )
    return Table("What holds the player back", ("week", "one more", "is worth"), rows, note)


def _most_wanted(weeks: dict[int, Week]) -> Iterator[str]:
    """Gold, energy, hours and the scarcest other thing, each in the week when it is worth most."""
    others = {name: None for it in weeks.values() for name in _others(it)[:1]}
    for names in (*([it] for it in _ALWAYS), others):
        found = [(it.binds.get(name, 0), n, name) for n, it in weeks.items() for name in names]
        worth, week, name = max(found, key=lambda it: it[0], default=(0, 0, ""))
        if worth:
            yield f"In week {week}, one more {_one_more(name)} is worth {text(worth)} gold."


def _one_more(name: str) -> str:
    return f"{name} a day" if name in ("energy", "hour") else name


def _charts(limit: Limit) -> list[Chart]:
    numbers, done = range(1, len(limit.weeks) + 1), dict[str, float]()
    for week in limit.weeks:
        done |= {name: done.get(name, 0) + times for name, times in _work(week).items()}
    charts: list[Chart] = [Curve("Income", "week", numbers, [it.income for it in limit.weeks])]
    if most := {name: round(times) for name, times in Counter(done).most_common(_MOST_BARS)}:
        charts.append(Bars("What is done most", dict(most)))
    for name in _ALWAYS:
        if any(worths := [it.binds.get(name, 0) for it in limit.weeks]):
            charts.append(Curve(f"One more {_one_more(name)} is worth", "week", numbers, worths))
    return [it for it in charts if len(numbers) > 1 or not isinstance(it, Curve)]


def _work(week: Week) -> dict[str, float]:
    """Without the trade and the strokes that only serve it."""
    return {
        name.replace(MAKING_AND_SELLING, _MAKE_AND_SELL): times
        for name, times in week.plan.items()
        if name.partition(" ")[0] not in _ERRANDS and " with " not in name
    }


def _others(week: Week) -> list[str]:
    """What else binds, such as land. The dearest first."""
    return [name for name in week.binds if name not in _ALWAYS]


def _counted(name: str, times: float) -> str:
    return f"{name} ({text(round(times, None if times >= 10 else 1 if times >= 0.1 else 2))})"
