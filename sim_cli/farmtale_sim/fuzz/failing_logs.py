"""Shrinking any log that fails, whatever way it fails, to one that fails the same way."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from functools import partial
from itertools import islice
from pathlib import Path

import attrs

from farmtale_core import BadInput, Pack, Timeline
from farmtale_core.api.game import NEVER
from farmtale_core.api.tools import Entry, refusal
from farmtale_core.storage.attempts import Attempt, attempts_in, format_attempt
from farmtale_core.storage.baselines import (
    BaselineReader,
    BaselineWriter,
    baseline_of,
    describe,
    head,
    record,
    vitals,
)
from farmtale_core.storage.logs import Expect, Header, Hold, Log, PackChoice, format_line
from farmtale_core.storage.output import Output
from farmtale_sim.fuzz.campaign import Fault, shrunk
from farmtale_sim.fuzz.changed_code import minimal
from farmtale_sim.fuzz.excerpts import excerpt
from farmtale_sim.fuzz.judges import differs, ends_alike, unmet
from farmtale_sim.fuzz.law_checker import LawBroken, LawChecker
from farmtale_sim.fuzz.shrinking import shrink
from farmtale_sim.replay.diagnosis import diagnose
from farmtale_sim.replay.failures import Cause, Divergence, Failure
from farmtale_sim.replay.old_rules import mends
from farmtale_sim.replay.verify import verify


@attrs.frozen
class Shrunk:
    what: str
    before: int
    after: int


def _log_text(
    path: Path, header: Header, lines: Sequence[Entry | Expect | Attempt], notes: Sequence[str]
) -> str:
    comments = (f"# {' '.join(note.split())}\n" for note in notes)
    texts = (format_attempt(it) if isinstance(it, Attempt) else format_line(it) for it in lines)
    return "".join([*comments, format_line(header.beside(path)), *texts])


def write_fault(
    path: Path, fault: Fault, output: Output, lines: Sequence[Entry | Expect | Attempt] = ()
) -> None:
    """`lines` are the fault's commands with any notes among them."""
    notes = [f"Breaks a law: {fault.law}.", fault.detail, f"farmtale-sim run --laws {path.name}"]
    output.write(path, _log_text(path, fault.header, lines or fault.entries, notes))


def shrink_log(
    log: Log, choice: PackChoice, out: Path, was: Pack | None = None, force: bool = False
) -> Shrunk | None:
    """None if the log does not fail. `was` is the pack that its baseline was made under."""
    with Output(force=force) as output:
        job = _Job(log, choice, log.pack_source(choice).build(), out, output)
        return _shrunk(job, choice, was)


def _shrunk(job: "_Job", choice: PackChoice, was: Pack | None) -> Shrunk | None:
    log = job.log
    if found := first_unlawful_line(log, Timeline(job.start)):
        return job.broken_law(*found)
    # A bug report often comes as the log alone, and its `expect` lines can still fail.
    alone = attrs.evolve(log, header=attrs.evolve(log.header, baseline=False))
    if not (failure := verify(alone, job.pack)) or failure.line == log.header_line:
        if log.header.baseline and not (baseline := baseline_of(log.path)).exists():
            cause = f"nothing fails in the log alone, and its baseline {baseline.name} is missing"
            raise BadInput(cause).at(log.path)
        return None
    if not isinstance(failure, Divergence):
        return job.failed_line(failure)
    if failure.cause is Cause.LOG_CHANGED:
        cause = "the log was edited after its baseline was made, so no play is at fault"
        raise BadInput(cause).at(log.path, failure.line)
    if was and not mends(was, log, failure):
        cause = "the log differs from its baseline under the pack given with --was too"
        raise BadInput(cause).at(log.path, failure.line)
    if old := was or diagnose(failure, log, choice, job.pack):
        return job.changed_pack(failure, old)
    is_code = failure.cause in (Cause.CODE_CHANGED, Cause.PACK_AND_CODE_CHANGED)
    return (job.changed_code(failure) if is_code else None) or job.cut_short(failure)


class _Job:
    """One way of shrinking for each way of failing."""

    def __init__(self, log: Log, choice: PackChoice, pack: Pack, out: Path, output: Output) -> None:
        self.log, self.pack, self.out, self.output = log, pack, out, output
        self.header, self.start = log.header_under(choice), log.start(pack)
        # Equal lines are one object as read, but a note belongs after one of them alone.
        self.lines = {number: copy(line) for number, line in log.lines()}
        self._attempts = defaultdict[int, list[Attempt]](list)
        numbers = list(self.lines)
        for number, attempt in attempts_in(log.path):
            if above := bisect(numbers, number):
                self._attempts[id(self.lines[numbers[above - 1]])].append(attempt)

    def _noted(self, lines: Sequence[Entry | Expect]) -> list[Entry | Expect | Attempt]:
        """Each line that is kept keeps the refused attempts that were noted after it."""
        return [it for line in lines for it in [line, *self._attempts.get(id(line), ())]]

    def _entries(self, last_line: int = NEVER) -> list[Entry]:
        return [it for n, it in self.lines.items() if n <= last_line and not isinstance(it, Expect)]

    def _write(self, header: Header, lines: Sequence[Entry | Expect], note: str) -> None:
        self.output.write(self.out, _log_text(self.out, header, self._noted(lines), [note]))

    def broken_law(self, line: int, broken: LawBroken) -> Shrunk:
        fault = shrunk(
            self.pack, Fault(broken.law, broken.detail, self.header, self._entries(line))
        )
        write_fault(self.out, fault, self.output, self._noted(fault.entries))
        self.output.remove(baseline_of(self.out))
        return Shrunk(f"{fault.law}: {fault.detail}", len(self._entries()), len(fault.entries))

    def failed_line(self, failure: Failure) -> Shrunk:
        """An `expect` that must keep seeing the same wrong values, or a refusal that none names."""
        start, kept, culprit = self.start, self._entries(failure.line), self.lines[failure.line]
        if isinstance(culprit, Expect):
            ending = culprit
            kept = shrink(start, kept, ends_alike(start, kept, partial(unmet, culprit)))
        else:
            ending = Expect({"refused": None})
            judge = ends_alike(start, kept, lambda _, told: getattr(refusal(told), "reason", None))
            kept = shrink(start, kept, lambda it: judge(it) if it[-1:] == [culprit] else None)
        self._write(self.header, [*kept, ending], failure.what)
        self.output.remove(baseline_of(self.out))
        return Shrunk(failure.what, len(self._entries()), len(kept))

    def changed_pack(self, failure: Failure, old: Pack) -> Shrunk:
        judge = differs(self.log.start(old), self.start, self.header.hold)
        kept = shrink(self.start, self._entries(failure.line), judge)
        note = "Differs from its baseline, which was made under the old pack."
        self._write(attrs.evolve(self.header, baseline=True), kept, note)
        timeline = Timeline(self.header.start(old))
        baseline = BaselineWriter(self.output.open(baseline_of(self.out)), timeline.game)
        for entry in kept:
            baseline.add(record(entry, timeline.play(entry), vitals(timeline.game)), timeline.game)
        baseline.finish(timeline.game)
        return Shrunk("play differs under the changed pack", len(self._entries()), len(kept))

    def changed_code(self, failure: Divergence) -> Shrunk | None:
        """None if only the state showed the change, so that no command's old result is known."""
        path, entries = baseline_of(self.log.path), self._entries(failure.line)
        part, baseline = excerpt(path, len(entries)), BaselineReader(path)
        old = next(islice(baseline.records(), max(0, len(entries) - 1), None), None)
        if not (failure.expected and old and old["did"] == describe(entries[-1])):
            return None
        header = attrs.evolve(self.header, snapshot=part.start) if part.first else self.header
        by_outcome = header.hold is Hold.OUTCOMES
        if not (found := minimal(header.start(self.pack), entries[part.first :], old, by_outcome)):
            return None
        self._write(attrs.evolve(header, baseline=True), found.entries, failure.what)
        self.output.write(baseline_of(self.out), head(baseline.rules, baseline.packed) + found.play)
        return Shrunk(failure.what, len(self._entries()), len(found.entries))

    def cut_short(self, failure: Divergence) -> Shrunk:
        """Only the baseline knows what used to happen, and only for these very commands."""
        part = excerpt(baseline_of(self.log.path), len(self._entries(failure.line)))
        header = attrs.evolve(self.header, snapshot=part.start) if part.first else self.header
        kept = self._entries()[part.first : part.last]
        self._write(attrs.evolve(header, baseline=True), kept, failure.what)
        self.output.write(baseline_of(self.out), part.text)
        what = (
            f"{failure.what}\nOnly the baseline knows the old play, and only for these very"
            " commands, so the log is just cut to the checkpoints on either side."
        )
        if failure.cause is Cause.PACK_OR_CODE_CHANGED:
            what += " To shrink it fully, give a copy of the old pack with --was."
        return Shrunk(what, len(self._entries()), len(kept))


def first_unlawful_line(log: Log, start: Timeline) -> tuple[int, LawBroken] | None:
    """Plays the log on a copy of the timeline, with every law checked after every command."""
    checker = LawChecker(start.game)
    checker.timeline = start.fork()
    for number, line in log.lines():
        try:
            if not isinstance(line, Expect):
                checker.play(line)
        except LawBroken as broken:
            return number, broken
        except BadInput as error:
            raise error.at(log.path, number) from None
    return None
