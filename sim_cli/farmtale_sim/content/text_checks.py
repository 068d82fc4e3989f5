"""Text that a pack needs and lacks, or that cannot be shown as it is written."""

from collections.abc import Iterator
from functools import cached_property

import networkx
from fluent.runtime.builtins import BUILTINS
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from farmtale_core import Pack
from farmtale_core.api.data import KeyPath, Problem, unknown
from farmtale_core.api.packs import all_steps, staging
from farmtale_core.storage.packs import PackSource
from farmtale_presentation.languages import (
    ENGLISH,
    INTERFACE,
    OWN_LANGUAGES,
    find_locale_files,
    not_bundled,
)
from farmtale_sim.content.texts import lines_of, repeats
from farmtale_sim.content.translations import Completeness, Translations
from farmtale_sim.systems.bundled import ADAPTERS

_NAMED = {"levels": "level", "regions": "region", "voices": "speaker", "hints": "hint"}
_DESCRIBED = {"items": "item", "tasks": "task"}


class TextCheck:
    def __init__(self, pack: Pack, source: PackSource) -> None:
        folders, tops = source.folders, {it.folder for it in source.tops}
        self.unread: list[Problem] = []
        """The faults that keep some of a file from being read."""
        self._folders, self._needed = folders, list(needed_texts(pack))
        self._keys = {key for _, key in self._needed}
        self.translations = Translations(folders, tops, self._keys, self.unread)
        self.problems = list(self.unread)
        self._lines = {it: lines_of(texts) for it, texts in self.translations.texts.items()}
        for language in self._lines:
            self.problems += self._cannot_be_filled_in(language)
            self.problems += (it for own in not_bundled(folders) for it in repeats(own, language))
        self._lacks = list(self._lacking())
        self.problems += self._lacks

    @cached_property
    def completeness(self) -> list[Completeness]:
        return [self.translations.completeness(it) for it in self._lines]

    @property
    def notes(self) -> Iterator[str]:
        """One of the game's own languages gets none if it is whole, or while a text is in none."""
        for it in self.completeness:
            if it.language not in OWN_LANGUAGES or (it.has < it.of and not self._lacks):
                yield str(it)

    def _lacking(self) -> Iterator[Problem]:
        """Any language may be partial. A player is then shown English, or whichever a mod has."""
        shown = set(self._lines[ENGLISH])
        for lines in self._lines.values():
            shown |= {key for key, it in lines.items() if not it.folder.is_relative_to(INTERFACE)}
        begun = (it for it in self._lines if find_locale_files(self._folders[-1:], it))
        language = next(begun, ENGLISH)
        for path, key in self._needed:
            name = key.partition(".")[0]
            if key in shown:
                continue
            cause = f"no {language} translation of {key!r}"
            if key.endswith(".description") and (entry := self._lines[language].get(name)):
                yield entry.fault(f"{cause}; write it here, as this replaces any earlier message")
            elif not key.endswith(".description") or name in shown:
                yield Problem(cause, path)

    def _cannot_be_filled_in(self, language: str) -> Iterator[Problem]:
        citing: networkx.DiGraph[str] = networkx.DiGraph()
        lines = self._lines[language]
        for key, entry in lines.items():
            placeables = _Placeables(entry.lines[key])
            for name in placeables.variables:
                if not self._is_given(name, key, language):
                    yield entry.fault(f"the game gives no value for ${name}")
            for name in placeables.functions:
                if name not in BUILTINS:
                    yield entry.fault(unknown("function", name, BUILTINS))
            for name in placeables.cited:
                citing.add_edge(key, name)
                if name not in lines:
                    yield entry.fault(unknown("message", name, lines))
        for knot in networkx.strongly_connected_components(citing):
            if len(knot) > 1 or citing.has_edge(min(knot), min(knot)):
                yield lines[min(knot)].fault(
                    f"is made of itself, through {', '.join(sorted(knot))}"
                )

    def _is_given(self, variable: str, key: str, language: str) -> bool:
        """The rules' texts get no values. The interface's get those that its own wording shows."""
        if key in self._keys:
            return False
        models = [self._lines[it].get(key) for it in OWN_LANGUAGES if language not in OWN_LANGUAGES]
        ours = [_Placeables(it.lines[key]) for it in models if it and it.folder == INTERFACE]
        return not ours or any(variable in it.variables for it in ours)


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


def needed_texts(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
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
