"""What a designer drew, whichever the editor. Lengths are in tiles, and y points down."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import attrs

from farmtale_core import BadInput
from farmtale_sim.editors.files import MAX_COORDINATE

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height."""
Shape = tuple[Point, ...]
Properties = dict[str, object]
Tint = tuple[float, ...]
"""What red, green, blue and opacity are multiplied by."""
UNTINTED: Tint = (1, 1, 1, 1)


@attrs.frozen
class Picture:
    file: Path | None
    part: Box | None
    """The pixels of the file that it shows; None for all."""
    place: Box
    """Where it is drawn."""
    clear_colour: str = ""
    tint: Tint = UNTINTED

    def tinted(self, tint: Tint) -> "Picture":
        return attrs.evolve(self, tint=mixed(self.tint, tint))


@attrs.frozen(eq=False)
class TileKind:
    """A tile of a tileset. Its picture and shapes are measured from its cell's top left."""

    tileset: str
    id: str
    names: tuple[str, ...] = ()
    """What else it goes by: a class, a Godot terrain."""
    properties: Properties = attrs.Factory(dict)
    unticked: tuple[str, ...] = ()
    """Properties that are false only by default, which Godot cannot tell from being set so."""
    picture: Picture | None = None
    collision: tuple[Shape, ...] = ()


@attrs.frozen
class Layer:
    path: str
    names: tuple[str, ...]
    """Its own name first."""
    properties: Properties


@attrs.frozen
class TileLayer(Layer):
    cells: dict[tuple[int, int], tuple[TileKind, str]]
    """Each with its flips: any of `d`, `h` and `v`, applied in that order."""
    origin: Point = (0, 0)
    step: Point = (1, 1)
    """The size of a cell."""
    tint: Tint = UNTINTED


@attrs.frozen
class ImageLayer(Layer):
    picture: Picture
    repeats: tuple[bool, bool] = (False, False)
    """Across, and down."""


@attrs.frozen
class Marker:
    """An object, a node or an instanced scene."""

    path: str
    names: tuple[str, ...]
    properties: Properties
    foot: Point
    layer: str = ""
    """The path of the object layer or node that holds it."""
    outline: tuple[Shape, ...] = ()
    collision: tuple[Shape, ...] = ()
    picture: Picture | None = None
    flips: str = ""
    parent: str | None = None
    """The marker that it is a part of."""
    plain: bool = False
    """Mere structure, which nobody expects to mean anything."""


@attrs.define
class Drawing:
    """Only what is visible."""

    file: Path
    properties: Properties = attrs.Factory(dict)
    size: tuple[int, int] | None = None
    """None if it reaches as far as its tiles do."""
    layers: list[TileLayer | ImageLayer] = attrs.Factory(list)
    """From the bottom up."""
    markers: list[Marker] = attrs.Factory(list)
    guides: list[str] = attrs.Factory(list)
    """The layers that are hidden."""
    notes: list[str] = attrs.Factory(list)


def refuse_shape(shape: str, file: Path) -> BadInput:
    cause = f"import does not take {shape} maps, as levels have square tiles; `scene dump` reads it"
    return BadInput(cause).at(file)


def checked(point: Sequence[float]) -> Point:
    if not all(abs(n) <= MAX_COORDINATE for n in point):
        raise BadInput("something lies too far away, or is scaled too far, to be placed")
    return round(point[0], 6), round(point[1], 6)


def mixed(*tints: Tint) -> Tint:
    return tuple(map(math.prod, zip(*tints, strict=True)))


def rectangle(left: float, top: float, width: float, height: float) -> Shape:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


def ellipse(left: float, top: float, width: float, height: float) -> Shape:
    turns = [math.tau * n / 24 for n in range(24)]
    return tuple(
        (left + width * (1 + math.cos(it)) / 2, top + height * (1 + math.sin(it)) / 2)
        for it in turns
    )


def strokes(points: Sequence[Point], width: float) -> Iterator[Shape]:
    """A line as shapes, so that it covers the tiles along it."""
    for (ax, ay), (bx, by) in pairwise(points):
        if length := math.hypot(bx - ax, by - ay):
            dx, dy = (by - ay) * width / 2 / length, (ax - bx) * width / 2 / length
            yield (ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy)


def bounds(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def flipped(point: Point, flips: str) -> Point:
    """Within the square from 0 to 1."""
    x, y = point[::-1] if "d" in flips else point
    return 1 - x if "h" in flips else x, 1 - y if "v" in flips else y


def squared(corner: Point, right: Point, below: Point, flips: str) -> tuple[Box, str]:
    """The place and flips of a picture with these three corners, at the nearest quarter turn."""
    across, down = ((x - corner[0], y - corner[1]) for x, y in (right, below))
    if transposed := abs(across[1]) > abs(across[0]):
        across, down = down, across
        flips = flips.translate(str.maketrans("hv", "vh"))
    width, height = math.hypot(*across), math.hypot(*down)
    left, top = (right[0] + below[0] - width) / 2, (right[1] + below[1] - height) / 2
    turns = {"h": across[0] < 0, "v": down[1] < 0, "d": transposed}
    return (left, top, width, height), "".join(k for k, it in turns.items() if it != (k in flips))
