"""How much of a game each language has, and the lines that a translator still has to do."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import attrs
from fluent.syntax import FluentSerializer, ast

from farmtale_core.api.data import Problem
from farmtale_presentation.languages import ENGLISH, INTERFACE, OWN_LANGUAGES, languages_of
from farmtale_sim.content.texts import Entry, Texts, lines_of, read_texts
from farmtale_sim.terminal.text import counted


@attrs.frozen
class Completeness:
    """In lines. A message and each of its attributes is one."""

    language: str
    has: int
    of: int
    own_has: int
    own_of: int
    """Those that the topmost packs themselves bring to the game."""
    owners: int
    """How many packs those are."""
    unchanged: int
    """Of those that it has, the ones that read just as the original does."""
    unused: tuple[str, ...]
    """Keys that the game has no use for, which may be misspelt."""

    def __str__(self) -> str:
        share = f"{self.has:,} of {self.of:,} lines ({100 * self.has // self.of}%)"
        parts = [f"{self.language} has {share}"]
        if 0 < self.own_of < self.of:
            whose = "this pack's" if self.owners == 1 else f"these {self.owners} packs'"
            parts[0] += f", and {self.own_has:,} of {whose} own {self.own_of:,}"
        if self.unchanged:
            parts.append(f"{self.unchanged:,} read just as the original does")
        if self.unused:
            lines = counted(len(self.unused), "line")
            parts.append(
                f"this game has no use for {lines}, such as {self.unused[0]!r} (another may)"
            )
        if self.has < self.of:
            parts.append(f"`pack translate {self.language}` gives the rest")
        return "; ".join(parts)


class Translations:
    """The original of a line is its English or, if it is `needed` and has none, any other."""

    def __init__(
        self, folders: Sequence[Path], tops: set[Path], needed: set[str], problems: list[Problem]
    ) -> None:
        self._tops = tops
        self.texts = {it: read_texts(folders, it, problems) for it in languages_of(folders)}
        self.originals: Texts = dict(self.texts[ENGLISH])
        for texts in self.texts.values():
            wanted = (it for it in texts.values() if needed & it.lines.keys())
            self.originals |= {it.name: it for it in wanted if it.name not in self.originals}

    def completeness(self, language: str) -> Completeness:
        texts = self.texts[language]
        lines, originals = lines_of(texts), lines_of(self._messages)
        own = {key for key, it in originals.items() if it.folder in self._tops}
        done = originals.keys() & lines.keys()
        added = () if language in OWN_LANGUAGES else texts.values()
        copies = (it for it in added if it is not self.originals.get(it.name, it))
        unchanged = sum(_same_lines(it, self.originals[it.name]) for it in copies)
        unused = (it.name for it in added if it.name not in self.originals)
        return Completeness(
            language,
            len(done),
            len(originals),
            len(own & done),
            len(own),
            len(self._tops),
            unchanged,
            tuple(it for it in unused if not it.startswith(("-", "language-"))),
        )

    def lacking(self, language: str, own: bool = False) -> list[Entry]:
        """Where some of an entry is translated, that part is kept."""
        texts, found = self.texts.get(language, {}), []
        for name, original in self.originals.items():
            if own and original.folder not in self._tops:
                continue
            if name not in texts:
                found.append(original)
            elif original.lines.keys() - texts[name].lines.keys() and name in self._messages:
                found.append(_completed(texts[name], original))
        return found

    @property
    def _messages(self) -> Texts:
        """A term is no line: each language has those that it finds useful."""
        return {name: it for name, it in self.originals.items() if not name.startswith("-")}


def as_fluent(entries: list[Entry]) -> str:
    """Under a heading for each file that they came from."""
    return FluentSerializer().serialize(ast.Resource(list(_grouped(entries))))


def _grouped(entries: list[Entry]) -> Iterator[ast.Message | ast.Term | ast.GroupComment]:
    for (folder, file), group in groupby(entries, lambda it: (it.folder, it.file)):
        pack = "the interface" if folder == INTERFACE else folder.resolve().name
        yield ast.GroupComment(f"{pack}: {file.relative_to(folder).as_posix()}")
        yield from (entry.node for entry in group)


def _completed(part: Entry, original: Entry) -> Entry:
    attributes = {it.id.name: it for it in (*original.node.attributes, *part.node.attributes)}
    note = ast.Comment(f"Put this in the place of the one in {part.file.name}.")
    value = part.node.value or original.node.value
    node = ast.Message(original.node.id, value, list(attributes.values()), note)
    return attrs.evolve(original, node=node)


def _same_lines(entry: Entry, original: Entry) -> int:
    """One with no letters, such as a bare number, needs no translating."""
    theirs = original.lines
    return sum(
        key in theirs
        and pattern.equals(theirs[key])
        and any(
            isinstance(it, ast.TextElement) and any(map(str.isalpha, it.value))
            for it in pattern.elements
        )
        for key, pattern in entry.lines.items()
    )
