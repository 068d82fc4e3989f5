"""Script files: dialogues written as a play is, with their words in every language beside them.

One is read into the same data as a dialogue in TOML, and the text of each key that it makes up.
"""

import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any
from unicodedata import normalize
from zlib import crc32

import attrs

from farmtale_core.schema.classes import define
from farmtale_core.schema.errors import BadInput, KeyPath, Problem
from farmtale_core.storage.files import lookalike_hint, read_text
from farmtale_core.storage.toml import parse_toml

LINE_PREFIX = "line-"
"""Begins the key of each text in a script."""
SUFFIX = ".script"
_DEEPEST = 20
_SPEECH = re.compile(r"(?:([\w-]+)(?:\s+([\w-]+))?)?\s*[:：]\s*(\S.*)")
_END = "end"
_Data = dict[str, Any]


@define
class Script:
    dialogues: dict[str, _Data] = attrs.Factory(dict)
    texts: dict[str, dict[str, str]] = attrs.Factory(dict)
    """By language and key."""
    lines: dict[KeyPath, int] = attrs.Factory(dict)
    """Where each dialogue and step stands."""


@define
class _Line:
    number: int
    text: str
    translations: list[str] = attrs.Factory(list)
    block: list["_Line"] = attrs.Factory(list)
    """The lines indented under it."""

    def fault(self, cause: str) -> BadInput:
        return BadInput(Problem(cause, line=self.number))


def read_script(file: Path) -> Script:
    try:
        return _parse(read_text(file))
    except BadInput as error:
        raise error.at(file, error.problems[0].line) from None


@lru_cache(maxsize=256)
def _parse(source: str) -> Script:
    reader, lines = _Reader(), _outline(source)
    if lines and lines[0].text.startswith("languages "):
        reader.languages = lines.pop(0).text.split()[1:]
    starts = [index for index, line in enumerate(lines) if line.text.startswith("==")]
    if lines and starts[:1] != [0]:
        raise lines[0].fault("a script begins with a heading, such as `== greeting`")
    for start, end in pairwise([*starts, len(lines)]):
        reader.read(lines[start], lines[start + 1 : end])
    return reader.script


def _outline(source: str) -> list[_Line]:
    """Each line with its translations, and the lines that are indented under it."""
    root = _Line(0, "")
    open_lines = [(-1, root)]
    for number, raw in enumerate(source.expandtabs(4).splitlines(), 1):
        if not (text := raw.strip()) or text.startswith("#"):
            continue
        if text[0] in "|｜":
            open_lines[-1][1].translations.append(text[1:].strip())
            continue
        indent, line = len(raw) - len(raw.lstrip()), _Line(number, text)
        while indent <= open_lines[-1][0]:
            open_lines.pop()
        if len(open_lines) > _DEEPEST:
            raise line.fault(f"blocks may be nested {_DEEPEST} deep")
        open_lines[-1][1].block.append(line)
        open_lines.append((indent, line))
    return root.block


class _Reader:
    def __init__(self) -> None:
        self.script, self.languages = Script(), ["en"]
        self._name, self._style, self._marks = "", "box", Counter[str]()

    def read(self, heading: _Line, lines: list[_Line]) -> None:
        name, *words = heading.text.strip("= ").split() or [""]
        styles = [it for it in words if it != "pool"]
        if not name or len(styles) > 1 or heading.block:
            raise heading.fault("expected `== ID`, perhaps a style and `pool`, and no indent below")
        self._name, self._style, self._marks = name, "".join(styles) or "box", Counter[str]()
        self._dialogue(name, heading, self._steps(lines, may_leave=True))
        if "pool" in words:
            self.script.dialogues[name]["pool"] = True

    def _dialogue(self, name: str, at: _Line, steps: list[tuple[_Line, _Data]]) -> str:
        if name in self.script.dialogues:
            raise at.fault(f"there is already a dialogue {name!r}")
        self.script.dialogues[name] = {"style": self._style, "steps": [it for _, it in steps]}
        self.script.lines["dialogues", name] = at.number
        for index, (line, _) in enumerate(steps):
            self.script.lines["dialogues", name, "steps", index] = line.number
        return name

    def _steps(self, lines: list[_Line], may_leave: bool) -> list[tuple[_Line, _Data]]:
        """`may_leave` if a jump from here would end the whole dialogue, as its writer expects."""
        steps: list[tuple[_Line, _Data]] = []
        for line in lines:
            mark, rest = (*line.text.split(None, 1), "")[:2]
            if line.block and mark not in ("if", "do", "*"):
                raise line.block[0].fault("only `if`, `do` and `*` have lines indented under them")
            if line.translations and (mark in ("if", "do", "->") or line.text.startswith("{")):
                raise line.fault("this has no words to translate")
            if mark == "*":
                if not steps or not isinstance(steps[-1][1].get("options"), list):
                    raise line.fault("an option follows a question, which begins with `?`")
                question = steps[-1][1]
                question["options"] = [*question["options"], self._option(line, rest, may_leave)]
            elif mark == "->" and not may_leave:
                raise line.fault("the block around this one must also end with `->`")
            elif mark == "->" and rest.strip() == _END:
                if line is not lines[-1]:
                    raise line.fault("`-> end` is the last line of its block")
            else:
                steps.append((line, self._step(line, mark, rest.strip(), may_leave)))
        for line, step in steps:
            if step.get("options") == []:
                raise line.fault("a question needs at least one option, which begins with `*`")
        return steps

    def _step(self, line: _Line, mark: str, rest: str, may_leave: bool) -> _Data:
        if mark == "->":
            return {"goto": rest}
        if mark in ("if", "do"):
            if not line.block:
                raise line.fault(f"`{mark}` needs lines indented under it")
            when = {"when": _values(line, rest)} if mark == "if" else {}
            steps = self._steps(line.block, may_leave and _leaves(line))
            if len(steps) == len(line.block) == 1 and "when" not in steps[0][1]:
                return steps[0][1] | when
            return self._call(line, steps) | when
        if line.text.startswith("{"):
            step, *others = _values(line, line.text)
            if others:
                raise line.fault("a line holds one step")
            return dict(step)
        if not (found := _SPEECH.fullmatch(rest if mark == "?" else line.text)):
            raise line.fault("expected `WHO: words`, `{ a step }`, `if`, `do`, `?`, `*` or `->`")
        speaker = {key: it for key, it in (("who", found[1]), ("mood", found[2])) if it}
        key = self._key(line, found[3])
        return {"ask": key, "options": [], **speaker} if mark == "?" else {"say": key, **speaker}

    def _option(self, line: _Line, rest: str, may_leave: bool) -> _Data:
        text, guarded, conditions = rest.partition(" if {")
        option: _Data = {"text": self._key(line, text.strip())}
        if guarded:
            option["when"] = _values(line, "{" + conditions)
        if line.block:
            option |= self._call(line, self._steps(line.block, may_leave and _leaves(line)))
        return option

    def _call(self, line: _Line, steps: list[tuple[_Line, _Data]]) -> _Data:
        """A block is a dialogue of its own, which is come back from unless it ends with a jump."""
        opening = line.block[0].text if line.text == "do" else line.text
        name = self._dialogue(self._named("block " + " ".join(opening.split())), line, steps)
        return {"goto" if _leaves(line) else "play": name}

    def _named(self, text: str) -> str:
        """By its words and not its place, so that saves and translations outlast other edits."""
        mark = f"{crc32(normalize('NFC', text).encode()):08x}"[:6]
        self._marks[mark] += 1
        return f"{self._name}-{mark}" + (f"-{n}" if (n := self._marks[mark]) > 1 else "")

    def _key(self, line: _Line, text: str) -> str:
        if len(line.translations) >= len(self.languages):
            raise line.fault("has more translations than the file's first line has `languages`")
        key = LINE_PREFIX + self._named(text)
        for language, words in zip(self.languages, (text, *line.translations), strict=False):
            if words:
                self.script.texts.setdefault(language, {})[key] = words
        return key


def _leaves(line: _Line) -> bool:
    return bool(line.block) and line.block[-1].text.startswith("-> ")


def _values(line: _Line, text: str) -> list[Any]:
    try:
        values = _toml_list(text)
    except BadInput as error:
        cause = re.sub(r" \(at .*", "", str(error))
        hint = next(filter(None, map(lookalike_hint, text)), "")
        raise line.fault(f"{cause}; {hint}" if hint else cause) from None
    if not values or not all(isinstance(it, dict) for it in values):
        raise line.fault('expected tables with commas between, such as { flag = "met" }')
    return values


@lru_cache(maxsize=1024)
def _toml_list(text: str) -> list[Any]:
    """Half of a story's steps and conditions repeat another. What is returned is never changed."""
    values: list[Any] = parse_toml(f"values = [{text}]")["values"]
    return values
