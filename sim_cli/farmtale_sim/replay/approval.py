"""Rewriting a baseline, and summing up what changed in play."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, repeat, zip_longest
from pathlib import Path
from typing import Any

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import plain
from farmtale_core.api.game import Slots, totals
from farmtale_core.storage.baselines import (
    BaselineReader,
    BaselineWriter,
    baseline_of,
    describe,
    record,
    vitals,
)
from farmtale_core.storage.logs import Expect, Hold, Log
from farmtale_core.storage.output import Output
from farmtale_core.storage.packed_rules import unpack_tables
from farmtale_sim.replay.differences import differences, value_at
from farmtale_sim.replay.edits import spelt_out
from farmtale_sim.replay.failures import Failure
from farmtale_sim.replay.old_rules import in_full, most_telling_first
from farmtale_sim.replay.playing import Playthrough, Unmet
from farmtale_sim.replay.verify import unmet, verify
from farmtale_sim.terminal.text import counted, game_time

_MOST_KEYS = 3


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
                if _is_refused(line):
                    self._old.add(command)
        self._seen.clear()

    def _counted(self, did: str) -> tuple[str, int]:
        self._seen[did] += 1
        return did, self._seen[did]

    def note(self, play: Playthrough, did: str) -> None:
        if self._counted(did) not in self._old and play.refused:
            what = f"`{did}` ({play.refused})"
            self._found.append(Failure(play.line, game_time(play.timeline.game), what))

    def veto(self, play: Playthrough) -> None:
        if new := [it for it in self._found if it.line not in play.named]:
            what = (
                f"{_are(len(new))} newly refused, from {new[0].what};"
                " if that is meant, add --allow-refusals"
            )
            raise _Vetoed(attrs.evolve(new[0], what=what))


def approve(
    log: Log, pack: Pack, allow_refusals: bool = False, force: bool = False
) -> Failure | str:
    """The old baseline stays whole unless the new one is. Returns what changed."""
    if not force and _still_holds(log, pack):
        return "play is unchanged, so its baseline is left alone"
    play, path = Playthrough.begin(log, pack), baseline_of(log.path)
    refusals = _NewRefusals(path)
    try:
        with Output(force=True) as output:
            file = output.open(path)
            writer, refused = BaselineWriter(file, play.timeline.game), 0
            lines = []
            for step in play:
                if isinstance(step, Unmet):
                    raise _Vetoed(unmet(play, step))
                writer.add(record(*step, vitals(play.timeline.game)), play.timeline.game)
                lines.append(play.line)
                refused += play.refused is not None
                refusals.note(play, describe(step[0]))
            if not allow_refusals:
                refusals.veto(play)
            writer.finish(play.timeline.game)
            file.flush()
            made = f"{counted(writer.count, 'command')}, {refused:,} refused"
            if not path.exists():
                return f"new baseline: {made}"
            try:
                return _changes(path, Path(file.name), lines)
            except BadInput:
                return f"{_changes_in_part(path, Path(file.name), lines)}; now {made}"
    except _Vetoed as veto:
        failure: Failure = veto.args[0]
        return attrs.evolve(failure, what=f"not approved: {failure.what}")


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


def _paired(old: BaselineReader, new: BaselineReader) -> Iterator[tuple[Any, Any]]:
    """Each command with its old self, or None, allowing for an edit of the log at one place."""
    before, after = (
        [hash(it["did"]) for it in BaselineReader(r.path).records()] for r in (old, new)
    )
    pairs, extra = enumerate(zip(before, after, strict=False)), len(after) - len(before)
    at = next((n for n, (a, b) in pairs if a != b), min(len(before), len(after)))

    def padded(reader: BaselineReader, gap: int) -> Iterator[dict[str, Any] | None]:
        records = reader.records()
        return chain(islice(records, at), repeat(None, gap), records)

    return zip(padded(old, extra), padded(new, -extra), strict=True)


def _is_refused(line: dict[str, Any] | None) -> bool:
    return line is not None and any(event["event"] == "refused" for event in line["events"])


def _differing(count: int, first: str) -> str:
    return f"{counted(count, 'command')} came out differently, from {first}"


def _changes_in_part(old_path: Path, new_path: Path, lines: list[int]) -> str:
    """A killed recording leaves a baseline with no end, which still tells what the player saw."""
    read, differing, first = 0, 0, ""
    with suppress(BadInput):
        old, new = (BaselineReader(path).records() for path in (old_path, new_path))
        for line, was, now in zip(lines, old, new, strict=False):
            read += 1
            if was != now:
                differing, first = differing + 1, first or f"`{now['did']}` on line {line}"
    if not read:
        return "replaced a baseline that could not be read"
    found = _differing(differing, first) if differing else "play is unchanged"
    return f"the old baseline was good for {counted(read, 'command')}, in which {found}"


def _changes(old_path: Path, new_path: Path, lines: list[int]) -> str:
    """`lines` says where in the log each command stands."""
    old, new = BaselineReader(old_path), BaselineReader(new_path)
    refused = allowed = differing = added = 0
    numbers, first = iter(lines), ""
    last_old: dict[str, Any] = {}
    last_new: dict[str, Any] = {}
    for was, now in _paired(old, new):
        last_old, last_new = was or last_old, now or last_new
        added += (was is None) - (now is None)
        line = next(numbers) if now else None
        if was and now and was != now:
            differing, first = differing + 1, first or f"`{now['did']}` on line {line}"
        refused += _is_refused(now) and not _is_refused(was)
        allowed += bool(now) and _is_refused(was) and not _is_refused(now)
    ends = old.parse()[1], new.parse()[1]
    before, after = _outcome(last_old, ends[0]), _outcome(last_new, ends[1])
    parts = [
        *_if(added, f"{counted(abs(added), 'command')} {'added' if added > 0 else 'removed'}"),
        *_if(differing, _differing(differing, first)),
        *_if(refused, f"{_are(refused)} now refused"),
        *_if(allowed, f"{_are(allowed)} no longer refused"),
        *(
            f"final {key} {before.get(key, 0)} → {after.get(key, 0)}"
            for key in before | after
            if before.get(key, 0) != after.get(key, 0)
        ),
    ] or ["play is unchanged" if ends[0] == ends[1] else "only the final state differs"]
    changes = most_telling_first(list(differences(old.rules, new.rules)))
    texts = unpack_tables(old.packed), unpack_tables(new.packed)
    keys = [row.text() for it in changes for row in spelt_out(in_full(it, *texts))]
    more = [f"{len(keys) - _MOST_KEYS} more"] if len(keys) > _MOST_KEYS else []
    return "; ".join(parts + _if(len(keys), f"pack: {', '.join(keys[:_MOST_KEYS] + more)}"))


def _outcome(last: dict[str, Any], end: dict[str, Any]) -> dict[str, Any]:
    slots = plain.read(value_at(end, ("player", "slots")) or {}, Slots)
    vital = {"gold": "money", "energy": "energy", "tick": "tick", "level": "level"}
    return {name: last.get(key, 0) for name, key in vital.items()} | totals(slots)


def _if(count: int, text: str) -> list[str]:
    return [text] if count else []


def _are(count: int) -> str:
    return f"{counted(count, 'command')} {'is' if count == 1 else 'are'}"
