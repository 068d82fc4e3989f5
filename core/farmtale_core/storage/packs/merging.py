"""Applying packs one over another. Each removes, then merges its tables, then adds to lists."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import attrs

from farmtale_core.engine.packs import needs_of
from farmtale_core.pack.pack import Pack
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, KeyPath, Problem
from farmtale_core.schema.lookup import value_at
from farmtale_core.storage import additions
from farmtale_core.storage.additions import Entries, both_lengthen
from farmtale_core.storage.overrides import merged
from farmtale_core.storage.packs.layers import Layer, layers_of
from farmtale_core.storage.packs.lookup import BUNDLED, find_packs
from farmtale_core.storage.packs.names import GivenPacks
from farmtale_core.storage.packs.origins import Origin, located, nested
from farmtale_core.storage.packs.source import PackSource
from farmtale_core.systems.loading import systems_for

Data = dict[str, Any]


def load_pack(pack: GivenPacks = "classic", overrides: Mapping[str, object] | None = None) -> Pack:
    """`pack` is a bundled name, a folder or a zip, or a list of them in which later ones win.

    `overrides` maps dotted paths to values.
    """
    return read_pack(pack).overridden(overrides or {}, "overrides").build()


def read_pack(pack: GivenPacks) -> PackSource:
    return merged_layers(layers_of(packs := find_packs(pack)), packs)


def merged_layers(layers: Sequence[Layer], packs: tuple[Path, ...]) -> PackSource:
    """`packs` are those of them that were asked for."""
    return _source(layers, tuple({it.resolve(): it for it in packs}.values()), {}, Entries())


def _source(
    layers: Sequence[Layer],
    packs: tuple[Path, ...],
    bases: dict[frozenset[Path], Data],
    entries: Entries,
) -> PackSource:
    data: Data = {}
    folders, origins, applied = list[Path](), list[Origin](), list[Layer]()
    for place, layer in enumerate(layers):
        if (among_strangers := len(layer.bases) < place) and layer.bases not in bases:
            own = [it for it in layers if it.path in layer.bases]
            bases[layer.bases] = _source(own, (), bases, entries).data
        merge = _Merge(layer, data, bases[layer.bases] if among_strangers else data, entries)
        with layer.locating():
            merge.remove()
            had, needs = needs_of(merge.data), needs_of(layer.rules)
            added = [it for it in systems_for(needs).all if it not in systems_for(had).all]
        merge.set({"needs": sorted({*had, *needs})} if had or needs else {})
        merge.add()
        data = merge.data
        folders += [Path(import_module(it.assets).__path__[0]) for it in added if it.assets]
        folders.append(layer.folder)
        for dotted in layer.about.get("remove", ()) if layer.path.parent != BUNDLED else ():
            origins = [it.without(dotted) for it in origins]
        origins += [*merge.added_by, *merge.set_by]
        applied.append(layer._replace(lengthened=frozenset(merge.lengthened)))
    return PackSource(tuple(folders), data, tuple(origins), tuple(applied), packs)


class _Merge:
    """One pack going over the `data`.

    `base` is what it was written for, and is the same object unless other packs have come between.
    It undergoes the same changes, and so says what each path of the pack's means.
    """

    def __init__(self, layer: Layer, data: Data, base: Data, entries: Entries) -> None:
        self.layer, self.data, self.base, self.entries = layer, data, base, entries
        self.set_by, self.added_by = list(layer.origins), list[Origin]()
        self.lengthened: list[KeyPath] = []

    def remove(self) -> None:
        try:
            for dotted in plain.read(self.layer.about.get("remove", []), tuple[str, ...]):
                self._remove(dotted)
        except BadInput as error:
            raise BadInput(Problem(str(error), ("remove",))) from None

    def set(self, more: Data) -> None:
        before, rules = self.data, self.layer.rules | more
        self.data = merged(before, rules)
        if self.base is before:
            self.base = self.data
            return
        for path, first in both_lengthen(self.base, before, self.layer.rules):
            self._lengthen(path, value_at(before, path), first)
        self.base = merged(self.base, rules)

    def add(self) -> None:
        """Several files may add to one list, and do so in their order."""
        for origin in self.layer.origins:
            try:
                for addition in additions.additions_in(origin.data.get(additions.KEY, {})):
                    self._add(addition, origin)
            except BadInput as error:
                raise BadInput(*located(error.problems, (origin,), self.layer.folder)) from None

    def _remove(self, dotted: str) -> None:
        if self.base is self.data:
            self.data = self.base = self.entries.without(self.data, dotted)
        elif value_at(self.base, dotted.split(".")) is None:
            self.data = self.entries.without(self.data, dotted)
        else:
            with suppress(BadInput):  # another pack has taken it away already
                moved = self.entries.moved(dotted, self.base, self.data)
                self.data = self.entries.without(self.data, moved)
            self.base = self.entries.without(self.base, dotted)

    def _add(self, addition: additions.Addition, origin: Origin) -> None:
        before, alone = self.data, self.base is self.data
        try:
            dotted = addition.dotted
            moved = dotted if alone else self.entries.moved(dotted, self.base, before)
        except BadInput as error:
            raise error.under(*addition.written_at) from None
        self.data, path, first = addition.made(before, moved)
        self.entries.follow(before, self.data, path, addition.values)
        if alone:
            self.base = self.data
        else:
            with suppress(BadInput):  # the list may be one that another pack brings
                base, at, _ = addition.made(self.base, dotted)
                self.entries.follow(self.base, base, at, addition.values)
                self.base = base
        part = nested(path, dict(enumerate(addition.values, first)))
        added = addition.written_at, len(path), first
        self.added_by.append(Origin(origin.source, part, added=added))

    def _lengthen(self, path: KeyPath, theirs: list[Any], first: int) -> None:
        """Take the pack's list as an addition of its entries from `first` on."""
        index = next(n for n, it in enumerate(self.set_by) if value_at(it.data, path) is not None)
        origin, own = self.set_by[index], value_at(self.layer.rules, path)
        places = [n for n in range(first, len(own)) if own[n] not in theirs[first:]]
        self.data = merged(self.data, nested(path, [*theirs, *(own[n] for n in places)]))
        self.set_by[index] = attrs.evolve(origin, data=merged(origin.data, nested(path, None)))
        for now, place in enumerate(places, len(theirs)):
            part, added = nested(path, {now: own[place]}), (path, len(path), now - place)
            self.added_by.append(Origin(origin.source, part, origin.lines, added))
        self.lengthened.append(path)
