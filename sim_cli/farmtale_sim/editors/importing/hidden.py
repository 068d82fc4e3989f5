"""Hidden layers are left out, unless the mapping file names them. Even then they are not drawn."""

import json
from collections.abc import Iterator

from farmtale_core import Pack
from farmtale_core.api.data import plain
from farmtale_sim.editors.drawing import Layer, Marker
from farmtale_sim.editors.importing.mapping import Mapping
from farmtale_sim.editors.importing.meanings import MeaningReader, fits


def is_used(thing: Layer | Marker, mapping: Mapping) -> bool:
    if not thing.hidden:
        return True
    if isinstance(thing, Layer):
        names = (thing.path, *thing.names)
    else:
        names = (thing.layer, *thing.path.split("/"))
    return any(fits(pattern, names) for pattern in mapping.layers if pattern != "*")


def suggestions(unused: list[Layer], pack: Pack, mapping: Mapping) -> Iterator[str]:
    """For those that would block the way or mark soil, as tutorials have people hide them."""
    meanings = MeaningReader(pack, mapping)
    for layer in unused:
        said = plain.write(meanings.layer(layer))
        if marks := [f"{key} = true" for key in ("solid", "tillable", "brush") if said.get(key)]:
            entry = (
                f"layers.{json.dumps(layer.path, ensure_ascii=False)} = {{ {', '.join(marks)} }}"
            )
            yield f"{layer.path!r} is hidden; to use it, give --mapping a file with: {entry}"
