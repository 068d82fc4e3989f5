"""One picture, as the quads of each pass. A quad is a patch of the atlas put on a rectangle."""

from collections.abc import Sequence
from itertools import starmap
from struct import Struct

import attrs
import numpy as np
from numpy.typing import NDArray

Quad = tuple[float, ...]
"""x, y, width, height; the same of its patch in the atlas; red, green, blue, opacity."""
Quads = NDArray[np.float32]
QUAD_SIZE = 12
FLAG, UPRIGHT = 2.0, 4.0
"""A colour of FLAG or more is an order to the shader. Red: ignore the light. Green: flip about
the diagonal. Blue: topple clockwise about the bottom centre, by its excess over UPRIGHT."""
Rgb = tuple[float, float, float]


def as_array(rows: Sequence[Quad], size: int = QUAD_SIZE) -> Quads:
    packed = bytearray().join(starmap(Struct(f"{size}f").pack, rows))  # numpy takes twice as long
    return np.frombuffer(packed, np.float32).reshape(-1, size)


@attrs.frozen
class Lighting:
    """Each colour is multiplied by `tint` and raised by `lift`, except near a lamp."""

    tint: Rgb = (1.0, 1.0, 1.0)
    lift: Rgb = (0.0, 0.0, 0.0)
    dullness: float = 0.0
    lamps: float = 0.0
    """How brightly they burn."""
    sun: tuple[float, float] = (0.0, 0.0)
    """The shadow of a thing one pixel tall."""
    shadow: float = 0.0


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
    lamps: list[Quads] = attrs.Factory(list)
    casters: list[Quads] = attrs.Factory(list)
    """What throws a shadow on the ground. In place of its red, each has the y of its feet."""
