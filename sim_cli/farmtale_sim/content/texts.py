"""A pack's words in one language, as written: its Fluent entries and its scripts' lines."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import attrs
from fluent.syntax import FluentParser, ast

from farmtale_core import BadInput
from farmtale_core.api.data import Problem, noting
from farmtale_core.storage.files import lookalike_hint, read_text
from farmtale_core.storage.packs import script_files
from farmtale_core.storage.scripts import read_script
from farmtale_presentation.languages import INTERFACE, find_locale_files, texts_by_language


@attrs.frozen
class Entry:
    """A message or a term, with its attributes."""

    name: str
    node: ast.Message | ast.Term
    folder: Path
    file: Path
    line: int | None = None

    @property
    def lines(self) -> dict[str, ast.Pattern]:
        """Its value and each attribute, by key."""
        own = {self.name: self.node.value} if self.node.value else {}
        return own | {f"{self.name}.{it.id.name}": it.value for it in self.node.attributes}

    def fault(self, cause: str) -> Problem:
        return Problem(cause, (self.name,), str(self.file), self.line)


Texts = dict[str, Entry]


def read_texts(folders: Sequence[Path], language: str, problems: list[Problem]) -> Texts:
    """As in the game, a later entry replaces an earlier one whole, and Fluent replaces a script."""
    spoken: Texts = {}
    written: Texts = {}
    for folder in (INTERFACE, *folders):
        for file in script_files(folder):
            script = texts_by_language(file)
            for key in set().union(*script.values()):
                spoken.pop(key, None)
            spoken |= {it.name: it for it in _spoken(folder, file, script.get(language, {}))}
        for file in find_locale_files([folder], language):
            with noting(problems):
                written |= {it.name: it for it in _written(folder, file, problems)}
    return written | {key: it for key, it in spoken.items() if key not in written}


def repeats(folder: Path, language: str) -> Iterator[Problem]:
    """Entries that one pack words in two ways. A deeper file is meant to give way."""
    firsts: dict[tuple[str, int], Entry] = {}
    for file in find_locale_files([folder], language):
        with suppress(BadInput):  # `read_texts` says why
            for entry in _written(folder, file, []):
                first = firsts.setdefault((entry.name, len(file.parts)), entry)
                if not first.node.equals(entry.node, ignored_fields=["span", "comment"]):
                    yield entry.fault(f"is also in {first.file}:{first.line}; delete one of them")


def lines_of(texts: Texts) -> dict[str, Entry]:
    """The entry that holds each line."""
    return {key: entry for entry in texts.values() for key in entry.lines}


def _spoken(folder: Path, file: Path, lines: dict[str, str]) -> Iterator[Entry]:
    """Each has a comment that says who speaks it."""
    steps = (step for it in read_script(file).dialogues.values() for step in it["steps"])
    speakers = {step.get("say") or step.get("ask"): step.get("who") for step in steps}
    for key, words in lines.items():
        parts = [
            ast.Placeable(ast.StringLiteral(it)) if it in "{}" else ast.TextElement(it)
            for it in filter(None, re.split("([{}])", words))
        ]
        comment = ast.Comment(who) if (who := speakers.get(key)) else None
        node = ast.Message(ast.Identifier(key), ast.Pattern(parts), comment=comment)
        yield Entry(key, node, folder, file)


def _written(folder: Path, file: Path, problems: list[Problem]) -> Iterator[Entry]:
    source = read_text(file)
    line_ends = [end.start() for end in re.finditer("\n", source)]
    try:
        body = FluentParser().parse(source).body
    except RecursionError:
        raise BadInput("not valid Fluent: nested too deeply").at(file) from None
    for node in body:
        line = bisect_left(line_ends, node.span.start if node.span else 0) + 1
        if isinstance(node, ast.Message | ast.Term):
            yield Entry("-" * isinstance(node, ast.Term) + node.id.name, node, folder, file, line)
        elif isinstance(node, ast.Junk):
            cause = f"not valid Fluent: {node.annotations[0].message}"
            hint = lookalike_hint((node.content or "").partition("=")[0])
            problems.append(Problem(f"{cause}; {hint}" if hint else cause, (), str(file), line))
