"""A journal segment: an ordinary log, in which a comment with a checksum seals each write."""

import json
from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

from farmtale_core.engine import snapshot as snapshots
from farmtale_core.playback.timeline import Entry
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import MAX_LINE_CHARS, parse_json, reporting
from farmtale_core.storage.logs import FORMAT, Expect, Header, parse_header, parse_line
from farmtale_core.storage.saves.format import TooNew, not_understood, refuse_newer

MAX_SEALED_LINES = 1000


def sealed(lines: list[str]) -> bytes:
    chunks = []
    for start in range(0, len(lines), MAX_SEALED_LINES):
        text = "".join(lines[start : start + MAX_SEALED_LINES]).encode()
        chunks += [text, b"# %08x\n" % crc32(text)]
    return b"".join(chunks)


class Segment:
    """Reads what was wholly written, from a byte offset on. `end` follows how far that goes."""

    def __init__(self, path: Path, offset: int = 0) -> None:
        self.path, self.end = path, offset

    @property
    def is_whole(self) -> bool:
        """Once it has been read: whether the file ends exactly where its good part does."""
        with reporting(self.path):
            return self.path.is_file() and self.path.stat().st_size == self.end

    def header(self) -> Header | None:
        """For a segment opened at its start; None if that is damaged."""
        for lines, size in self._writes():
            try:
                data = parse_json(lines[0])
                refuse_newer(data.get("farmtale"), FORMAT, self.path)
                header = parse_header(data)
            except TooNew:
                raise
            except BadInput as error:
                raise not_understood(error, self.path) from None
            if header.snapshot is not None and len(lines) == 1:
                refuse_newer(header.snapshot.get("format"), snapshots.FORMAT, self.path)
                self.end += size
                return header
            break
        return None

    def entries(self) -> Iterator[Entry]:
        for lines, size in self._writes():
            try:
                batch = [parse_line(parse_json(line)) for line in lines]
            except BadInput as error:
                raise not_understood(error, self.path) from None
            yield from (entry for entry in batch if not isinstance(entry, Expect))
            self.end += size

    def _writes(self) -> Iterator[tuple[list[str], int]]:
        if not self.path.is_file():
            return
        with reporting(self.path), self.path.open("rb") as file:
            file.seek(min(self.end, self.path.stat().st_size))
            lines: list[bytes] = []
            while len(lines) <= MAX_SEALED_LINES and (line := file.readline(MAX_LINE_CHARS)):
                if not line.startswith(b"#"):
                    lines.append(line)
                    continue
                text = b"".join(lines)
                if not lines or line != b"# %08x\n" % crc32(text):
                    return
                yield [it.decode(errors="replace") for it in lines], len(text) + len(line)
                lines = []


def header_line(pack: str, overrides: dict[str, object], rules: str, state: object) -> str:
    header = {"farmtale": FORMAT, "pack": pack, "set": overrides, "rules": rules, "snapshot": state}
    return json.dumps(header) + "\n"
