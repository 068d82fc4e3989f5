"""Shrinking any log that fails, whatever way it fails, to one that fails the same way."""

from collections.abc import Callable, Sequence
from pathlib import Path

import attrs

from farmtale_core import BadInput, Event, Game, Timeline
from farmtale_core.storage.baselines import (
    BaselineReader,
    baseline_of,
    encode,
    head,
    record,
    vitals,
)
from farmtale_core.storage.files import replacing, reporting
from farmtale_core.storage.logs import Expect, Header, Log, PackChoice, format_line
from farmtale_core.timeline import Entry, refusal
from farmtale_sim.fuzz.campaign import Fault, shrunk
from farmtale_sim.fuzz.referee import LawBroken, Referee
from farmtale_sim.fuzz.shrinking import Judge, shrink
from farmtale_sim.replay.approval import approve
from farmtale_sim.replay.diagnosis import diagnose
from farmtale_sim.replay.expectations import mismatches
from farmtale_sim.replay.failures import Cause, Divergence
from farmtale_sim.replay.old_rules import old_pack
from farmtale_sim.replay.verify import verify


@attrs.frozen
class Shrunk:
    what: str
    before: int
    after: int


def write_log(
    path: Path, header: Header, lines: Sequence[Entry | Expect], notes: Sequence[str]
) -> None:
    with reporting(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.writelines(f"# {' '.join(note.split())}\n" for note in notes)
        file.writelines(map(format_line, [header.beside(path), *lines]))


def write_fault(path: Path, fault: Fault) -> None:
    notes = [f"Breaks a law: {fault.law}.", fault.detail, f"farmtale-sim run --laws {path.name}"]
    write_log(path, fault.header, fault.entries, notes)


def shrink_log(log: Log, choice: PackChoice, out: Path) -> Shrunk | None:
    """None if the log does not fail."""
    pack, header = log.pack_source(choice).build(), log.header_under(choice)
    start, lines = log.start(pack), list(log.lines())
    entries = [line for _, line in lines if not isinstance(line, Expect)]
    if found := first_unlawful_line(log, Timeline(start)):
        played = [line for n, line in lines if n <= found[0] and not isinstance(line, Expect)]
        fault = shrunk(pack, Fault(found[1].law, found[1].detail, header, played))
        write_fault(out, fault)
        return Shrunk(f"{fault.law}: {fault.detail}", len(entries), len(fault.entries))
    if not (failure := verify(log, pack)) or failure.line == log.header_line:
        return None
    diagnose(failure, log, choice, pack)
    kept = [line for n, line in lines if n <= failure.line and not isinstance(line, Expect)]
    culprit = next(line for n, line in lines if n == failure.line)
    ending: list[Expect] = []
    what = failure.what
    if isinstance(failure, Divergence):
        old = old_pack(log.pack_source(choice), failure.pack_changes)[0]
        if not old or failure.cause is not Cause.PACK_CHANGED:
            # Only the baseline knows what used to happen, and only for these very commands.
            count = _cut_baseline(log, len(kept), out)
            write_log(out, header, entries[:count], [what])
            return Shrunk(
                f"{what} (cut short only: the old behaviour is not to be had)", len(entries), count
            )
        kept = shrink(start, kept, _differs(log.start(old), start))
        write_log(
            out, header, kept, ["Differs from its baseline, which holds the old pack values."]
        )
        approve(Log.open(out), old)
        return Shrunk("play differs under the changed pack", len(entries), len(kept))
    if isinstance(culprit, Expect):
        ending = [culprit]
        kept = shrink(start, kept, _ends_alike(start, kept, lambda g, e: _unmet(culprit, g, e)))
    else:
        ending = [Expect({"refused": None})]
        judge = _ends_alike(start, kept, lambda _, events: getattr(refusal(events), "reason", None))
        kept = shrink(start, kept, lambda it: judge(it) if it[-1:] == [culprit] else None)
    write_log(out, header, [*kept, *ending], [what])
    return Shrunk(what, len(entries), len(kept))


def first_unlawful_line(log: Log, start: Timeline) -> tuple[int, LawBroken] | None:
    """Plays the log on a copy of the timeline, with every law checked after every command."""
    referee = Referee(start.game.fork())
    referee.timeline.opening = start.opening
    referee.timeline.since_opening = start.since_opening.copy()
    for number, line in log.lines():
        try:
            if not isinstance(line, Expect):
                referee.play(line)
        except LawBroken as broken:
            return number, broken
        except BadInput as error:
            raise error.at(log.path, number) from None
    return None


def _unmet(expect: Expect, game: Game, events: list[Event]) -> list[str]:
    refused = refusal(events)
    return mismatches(expect.expect, game, refused.reason.value if refused else None)


def _ends_alike(
    start: Game, entries: list[Entry], observe: Callable[[Game, list[Event]], object]
) -> Judge:
    def ending(played: list[Entry]) -> object:
        timeline, events = Timeline(start.fork()), list[Event]()
        try:
            for entry in played:
                events = timeline.play(entry)
        except BadInput:  # a `back` that has lost its dialogue
            return None
        return observe(timeline.game, events)

    wanted = ending(entries)
    return lambda played: len(played) if ending(played) == wanted else None


def _differs(old: Game, new: Game) -> Judge:
    def judge(entries: list[Entry]) -> int | None:
        both = Timeline(old.fork()), Timeline(new.fork())
        try:
            for count, entry in enumerate(entries, 1):
                then, now = (record(entry, it.play(entry), vitals(it.game)) for it in both)
                if then != now:
                    return count
        except BadInput:
            return None
        return len(entries) if both[0].game.digest() != both[1].game.digest() else None

    return judge


def _cut_baseline(log: Log, least: int, out: Path) -> int:
    """Copy the baseline as far as its first whole state after so many commands."""
    reader, count = BaselineReader(baseline_of(log.path)), 0
    with replacing(baseline_of(out)) as file:
        file.write(head(reader.rules))
        while (kind := reader.parse()[0]) != "end" and not (kind == "state" and count >= least):
            count += kind == "did"
            file.write(reader.text + "\n")
            reader.advance()
        file.write(encode({"end": reader.parse()[1]}) + "\n")
    return count
