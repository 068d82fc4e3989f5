"""How paybacks are laid out as a page."""

from collections.abc import Mapping

from farmtale_sim.lab.output.page import Bars, Chart, Figure, Page, Table, text
from farmtale_sim.lab.paybacks.verdicts import Payback, Verdict


def payback_page(title: str, found: Mapping[str, Payback]) -> Page:
    tried = {name: it for name, it in found.items() if it.gain is not None}
    tried = dict(sorted(tried.items(), key=lambda it: (it[1].days is None, it[1].days, it[0])))
    rows = [
        (name, round(it.cost), it.gain, *_when(it), it.from_day, it.note)
        for name, it in tried.items()
    ]
    columns = ("investment", "cost", "gain a day", "days", "95% interval", "from day", "note")
    note = (
        'Each is tried on a farm that has no others. "From day" is when its trial began, not when'
        " it could first be bought. Days past those played are projected."
    )
    by_verdict = {it: [name for name in found if found[name].verdict is it] for it in Verdict}
    answer = [] if found else ["The pack has no tool, machine, animal or building to buy."]
    if sure := {name: it for name, it in tried.items() if it.verdict is Verdict.REPAYS}:
        name = next(iter(sure))
        answer.append(f"The quickest to repay is {name}, in {_days(sure[name].days)} days.")
    for verdict, words in (
        (Verdict.OVER_A_YEAR, "Over a year to repay"),
        (Verdict.UNCLEAR, "No gain beyond noise, which more --runs would lessen"),
        (Verdict.NEVER, "Never repaid by this bot"),
        (Verdict.NOT_MEASURED, "Not measured, for the reason in the note"),
        (Verdict.NOT_FOR_EARNING, "Not meant to earn, as no yield, price or effort changes"),
    ):
        if by_verdict[verdict]:
            answer.append(f"{words}: {', '.join(by_verdict[verdict])}.")
    days = {name: it.days or 0 for name, it in sure.items()}
    gains = {name: it.gain or 0 for name, it in tried.items()}
    intervals = {name: it.gain_interval or (0, 0) for name, it in tried.items()}
    charts: list[Chart] = [
        it
        for it in (
            Bars("Days to repay, of those that clearly do", days, unit="days"),
            Bars("Gain a day, with its 95% interval", gains, intervals, "gold"),
        )
        if it.values
    ]
    return Page(title, answer, [Table("Days to repay", columns, rows, note)], charts)


def _days(days: float | None) -> Figure:
    return Figure("never" if days is None else text(days if days < 10 else round(days)))


def _when(it: Payback) -> tuple[Figure, Figure]:
    """Its days, and their interval. Only a clear verdict says "never"."""
    if it.verdict is Verdict.NOT_MEASURED:
        return Figure("unknown"), Figure("")
    is_unknown = it.days is None and it.verdict is Verdict.UNCLEAR
    span = Figure(" to ".join(dict.fromkeys(map(_days, it.days_interval))))
    return Figure("unknown") if is_unknown else _days(it.days), span
