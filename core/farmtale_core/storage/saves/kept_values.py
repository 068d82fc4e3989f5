"""Fitting the `--set` values that a save keeps to a pack that has changed since."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from farmtale_core.pack.pack import Pack
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.packs import PackSource

Values = dict[str, Any]


def fitted_values(source: PackSource, values: Values) -> tuple[Values, Values]:
    """Those that still apply, under today's ids, and the others as they were given."""
    pack = source.build()
    paths = {old: _followed(pack, source.data, old) for old in values}

    def applied(chosen: list[str]) -> Values | None:
        # Where two ids have become one, the value given under today's id wins.
        now = {paths[it]: values[it] for it in chosen}
        now |= {it: values[it] for it in chosen if paths[it] == it}
        renamed = {_last_renamed(pack, path): _with_new_ids(pack, it) for path, it in now.items()}
        for attempt in [now] if now == renamed else [now, renamed]:
            with suppress(BadInput):
                source.overridden(attempt).build()
                return attempt
        return None

    # Several values may describe one new entry, and several new entries may need each other.
    entries: dict[tuple[str, ...], list[str]] = {}
    for old, new in paths.items():
        entries.setdefault(tuple(new.split(".")[:2]), []).append(old)
    most = ([it for it in values if it not in out] for out in ([], *entries.values()))
    chosen = next((it for it in most if applied(it) is not None), [])
    for more in (*entries.values(), *([it] for it in values)):
        wider = [it for it in values if it in chosen or it in more]
        if wider != chosen and applied(wider) is not None:
            chosen = wider
    return applied(chosen) or {}, {path: it for path, it in values.items() if path not in chosen}


def names_an_old_id(source: PackSource, values: Values) -> bool:
    """A value may go on applying under an old id, by making a new entry of that name."""
    renames = source.data.get("renames")
    tables = renames.values() if isinstance(renames, dict) else ()
    old = {name for table in tables if isinstance(table, dict) for name in table}
    return any(key in old for path in values for key in path.split("."))


def _followed(pack: Pack, data: Any, dotted: str) -> str:
    keys: list[str] = []
    for key in dotted.split("."):
        if isinstance(data, list):
            data = {str(place): it for place, it in enumerate(data)}
        here = data if isinstance(data, dict) else {}
        if len(keys) == 1 and keys[0] in pack.renames:
            key = pack.current_id(keys[0], key)
        elif key not in here:
            key = next((it for it in _new_ids(pack, key) if it in here), key)
        keys.append(key)
        data = here.get(key)
    return ".".join(keys)


def _last_renamed(pack: Pack, dotted: str) -> str:
    """The last key may be an id that the value adds to a table, such as what a task needs."""
    above, dot, last = dotted.rpartition(".")
    return above + dot + next(_new_ids(pack, last), last) if "." in above else dotted


def _new_ids(pack: Pack, old: str) -> Iterator[str]:
    return (
        pack.current_id(table, old) for table, renames in pack.renames.items() if old in renames
    )


def _with_new_ids(pack: Pack, value: Any) -> Any:
    if isinstance(value, dict):
        return {_with_new_ids(pack, key): _with_new_ids(pack, it) for key, it in value.items()}
    if isinstance(value, list):
        return [_with_new_ids(pack, it) for it in value]
    return next(_new_ids(pack, value), value) if isinstance(value, str) else value
