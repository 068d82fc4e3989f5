"""Reading users' text files within limits."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from farmtale_core.schema.errors import BadInput, Problem

MAX_LINE_CHARS = 16_000_000
MAX_FILE_BYTES = 8_000_000
MAX_NESTING = 32
_BLOCK_CHARS = 1 << 15
_HOLDERS = dict, list
NOT_UTF8 = "this is not UTF-8 text; save the file as UTF-8"


@contextmanager
def reporting(path: Path) -> Iterator[None]:
    """Turn a failure of the system into bad input that names the file."""
    try:
        yield
    except OSError as error:
        raise BadInput(Problem(error.strerror or str(error), file=str(path))) from None


def read_text(path: Path) -> str:
    """A whole file that people edit, such as a pack's."""
    with reporting(path):
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BadInput(f"a file may have {MAX_FILE_BYTES:,} bytes").at(path)
        try:
            return path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object[: error.start].count(b"\n") + 1
            raise BadInput(NOT_UTF8).at(path, line) from None


def numbered_lines(path: Path, comments: bool = False) -> Iterator[tuple[int, str]]:
    """Streams the lines that are not blank, counted from 1. Comments come only if asked for."""
    with reporting(path), path.open(encoding="utf-8-sig", errors="replace") as file:
        number = 0
        while block := file.read(_BLOCK_CHARS) + file.readline(MAX_LINE_CHARS + 1):
            for line in block.removesuffix("\n").split("\n"):
                number += 1
                if len(line) > MAX_LINE_CHARS:
                    cause = f"a line may have {MAX_LINE_CHARS:,} characters"
                    raise BadInput(cause).at(path, number)
                if (line := line.strip()) and (line[0] != "#" or comments):
                    yield number, line


def check_decoded(line: str) -> None:
    """Streams are decoded leniently: a fault then has its line, and spares a comment."""
    if "\ufffd" in line or "\0" in line:
        raise BadInput(NOT_UTF8)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(table := dict(pairs)) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise BadInput(f"the key {key[:60]!r} is given twice")
            seen.add(key)
    return table


def _no_constant(name: str) -> None:
    raise BadInput(f"{name} is not a number that JSON allows")


_decode = json.JSONDecoder(object_pairs_hook=_unique, parse_constant=_no_constant).decode
_TOO_DEEP = f"lists and tables may be nested {MAX_NESTING} deep"


def parse_json(text: str) -> dict[str, Any]:
    """One JSON object."""
    check_decoded(text)
    try:
        data = _decode(text)
    except json.JSONDecodeError as error:
        hint = _json_hint(text, error.pos)
        cause = f"not valid JSON at column {error.colno}: {error.msg}"
        raise BadInput(f"{cause} ({hint})" if hint else cause) from None
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    except BadInput:
        raise
    except ValueError:
        raise BadInput("a number has too many digits") from None
    if not isinstance(data, dict):
        raise BadInput("expected one JSON object, in { and }")
    if text.count("[") + text.count("{") > MAX_NESTING:
        check_nesting(data)
    if "\\u" in text:
        try:
            json.dumps(data, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise BadInput("a \\u escape stands for half of a character") from None
    return data


def _json_hint(text: str, at: int) -> str | None:
    if text.startswith("//"):
        return "a comment begins with #"
    if text in ("[", "{"):
        return "write one whole object to a line, with no list round them"
    if at >= len(text):
        return "the line is cut short"
    if text[at:] == "," or (text[at] in "}]" and text[:at].rstrip().endswith(",")):
        return "take out the last comma"
    return 'use straight double quotes: "' if text[at] == "'" else lookalike_hint(text[at])


def lookalike_hint(text: str) -> str | None:
    """For what a word processor or a web page puts in, and no eye can tell from the real thing."""
    if any(quote in text for quote in "“”‘’"):
        return 'use straight double quotes: "'
    if text.startswith("`"):
        return "take out the ``` lines that Markdown puts round code"
    if "\u00a0" in text or "\u3000" in text:
        return "there is a no-break or full-width space; type a plain one"
    return None


def check_nesting(data: object) -> None:
    layer: list[Any] = [data]
    for _ in range(MAX_NESTING + 1):
        if not (holders := [it for it in layer if isinstance(it, _HOLDERS)]):
            return
        layer = []
        for holder in holders:
            layer += holder.values() if isinstance(holder, dict) else holder
    raise BadInput(_TOO_DEEP)
