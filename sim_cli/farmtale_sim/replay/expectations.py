"""Matching an `expect` line against the summary."""

from collections.abc import Iterator
from typing import Any

from farmtale_core import BadInput, Game, Pack
from farmtale_core.api.data import KeyPath, Problem, unknown
from farmtale_core.api.tools import summarise
from farmtale_sim.systems.bundled import ADAPTERS
from farmtale_sim.terminal.text import value_text

_ITEM_COUNTS = ("items", "ground", *(path for it in ADAPTERS for path in it.item_counts))
_ID_TABLES = {"tasks": ("tasks", None)} | dict.fromkeys(_ITEM_COUNTS, ("items", 0))
"""Tables keyed by id: which of the pack's tables the ids are from, and what an absent one is."""
_ID_VALUES: dict[object, str] = {
    "level": "levels", "item": "items", "flags": "flags", "weather": "weathers",
    **{key: table for it in ADAPTERS for key, table in it.id_keys.items()},
}  # fmt: skip


def mismatches(expected: dict[str, Any], game: Game, refused: str | None) -> list[str]:
    """A misspelt key, id or reason is bad input: it must never pass as an absent one."""
    if not expected:
        raise BadInput(Problem("names nothing to check", ("expect",)))
    if expected.get("refused") not in (None, *(reasons := game.world.systems.reasons)):
        cause = unknown("reason", expected["refused"], reasons)
        raise BadInput(Problem(cause, ("expect", "refused")))
    digest = game.digest() if "digest" in expected else None
    actual = summarise(game.world) | {"refused": refused, "digest": digest}
    return list(_compare(expected, actual, (), game.pack))


def _check_ids(expected: Any, path: KeyPath, pack: Pack) -> None:
    if not path or not (table := _ID_VALUES.get(path[-1])):
        return
    for value in expected if isinstance(expected, list) else [expected]:
        if isinstance(value, str) and value not in (known := pack.tables[table]):
            raise BadInput(
                Problem(unknown(table.removesuffix("s"), value, known), ("expect", *path))
            )


def _compare(expected: Any, actual: Any, path: KeyPath, pack: Pack) -> Iterator[str]:
    name = ".".join(map(str, path))
    _check_ids(expected, path, pack)
    if isinstance(expected, dict) and isinstance(actual, dict) and expected:
        table, absent = _ID_TABLES.get(name, (None, None))
        known = pack.tables[table] if table else actual
        for key, value in expected.items():
            if key not in known:
                if why := next(filter(None, (it.why_absent(name, actual) for it in ADAPTERS)), ""):
                    yield f"{name}.{key}: expected {value_text(value)}, but {why}"
                    continue
                noun = table.removesuffix("s") if table else "key"
                raise BadInput(Problem(unknown(noun, key, known), ("expect", *path)))
            yield from _compare(value, actual.get(key, absent), (*path, key), pack)
    elif isinstance(expected, list) and isinstance(actual, list) and name not in ("tile", "flags"):
        if len(expected) != len(actual):
            yield f"{name}: expected {len(expected)} of them, got {len(actual)}"
            return
        for index, (one, other) in enumerate(zip(expected, actual, strict=True)):
            yield from _compare(one, other, (*path, index), pack)
    elif expected != actual or isinstance(expected, bool) != isinstance(actual, bool):
        yield f"{name}: expected {value_text(expected)}, got {value_text(actual)}"
