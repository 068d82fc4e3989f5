"""What a save does not say of its own past, found from the other files of its slot."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import attrs

from farmtale_core.engine.snapshot import digest
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.journal import Segment
from farmtale_core.storage.saves.kept import Kept


def with_its_beginning(save: fmt.Save, slot: Path) -> fmt.Save:
    """Format 1 does not say which overrides a game began with, but its first segment has them."""
    if save.calendar or save.began_with is not None or not save.set:
        return save
    first = Segment(slot_files.segment_path(slot, 1))
    if first.named_sitting or not (start := first.start()) or start.set == save.set:
        return save
    return attrs.evolve(save, began_with=start.set)


def old_snapshots(slot: Path) -> Iterator[tuple[Path, fmt.Save]]:
    """Those of format 1, the later last. Each is given the sitting that it seems to lie in."""
    for path in (slot / slot_files.PREVIOUS, slot / slot_files.SNAPSHOT):
        with suppress(BadInput):
            if not (save := fmt.read_save(path)).sitting:
                own = Segment(slot_files.segment_path(slot, save.segment))
                is_in_it = not own.named_sitting and own.has_seal_at(save.offset)
                sitting = own.sitting if is_in_it else lone_sitting(save)
                yield path, attrs.evolve(with_its_beginning(save, slot), sitting=sitting)


def lone_sitting(save: fmt.Save) -> str:
    """For a snapshot of format 1 that no segment leads to."""
    return f"{save.segment:04}-{digest(save.state)[:12]}"


def unnamed_before(number: int, segments: Iterable[Segment]) -> dict[str, int]:
    """In format 1, each segment is taken to follow those with lower numbers."""
    old = (it for it in segments if it.number < number and not it.named_sitting)
    return {it.sitting: it.size for it in old if not slot_files.is_copy(it.path)}


class Ancestry:
    """A save names only its latest sittings. The earliest of those names more, and so on back."""

    def __init__(self, segments: list[Segment], kept: list[Kept]) -> None:
        self._segments = {it.sitting: it for it in segments}
        self._kept = {it.sitting: it for it in kept}
        self._before = cache(self._read_before)

    def completed(self, save: fmt.Save) -> fmt.Save:
        """With every earlier sitting that the slot's files can tell of."""
        earlier = more = save.earlier
        while len(more) >= fmt.REMEMBERED_SITTINGS:
            told = map(self._before, sorted(more, key=fmt.segment_of))
            more = next((it for it in told if it.keys() - earlier.keys()), {})
            earlier = more | earlier
        return attrs.evolve(save, earlier=earlier)

    def _read_before(self, sitting: str) -> dict[str, int]:
        segment, kept = self._segments.get(sitting), self._kept.get(sitting)
        if segment and not segment.named_sitting:
            return unnamed_before(segment.number, self._segments.values())
        with suppress(BadInput):
            if segment and (start := Segment(segment.path).start()):
                return start.earlier
            if kept:
                return fmt.read_save(kept.path).earlier
        return {}
