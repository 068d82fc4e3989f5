"""Giving each line of play a slot of its own. A file leaves only once its new slot is whole."""

from collections.abc import Iterator
from pathlib import Path

from farmtale_core.storage.files import reporting
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.disk import lock_slot, put, put_folder
from farmtale_core.storage.saves.journal import Segment
from farmtale_core.storage.saves.kept import Occasion, kept_in, kept_name, packed
from farmtale_core.storage.saves.lines import Line, Survey, forgotten_below, survey
from farmtale_core.storage.saves.loading import proof_under
from farmtale_core.storage.saves.slots import slot_beside


def split_slot(slot: Path, choice: PackChoice | None = None) -> list[Path]:
    """Returns the new slots. Refused while any program has this one open."""
    proof = proof_under(choice or PackChoice())
    survey(slot)  # a folder that is no save gets no lock
    with reporting(slot):
        lock = lock_slot(slot)
        try:
            return split(survey(slot, proof))
        finally:
            lock.release()


def split(found: Survey) -> list[Path]:
    """For the holder of the lock. It also tidies away copies that hold nothing new."""
    if not found.is_untidy:
        return []
    made = []
    for line in found.others:
        made.append(slot_beside(found.slot))
        put_folder(made[-1], _files_of(line, found))
    _tidy_snapshots(found)
    _tidy_segments(found)
    horizon = forgotten_below(found.main)  # what lies before it may be the slot's own
    for it in kept_in(found.slot / slot_files.MORNINGS):
        moved = any(line.passes(it.sitting, it.offset) for line in found.others)
        if moved and it.segment >= horizon and not found.main.passes(it.sitting, it.offset):
            it.path.unlink()
    return made


def _files_of(line: Line, found: Survey) -> Iterator[tuple[str, bytes]]:
    yield slot_files.SNAPSHOT, fmt.encode_save(line.start)
    for segment in sorted(found.segments, key=lambda it: it is line.journal):
        if segment.sitting in line.reached:
            yield slot_files.segment_path(Path(), segment.number).name, _part(segment, line, found)
    horizon = forgotten_below(line)
    for it in kept_in(found.slot / slot_files.MORNINGS):
        if it.segment < horizon or line.passes(it.sitting, it.offset):
            yield f"{slot_files.MORNINGS}/{it.path.name}", it.path.read_bytes()


def _part(segment: Segment, line: Line, found: Survey) -> bytes:
    """Without what only another line went on to."""
    end = line.reached[segment.sitting]
    shared = any(it.passes(segment.sitting, end + 1) for it in (found.main, *found.others))
    return segment.content()[: end if shared else None]


def _tidy_snapshots(found: Survey) -> None:
    main = found.main
    for path, save in found.snapshots.items():
        is_main = main.passes(save.sitting, save.offset)
        if is_main and not slot_files.is_copy(path):
            continue
        if is_main or not any(it.passes(save.sitting, save.offset) for it in found.others):
            name = kept_name(save.sitting, save.offset, Occasion.SAVED)
            put(found.slot / slot_files.MORNINGS / name, packed(fmt.encode_save(save)))
        if path != main.source:
            path.unlink()
    usual = found.slot / slot_files.SNAPSHOT
    if (
        main.source in found.snapshots
        and slot_files.is_copy(main.source)
        and usual not in found.damaged
    ):
        main.source.replace(usual)


def _tidy_segments(found: Survey) -> None:
    main, staying = found.main, []
    for path in found.spare:
        path.unlink()
    for segment in found.segments:
        if segment.sitting in main.reached:
            staying.append(segment)
            if len(part := _part(segment, main, found)) < segment.size:
                put(segment.path, part)
        elif any(segment.sitting in line.reached for line in found.others):
            segment.path.unlink()
    for segment in staying:
        if not (usual := slot_files.segment_path(found.slot, segment.number)).exists():
            segment.path.rename(usual)
