"""Naming the line that keeps a log from being repaired, which may lie before the one that stuck."""

from collections.abc import Sequence
from itertools import takewhile

from farmtale_core.api.data import HOUR
from farmtale_core.storage.baselines import describe
from farmtale_core.storage.logs import Expect
from farmtale_sim.replay.failures import Failure
from farmtale_sim.replay.outcomes import refusal_in
from farmtale_sim.replay.repair.search import StretchSteps, Stuck
from farmtale_sim.replay.repair.stretches import Stretch, gist
from farmtale_sim.systems.bundled import ADAPTERS
from farmtale_sim.terminal.text import counted, event_text, game_time

_Done = Sequence[tuple[Stretch, StretchSteps]]


def blame(stuck: Stuck, stretches: Sequence[Stretch]) -> Failure:
    stretch, trial, game, plans = stuck
    done = list(zip(stretches, plans, strict=False))
    uneven = [*takewhile(lambda it: not it[1].is_even, reversed(done))][::-1]
    if found := _gone_through(uneven) or _put_off(done):
        first, change = found
        what = f"`{_did(first)}` {change}, after which `{_did(stretch)}` on line {stretch.line}"
        return Failure(
            first.line, "", f"cannot be repaired: {what} {trial.missed}. Nothing was written"
        )
    needs = (it.deed_needed(game, stretch.point) for it in ADAPTERS if stretch.point)
    need = next(filter(None, needs), None)
    why = f"{need}, which repair cannot add" if need else "no walking or waiting was found to help"
    what = f"cannot be repaired: `{_did(stretch)}` {trial.missed}, and {why}. Nothing was written"
    if uneven:
        what += f"\n  outcomes differ from line {uneven[0][0].line} on"
    return Failure(stretch.line, game_time(trial.after.game), what)


def _gone_through(done: _Done) -> tuple[Stretch, str] | None:
    for stretch, plan in done:
        if (reason := refusal_in(stretch.end_events)) and not (plan.refused or plan.withdrawn):
            return stretch, f"is no longer refused ({reason})"
    return None


def _put_off(done: _Done) -> tuple[Stretch, str] | None:
    """A deed that had to wait for hours, which the player never made up."""
    late = [*takewhile(lambda it: it[1].late_ticks >= HOUR, reversed(done))][::-1]
    before = done[-len(late) - 1][1].late_ticks if len(late) < len(done) else 0
    for stretch, plan in late:
        if stretch.point and (hours := (plan.late_ticks - before) // HOUR) > 0:
            point = event_text(gist(stretch.point))
            return stretch, f"gives `{point}` only {counted(hours, 'hour')} later"
        before = plan.late_ticks
    return None


def _did(stretch: Stretch) -> str:
    entry = (stretch.end or stretch.steps[-1]).entry
    assert not isinstance(entry, Expect)
    return describe(entry)
