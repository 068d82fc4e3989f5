"""The manual's reference page: every key of every kind of file, as Markdown."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence

import attrs

from farmtale_sim.reference.file_kinds import FILE_KINDS, RULES
from farmtale_sim.reference.shapes import (
    Choice,
    Entries,
    Family,
    Key,
    ListOf,
    Scalar,
    Shape,
    Shapes,
    Table,
)

_OPENING = """\
# Pack keys

These are all the keys that a [pack](../modders/packs.md) can have.

- A *required* key must be given by the pack or by one that it extends. Any other can be left out.
- A value such as "item" or "level" is the id of one. A time is written as `"07:00"`.
- Numbers are whole, but energy takes two decimals. A tick is one game second.
"""
_HEADINGS = "| Key | Value | Default | Meaning |\n|---|---|---|---|"
_MOST_CHOICES = 12
_LINKS = {"stat": "[stat](../modders/systems.md#stats)"}


def reference_page(needs: Sequence[str] = ()) -> str:
    return "\n\n".join(_Page(needs).blocks()) + "\n"


class _Page:
    """A table that several keys hold is listed once, by its name, and any other by its path."""

    def __init__(self, needs: Sequence[str]) -> None:
        self._shapes = Shapes(needs)
        self._files = {name: kind.shape(self._shapes) for name, kind in FILE_KINDS.items()}
        self._uses: Counter[str] = Counter()
        self._shared: dict[str, Table] = {}
        members = [it for family in self._shapes.members.values() for it in family]
        for shape in (*self._files.values(), *members):
            self._count(shape)

    def blocks(self) -> Iterator[str]:
        yield _OPENING.rstrip()
        for name, shape in self._files.items():
            kind = FILE_KINDS[name]
            yield f"## {kind.title}"
            yield f"{kind.description} In {', '.join(f'`{it}`' for it in kind.patterns)}."
            if isinstance(table := _inner(shape), Table):
                if name == RULES:  # too many to look through in any other order
                    table = attrs.evolve(table, keys=tuple(sorted(table.keys, key=_name)))
                yield from self._section(table, "" if name == RULES else f"{name}: ")
        for family, members in self._shapes.members.items():
            yield from self._family(family, members)
        yield "## Shared tables"
        for name, table in sorted(self._shared.items()):
            yield f"### {name}"
            yield from self._section(table, "", table.description)

    def _count(self, shape: Shape) -> None:
        if isinstance(table := _inner(shape), Table):
            self._uses[_identity(table)] += 1
            if self._uses[_identity(table)] == 2:
                self._shared[table.name] = table
            elif self._uses[_identity(table)] == 1:
                for key in table.keys:
                    self._count(key.shape)

    def _section(self, table: Table, path: str, about: str = "") -> Iterator[str]:
        yield from filter(None, [about])
        yield "\n".join([_HEADINGS, *(self._row(key, path) for key in table.keys)])
        yield from self._subsections(table.keys, path)

    def _subsections(self, keys: Sequence[Key], path: str) -> Iterator[str]:
        for key in keys:
            if isinstance(table := _inner(key.shape), Table) and not self._is_shared(table):
                yield f"### `{_path(path, key)}`"
                yield from self._section(table, _path(path, key), table.description)

    def _family(self, family: Family, members: list[Table]) -> Iterator[str]:
        common = [key for key in members[0].keys if all(key in it.keys for it in members)]
        yield f"## {family.name}s"
        yield family.description + " Any of them may also have:" * bool(common)
        if common:
            yield "\n".join([_HEADINGS, *(self._row(key, "") for key in common)])
        scope = f"{family.name.lower()}: "
        rows = ["| Kind | Key | Value | Default | Meaning |\n|---|---|---|---|---|"]
        for first, *others in (it.keys for it in members):
            rows.append(f"| `{first.name}` | | {self._value(first, scope)} | | {_meaning(first)} |")
            rows += ["| " + self._row(key, scope) for key in others if key not in common]
        yield "\n".join(rows)
        yield from self._subsections([key for it in members for key in it.keys], scope)

    def _is_shared(self, table: Table) -> bool:
        return self._uses[_identity(table)] > 1

    def _row(self, key: Key, path: str) -> str:
        default = "" if key.default in (None, "", [], {}) else f"`{json.dumps(key.default)}`"
        if isinstance(key.shape, Entries) and key.shape.defaults:
            given = key.shape.defaults.items()
            optional = (name if isinstance(it, dict) else f"{name} = {it}" for name, it in given)
            default = f"required, but for {', '.join(f'`{it}`' for it in optional)}"
        elif key.required:
            default = "required"
        return f"| `{key.name}` | {self._value(key, path)} | {default} | {_meaning(key)} |"

    def _value(self, key: Key, path: str, shape: "Shape | None" = None) -> str:
        match shape or key.shape:
            case Scalar(words):
                return words
            case Choice(values) if len(values) > _MOST_CHOICES and key.name in _LINKS:
                return _LINKS[key.name]
            case Choice(values):
                return ", ".join(f"`{it}`" for it in values)
            case ListOf(each):
                return f"list of {self._value(key, path, each)}"
            case Entries(each, names):
                ids = ", ".join(f"`{it}`" for it in names) or "ID"
                return f"{ids} = {self._value(key, path, each)}"
            case Family(name):
                return f"[{name.lower()}](#{name.lower()}s)"
            case Table(name) as table if self._is_shared(table):
                return f"[{name}](#{name.lower()})"
        anchor = re.sub(r"[.:]", "", _path(path, key)).lower().replace(" ", "-")
        return f"[table](#{anchor})"


def _inner(shape: Shape) -> Shape:
    return _inner(shape.each) if isinstance(shape, ListOf | Entries) else shape


def _identity(table: Table) -> str:
    """Classes of different systems may have the same name."""
    return " ".join([table.name, *(key.name for key in table.keys)])


def _path(above: str, key: Key) -> str:
    path = f"{above}.{key.name}" if above[-1:].strip() else above + key.name
    shape = key.shape
    while isinstance(shape, ListOf | Entries):
        path, shape = path + (".N" if isinstance(shape, ListOf) else ".ID"), shape.each
    return path


def _name(key: Key) -> str:
    return key.name


def _meaning(key: Key) -> str:
    return key.description.replace("|", r"\|")
