"""Affine transforms, in two dimensions or three."""

from collections.abc import Sequence
from math import cos, sin
from operator import mul

import attrs

Vector = tuple[float, ...]


@attrs.frozen
class Transform:
    rows: tuple[Vector, ...]
    origin: Vector

    @classmethod
    def planar(
        cls,
        position: Vector = (0, 0),
        rotation: float = 0,
        scale: Vector = (1, 1),
        skew: float = 0,
    ) -> "Transform":
        """Angles are radians, clockwise on a screen."""
        across = cos(rotation) * scale[0], -sin(rotation + skew) * scale[1]
        down = sin(rotation) * scale[0], cos(rotation + skew) * scale[1]
        return cls((across, down), position)

    def apply(self, point: Sequence[float]) -> Vector:
        pairs = zip(self.rows, self.origin, strict=True)
        return tuple(sum(map(mul, row, point)) + shift for row, shift in pairs)

    def __matmul__(self, inner: "Transform") -> "Transform":
        """`inner` first, then this."""
        columns = list(zip(*inner.rows, strict=True))
        rows = tuple(tuple(sum(map(mul, row, column)) for column in columns) for row in self.rows)
        return Transform(rows, self.apply(inner.origin))
