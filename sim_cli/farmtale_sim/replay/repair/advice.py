"""Whether a failure is worth repairing, found by repairing the lines around it."""

from collections import deque
from itertools import islice

from farmtale_core import BadInput, Pack
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_sim.replay.failures import Cause, Divergence
from farmtale_sim.replay.outcomes import tally
from farmtale_sim.replay.playing import Crashed, LogPlayer
from farmtale_sim.replay.repair.repairing import doubt_of_the_code
from farmtale_sim.replay.repair.search import Stuck, search
from farmtale_sim.replay.repair.stretches import LogEdited, Stretch, stretches_and_stops
from farmtale_sim.replay.repair.trials import TrialCrashed

_STRETCHES_EACH_SIDE = 8
_PACE_KEYS = ("tick", "level", "x", "y")


def repair_could_help(found: Divergence, log: Log, pack: Pack, choice: PackChoice) -> bool:
    """Whether the pack changed the pace, and the old outcomes can be had back at that line."""
    if found.cause is not Cause.PACK_CHANGED:
        return False
    try:
        before, after = _around(found.line, log, pack)
        near = [*before, *after]
        if not after:
            return False
        first = near[0].steps[0].line if near[0].steps else near[0].line
        play = LogPlayer.begin(log, pack, first - 1)
        deque(play, 0)
        plans = search(near, play.timeline.game)
    except (BadInput, Crashed, LogEdited, TrialCrashed):
        return False
    if isinstance(plans, Stuck) or not any(it.is_even for it in plans[len(before) :]):
        return False
    is_rewritten = any(plan.steps != it.steps for plan, it in zip(plans, near, strict=True))
    is_of_pace = is_rewritten or _differs_in_pace(found, pack)
    return is_of_pace and not doubt_of_the_code(log, pack, choice, found)


def _differs_in_pace(found: Divergence, pack: Pack) -> bool:
    if not (then := found.expected) or not (now := found.actual):
        return False
    old, new = then["events"], now["events"]
    is_retimed = old != new and tally(old, pack) == tally(new, pack)
    return is_retimed or any(then.get(key) != now.get(key) for key in _PACE_KEYS)


def _around(line: int, log: Log, pack: Pack) -> tuple[list[Stretch], list[Stretch]]:
    """Some stretches that end before a line, and some from the one that holds it on."""
    before, rest = (
        deque[Stretch]((), _STRETCHES_EACH_SIDE),
        filter(None, stretches_and_stops(log, pack)),
    )
    for it in rest:
        if it.line >= line:
            return [*before], [it, *islice(rest, _STRETCHES_EACH_SIDE)]
        before.append(it)
    return [*before], []
