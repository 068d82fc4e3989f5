"""What a designer drew, whichever the editor. Lengths are in tiles, and y points down."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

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
Rank = tuple[float, ...]
"""Pictures are drawn from the lowest up, and equals in the order that they are listed."""
MAX_FRAMES, MAX_MILLISECONDS = 256, 1_000_000
T = TypeVar("T")


@attrs.frozen
class Frame:
    file: Path | None
    part: Box | None = None
    """The pixels of the file that it shows; None for all."""
    milliseconds: int = 0

    @property
    def size(self) -> Point:
        return self.part[2:] if self.part else (0, 0)


@attrs.frozen(cache_hash=True)
class Picture:
    frames: tuple[Frame, ...]
    """Several play in a loop."""
    place: Box = attrs.field(eq=False)
    """Where it is drawn, once flipped. Pictures that look alike are equal wherever they are."""
    flips: str = ""
    """Any of `d`, `h` and `v`, applied in that order."""
    clear_colour: str = ""
    tint: Tint = UNTINTED
    tints_over_white: bool = False
    """Tiled lays a half-clear pixel on white before it tints it."""
    tilt: float = 0
    """Radians clockwise about its centre."""

    def tinted(self, tint: Tint, tints_over_white: bool = False) -> "Picture":
        return attrs.evolve(self, tint=mixed(self.tint, tint), tints_over_white=tints_over_white)


@attrs.frozen(eq=False)
class TileKind:
    """A tile as one layer flips and tints it. All is measured from its cell's top left."""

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
    hidden: bool


@attrs.frozen
class TileLayer(Layer):
    cells: dict[tuple[int, int], tuple[TileKind, Rank]]
    origin: Point = (0, 0)
    step: Point = (1, 1)
    """The size of a cell."""


@attrs.frozen
class ImageLayer(Layer):
    picture: Picture
    rank: Rank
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
    rank: Rank = ()
    footing: tuple[Shape, ...] = ()
    """The collision shapes that its picture stands on, which may be another node's."""
    parent: str | None = None
    """The marker that it is a part of."""
    plain: bool = False
    """Mere structure, which nobody expects to mean anything."""
    hidden: bool = False


@attrs.define
class Drawing:
    file: Path
    properties: Properties = attrs.Factory(dict)
    size: tuple[int, int] | None = None
    """None if it reaches as far as its tiles do."""
    layers: list[TileLayer | ImageLayer] = attrs.Factory(list)
    """From the bottom up."""
    markers: list[Marker] = attrs.Factory(list)
    guides: list[Layer] = attrs.Factory(list)
    """The layers of any kind that are hidden."""
    notes: list[str] = attrs.Factory(list)


def refuse_shape(shape: str, file: Path) -> BadInput:
    cause = f"import does not take {shape} maps, as levels have square tiles; `scene dump` reads it"
    return BadInput(cause).at(file)


def checked(point: Sequence[float]) -> Point:
    if not all(abs(n) <= MAX_COORDINATE for n in point):
        raise BadInput("something lies too far away, or is scaled too far, to be placed")
    return round(point[0], 6), round(point[1], 6)


def few_enough(frames: list[T]) -> list[T]:
    if len(frames) > MAX_FRAMES:
        raise BadInput(f"an animation may have {MAX_FRAMES} frames")
    return frames


def milliseconds(time: float) -> int:
    return round(min(MAX_MILLISECONDS, max(1, time)))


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


def both_flips(first: str, then: str) -> str:
    """The flips that do what one set and then another does."""
    if "d" in then:
        first = first.translate(str.maketrans("hv", "vh"))
    return "".join(letter for letter in "hvd" if (letter in first) != (letter in then))


def squared(corner: Point, right: Point, below: Point, flips: str) -> tuple[Box, str]:
    """The place and flips of a picture with these three corners, at the nearest quarter turn."""
    across, down = ((x - corner[0], y - corner[1]) for x, y in (right, below))
    if transposed := abs(across[1]) > abs(across[0]):
        across, down = down, across
    width, height = math.hypot(*across), math.hypot(*down)
    left, top = (right[0] + below[0] - width) / 2, (right[1] + below[1] - height) / 2
    turns = "h" * (across[0] < 0) + "v" * (down[1] < 0) + "d" * transposed
    return (left, top, width, height), both_flips(flips, turns)


def tilt_of(corner: Point, right: Point) -> float:
    """How far a picture with this upper edge is turned beyond the quarter turn of `squared`."""
    x, y = right[0] - corner[0], right[1] - corner[1]
    if abs(y) > abs(x):
        x, y = y, -x
    return round(math.atan(y / x), 4) if x else 0
