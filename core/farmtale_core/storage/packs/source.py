"""Packs merged into one, before that is checked."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, get_origin

import attrs

from farmtale_core.engine.packs import build_pack
from farmtale_core.pack.pack import Pack
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import BadInput, Problem
from farmtale_core.schema.keys import fields_of, key_of
from farmtale_core.storage.overrides import changed, merged
from farmtale_core.storage.packs.layers import Layer
from farmtale_core.storage.packs.origins import Origin, located, nested


@frozen
class PackSource:
    """A pack's merged data before it is checked, and where each part came from."""

    folders: tuple[Path, ...]
    """The pack's own folder last, after those it extends and those of the systems it needs."""
    data: dict[str, Any]
    origins: tuple[Origin, ...]
    layers: tuple[Layer, ...] = ()
    """Every pack, in the order in which they were applied."""
    packs: tuple[Path, ...] = ()
    """The folders and zips that were asked for."""

    @property
    def tops(self) -> list[Layer]:
        """Those that no other extends."""
        extended = {base for layer in self.layers for base in layer.bases}
        return [it for it in self.layers if it.path not in extended]

    def overridden(self, overrides: Mapping[str, object], given_by: str = "--set") -> "PackSource":
        data, origins = self.data, list(self.origins)
        tables = {key_of(it) for it in fields_of(Pack) if get_origin(it.type) is dict}
        for table in sorted(tables & {it.partition(".")[0] for it in overrides} - data.keys()):
            data = data | {table: {}}  # one that the pack has no entry in yet
        entries = Counter(tuple(dotted.split(".")[:-1]) for dotted in overrides)
        for (table, name), count in ((it, n) for it, n in entries.items() if len(it) == 2):
            # One key under an unknown id is a slip of the pen, but several describe a new entry.
            if count > 1 and isinstance(data.get(table), dict) and name not in data[table]:
                data = merged(data, {table: {name: {}}})
        for dotted, value in overrides.items():
            try:
                data, path = changed(data, dotted, value)
            except BadInput as error:
                raise error.at(given_by) from None
            origins.append(Origin(given_by, nested(path, value)))
        return attrs.evolve(self, data=data, origins=tuple(origins))

    def build(self) -> Pack:
        try:
            return build_pack(self.data)
        except BadInput as error:
            raise BadInput(*self.located(error.problems)) from None

    def located(self, problems: Iterable[Problem]) -> list[Problem]:
        """Each problem with the file and line that last set its key."""
        return located(problems, self.origins, self.folders[-1])
