"""Where the parts of the forest's screen lie, in layout units, and the room among them."""

import attrs

from farmtale_client.paint.viewport import Point, Rect, Viewport
from farmtale_core.api.data import Tile

COMPASS = {
    (0, -1): "n",
    (1, -1): "ne",
    (1, 0): "e",
    (1, 1): "se",
    (0, 1): "s",
    (-1, 1): "sw",
    (-1, 0): "w",
    (-1, -1): "nw",
}
"""Clockwise, as are the frames of the arrow."""
DOORS: dict[Tile, Point] = {(0, -1): (0, -32), (1, 0): (84, 8), (0, 1): (0, 45), (-1, 0): (-84, 8)}
"""In art pixels from the middle of the room."""
ARROWS = DOORS | {(0, -1): (0, -47)}
"""The northern one stands further out, clear of the ripples of a sound from there."""
SIDE, BAR, BUTTONS, SLOT = 119, 36, 8, 20


@attrs.frozen
class Layout:
    viewport: Viewport

    @property
    def view(self) -> Rect:
        """What the side and the bar leave for the room."""
        whole = self.viewport.layout
        return Rect(0, 0, whole.width - SIDE - 3, whole.height - BAR - 3)

    @property
    def zoom(self) -> int:
        return max(1, round(self.viewport.fit * 5 / 3))

    @property
    def middle(self) -> Point:
        x, y = self.view.centre
        return round(x) + 13, round(y) + 4

    def spot(self, point: Point) -> Point:
        """Where a point of the room is."""
        (x, y), times = self.middle, self.zoom / self.viewport.scale
        return round(x + point[0] * times), round(y + point[1] * times)

    def door(self, way: Tile) -> Rect:
        (x, top), (_, y) = self.spot(ARROWS[way]), self.spot(DOORS[way])
        return Rect(x - 24, top - 24, 48, y - top + 38)

    @property
    def clock(self) -> Rect:
        return Rect(self.view.right + 1, 2, SIDE, 40)

    @property
    def minimap(self) -> Rect:
        return self.clock.part(0, 41, SIDE, SIDE)

    @property
    def clues(self) -> Rect:
        top = self.minimap.bottom + 1
        return Rect(self.clock.x, top, SIDE, self.viewport.layout.bottom - top - 2)

    @property
    def board(self) -> Rect:
        height = self.view.height - 36
        return Rect(self.middle[0] - (height + 84) // 2, 35, height + 84, height)

    @property
    def health(self) -> Rect:
        return Rect(2, 2, 92, 33)

    def slot(self, index: int) -> Rect:
        rows = max(1, int(self.view.height - 51) // SLOT)
        return Rect(3 + index // rows * (SLOT + 1), 36 + index % rows * SLOT, SLOT, SLOT)

    def button(self, index: int, among: int = BUTTONS) -> Rect:
        step = (self.view.width - 2) // BUTTONS * BUTTONS // among
        return Rect(3 + index * step, self.view.bottom + 1, step - 1, BAR)

    @property
    def advice(self) -> Rect:
        return Rect(3, self.view.bottom - 15, self.button(BUTTONS - 1).right - 3, 15)
