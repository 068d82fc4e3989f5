"""Text that a pack needs and lacks, or that cannot be shown as it is written."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path

import attrs
import networkx
from fluent.runtime.builtins import BUILTINS
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import KeyPath, Problem, noting, unknown
from farmtale_core.api.packs import all_steps, staging
from farmtale_core.storage.files import lookalike_hint, read_text
from farmtale_presentation.languages import INTERFACE, OWN_LANGUAGES, find_locale_files
from farmtale_presentation.words import script_texts
from farmtale_sim.systems.bundled import ADAPTERS
from farmtale_sim.terminal.text import counted

_NAMED = {
    "levels": "level",
    "shops": "shop",
    "regions": "region",
    "people": "speaker",
    "voices": "speaker",
    "hints": "hint",
}
_DESCRIBED = {"items": "item", "tasks": "task"}


@attrs.frozen
class _Text:
    """A message, a term or an attribute of either."""

    folder: Path
    place: Problem
    """Its key, file and line, for any fault that is found in it."""
    placeables: "_Placeables"

    def fault(self, cause: str) -> Problem:
        return attrs.evolve(self.place, cause=cause)


class TextCheck:
    def __init__(self, pack: Pack, folders: Sequence[Path]) -> None:
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        """What the writer should know, though it is no fault."""
        self._folders, self._needed = folders, list(_texts(pack))
        texts = {language: self._read(language) for language in OWN_LANGUAGES}
        for language in OWN_LANGUAGES:
            self.problems += _cannot_be_filled_in(texts[language], {k for _, k in self._needed})
            self._find_lacking(language, texts[language], texts["en"])

    def _read(self, language: str) -> dict[str, _Text]:
        """As in the game, a later entry replaces an earlier one with all its attributes."""
        entries: dict[str, dict[str, _Text]] = {}
        for folder in (INTERFACE, *self._folders):
            for file in find_locale_files([folder], language):
                with noting(self.problems):
                    entries |= _entries(folder, file, self.problems)
        return {key: text for entry in entries.values() for key, text in entry.items()}

    def _find_lacking(
        self, language: str, texts: dict[str, _Text], english: dict[str, _Text]
    ) -> None:
        """A pack that has not begun on a language runs, and is shown in English."""
        begun = {it for it in self._folders if find_locale_files([it], language)}
        in_english = set[str]()
        scripted = script_texts(self._folders, language)
        written_in = {key: it for it in self._folders for key in script_texts([it], "en")}
        written_in |= {key: text.folder for key, text in english.items()}
        for path, key in self._needed:
            if key in texts or key in scripted:
                continue
            if key in written_in and written_in[key] not in begun:
                in_english.add(key)
            elif not key.endswith(".description") or key.partition(".")[0] in texts:
                self.problems.append(Problem(f"no {language} translation of {key!r}", path))
        if in_english:
            self.notes.append(
                f"with no locales/{language}/, players of {language} will see"
                f" {counted(len(in_english), 'text')} in English; begin that folder to have"
                " each one listed"
            )


def _entries(folder: Path, file: Path, problems: list[Problem]) -> dict[str, dict[str, _Text]]:
    source, found = read_text(file), dict[str, dict[str, _Text]]()
    line_ends = [end.start() for end in re.finditer("\n", source)]
    try:
        for entry in FluentParser().parse(source).body:
            line = bisect_left(line_ends, entry.span.start if entry.span else 0) + 1
            if isinstance(entry, ast.Message | ast.Term):
                name = "-" * isinstance(entry, ast.Term) + entry.id.name
                patterns = {f"{name}.{it.id.name}": it.value for it in entry.attributes}
                patterns |= {name: entry.value} if entry.value else {}
                place = Problem("", (name,), str(file), line)
                found[name] = {k: _Text(folder, place, _Placeables(v)) for k, v in patterns.items()}
            elif isinstance(entry, ast.Junk):
                cause = f"not valid Fluent: {entry.annotations[0].message}"
                hint = lookalike_hint((entry.content or "").partition("=")[0])
                problems.append(Problem(f"{cause}; {hint}" if hint else cause, (), str(file), line))
    except RecursionError:
        raise BadInput("not valid Fluent: nested too deeply").at(file) from None
    return found


def _cannot_be_filled_in(texts: dict[str, _Text], needed: set[str]) -> Iterator[Problem]:
    """Texts that are not `needed` by the rules are the interface's, which are given values."""
    citing: networkx.DiGraph[str] = networkx.DiGraph()
    for key, text in texts.items():
        for name in text.placeables.variables if key in needed else ():
            yield text.fault(f"the game gives no value for ${name}")
        for name in text.placeables.functions:
            if name not in BUILTINS:
                yield text.fault(unknown("function", name, BUILTINS))
        for name in text.placeables.cited:
            citing.add_edge(key, name)
            if name not in texts:
                yield text.fault(unknown("message", name, texts))
    for knot in networkx.strongly_connected_components(citing):
        if len(knot) > 1 or citing.has_edge(min(knot), min(knot)):
            yield texts[min(knot)].fault(f"is made of itself, through {', '.join(sorted(knot))}")


class _Placeables(Visitor):
    def __init__(self, pattern: ast.Pattern) -> None:
        self.variables: list[str] = []
        self.functions: list[str] = []
        self.cited: list[str] = []
        self.visit(pattern)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.variables.append(node.id.name)

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:
        self.functions.append(node.id.name)
        self.generic_visit(node)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.cited.append(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.cited.append(f"-{node.id.name}")


def _texts(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    for table, prefix in (_NAMED | _DESCRIBED).items():
        for name in pack.tables[table]:
            yield (table, name), f"{prefix}-{name}"
            if table in _DESCRIBED:
                yield (table, name), f"{prefix}-{name}.description"
    yield from ((("calendar", "weekdays"), f"weekday-{it}") for it in pack.calendar.weekdays)
    yield from (need for adapter in ADAPTERS for need in adapter.texts(pack))
    for path, step in all_steps(pack):
        if isinstance(step, staging.Say):
            yield path, step.say
        elif isinstance(step, staging.Ask):
            yield path, step.ask
            yield from (((*path, "options", n), it.text) for n, it in enumerate(step.options))
