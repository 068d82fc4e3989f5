"""Applying packs one over another. Each removes, then merges its tables, then adds to lists."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from farmtale_core.engine.packs import needs_of
from farmtale_core.pack.pack import Pack
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, Problem
from farmtale_core.storage import additions
from farmtale_core.storage.overrides import changed, merged, value_at
from farmtale_core.storage.packs.layers import Layer, layers_of
from farmtale_core.storage.packs.names import GivenPacks
from farmtale_core.storage.packs.origins import Origin, located, nested
from farmtale_core.storage.packs.places import find_packs
from farmtale_core.storage.packs.source import PackSource
from farmtale_core.storage.packs.unpacked import error_as_given
from farmtale_core.systems.loading import systems_for

Data = dict[str, Any]


def load_pack(pack: GivenPacks = "classic", overrides: Mapping[str, object] | None = None) -> Pack:
    """`pack` is a bundled name, a folder or a zip, or a list of them in which later ones win.

    `overrides` maps dotted paths to values.
    """
    return read_pack(pack).overridden(overrides or {}, "overrides").build()


def read_pack(pack: GivenPacks) -> PackSource:
    try:
        return merged_layers(layers_of(packs := find_packs(pack)), packs)
    except BadInput as error:
        raise error_as_given(error) from None


def merged_layers(layers: Sequence[Layer], packs: tuple[Path, ...]) -> PackSource:
    """`packs` are those of them that were asked for."""
    return _source(layers, tuple({it.resolve(): it for it in packs}.values()), {})


def _source(
    layers: Sequence[Layer], packs: tuple[Path, ...], bases: dict[frozenset[Path], Data]
) -> PackSource:
    data: Data = {}
    folders, origins = list[Path](), list[Origin]()
    for place, layer in enumerate(layers):
        base = data
        if "remove" in layer.about and len(layer.bases) < place:
            if layer.bases not in bases:
                own = [it for it in layers if it.path in layer.bases]
                bases[layer.bases] = _source(own, (), bases).data
            base = bases[layer.bases]
        with layer.locating():
            below = _without(data, base, layer.about.get("remove", []))
            had, needs = needs_of(below), needs_of(layer.rules)
            added = [it for it in systems_for(needs).all if it not in systems_for(had).all]
        all_needs = {"needs": sorted({*had, *needs})} if had or needs else {}
        data = merged(below, layer.rules | all_needs)
        data, added_by = _with_additions(data, layer)
        folders += [Path(import_module(it.assets).__path__[0]) for it in added if it.assets]
        folders.append(layer.folder)
        origins += [*added_by, *layer.origins]
    return PackSource(tuple(folders), data, tuple(origins), tuple(layers), packs)


def _without(data: Data, base: Data, removals: object) -> Data:
    """`base` is what the pack was written for. Other packs may have changed that since."""
    try:
        for dotted in plain.read(removals, tuple[str, ...]):
            if base is data:
                data = base = changed(data, dotted, None)[0]
                continue
            if value_at(base, dotted) is None:
                data, _ = changed(data, dotted, None)
                continue
            with suppress(BadInput, ValueError):  # another pack has taken it away already
                data, _ = changed(data, _moved(dotted, base, data), None)
            base, _ = changed(base, dotted, None)
    except BadInput as error:
        raise BadInput(Problem(str(error), ("remove",))) from None
    return data


def _moved(dotted: str, base: Data, data: Data) -> str:
    """Where an entry of one of the base's lists now stands."""
    above = dotted.rpartition(".")[0]
    if isinstance(now := value_at(data, above), list):
        return f"{above}.{now.index(value_at(base, dotted))}"
    return dotted


def _with_additions(data: Data, layer: Layer) -> tuple[Data, list[Origin]]:
    """Several files may add to one list, and do so in their order."""
    added_by = []
    for origin in layer.origins:
        try:
            for addition in additions.additions_in(origin.data.get(additions.KEY, {})):
                data, path, first = addition.made(data)
                part = nested(path, dict(enumerate(addition.values, first)))
                added_by.append(Origin(origin.source, part, added=(addition.written_at, first)))
        except BadInput as error:
            raise BadInput(*located(error.problems, (origin,), layer.folder)) from None
    return data, added_by
