"""Summing up how a new baseline differs from the old one."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, repeat
from pathlib import Path
from typing import Any

from farmtale_core import BadInput
from farmtale_core.api.data import plain, value_at
from farmtale_core.api.game import Slots, totals
from farmtale_core.storage.baselines import BaselineReader
from farmtale_core.storage.packed_rules import unpack_tables
from farmtale_sim.replay.differences import differences
from farmtale_sim.replay.edits import spelt_out
from farmtale_sim.replay.old_rules import in_full, most_telling_first
from farmtale_sim.replay.outcomes import is_timing_field, refusal_in
from farmtale_sim.terminal.text import counted

_MOST_KEYS = 3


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
    return line is not None and refusal_in(line["events"]) is not None


def _differing(count: int, first: str) -> str:
    return f"{counted(count, 'command')} came out differently, from {first}"


def changes_in_part(old_path: Path, new_path: Path, lines: list[int]) -> str:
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


def changes(old_path: Path, new_path: Path, lines: list[int]) -> str:
    """`lines` says where in the log each command stands."""
    ends, rest = end_changes(old_path, new_path)
    parts = [*command_changes(old_path, new_path, lines), *ends] or [
        "only the final state differs" if rest else "play is unchanged"
    ]
    return "; ".join(parts + rule_changes(old_path, new_path))


def command_changes(old_path: Path, new_path: Path, lines: list[int]) -> list[str]:
    refused = allowed = differing = added = 0
    numbers, first = iter(lines), ""
    for was, now in _paired(BaselineReader(old_path), BaselineReader(new_path)):
        added += (was is None) - (now is None)
        line = next(numbers) if now else None
        if was and now and was != now:
            differing, first = differing + 1, first or f"`{now['did']}` on line {line}"
        refused += _is_refused(now) and not _is_refused(was)
        allowed += bool(now) and _is_refused(was) and not _is_refused(now)
    return [
        *_if(added, f"{counted(abs(added), 'command')} {'added' if added > 0 else 'removed'}"),
        *_if(differing, _differing(differing, first)),
        *_if(refused, f"{commands_are(refused)} now refused"),
        *_if(allowed, f"{commands_are(allowed)} no longer refused"),
    ]


def end_changes(old_path: Path, new_path: Path) -> tuple[list[str], list[str]]:
    """In the final gold, energy, tick, level and items; and in the final state, field by field."""
    old, new = _ending(old_path), _ending(new_path)
    before, after = _outcome(*old), _outcome(*new)
    found = [
        f"final {key} {before.get(key, 0)} → {after.get(key, 0)}"
        for key in before | after
        if before.get(key, 0) != after.get(key, 0)
    ]
    fields = sorted(differences(old[1], new[1]), key=lambda it: is_timing_field(it.key))
    return found, _few("final state", [it.text() for it in fields])


def rule_changes(old_path: Path, new_path: Path) -> list[str]:
    old, new = BaselineReader(old_path), BaselineReader(new_path)
    found = most_telling_first(list(differences(old.rules, new.rules)))
    texts = unpack_tables(old.packed), unpack_tables(new.packed)
    return _few("pack", [row.text() for it in found for row in spelt_out(in_full(it, *texts))])


def _few(label: str, keys: list[str]) -> list[str]:
    more = _if(max(0, len(keys) - _MOST_KEYS), f"{len(keys) - _MOST_KEYS} more")
    return _if(len(keys), f"{label}: {', '.join(keys[:_MOST_KEYS] + more)}")


def _ending(path: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    """The last command's record, and the final state."""
    baseline = BaselineReader(path)
    last = deque(baseline.records(), 1)
    return last[0] if last else {}, baseline.parse()[1]


def _outcome(last: dict[str, Any], end: dict[str, Any]) -> dict[str, Any]:
    slots = plain.read(value_at(end, ("player", "slots")) or {}, Slots)
    vital = {"gold": "money", "energy": "energy", "tick": "tick", "level": "level"}
    return {name: last.get(key, 0) for name, key in vital.items()} | totals(slots)


def _if(count: int, text: str) -> list[str]:
    return [text] if count else []


def commands_are(count: int) -> str:
    return f"{counted(count, 'command')} {'is' if count == 1 else 'are'}"
