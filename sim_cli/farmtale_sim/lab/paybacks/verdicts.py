"""What the pairs of farms show about one investment. Only a gain that lasts is projected."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import accumulate
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

import attrs

from farmtale_core import Pack
from farmtale_sim.lab.comparison import CONFIDENCE
from farmtale_sim.lab.investments import Investment, days_a_year
from farmtale_sim.lab.paybacks.designs import Design
from farmtale_sim.lab.paybacks.timing import Span
from farmtale_sim.terminal.text import counted

_FADED = 0.5
"""A gain has dried up if its later days clearly bring less than this share of its earlier ones."""

Lead = Sequence[float]
"""How far one of the thing has put its farm ahead of the other, after 0, 1, 2 and more days."""


class Verdict(StrEnum):
    REPAYS = "repays"
    OVER_A_YEAR = "takes over a year"
    """It clearly gains, but too little to count as repaying."""
    UNCLEAR = "unclear"
    """Its gain cannot be told from none."""
    NEVER = "never repays"
    """It gained nothing that lasts, and the audit shows that it could not repay at its best."""
    NOT_MEASURED = "not measured"
    """The trial says nothing of the thing itself. Its note says why."""
    NOT_FOR_EARNING = "not meant to earn"


@attrs.frozen
class Payback:
    """`days` is None if it would never repay or was not measured, and so is either end of its
    interval."""

    kind: str
    cost: float
    verdict: Verdict
    days: float | None = None
    days_interval: tuple[float | None, float | None] = (None, None)
    gain: float | None = None
    """Profit a day, for one of them, once it has grown and while it is in season. Of a gain that
    dries up, it is what was left in the later half of the trial."""
    gain_interval: tuple[float, float] | None = None
    from_day: int | None = None
    """The day of the game on which its trial began."""
    note: str = ""


class _Mean(NamedTuple):
    low: float
    middle: float
    high: float


class _Reading(NamedTuple):
    verdict: Verdict
    gain: _Mean
    days: Sequence[float | None] = (None, None, None)
    """At the low end of the gain's interval, its middle and its high end."""
    note: str = ""


Proof = Callable[[], str | None]
"""Why the thing could not repay even at its best, if the audit can tell."""


def judge(
    pack: Pack, it: Investment, plan: Design, span: Span, leads: Sequence[Lead], proof: Proof
) -> Payback:
    gain = _mean([lead[-1] / max(1, len(span.earning_days)) for lead in leads])
    early, late = zip(*(_early_and_late(span, lead) for lead in leads), strict=True)
    fall = _mean([_FADED * before - after for before, after in zip(early, late, strict=True)])
    # Crops come again, and a poor season for them is no sign that the gain has ended.
    dries_up = plan.runs_out or (fall.low > 0 and not plan.through_crops)
    if gain.high <= 0 and (why := proof()):
        found = _Reading(Verdict.NEVER, gain, note=why)
    elif doubt := _doubt(span, gain):
        found = _Reading(Verdict.NOT_MEASURED, gain, note=doubt)
    elif gain.middle > 0 and dries_up:
        found = _as_seen(plan, leads, _mean(late), proof)
    else:
        found = _projected(pack, plan, span, gain)
    seasons = f"counted for {', '.join(sorted(plan.seasons))} alone" if plan.seasons else ""
    (most, days, least), (low, middle, high) = found.days, (round(x, 2) for x in found.gain)
    return Payback(
        it.kind,
        round(plan.cost, 2),
        found.verdict,
        days,
        (least, most),
        middle,
        (low, high),
        span.first_day + 1,
        "; ".join(filter(None, (plan.note, seasons, span.note, found.note))),
    )


def _projected(pack: Pack, plan: Design, span: Span, gain: _Mean) -> _Reading:
    year = days_a_year(pack)
    idle_days = year - days_a_year(pack, plan.seasons)

    def days_at(rate: float) -> float | None:
        if rate <= 0:
            return None
        days = span.timing.idle_days + plan.cost / rate
        return round(days + idle_days * (days // (year - idle_days)), 1)

    days = [days_at(it) for it in gain]
    if gain.low <= 0:
        return _Reading(Verdict.UNCLEAR, gain, days)
    return _Reading(Verdict.OVER_A_YEAR if (days[1] or 0) > year else Verdict.REPAYS, gain, days)


def _as_seen(plan: Design, leads: Sequence[Lead], late: _Mean, proof: Proof) -> _Reading:
    """For a gain that dries up: it repays only if it had done so by the end of the trial."""
    by_day = [_mean(it) for it in zip(*leads, strict=True)]
    low, middle, high = (_day_repaid(it, plan.cost) for it in zip(*by_day, strict=True))
    total = f"{by_day[-1].middle:,.0f} in {counted(len(by_day) - 1, 'day')}"
    note = f"its gain of {total} dries up, so is not projected"
    if high is not None:
        verdict = Verdict.UNCLEAR if low is None else Verdict.REPAYS
        return _Reading(verdict, late, (low, middle, high), note)
    if why := proof():
        return _Reading(Verdict.NEVER, late, note=f"{note}; {why}")
    return _Reading(Verdict.NOT_MEASURED, late, note=f"{note}; try more --days")


def _day_repaid(lead: Lead, cost: float) -> int | None:
    """The first from which it stays ahead by its cost."""
    day = 1 + max((day for day, gold in enumerate(lead) if gold < cost), default=0)
    return day if day < len(lead) else None


def _early_and_late(span: Span, lead: Lead) -> tuple[float, float]:
    """Its gain a day in the first and in the last half of its earning days, in whole batches.

    A lead counts only as far as it is kept to the end. The rest comes of one farm harvesting or
    selling a day before the other.
    """
    kept = list(accumulate(reversed(lead), min))[::-1]
    days, batch = span.earning_days, span.timing.batch_days or 1
    if not (half := len(days) // batch // 2 * batch):
        return (lead[-1] / max(1, len(days)),) * 2
    early, late = (sum(kept[n + 1] - kept[n] for n in it) for it in (days[:half], days[-half:]))
    return early / half, late / half


def _doubt(span: Span, gain: _Mean) -> str:
    """Why the pairs cannot show what it is worth, if they cannot."""
    if (days := len(span.earning_days)) < span.timing.least_earning_days:
        return f"it was in season for only {counted(days, 'day')}; try more --days"
    if gain.high > 0:
        return ""
    if gain.middle == 0:
        return "the bot earned the same with it, so perhaps did not use it"
    return "the bot played worse with it, though it could have left it unused"


def _mean(values: Sequence[float]) -> _Mean:
    from scipy.special import stdtrit

    middle, count = fmean(values), len(values)
    half = float(stdtrit(count - 1, (1 + CONFIDENCE) / 2)) * stdev(values) / sqrt(count)
    return _Mean(middle - half, middle, middle + half)
