"""Turning a slot's history into a log that replays: a bug report becomes a regression test."""

from collections.abc import Iterator
from pathlib import Path

from farmtale_core import BadInput, Game, Timeline
from farmtale_core.refit import refit, renamed
from farmtale_core.storage.logs import Expect, format_line
from farmtale_core.storage.recorder import Recorder
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves.journal import Segment
from farmtale_core.storage.saves.loading import Loaded
from farmtale_core.timeline import Back, Entry

_ACHIEVED = ("year", "month", "day", "time", "level", "money", "items", "story_stage", "tasks")


def export(loaded: Loaded, out: Path) -> tuple[int, list[str]]:
    """Writes the last segment as a log with its baseline. Returns its length, and any caveats."""
    book, notes = loaded.rulebook, list[str]()
    start, entries = _last_segment(loaded, notes)
    timeline, count = Timeline(start), 0
    recorder = Recorder(out, book.header(start.snapshot()).beside(out), timeline)
    try:
        for entry in entries:
            if isinstance(entry, Back) and entry.back > len(timeline.since_opening):
                continue
            timeline.play(entry if isinstance(entry, Back) else renamed(book.pack, entry))
            count += 1
    except BadInput as error:
        notes.append(f"the history stops at a command that the pack no longer allows: {error}")
    finally:
        recorder.close()
    summary = timeline.game.summary()
    with out.open("a", encoding="utf-8", newline="\n") as file:
        file.write(format_line(Expect({key: summary[key] for key in _ACHIEVED})))
    if summary["digest"] != loaded.timeline.game.digest():
        notes.append("played again under today's rules, it does not end in the saved state")
    return count, notes


def _last_segment(loaded: Loaded, notes: list[str]) -> tuple[Game, Iterator[Entry]]:
    pack, numbers = loaded.rulebook.pack, fmt.segment_numbers(loaded.slot)
    segment = Segment(fmt.segment_path(loaded.slot, max(numbers, default=0)))
    if not (header := segment.header()):
        notes.append("the journal cannot be read, so the log starts from the saved state")
        return loaded.timeline.game.fork(), iter(())
    if len(numbers) > 1:
        notes.append(f"it covers only the last of the journal's {len(numbers)} segments")
    snapshot = header.snapshot
    if header.rules != fmt.rules_hash(pack):
        notes.append("this history was played under other rules")
        snapshot = refit(pack, snapshot, {})[0]
    return Game.restore(pack, snapshot), segment.entries()
