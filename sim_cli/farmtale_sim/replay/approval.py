"""Rewriting a baseline, unless the log no longer does what it is for."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import TextIO

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.storage.baselines import (
    BaselineReader,
    BaselineWriter,
    baseline_of,
    describe,
    record,
    vitals,
)
from farmtale_core.storage.files import reporting
from farmtale_core.storage.logs import Expect, Hold, Log
from farmtale_core.storage.output import Output, backup_name
from farmtale_sim.replay.baseline_changes import changes, changes_in_part, commands_are
from farmtale_sim.replay.failures import Failure
from farmtale_sim.replay.outcomes import refusal_in
from farmtale_sim.replay.playing import LogPlayer, Played, Unmet
from farmtale_sim.replay.verify import unmet, verify
from farmtale_sim.terminal.text import counted, game_time

_EDIT_IT = "If that was meant, edit that line of the log or record again, and then approve."


class _Vetoed(Exception):
    """The log no longer does what it is for, so its baseline stays as it is."""


class _NewRefusals:
    """Those that the old baseline does not hold, and that no `expect` line names.

    A command is known by its words and by how often those came before, so that editing the log
    elsewhere does not make an old refusal look new.
    """

    def __init__(self, old_baseline: Path) -> None:
        self._old: set[tuple[str, int]] = set()
        self._seen = Counter[str]()
        self._found: list[Failure] = []
        with suppress(BadInput):  # a baseline that is missing or damaged vouches for no more
            for line in BaselineReader(old_baseline).records():
                command = self._counted(str(line["did"]))
                if refusal_in(line["events"]):
                    self._old.add(command)
        self._seen.clear()

    def _counted(self, did: str) -> tuple[str, int]:
        self._seen[did] += 1
        return did, self._seen[did]

    def note(self, play: LogPlayer, did: str) -> None:
        if self._counted(did) not in self._old and play.refused:
            what = f"`{did}` ({play.refused})"
            self._found.append(Failure(play.line, game_time(play.timeline.game), what))

    def veto(self, play: LogPlayer) -> None:
        if new := [it for it in self._found if it.line not in play.named]:
            what = (
                f"{commands_are(len(new))} newly refused, from {new[0].what};"
                " if that is meant, add --allow-refusals"
            )
            raise _Vetoed(attrs.evolve(new[0], what=what))


def approve(
    log: Log, pack: Pack, allow_refusals: bool = False, force: bool = False, keep_old: bool = False
) -> Failure | str:
    """The old baseline stays whole unless the new one is. Returns what changed."""
    if not force and _still_holds(log, pack):
        return "play is unchanged, so its baseline is left alone"
    play, path = LogPlayer.begin(log, pack), baseline_of(log.path)
    refusals = _NewRefusals(path)
    try:
        with Output(force=True) as output:
            file = output.open(path)
            lines, refused = [], 0
            for step in written(play, file):
                if isinstance(step, Unmet):
                    raise _Vetoed(attrs.evolve(unmet(play, step), advice=_EDIT_IT))
                lines.append(play.line)
                refused += play.refused is not None
                refusals.note(play, describe(step[0]))
            if not allow_refusals:
                refusals.veto(play)
            made = f"{counted(len(lines), 'command')}, {refused:,} refused"
            if not path.exists():
                return f"new baseline: {made}"
            kept = f"; kept the old baseline as {keep(path, output).name}" if keep_old else ""
            try:
                return changes(path, Path(file.name), lines) + kept
            except BadInput:
                return f"{changes_in_part(path, Path(file.name), lines)}; now {made}{kept}"
    except _Vetoed as veto:
        failure: Failure = veto.args[0]
        return attrs.evolve(failure, what=f"not approved: {failure.what}")


def written(play: LogPlayer, file: TextIO) -> Iterator[Played | Unmet]:
    """Each step, once it is in the baseline. After the last, the file is whole and can be read."""
    writer = BaselineWriter(file, play.timeline.game)
    for step in play:
        if not isinstance(step, Unmet):
            writer.add(record(*step, vitals(play.timeline.game)), play.timeline.game)
        yield step
    writer.finish(play.timeline.game)
    file.flush()


def keep(path: Path, output: Output) -> Path:
    with reporting(path):
        output.write(kept := backup_name(path), path.read_bytes())
    return kept


def _still_holds(log: Log, pack: Pack) -> bool:
    """Whether the baseline is of these very commands, and a replay would pass."""
    with suppress(BadInput):
        if baseline_of(log.path).exists() and not verify(log, pack):
            if log.header.hold is Hold.TICKS:
                return True
            held = (it["did"] for it in BaselineReader(baseline_of(log.path)).records())
            sent = (describe(it) for _, it in log.lines() if not isinstance(it, Expect))
            return all(old == new for old, new in zip_longest(held, sent))
    return False
