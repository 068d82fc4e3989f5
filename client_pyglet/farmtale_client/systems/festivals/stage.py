"""The picture that a contest is played on. Places on it are counted in twos of layout units."""

from typing import NamedTuple

from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import BODY, CENTRE, Canvas
from farmtale_client.paint.colours import CREAM, INK, PLAIN, Colour, faded
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.notes import set_notes

WIDTH, HEIGHT, TIMES = 176, 88, 2
SIDE_TINTS: tuple[Colour, ...] = (0.55, 0.85, 1.0, 1.0), (1.0, 0.78, 0.3, 1.0)
"""Left is blue, and right is gold."""


class Moment(NamedTuple):
    tick: int
    since_mark: int
    """Ticks since the last turn was marked."""
    since_press: int
    choice: int
    """The last that was pressed."""
    cursor: int


class Stage(NamedTuple):
    canvas: Canvas
    ctx: Context
    rect: Rect

    def put(
        self, name: str, x: float, y: float, frame: int = 0, tint: Colour = PLAIN, row: int = 0
    ) -> None:
        """By its anchor. It fades out as it nears either side, since nothing clips it."""
        sprite = self.ctx.atlas[name]
        left, top = x - sprite.anchor[0] / TIMES, y - sprite.anchor[1] / TIMES
        if (room := min(left, WIDTH - left - sprite.width / TIMES) + 4) > 0:
            at = self.rect.x + left * TIMES, self.rect.y + top * TIMES
            self.canvas.sprite(name, *at, frame, faded(tint, room / 4), row=row)

    def fill(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        left, right = max(0, x), min(WIDTH, x + width)
        if left < right:
            self.canvas.fill(part(self.rect, left, y, right - left, height), colour)

    def call(self, text: str, x: float, y: float, colour: Colour = CREAM) -> None:
        """A few words on a dark tag."""
        width = self.canvas.measure(text) + 12
        x, y = self.rect.x + x * TIMES, self.rect.y + y * TIMES
        self.canvas.box("ui.tag", Rect(round(x - width / 2), round(y - 8), width, 16))
        self.canvas.text(text, x, y, BODY, colour, CENTRE)

    def slip(self, text: str, room: Rect) -> None:
        """A longer text on paper."""
        self.canvas.box("ui.bubble", room)
        notes = set_notes(self.canvas, [(text, INK)], room.width - 16, room.height - 4, BODY)
        x, top = room.centre[0], room.centre[1] - notes.height / 2
        for n, (line, colour) in enumerate(notes.lines):
            self.canvas.text(line, x, top + (n + 0.5) * notes.step, notes.size, colour, CENTRE)


def part(stage: Rect, x: float, y: float, width: float, height: float) -> Rect:
    return stage.part(x * TIMES, y * TIMES, width * TIMES, height * TIMES)
