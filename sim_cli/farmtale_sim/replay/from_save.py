"""Turning a slot's history into a log that replays: a bug report becomes a regression test."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from farmtale_core import BadInput, Game, Timeline
from farmtale_core.api.tools import Back, Entry, refit
from farmtale_core.api.tools import snapshot as snapshots
from farmtale_core.storage.attempts import Attempt
from farmtale_core.storage.logs import Expect, Header
from farmtale_core.storage.recorder import recording
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.journal import Segment
from farmtale_core.storage.saves.loading import Loaded, play_under_new_rules
from farmtale_sim.terminal.text import game_time


def export(loaded: Loaded, out: Path, force: bool = False) -> tuple[int, list[str]]:
    """Writes the history as a log with its baseline. Returns its length, and any caveats."""
    book, notes = loaded.rulebook, list[str]()
    start, entries = _history(loaded, notes)
    if start.state.tick:
        notes.append(f"it starts from the state of {game_time(start)}; earlier play is not in it")
    timeline, count = Timeline(start), 0
    with recording(out, book.header(start.snapshot()).beside(out), timeline, force) as recorder:
        try:
            for entry in entries:
                if isinstance(entry, Attempt):
                    recorder.note_attempt(entry)
                    continue
                play_under_new_rules(timeline, entry)
                count += 1
        except BadInput as error:
            notes.append(f"the history stops at a command that the pack no longer allows: {error}")
        recorder.expect(Expect.achieved(timeline.game))
    if timeline.game.digest() != loaded.timeline.game.digest():
        notes.append(
            "it does not end in the saved state: the rules have changed, or the journal is damaged"
        )
    return count, notes


def _history(loaded: Loaded, notes: list[str]) -> tuple[Game, Iterator[Entry | Attempt]]:
    """The last segment, after those before it that lead straight to it under today's rules."""
    pack = loaded.rulebook.pack
    segments = [
        Segment(slot_files.segment_path(loaded.slot, n))
        for n in slot_files.segment_numbers(loaded.slot)
    ]
    total = len(segments)
    if not segments or not (header := segments[-1].header()):
        is_unplayed = not segments and not loaded.start.offset
        cause = "this save has no play yet" if is_unplayed else "the journal cannot be read"
        notes.append(f"{cause}, so the log starts from the saved state")
        return loaded.timeline.game.fork(), iter(())
    parts = [segments.pop().noted_entries()]
    same_rules = header.rules == fmt.rules_hash(pack)
    while segments and (earlier := segments[-1].header()):
        segment = segments.pop()
        if (seam := _seam(loaded, earlier, Segment(segment.path, segment.end), header)) is None:
            break
        header, parts = earlier, [chain(segment.noted_entries(), seam), *parts]
    if same_rules or len(parts) > 1:
        start = header.start(pack)
    else:
        try:
            start = Game.restore(pack, refit(pack, header.snapshot, {})[0])
        except BadInput as error:
            notes.append(f"the log starts from the saved state, as its history cannot: {error}")
            return loaded.timeline.game.fork(), iter(())
    if not same_rules:
        notes.append("this history was played under other rules")
    if len(parts) < total:
        notes.append(f"it covers only the last {len(parts)} of the journal's {total} segments")
    return start, chain.from_iterable(parts)


def _seam(loaded: Loaded, header: Header, segment: Segment, following: Header) -> list[Back] | None:
    """What leads from the end of a segment to the start of the next, or None if nothing does.

    A segment that begins within a dialogue starts from where that dialogue opened.
    """
    try:
        timeline = Timeline(header.start(loaded.rulebook.pack))
        for entry in segment.entries():
            play_under_new_rules(timeline, entry)
    except BadInput:  # it names something that the pack has since lost
        return None
    if (timeline.opening or timeline.game).digest() != snapshots.digest(following.snapshot or {}):
        return None
    return [Back(len(timeline.since_opening))] if timeline.can_go_back else []
