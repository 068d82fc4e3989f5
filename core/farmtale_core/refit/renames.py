"""Following the ids that a pack says it has renamed."""

from typing import Any, TypeVar

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import Command

C = TypeVar("C", bound=Command)


def renamed(pack: Pack, command: C) -> C:
    ids = ((field, names.table, getattr(command, field)) for field, names in command.id_fields)
    changes: dict[str, Any] = {f: pack.current_id(table, name) for f, table, name in ids if name}
    return attrs.evolve(command, **changes)
