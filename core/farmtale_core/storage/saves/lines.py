"""Sorting a slot's files into lines of play. It changes no file.

Usually there is one. A sync service or a careless copy may leave the files of several.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import attrs

from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.ancestry import (
    Ancestry,
    lone_sitting,
    unnamed_before,
    with_its_beginning,
)
from farmtale_core.storage.saves.journal import Segment
from farmtale_core.storage.saves.kept import Kept, Occasion, kept_in

Proof = Callable[[fmt.Save, Path], bool | None]
"""Whether a segment of format 1 leads to a snapshot of format 1; None if there is no telling."""
_Known = Callable[[fmt.Save], fmt.Save]
"""Adds what the slot's other files know of a save."""


@frozen(slots=False)
class Line:
    """A whole state, and the commands that follow it in one segment."""

    start: fmt.Save
    source: Path
    """The file that holds the start."""
    journal: Segment | None
    end: int

    @cached_property
    def reached(self) -> dict[str, int]:
        return self.start.earlier | {self.start.sitting: self.end}

    def passes(self, sitting: str, offset: int) -> bool:
        return self.reached.get(sitting, -1) >= offset

    def tail(self) -> Segment | None:
        has_one = self.journal and self.end > self.start.offset
        return Segment(self.journal.path, self.start.offset) if self.journal and has_one else None


@frozen
class Survey:
    slot: Path
    main: Line
    others: list[Line]
    snapshots: dict[Path, fmt.Save]
    segments: list[Segment]
    """Those that were examined."""
    spare: list[Path]
    """Segments of which another file holds every byte."""
    damaged: list[Path]
    signature: list[slot_files.Stamp]

    @property
    def is_untidy(self) -> bool:
        files = [*self.snapshots, *(it.path for it in self.segments)]
        return bool(self.others or self.spare) or any(map(slot_files.is_copy, files))


def survey(slot: Path, proof: Proof = lambda save, journal: None) -> Survey:
    """Only the latest segments are read, unless there seems to be more than one line."""
    slot_files.refuse_links(slot)
    latest = fmt.REMEMBERED_SITTINGS // 2
    found = _survey(slot, proof, latest)
    numbers = [it.start.segment for it in (found.main, *found.others)]
    return _survey(slot, proof, None) if found.others and max(numbers) > latest else found


def _survey(slot: Path, proof: Proof, latest: int | None) -> Survey:
    signature, kept = slot_files.signature(slot), kept_in(slot / slot_files.MORNINGS)
    if not signature and not kept:
        raise BadInput(slot_files.NO_SAVE).at(slot)
    files = [slot / name for name, _, _ in signature]
    saves, damaged = _read_snapshots(slot, files)
    segments, spare = _segments(files, {save.segment for save in saves.values()}, latest)
    ancestry = None if latest else Ancestry(segments, kept)

    def known(save: fmt.Save) -> fmt.Save:
        return with_its_beginning(ancestry.completed(save) if ancestry else save, slot)

    saves = {path: known(save) for path, save in _migrated(saves, segments, proof)}
    lines = [*_along_segments(saves, segments, damaged, known), *_loose(saves, segments)]
    chosen = saves.get(slot / slot_files.SNAPSHOT)
    lines.sort(key=lambda line: _rank(line, chosen), reverse=True)
    lines = _furthest(lines)
    lines += _from_mornings(kept, lines, known)
    if not lines:
        cause = "every snapshot in this save is damaged; its files are left as they are"
        raise BadInput(cause).at(slot)
    return Survey(slot, lines[0], lines[1:], saves, segments, spare, damaged, signature)


def _read_snapshots(slot: Path, files: list[Path]) -> tuple[dict[Path, fmt.Save], list[Path]]:
    saves, damaged = {}, []
    usual = [it for it in (slot / slot_files.SNAPSHOT, slot / slot_files.PREVIOUS) if it.exists()]
    for path in dict.fromkeys([*usual, *filter(slot_files.is_snapshot, files)]):
        try:
            saves[path] = fmt.read_save(path)
        except fmt.TooNew:
            raise
        except BadInput:
            damaged += [path] if path in usual else []
    return saves, damaged


def _segments(
    files: list[Path], named: set[int], latest: int | None
) -> tuple[list[Segment], list[Path]]:
    by_number: dict[int, list[Path]] = {}
    for path in files:
        if (number := slot_files.segment_number(path)) is not None:
            by_number.setdefault(number, []).append(path)
    wanted, found, spare = named.union(sorted(by_number)[-latest:] if latest else by_number), [], []
    for number, paths in sorted(by_number.items()):
        if number in wanted or len(paths) > 1 or slot_files.is_copy(paths[0]):
            distinct: list[Segment] = []
            for it in sorted(
                map(Segment, paths), key=lambda it: (-it.size, slot_files.is_copy(it.path))
            ):
                if any(longer.content().startswith(it.content()) for longer in distinct):
                    spare.append(it.path)
                else:
                    distinct.append(it)
            found += distinct
    return found, spare


def _migrated(
    saves: dict[Path, fmt.Save], segments: list[Segment], proof: Proof
) -> Iterator[tuple[Path, fmt.Save]]:
    """Gives each snapshot of format 1 the sitting of the segment that leads to it."""
    for path, save in saves.items():
        if save.sitting:
            yield path, save
            continue
        old = [it for it in segments if not it.named_sitting and it.number == save.segment]
        outdone = "previous" in path.name and any("snapshot" in it.name for it in saves)
        if outdone or (old and not save.offset):
            continue
        sitting = lone_sitting(save)
        for segment in (it for it in old if it.has_seal_at(save.offset)):
            proven = proof(save, segment.path)
            if proven or (
                proven is None and slot_files.is_copy(path) == slot_files.is_copy(segment.path)
            ):
                sitting = segment.sitting
        yield (
            path,
            attrs.evolve(save, sitting=sitting, earlier=unnamed_before(save.segment, segments)),
        )


def _along_segments(
    saves: dict[Path, fmt.Save], segments: list[Segment], damaged: list[Path], known: _Known
) -> Iterator[Line]:
    latest = max((save.segment for save in saves.values()), default=0)
    for segment in segments:
        name, path = segment.sitting, segment.path
        within = {p: it for p, it in saves.items() if _is_within(it, segment)}
        if within:
            source = max(within, key=lambda it: within[it].offset)
            start = within[source]
        elif any(save.earlier.get(name, -1) >= segment.size for save in saves.values()):
            continue
        elif header := Segment(path).start():
            if not segment.named_sitting:
                header = attrs.evolve(header, earlier=unnamed_before(header.segment, segments))
            source, start = path, known(header)
        else:
            damaged += [path] if segment.number >= latest and not slot_files.is_copy(path) else []
            continue
        yield Line(start, source, segment, Segment(path, start.offset).good_end())


def _is_within(save: fmt.Save, segment: Segment) -> bool:
    return save.sitting == segment.sitting and 0 < save.offset <= segment.size


def _loose(saves: dict[Path, fmt.Save], segments: list[Segment]) -> Iterator[Line]:
    for path, save in saves.items():
        if not any(_is_within(save, segment) for segment in segments):
            yield Line(save, path, None, save.offset)


def _rank(line: Line, chosen: fmt.Save | None) -> tuple[bool, bool, int, int]:
    """The line that `snapshot.json` is on stays in the slot."""
    is_chosen = bool(chosen and line.passes(chosen.sitting, chosen.offset))
    is_usual = bool(line.journal and not slot_files.is_copy(line.journal.path))
    return is_chosen, is_usual, line.start.order, line.start.offset


def _furthest(lines: list[Line]) -> list[Line]:
    """Drop each line of play that is only the start of another. Of two alike, the first stays."""
    for line in reversed(lines.copy()):
        if any(it is not line and it.passes(line.start.sitting, line.end) for it in lines):
            lines = [it for it in lines if it is not line]
    return lines


def _from_mornings(kept: list[Kept], lines: list[Line], known: _Known) -> list[Line]:
    """Lines whose snapshots and segments have been written over."""
    found: list[Line] = []
    unseen = [it for it in kept if it.occasion is not Occasion.BEFORE_CHANGE]
    for line in lines:
        unseen = _beyond(line, unseen)
    unseen.sort()
    while unseen:
        last = unseen.pop()
        with suppress(BadInput):
            found.append(Line(known(fmt.read_save(last.path)), last.path, None, last.offset))
            unseen = _beyond(found[-1], unseen)
    return found


def _beyond(line: Line, kept: list[Kept]) -> list[Kept]:
    reached = line.reached
    horizon = forgotten_below(line)
    return [it for it in kept if it.segment >= horizon and it.offset > reached.get(it.sitting, -1)]


def forgotten_below(line: Line) -> int:
    """The number of the first segment of which the line can say whether it passed through."""
    is_full = len(line.start.earlier) >= fmt.REMEMBERED_SITTINGS
    return min(map(fmt.segment_of, line.reached)) if is_full else 0
