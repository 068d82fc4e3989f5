"""Which pack a sheet is held against: the one named, or else the one that it came from."""

from contextlib import suppress
from pathlib import Path

import attrs

from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import (
    PackNames,
    bundled_packs,
    find_packs,
    joined,
    read_pack,
    relative_names,
)
from farmtale_sim.sheets.comparison import Comparison, compare
from farmtale_sim.sheets.files import remembered_pack
from farmtale_sim.sheets.tables import Book

_TELLING = 10
"""So many cells do not agree with another pack by chance."""


def hold_against_pack(
    sheet: Path, choice: PackChoice, table: str | None, otherwise: PackNames | None = None
) -> tuple[Book, Comparison]:
    """`otherwise` is the pack for a sheet that remembers none."""
    pack = _origin(sheet) if choice.pack is None else choice.pack
    book = Book.of(attrs.evolve(choice, pack=otherwise if pack is None else pack).source())
    comparison = compare(book, sheet, table)
    if pack is None and len(comparison.differences) >= _TELLING:
        _refuse_if_from_another(sheet, table, book, len(comparison.differences))
    return book, comparison


def _origin(sheet: Path) -> PackNames | None:
    if (name := remembered_pack(sheet)) is None:
        return None
    try:
        return relative_names(Path(), find_packs(name, sheet.resolve().parent))
    except BadInput:
        cause = (
            f"it came from the pack {joined(name)[:200]!r}, which is not there now; name the pack"
        )
        raise BadInput(cause).at(sheet) from None


def _refuse_if_from_another(sheet: Path, table: str | None, book: Book, differences: int) -> None:
    """CSV has nowhere to remember a pack, and some programs drop a workbook's properties."""
    assumed = joined(relative_names(Path(), book.source.packs))
    for name in (it for it in bundled_packs() if it != assumed):
        fewer = differences
        with suppress(BadInput):
            fewer = len(compare(Book.of(read_pack(name)), sheet, table).differences)
        if differences - fewer >= max(_TELLING, fewer):
            raise BadInput(
                f"it differs from {assumed} in {differences:,} cells, but from {name} in {fewer:,};"
                f" name the pack that it is for, as in --pack {name}"
            ).at(sheet)
