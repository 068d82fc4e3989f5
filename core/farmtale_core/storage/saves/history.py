"""A save's play, sitting by sitting, with the line at which each command stands in its segment."""

from collections.abc import Iterator
from pathlib import Path

from farmtale_core.playback.timeline import Entry
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.attempts import Attempt, parse_attempt
from farmtale_core.storage.files import numbered_lines, parse_json
from farmtale_core.storage.logs import Expect, parse_line
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files
from farmtale_core.storage.saves.journal import Segment
from farmtale_core.storage.saves.lines import Survey, forgotten_below


def segments_of(found: Survey) -> Iterator[tuple[Segment, fmt.Save, int]]:
    """Those on the slot's own line of play, each with its start and the offset of its end."""
    line, seen = found.main, set[int]()
    numbered = [
        it for it in slot_files.save_files(found.slot) if slot_files.segment_number(it) is not None
    ]
    for segment in sorted(map(Segment, numbered), key=lambda it: (it.number, -it.size)):
        is_older = segment.number < forgotten_below(line)
        left_at = line.reached.get(segment.sitting, segment.size if is_older else 0)
        if left_at and segment.number not in seen and (start := segment.start()):
            seen.add(segment.number)
            yield segment, start, min(left_at, segment.good_end())


def numbered_entries(path: Path, end: int) -> Iterator[tuple[int, Entry | Attempt]]:
    """What follows a segment's header, up to an offset that `segments_of` gave."""
    last_line, is_header = Segment(path).content().count(b"\n", 0, end), True
    for number, text in numbered_lines(path, comments=True):
        if number > last_line:
            return
        if text[0] == "#":
            if attempt := parse_attempt(text):
                yield number, attempt
        elif is_header:
            is_header = False
        else:
            try:
                entry = parse_line(parse_json(text))
            except BadInput as error:
                raise error.at(path, number) from None
            if not isinstance(entry, Expect):
                yield number, entry
