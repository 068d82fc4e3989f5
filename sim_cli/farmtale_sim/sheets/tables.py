"""The tables of a pack that go to spreadsheets."""

from collections.abc import Iterator
from typing import Any, get_args, get_origin

import attrs

from farmtale_core import Pack
from farmtale_core.api.data import fields_of, key_of, plain, required
from farmtale_core.api.packs import systems_for, systems_of
from farmtale_core.storage.packs import PackSource
from farmtale_presentation.words import Words
from farmtale_sim.sheets.cells import Value, to_cell
from farmtale_sim.sheets.columns import Column, choices_of, columns_of, fits_in_a_cell
from farmtale_sim.systems.bundled import ADAPTERS

TABLES = ("items", "quality", *(table for it in ADAPTERS for table in it.sheet_tables))
"""Keys of a pack: each a flat class, or a dict of such by id."""

PACK_PROPERTY = "Farmtale pack"
"""In a workbook: a bundled name, or the way from the workbook's folder to the pack's."""
ID, NAME = "id", "name"
KEY, VALUE, ABOUT = "key", "value", "about"


@attrs.frozen
class Table:
    name: str
    columns: dict[str, Column]
    single: bool
    """One row with no id, which a sheet shows on its side: a key and a value to a line."""
    rows: dict[str, dict[str, Any]]
    """Plain data by id. A single row's id is empty."""
    names: dict[str, str]
    """What each row is called in English."""

    def cells(self) -> list[list[Value]]:
        """The table as a sheet shows it, headings first."""
        lines: list[list[Value]]
        if self.single:
            row = self.rows.get("", {})
            lines = [[k, to_cell(row.get(k)), c.about or c.hint] for k, c in self.columns.items()]
            return [[KEY, VALUE, ABOUT], *lines]
        lines = [
            [name, self.names[name], *(to_cell(row[key]) for key in self.columns)]
            for name, row in self.rows.items()
        ]
        return [[ID, NAME, *self.columns], *lines]


@attrs.frozen
class Book:
    """A pack, seen as tables."""

    source: PackSource
    pack: Pack
    tables: dict[str, Table]

    @classmethod
    def of(cls, source: PackSource) -> "Book":
        pack, words = source.build(), Words(source.folders, "en")
        names = (*TABLES, *_outside_tables(pack))
        return cls(source, pack, {name: _table(pack, name, words) for name in names})


def _outside_tables(pack: Pack) -> Iterator[str]:
    """Those of systems from other packages, if each of their values fits in a cell."""
    own = systems_for(()).parts
    for part in (it for it in systems_of(pack).parts if it.holder is Pack and it not in own):
        for field in fields_of(part):
            kind = required(field.type)
            row = get_args(kind)[1] if get_origin(kind) is dict else kind
            if attrs.has(row) and all(fits_in_a_cell(it.kind) for it in columns_of(row).values()):
                yield key_of(field)


def _table(pack: Pack, name: str, words: Words) -> Table:
    kind = next(required(field.type) for field in fields_of(Pack) if key_of(field) == name)
    held = pack.tables[name]
    if get_origin(kind) is not dict:
        rows = {"": plain.write(held, defaults=True)} if held else {}
        return Table(name, columns_of(kind), True, rows, {})
    rows = {key: plain.write(row, defaults=True) for key, row in held.items()}
    columns = columns_of(get_args(kind)[1])
    first = next(iter(columns.values()))
    if first.needed and (groups := choices_of(first.kind)):  # food with food, tools with tools
        rows = dict(sorted(rows.items(), key=lambda it: groups.index(it[1][first.key])))
    noun = name.removesuffix("s")
    names = {key: words.find(f"{noun}-{key}") or words.name("item", key) for key in rows}
    return Table(name, columns, False, rows, names)
