"""One `[heading]` with its properties. It keeps its own text, and edits splice into that."""

import re
from collections.abc import Mapping
from types import MappingProxyType

from farmtale_core import BadInput
from farmtale_core.api.data import unknown
from farmtale_sim.editors.godot.syntax import Pair, Parsed, parse_sections, parse_value
from farmtale_sim.editors.godot.values import Value, quoted, text_of

_BARE_KEY = re.compile(r"\w[\w/:.-]*", re.ASCII)
_LINE_END = re.compile(r"[ \t]*(;[^\r\n]*)?")
_LINE_BREAK = re.compile(r"(\r?\n)?")


def _written(value: Value, newline: str) -> str:
    """Read back first, so that a faulty value can spoil nothing beside it."""
    text = text_of(value, newline)
    try:
        text.encode()
    except UnicodeEncodeError:
        raise BadInput("this text cannot be written as UTF-8") from None
    parse_value(text)
    return text


def _line(key: str, value: Value, newline: str) -> str:
    name = key if _BARE_KEY.fullmatch(key) else _written(key, "")
    return f"{name} = {_written(value, newline)}"


def section_text(
    tag: str, attributes: Mapping[str, Value], properties: Mapping[str, Value], newline: str = "\n"
) -> str:
    heading = [f"{key}={_written(it, newline)}" for key, it in attributes.items() if it is not None]
    lines = [_line(key, value, newline) for key, value in properties.items()]
    return newline.join([f"[{' '.join([tag, *heading])}]", *lines, ""])


class Section:
    """`text` runs from its `[` to the next section's. Change it through its `Document`."""

    def __init__(self, text: str, parsed: Parsed | None = None) -> None:
        self._take(text, parsed or parse_sections(text)[0])

    def _take(self, text: str, parsed: Parsed) -> None:
        self.text, self.tag, self._parsed = text, parsed.tag, parsed
        self._heading = {pair.key: pair for pair in parsed.attributes}
        self._body = {pair.key: pair for pair in parsed.properties}
        self.attributes: Mapping[str, Value] = _values(self._heading)
        self.properties: Mapping[str, Value] = _values(self._body)

    def __repr__(self) -> str:
        return self.text[: self._parsed.heading_end - self._parsed.start]

    def word(self, attribute: str) -> str:
        """An attribute as text; empty if it is absent."""
        value = self.attributes.get(attribute)
        return str(value) if isinstance(value, str | int) else ""

    @property
    def path(self) -> str:
        """A node's path from the root, which is `.`."""
        if "parent" not in self.attributes:
            return "."
        return join(self.word("parent"), self.word("name"))

    def lines_before(self, key: str) -> int:
        pair = self._body.get(key)
        return self.text.count("\n", 0, pair.start - self._parsed.start) if pair else 0

    @property
    def trailer(self) -> str:
        """The blank lines and comments after its last line."""
        return self.text[self._past(_LINE_BREAK, self._end()) :]

    def set_trailer(self, trailer: str, newline: str) -> None:
        own = self.text[: len(self.text) - len(self.trailer)]
        self.text = own + ("" if own.endswith("\n") else newline) + trailer

    def set_property(self, key: str, value: Value, newline: str) -> None:
        if key in self._body:
            self._replace(self._body[key], value, newline)
        else:
            self._splice(self._end(), self._end(), newline + _line(key, value, newline))

    def remove_property(self, key: str) -> None:
        if key not in self._body:
            raise BadInput(unknown("property", key, self._body))
        while pair := self._body.get(key):
            start, end = pair.start - self._parsed.start, pair.span.end - self._parsed.start
            before, line_end = self.text[:start].rstrip(" \t"), self._past(_LINE_END, end)
            if before.endswith("\n") and self.text[line_end : line_end + 1] in "\r\n":
                start, end = len(before.removesuffix("\n").removesuffix("\r")), line_end
            self._splice(start, end, "")

    def set_attribute(self, key: str, value: Value, newline: str) -> None:
        if key in self._heading:
            self._replace(self._heading[key], value, newline)
        else:
            end = self._parsed.heading_end - self._parsed.start - 1
            name = key if _BARE_KEY.fullmatch(key) else quoted(key)
            self._splice(end, end, f" {name}={_written(value, newline)}")

    def _replace(self, pair: Pair, value: Value, newline: str) -> None:
        """An equal value keeps the spelling that it has."""
        if (text := _written(value, newline)) != text_of(pair.span.value, newline):
            shift = self._parsed.start
            self._splice(pair.span.start - shift, pair.span.end - shift, text)

    def _splice(self, start: int, end: int, new: str) -> None:
        text = self.text[:start] + new + self.text[end:]
        self._take(text, parse_sections(text)[0])

    def _end(self) -> int:
        """Of its last line, before the line break."""
        parsed = self._parsed
        end = parsed.properties[-1].span.end if parsed.properties else parsed.heading_end
        return self._past(_LINE_END, end - parsed.start)

    def _past(self, pattern: re.Pattern[str], start: int) -> int:
        found = pattern.match(self.text, start)
        return found.end() if found else start


def _values(pairs: dict[str, Pair]) -> Mapping[str, Value]:
    return MappingProxyType({key: pair.span.value for key, pair in pairs.items()})


def join(parent: str, path: str) -> str:
    """A node's path under another's."""
    return "/".join(part for part in f"{parent}/{path}".split("/") if part != ".") or "."


def is_within(path: str, top: str) -> bool:
    return top == "." or f"{path}/".startswith(f"{top}/")
