"""Following the ids that a pack says it has renamed."""

from typing import Any, TypeVar

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import Command
from farmtale_core.schema import plain
from farmtale_core.schema.references import references
from farmtale_core.state.state import State

C = TypeVar("C", bound=Command)


def renamed(pack: Pack, command: C) -> C:
    ids = ((field, names.table, getattr(command, field)) for field, names in command.id_fields)
    changes: dict[str, Any] = {f: pack.current_id(table, name) for f, table, name in ids if name}
    return attrs.evolve(command, **changes)


def renamed_state(pack: Pack, state: State) -> State:
    if not pack.renames:
        return state
    data = plain.write(state)
    # Innermost first, so that a path still leads through the keys as they were.
    for path, names, old in sorted(references(state), key=lambda found: -len(found[0])):
        if (new := pack.current_id(names.table, old)) == old:
            continue
        holder = data
        for key in path[:-1]:
            holder = holder[key if isinstance(holder, list) else str(key)]
        if isinstance(holder, list) or path[-1] != old or holder[old] == old:
            holder[path[-1]] = new
        elif type(value := holder.pop(old)) is int:
            holder[new] = holder.get(new, 0) + value
        else:
            holder.setdefault(new, value)
    return plain.read(data, State)
