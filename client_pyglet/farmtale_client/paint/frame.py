"""One picture, as the quads of each pass. A quad is a patch of the atlas put on a rectangle."""

from collections.abc import Sequence

import attrs
import numpy as np
from numpy.typing import NDArray

Quad = tuple[float, ...]
"""x, y, width, height; the same of its patch in the atlas; red, green, blue, opacity."""
Quads = NDArray[np.float32]
QUAD_SIZE = 12
Rgb = tuple[float, float, float]


def as_array(rows: Sequence[Quad], size: int = QUAD_SIZE) -> Quads:
    return np.array(rows, np.float32).reshape(-1, size)


@attrs.frozen
class Lighting:
    """Each colour is multiplied by `tint` and raised by `lift`, except near a lamp."""

    tint: Rgb = (1.0, 1.0, 1.0)
    lift: Rgb = (0.0, 0.0, 0.0)
    lamps: tuple[tuple[float, float, float, float], ...] = ()
    """x, y, radius and strength."""


@attrs.define
class Frame:
    """The passes in drawing order. All but the interface are in art pixels."""

    ground: list[Quads] = attrs.Factory(list)
    standing: list[Quads] = attrs.Factory(list)
    unlit: list[Quad] = attrs.Factory(list)
    interface: list[Quad] = attrs.Factory(list)
    origin: tuple[int, int] = (0, 0)
    """How many screen pixels of the level lie left of and above the window."""
    zoom: int = 1
    lighting: Lighting = Lighting()
