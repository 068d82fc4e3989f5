"""One value of a pack to one cell, and back."""

import re
from collections.abc import Callable, Iterable
from typing import Any, get_args

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import Names, fields_of, key_of, mark_of, plain, shown, unknown
from farmtale_core.storage.toml import inline_toml, parse_toml
from farmtale_sim.sheets import numerals
from farmtale_sim.sheets.columns import (
    Column,
    choices_of,
    described,
    is_flat,
    is_records,
    shape_of,
)

Value = str | int | float | bool | None
SpellId = Callable[[str, str], str]
"""From a table's name and an id as it was typed, to the id as the pack spells it."""

# Spreadsheets save TRUE and FALSE to CSV in their user's language.
_TRUE = ("true", "yes", "1", "wahr", "vrai", "verdadero", "vero", "verdadeiro", "waar")
_FALSE = ("false", "no", "0", "falsch", "faux", "falso", "onwaar")
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {ord("、"): ord(",")}
"""From the full-width digits, letters and commas of a Chinese keyboard."""
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')
"""Spreadsheets curl quotes as they are typed."""
_ERROR = re.compile(r"#[A-Z][A-Z/0]+[!?]|#N/A|Err:\d+")


@attrs.frozen
class Unusable:
    """A cell that is an error only if it turns out to be needed."""

    cause: str


Cell = Value | Unusable
CUT_SHORT = Unusable("the row ends before this cell; to empty it, keep its separator")


def to_cell(value: Any) -> Value:
    """Numbers in a list get brackets, or a spreadsheet would take them for a date."""
    if isinstance(value, dict):
        return ", ".join(f"{key}: {held}" for key, held in value.items()) or None
    if isinstance(value, list) and any(isinstance(it, dict) for it in value):
        return inline_toml(value)
    if isinstance(value, list):
        text = ", ".join(map(str, value))
        return f"[{text}]" if value and not isinstance(value[0], str) else text or None
    cell: Value = value
    return cell


def text_of(cell: Cell) -> str:
    if isinstance(cell, Unusable):
        return "?"
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"  # a spreadsheet's own precision: =0.1+0.2 is 0.3
    return "" if cell is None else str(cell).strip()


def folded(text: str) -> str:
    """What stays of a name when case and spacing do not count."""
    return "_".join(text.casefold().replace("-", " ").split())


def spellings(names: Iterable[str]) -> dict[str, str]:
    """Each name under itself and, unless two names share it, under its folded form."""
    alike: dict[str, list[str]] = {}
    for name in names:
        alike.setdefault(folded(name), []).append(name)
    loose = {key: group[0] for key, group in alike.items() if len(set(group)) == 1}
    return loose | {name: name for group in alike.values() for name in group}


def from_cell(cell: Cell, column: Column, spell: SpellId) -> Any:
    """The cell as plain data of its column's kind, within its range."""
    if isinstance(cell, Unusable):
        raise BadInput(cell.cause)
    if not (text := text_of(cell)):
        if column.needed:
            raise BadInput(f"is empty, but needs a value. {column.hint}")
        return column.default
    if _ERROR.fullmatch(text):
        raise BadInput(f"holds the spreadsheet's error {text}")
    if text.startswith("=") and column.kind is not str:
        raise BadInput(f"holds the formula {shown(text)} as text, and not its result")
    shape = shape_of(column.kind)
    text = text if column.kind is str else text.translate(_NARROW)
    if text.endswith("%") and shape is int and column.key.endswith("percent"):
        text = text[:-1].strip()
    value: Any
    if isinstance(cell, float) and shape in (int, float):
        value = int(float(text)) if float(text).is_integer() else float(text)
    else:
        value = _parsed(text, column.kind, spell)
    plain.read(value, column.kind)
    return value


def _parsed(text: str, kind: Any, spell: SpellId) -> Any:
    shape, mark = shape_of(kind), mark_of(kind)
    if is_records(kind):
        return _records(text, kind)
    if is_flat(kind):
        kinds = {key_of(field): field.type for field in fields_of(kind)}
        pairs = _pairs(text, dict[str, str], spell)
        pairs = {
            (k := folded(key)): _parsed(it, kinds.get(k, str), spell) for key, it in pairs.items()
        }
        return plain.write(plain.read(pairs, kind), defaults=True)
    if shape is tuple:
        inner = get_args(kind)[0]
        if shape_of(inner) is not str:
            numerals.check_list(text)
        parts = re.findall(r"""[^\s,;|\[\]"']+""", text)
        return [_parsed(part, inner, spell) for part in parts]
    if shape is dict:
        return _pairs(text, kind, spell)
    if shape is bool:
        if text.casefold() not in _TRUE + _FALSE:
            raise BadInput(f"expected TRUE or FALSE, not {shown(text)}")
        return text.casefold() in _TRUE
    if shape is not str:
        return numerals.number(text)
    if choices := choices_of(kind):
        if folded(text) not in choices:
            raise BadInput(unknown("value", text, choices))
        return folded(text)
    return spell(mark.table, text) if isinstance(mark, Names) else text


def _records(text: str, kind: Any) -> Any:
    """The outer brackets may be left out. Keys that are not given get their defaults."""
    text = text.translate(_STRAIGHT)
    try:
        typed = parse_toml(f"cell = {text if text.startswith('[') else f'[{text}]'}")["cell"]
    except BadInput:
        raise BadInput(f"expected {described(kind)}, not {shown(text)}") from None
    return plain.write(plain.read(typed, kind), defaults=True)


def _pairs(text: str, kind: Any, spell: SpellId) -> dict[str, Any]:
    (keys, values), pairs = get_args(kind), {}
    for part in filter(str.strip, re.split(r"[,;\n]", text.strip("{}"))):
        key, _, value = (side.strip() for side in part.replace("=", ":").partition(":"))
        if not (key and value):
            raise BadInput(f"expected pairs such as first: 1, second: 6, not {shown(text)}")
        if (key := _parsed(key, keys, spell)) in pairs:
            raise BadInput(f"{shown(key)} is given twice")
        pairs[key] = _parsed(value, values, spell)
    return pairs
