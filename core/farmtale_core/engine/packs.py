"""From a pack's merged data to a `Pack` that its systems can run on."""

from collections.abc import Iterator, Mapping
from typing import Any

import attrs

from farmtale_core.pack import validation
from farmtale_core.pack.numbers import Modifier
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.rules.system import Systems
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, KeyPath, Problem
from farmtale_core.schema.keys import Part, Parts, is_inline, key_of, keys_of, parts_of
from farmtale_core.story import validation as story_validation
from farmtale_core.systems.loading import LOADED, systems_for


def needs_of(data: Mapping[str, object]) -> tuple[str, ...]:
    try:
        return plain.read(data.get("needs", []), tuple[str, ...])
    except BadInput as error:
        raise error.under("needs") from None


def build_pack(data: dict[str, Any]) -> Pack:
    """Raises `BadInput` with every problem and its key."""
    pack = typed_pack(data)
    if problems := pack_problems(pack):
        raise BadInput(*problems)
    return pack


def typed_pack(data: dict[str, Any]) -> Pack:
    """Raises `BadInput` unless it has the right keys and types. It may have other faults."""
    systems = systems_for(needs_of(data))
    own_parts = [part for part in systems.parts if part.holder is Pack]
    foreign = {key for part in parts_of(Pack) if part not in own_parts for key in keys_of(part)}
    keys = {key: required for key, required in keys_of(Pack).items() if key not in foreign}
    plain.check_keys(
        data, keys | {key: it for part in own_parts for key, it in keys_of(part).items()}
    )
    pack = plain.read(data, Pack)
    for table, defaults in systems.defaults.items():
        for key, default in defaults.items():
            pack.tables[table].setdefault(key, default)
    pack.placed_kinds.extend(systems.placed)
    pack.open_lists.update(
        causes=systems.causes,
        panels=systems.panels,
        reasons=tuple(systems.reasons),
        stats=tuple(systems.stats),
        uses=systems.uses,
    )
    if problems := [*_exact_keys(pack, systems), *foreign_parts(pack, systems)]:
        raise BadInput(*problems)
    return pack


def pack_problems(pack: Pack) -> list[Problem]:
    """The faults that keep a game from running on a pack that could be read."""
    systems = systems_for(pack.needs)
    return [
        *validation.problems(pack),
        *_modifiers(pack, systems),
        *story_validation.problems(pack, systems.events),
        *(problem for system in systems.all for problem in system.check_pack(pack)),
    ]


def _exact_keys(pack: Pack, systems: Systems) -> Iterator[Problem]:
    for table, keys in (("actions", systems.actions), ("reach", systems.reaches)):
        try:
            plain.check_keys(pack.tables[table], dict.fromkeys(keys, True))
        except BadInput as error:
            yield from error.under(table).problems


def foreign_parts(value: object, systems: Systems) -> Iterator[Problem]:
    """What a pack or a state could hold only because another pack had loaded a system."""
    owners = {
        kind: name
        for name, system in LOADED.items()
        if system not in systems.all
        for kind in (*system.parts, *system.placed, *system.conditions, *system.steps)
    }
    todo: list[tuple[KeyPath, Any]] = [((), value)] if owners else []
    while todo:
        path, it = todo.pop()
        if type(it) in owners:
            yield Problem(f"this is for a pack with needs = [{owners[type(it)]!r}]", path)
        elif isinstance(it, Parts):
            todo += [(path, part) for part in it.each(Part)]
        elif attrs.has(type(it)):
            fields = attrs.fields(type(it))
            todo += [
                (path if is_inline(f) else (*path, key_of(f)), getattr(it, f.name)) for f in fields
            ]
        elif isinstance(it, dict | tuple):
            entries = it.items() if isinstance(it, dict) else enumerate(it)
            todo += [((*path, key), held) for key, held in entries]


def _modifiers(pack: Pack, systems: Systems) -> Iterator[Problem]:
    lists: list[tuple[KeyPath, tuple[Modifier, ...]]] = [
        *((("items", name, "modifiers"), it.modifiers) for name, it in pack.items.items()),
        *((("items", name, "helps"), it.helps) for name, it in pack.items.items()),
        *((("perks", name), perks) for name, perks in pack.perks.items()),
        *(found for part in pack.parts.each(PackPart) for found in part.modifiers()),
    ]
    for path, modifiers in lists:
        for index, it in enumerate(modifiers):
            if not (stat := systems.stats.get(it.stat)):
                continue
            if it.for_ and not stat.by_item:
                yield Problem(f"{it.stat} is the same for every item", (*path, index, "for"))
            if stat.lasting and path[0] != "perks":
                cause = f"only a perk can change {it.stat}; give an ability one"
                yield Problem(cause, (*path, index, "stat"))
            elif stat.lasting and min(it.plus, it.percent) < 0:
                yield Problem(f"{it.stat} can only be raised", (*path, index))
