"""Repairing one log: when that is allowed, and what is said if it is not.

A repair alone makes a log pass only if today's code still plays the baseline under its own pack,
and every outcome is as it was. Anything more takes `--approve`.
"""

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.storage.baselines import baseline_of
from farmtale_core.storage.files import reporting
from farmtale_core.storage.logs import Hold, Log, PackChoice
from farmtale_sim.replay.approval import approve
from farmtale_sim.replay.diagnosis import diagnose
from farmtale_sim.replay.failures import KEEP_IN_FULL, Divergence, Failure
from farmtale_sim.replay.old_rules import in_play, is_hashed, old_pack, own_pack, pack_changes
from farmtale_sim.replay.playing import Crashed
from farmtale_sim.replay.repair.blame import blame
from farmtale_sim.replay.repair.rewriting import rewritten
from farmtale_sim.replay.repair.search import Stuck, search
from farmtale_sim.replay.repair.stretches import LogEdited, has_the_same_deeds, stretches
from farmtale_sim.replay.repair.trials import TrialCrashed
from farmtale_sim.replay.repair.writing import write
from farmtale_sim.replay.verify import verify


def repair(log: Log, pack: Pack, choice: PackChoice, approved: bool = False) -> Failure | str:
    if not (failure := verify(log, pack)):
        return "it needs no repair"
    if not baseline_of(log.path).exists():
        return _refused(failure, "only a baseline tells what the player meant, and it has none")
    try:
        meant = stretches(log, pack)
    except LogEdited:
        return _of_an_edited_log(log, pack, choice, failure, approved)
    if not approved and (doubt := doubt_of_the_code(log, pack, choice, failure)):
        return doubt
    try:
        plans = search(meant, log.start(pack))
    except TrialCrashed as crash:
        line, entry = crash.args
        raise Crashed(log, line or failure.line, entry) from crash.__cause__
    if isinstance(plans, Stuck):
        stuck = blame(plans, meant)
        diagnose(stuck, log, choice, pack)
        return stuck
    with reporting(log.path):
        text = rewritten(log.path.read_bytes(), meant, plans)
    outcome = write(log, pack, choice, text, approved)
    if isinstance(outcome, Failure):
        diagnose(outcome, log, choice, pack)
    return outcome


def _refused(failure: Failure, why: str, advice: str = "") -> Failure:
    return attrs.evolve(failure, what=f"not repaired, as {why}: {failure.what}", advice=advice)


def _of_an_edited_log(
    log: Log, pack: Pack, choice: PackChoice, failure: Failure, approved: bool
) -> Failure | str:
    """Its baseline cannot tell what the new lines meant."""
    if not has_the_same_deeds(log):
        why = "its deeds are not its baseline's"
        advice = "Restore the log or, if the edit was meant, replay with --approve alone."
    elif approved:
        return approve(log, pack, keep_old=True)
    elif log.path.with_name(f"{log.path.name}.bak").exists():
        why = "it has already been repaired, or edited, since its baseline was made"
        advice = "Accept it with --approve, or restore the log from its newest .bak file."
    else:
        why = "its walking or waiting has been edited since its baseline was made"
        advice = "Accept it with --approve, or restore the log."
    diagnose(failure, log, choice, pack)
    return _refused(failure, why, advice)


def doubt_of_the_code(log: Log, pack: Pack, choice: PackChoice, found: Failure) -> Failure | None:
    """A bug that slows a crop or a walk could be waited out, and would then never be seen.

    The old pack sets the old pace, so under it even a log held to outcomes must match its ticks.
    """
    log = log.held_to(Hold.TICKS)
    changes, source = pack_changes(log, pack, log.pack_source(choice))
    undone, not_undone = old_pack(source, changes)
    if undone and not (then := _failure(log, undone)):
        return None
    if changes and choice != PackChoice() and (own := own_pack(log)) and not _failure(log, own):
        return None
    found = then if undone and then else found
    why = "it fails under its baseline's own pack too, so the code changed"
    advice = "If that was meant, add --approve to --repair."
    if isinstance(found, Divergence):
        not_undone = in_play(not_undone, log, undone or pack, found)
    if not_undone:
        lost = ", ".join(it.key for it in not_undone[:3])
        lack = "knows only a hash of" if is_hashed(not_undone[0]) else "cannot put back"
        why = f"its baseline {lack} {lost}, so a change in the code is not ruled out"
        advice = (
            f"To rule it out, {KEEP_IN_FULL}, and then repair on the new one."
            " Or add --approve to --repair, which takes the code on trust."
        )
    return Failure(found.line, "", _refused(found, why, advice).text())


def _failure(log: Log, pack: Pack) -> Failure | None:
    try:
        return verify(log, pack)
    except Crashed as crash:
        return Failure.of_crash(crash)
    except BadInput as error:  # the log names something that this pack does not have
        return Failure(log.header_line, "", str(error))
