"""Putting a repaired log and its baseline in place, and saying what differs."""

import shlex
from pathlib import Path

import attrs

from farmtale_core import Pack
from farmtale_core.storage.baselines import baseline_of
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.output import Output
from farmtale_sim.replay.approval import keep, written
from farmtale_sim.replay.baseline_changes import command_changes, end_changes, rule_changes
from farmtale_sim.replay.failures import Divergence, Failure
from farmtale_sim.replay.outcome_check import outcome_failures
from farmtale_sim.replay.playing import LogPlayer, Unmet
from farmtale_sim.replay.repair.rewriting import Rewritten
from farmtale_sim.terminal.text import counted, event_text

_MOST_SHOWN = 5


def write(
    log: Log, pack: Pack, choice: PackChoice, new: Rewritten, approved: bool
) -> Failure | str:
    """The new log is judged as any log is, from its file, before it takes the old one's place."""
    baseline, said = baseline_of(log.path), "no line needed changing"
    with Output(force=True) as output:
        draft = log
        if new.changed:
            draft = attrs.evolve(log, path=output.write(log.path, new.text))
            kept = keep(log.path, output)
            said = f"repaired {counted(new.changed, 'line')}, and kept the old log as {kept.name}"
        found = outcome_failures(LogPlayer.begin(draft, pack), baseline)
        unmet = any(not isinstance(it, Divergence) for it in found)
        if unmet or (found and not approved):
            return _unapproved(found, said, unmet, _caution(choice) if new.changed else [])
        play, file = LogPlayer.begin(draft, pack), output.open(baseline)
        lines = [play.line for step in written(play, file) if not isinstance(step, Unmet)]
        both = baseline, Path(file.name)
        commands = [] if new.changed else command_changes(*both, lines)
        ends, fields = end_changes(*both)
        verdict = "these came out differently (- before, + now):"
        rows = [
            f"{said}; {verdict if found else 'the deeds have the same outcomes'}",
            *(f"  {row}" for row in _report(found)),
            *commands,
            *(["; ".join(ends)] if ends else []),
            *fields,
            *rule_changes(*both),
            f"The old baseline is kept as {keep(baseline, output).name}.",
            *_caution(choice),
        ]
    return "\n  ".join(rows)


def _unapproved(found: list[Failure], said: str, unmet: bool, caution: list[str]) -> Failure:
    first, *rows = _report(found)
    first = first.removeprefix(f"line {found[0].line}: ")
    key = " (- before, + now)" * any(row.startswith(("  -", "  +")) for row in rows)
    edit = "edit the expect line, then " * unmet
    advice = [
        f"{said[0].upper()}{said[1:]}. The baseline is as it was.",
        *caution,
        f"If that was meant, {edit}replay with --approve.",
    ]
    return Failure(
        found[0].line, "", "\n    ".join([first + key, *rows]), advice="\n  ".join(advice)
    )


def _caution(choice: PackChoice) -> list[str]:
    words = choice.words()
    said = (
        f"From now on the log holds only with `{shlex.join(words)}`."
        " For plain `replay`, put that in the pack or in the log's header."
    )
    return [said] if words else []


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
