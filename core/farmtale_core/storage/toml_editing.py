"""Changing the values of a TOML file that someone wrote, and leaving their comments and layout."""

import re
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import tomli_w
import tomlkit
from tomlkit.exceptions import TOMLKitError

from farmtale_core.storage.toml import parse_toml


def edited(text: str, fresh: str) -> str:
    """`text`, holding the values of `fresh`. If it cannot be made to, `fresh` itself."""
    wanted = parse_toml(fresh)
    with suppress(TOMLKitError, ValueError, LookupError):
        document = tomlkit.parse(text)
        _edit_table(document, parse_toml(text), wanted)
        if parse_toml(result := tomlkit.dumps(document)) == wanted:
            return result
    return fresh


def keeps_comments(old: str, new: str) -> bool:
    """A # within a string counts too, so it errs only towards no."""
    return all(comment.strip() in new for comment in re.findall("#.*", old))


def _edit_table(table: Any, old: dict[str, Any], new: dict[str, Any]) -> None:
    for key, value in new.items():
        _set(table, key, old.get(key), value)
    for key in old.keys() - new.keys():
        del table[key]


def _edit_list(array: Any, old: list[Any], new: list[Any]) -> None:
    changes = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)]).get_opcodes()
    for _, start, end, first, last in reversed(changes):
        paired = min(end - start, last - first)
        for n in range(paired):
            _set(array, start + n, old[start + n], new[first + n])
        for at in reversed(range(start + paired, end)):
            del array[at]
        for n in range(paired, last - first):
            array.insert(start + n, new[first + n])


def _set(holder: Any, key: str | int, old: object, new: object) -> None:
    if repr(old) == repr(new):  # to Python, 1 and true are equal
        return
    if isinstance(old, dict) and isinstance(new, dict):
        _edit_table(holder[key], old, new)
    elif isinstance(old, list) and isinstance(new, list) and new:
        _edit_list(holder[key], old, new)
    elif isinstance(new, str) and "\n" in new:
        holder[key] = tomlkit.parse(tomli_w.dumps({"it": new}, multiline_strings=True))["it"]
    else:
        holder[key] = new
