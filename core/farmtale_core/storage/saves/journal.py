"""A journal segment: an ordinary log, in which a comment with a checksum seals each write.

A comment above the header holds the rest of what a snapshot would say of that first state.
"""

import hashlib
import json
import os
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import BinaryIO
from zlib import crc32

import attrs

from farmtale_core.engine import snapshot as snapshots
from farmtale_core.playback.timeline import Entry
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.attempts import MARK, Attempt, parse_attempt
from farmtale_core.storage.files import MAX_LINE_CHARS, parse_json, reporting
from farmtale_core.storage.logs import FORMAT, Expect, Header, parse_header, parse_line
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves import slot_files

MAX_SEALED_LINES = 1000
ABOUT = "#: "
_SAMPLE_BYTES = 65_536


def sealed(lines: list[str]) -> bytes:
    chunks = []
    for start in range(0, len(lines), MAX_SEALED_LINES):
        text = "".join(lines[start : start + MAX_SEALED_LINES]).encode()
        chunks += [text, b"# %08x\n" % crc32(text)]
    return b"".join(chunks)


def opening_lines(save: fmt.Save) -> list[str]:
    header = {"farmtale": FORMAT, "pack": save.pack, "set": save.set, "rules": save.rules}
    about = plain.write(attrs.evolve(save, state={}))
    return [f"{ABOUT}{json.dumps(about)}\n", json.dumps(header | {"snapshot": save.state}) + "\n"]


class Segment:
    """Reads what was wholly written, from a byte offset on. `end` follows how far that goes.

    Offsets count the bytes as they were written, whatever git or an editor has made of line ends.
    """

    def __init__(self, path: Path, offset: int = 0) -> None:
        self.path, self.end = path, offset
        self.number = slot_files.segment_number(path) or 0

    @cached_property
    def size(self) -> int:
        with self._open() as file:
            return file.seek(0, os.SEEK_END)

    @cached_property
    def named_sitting(self) -> str | None:
        """None in format 1."""
        with self._open() as file:
            about = file.read(len(ABOUT)) == ABOUT.encode() and file.readline(MAX_LINE_CHARS)
        with suppress(BadInput):
            name = about and parse_json(about.decode(errors="replace")).get("sitting")
            if isinstance(name, str) and fmt.SITTING.fullmatch(name):
                return name
        return None

    @cached_property
    def sitting(self) -> str:
        """A segment of format 1 is never written to again, so its content can name it."""
        if self.named_sitting:
            return self.named_sitting
        with self._open() as file:
            sample = file.read(_SAMPLE_BYTES)
            file.seek(max(0, self.size - _SAMPLE_BYTES))
            sample += file.read() + str(self.size).encode()
        return f"{self.number:04}-{hashlib.sha256(sample).hexdigest()[:12]}"

    def content(self) -> bytes:
        with self._open() as file:
            return file.read()

    def has_seal_at(self, offset: int) -> bool:
        """Whether a write ends there."""
        seal = len(b"\n# 01234567\n")
        with self._open() as file:
            file.seek(max(0, min(offset, self.size) - seal))
            return seal <= offset <= self.size and file.read(3) == b"\n# "

    def good_end(self) -> int:
        """Checks the seals from here on, and reads no command."""
        return self.end + sum(size for _, size in self._writes())

    def header(self) -> Header | None:
        """For a segment opened at its start; None if that is damaged."""
        if not (save := self.start()):
            return None
        return Header(FORMAT, save.pack, set=save.set, snapshot=save.state, rules=save.rules)

    def start(self) -> fmt.Save | None:
        """The header, as the snapshot that it stands for."""
        for (*about, line), size in self._writes():
            try:
                data = parse_json(line)
                fmt.refuse_newer(data.get("farmtale"), FORMAT, self.path)
                header = parse_header(data)
                if header.snapshot is None:
                    break
                save = fmt.Save(header.pack, header.rules or "", {}, self.number, 0, header.set)
                if about:
                    save = plain.read(parse_json(about[0].removeprefix(ABOUT)), fmt.Save)
            except fmt.TooNew:
                raise
            except BadInput as error:
                raise fmt.not_understood(error, self.path) from None
            fmt.refuse_newer(header.snapshot.get("format"), snapshots.FORMAT, self.path)
            self.end += size
            return attrs.evolve(save, state=header.snapshot, offset=self.end, sitting=self.sitting)
        return None

    def entries(self, until: int | None = None) -> Iterator[Entry]:
        return (it for it in self.noted_entries(until) if not isinstance(it, Attempt))

    def noted_entries(self, until: int | None = None) -> Iterator[Entry | Attempt]:
        """With the refused attempts that were noted between them."""
        for lines, size in self._writes():
            if until is not None and self.end >= until:
                return
            try:
                batch = [
                    parse_attempt(line) if line.startswith(MARK) else parse_line(parse_json(line))
                    for line in lines
                ]
            except BadInput as error:
                raise fmt.not_understood(error, self.path) from None
            yield from (it for it in batch if it is not None and not isinstance(it, Expect))
            self.end += size

    @contextmanager
    def _open(self) -> Iterator[BinaryIO]:
        with reporting(self.path), self.path.open("rb") if self.path.is_file() else BytesIO() as it:
            first = it.readline(MAX_LINE_CHARS)
            it.seek(max(0, it.seek(0, os.SEEK_END) - 2))
            last = it.read()
            it.seek(0)
            ends_well = last[:1].isalnum() and last[1:] == b"\n" and first.endswith(b"}\n")
            if ends_well and not first.startswith(BOM_UTF8):
                yield it
            else:
                lines = it.read().removeprefix(BOM_UTF8).rstrip().splitlines()
                yield BytesIO(b"".join(line.rstrip() + b"\n" for line in lines))

    def _writes(self) -> Iterator[tuple[list[str], int]]:
        with self._open() as file:
            file.seek(min(self.end, self.size))
            lines: list[bytes] = []
            while len(lines) <= MAX_SEALED_LINES and (line := file.readline(MAX_LINE_CHARS)):
                if not line.startswith(b"# "):
                    lines.append(line)
                    continue
                text = b"".join(lines)
                if not lines or line != b"# %08x\n" % crc32(text):
                    return
                yield [it.decode(errors="replace") for it in lines], len(text) + len(line)
                lines = []
