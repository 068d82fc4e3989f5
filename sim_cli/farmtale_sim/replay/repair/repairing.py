"""Repairing one log: when that is allowed, what is written, and what is said.

A repair alone makes a log pass only if today's code still plays the baseline under its own pack,
and every outcome is as it was. Anything more takes `--approve`.
"""

from pathlib import Path

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.storage.baselines import BaselineWriter, baseline_of, describe, record, vitals
from farmtale_core.storage.files import reporting
from farmtale_core.storage.logs import Expect, Log, PackChoice
from farmtale_core.storage.output import Output, backup_name
from farmtale_sim.replay.approval import approve
from farmtale_sim.replay.diagnosis import diagnose
from farmtale_sim.replay.failures import APPROVE, Divergence, Failure
from farmtale_sim.replay.old_rules import in_play, is_hashed, old_pack, own_pack, pack_changes
from farmtale_sim.replay.outcome_check import outcome_failures
from farmtale_sim.replay.playing import Crashed, Playthrough
from farmtale_sim.replay.repair.rewriting import Rewritten, rewritten
from farmtale_sim.replay.repair.search import Stuck, search
from farmtale_sim.replay.repair.stretches import LogEdited, stretches
from farmtale_sim.replay.repair.trials import TrialCrashed
from farmtale_sim.replay.verify import verify
from farmtale_sim.terminal.text import counted, event_text, game_time

_MOST_SHOWN = 5


def repair(log: Log, pack: Pack, choice: PackChoice, approved: bool = False) -> Failure | str:
    if not (failure := verify(log, pack)):
        return "it needs no repair"
    if not baseline_of(log.path).exists():
        return _refused(failure, "only a baseline tells what the player meant, and it has none")
    try:
        meant = list(stretches(log))
    except LogEdited:
        if approved:  # as after an earlier repair whose outcomes differed
            return approve(log, pack)
        diagnose(failure, log, choice, pack)
        return _refused(
            failure, "the baseline is of other commands, so cannot tell what these meant"
        )
    if not approved and (doubt := _doubt_of_the_code(log, pack, choice, failure)):
        return doubt
    try:
        plans = search(meant, log.start(pack))
    except TrialCrashed as crash:
        line, entry = crash.args
        raise Crashed(log, line or failure.line, entry) from crash.__cause__
    if isinstance(plans, Stuck):
        stuck = _stuck(plans)
        diagnose(stuck, log, choice, pack)
        return stuck
    with reporting(log.path):
        text = rewritten(log.path.read_bytes(), meant, plans)
    outcome = _write(log, pack, text, approved)
    if isinstance(outcome, Failure):
        diagnose(outcome, log, choice, pack)
    return outcome


def _refused(failure: Failure, why: str) -> Failure:
    return attrs.evolve(failure, what=f"not repaired, as {why}: {failure.what}")


def _doubt_of_the_code(log: Log, pack: Pack, choice: PackChoice, found: Failure) -> Failure | None:
    """A bug that slows a crop or a walk could be waited out, and would then never be seen."""
    changes, source = pack_changes(log, pack, log.pack_source(choice))
    undone, not_undone = old_pack(source, changes)
    if undone and not (then := _failure(log, undone)):
        return None
    if changes and choice != PackChoice() and (own := own_pack(log)) and not _failure(log, own):
        return None
    found = then if undone and then else found
    why = "it fails under its baseline's own pack too, so the code changed"
    if isinstance(found, Divergence):
        not_undone = in_play(not_undone, log, undone or pack, found)
    if not_undone:
        lost = ", ".join(it.key for it in not_undone[:3])
        lack = "knows only a hash of" if is_hashed(not_undone[0]) else "cannot put back"
        why = f"its baseline {lack} {lost}, so a change in the code is not ruled out"
    refused = _refused(found, why)
    what = refused.text().removesuffix(f"\n  {APPROVE}")
    return Failure(found.line, "", f"{what}\n  If that was meant, add --approve to --repair.")


def _failure(log: Log, pack: Pack) -> Failure | None:
    try:
        return verify(log, pack)
    except Crashed as crash:
        return Failure.of_crash(crash)
    except BadInput as error:  # the log names something that this pack does not have
        return Failure(log.header_line, "", str(error))


def _stuck(stuck: Stuck) -> Failure:
    stretch, trial = stuck
    entry = (stretch.end or stretch.steps[-1]).entry
    assert not isinstance(entry, Expect)
    what = (
        f"cannot be repaired: `{describe(entry)}` {trial.missed}, and no walking or waiting"
        " was found to help. Nothing was written"
    )
    return Failure(stretch.line, game_time(trial.after.game), what)


def _write(log: Log, pack: Pack, new: Rewritten, approved: bool) -> Failure | str:
    """The new log is judged as any log is, from its file, before it takes the old one's place."""
    baseline, said = baseline_of(log.path), "no line needed changing"
    with Output(force=True) as output:
        draft = log
        if new.changed:
            draft = attrs.evolve(log, path=output.write(log.path, new.text))
            kept = _keep(log.path, output)
            said = f"repaired {counted(new.changed, 'line')}, and kept the old log as {kept.name}"
        found = outcome_failures(Playthrough.begin(draft, pack), baseline)
        unmet = [it for it in found if not isinstance(it, Divergence)]
        rows = _report(found)
        differing = "\n    ".join([f"{said}; these came out differently (- before, + now):", *rows])
        if unmet or (found and not approved):
            advice = "edit the expect line, then " * bool(unmet) + "replay with --approve"
            what = f"{differing}\n  The baseline is as it was. If that was meant, {advice}."
            return Failure(found[0].line, "", what)
        if new.changed:
            _keep(baseline, output)
        play = Playthrough.begin(draft, pack)
        writer = BaselineWriter(output.open(baseline), play.timeline.game)
        for step in play.commands():
            writer.add(record(*step, vitals(play.timeline.game)), play.timeline.game)
        writer.finish(play.timeline.game)
    return differing if found else f"{said}; every outcome is as it was"


def _keep(path: Path, output: Output) -> Path:
    with reporting(path):
        output.write(kept := backup_name(path), path.read_bytes())
    return kept


def _report(found: list[Failure]) -> list[str]:
    """The first few, and the last two, which tell how the log ends."""
    rows = [_rows(it) for it in found]
    if (more := len(rows) - _MOST_SHOWN) > 1:
        rows[_MOST_SHOWN - 2 : -2] = [[f"... and {more:,} more lines"]]
    return [row for some in rows for row in some]


def _rows(failure: Failure) -> list[str]:
    rows = f"line {failure.line}: {failure.what}".splitlines()
    if isinstance(failure, Divergence):
        for sign, it in (("-", failure.expected), ("+", failure.actual)):
            rows += [
                f"  {sign} {event_text(e)}" for e in (it["events"] if it else ())[:_MOST_SHOWN]
            ]
        rows += [f"  {it.text()}" for it in failure.state[: _MOST_SHOWN * 2]]
    return rows
