"""The bar over a recording: the line being played, a track to seek along, and buttons."""

from collections.abc import Iterable

from farmtale_client.designer.playback import Playback
from farmtale_client.framework.context import Context
from farmtale_client.framework.touch import Handling
from farmtale_client.paint.canvas import CENTRE, RIGHT, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, GOLD, INK, NIGHT, PLAIN, Colour, faded
from farmtale_client.paint.text_boxes import clipped, write
from farmtale_client.paint.viewport import Rect
from farmtale_core.storage.baselines import describe

WIDTH, HEIGHT, TEXT = 186, 40, 7.0
BUTTONS = {"back": 15, "pause": 17, "step": 15, "slower": 13, "": 26, "faster": 13, "take": 66}
"""Their widths, from left to right. The nameless one is where the speed is written."""
TOUCH_WIDTH, TOUCH_HEIGHT = 214, 54
TOUCH_BUTTONS = {
    "back": 24,
    "pause": 26,
    "step": 24,
    "slower": 22,
    "": 24,
    "faster": 22,
    "take": 52,
}
_SIGNS = {"slower": "−", "faster": "+"}


class Bar:
    def __init__(self, ctx: Context, closes: bool = False) -> None:
        self._ctx, self._closes = ctx, closes
        self.low = False
        """In an activity, news is told at the top, and the buttons at the foot are idle."""

    @property
    def plate(self) -> Rect:
        """Between the goal and the clock, where no line of dialogue goes."""
        whole = self._ctx.viewport.layout
        width, height = (
            (TOUCH_WIDTH, TOUCH_HEIGHT) if self._ctx.inputs.touching else (WIDTH, HEIGHT)
        )
        top = whole.bottom - height - 1 if self.low else 3
        return Rect((whole.width - width) // 2 + 13, top, width, height)

    @property
    def track(self) -> Rect:
        return self.plate.part(7, 17, self.plate.width - 14, 3)

    def buttons(self) -> dict[str, Rect]:
        x, rects, touching = 7, {}, self._ctx.inputs.touching
        top, height = (29, 22) if touching else (24, 13)
        for name, width in (TOUCH_BUTTONS if touching else BUTTONS).items():
            rects[name] = self.plate.part(x, top, width, height)
            x += width + 1
        return rects

    def handling(self) -> Handling:
        return Handling.AT_ONCE

    def targets(self) -> Iterable[Rect]:
        return self._parts().values()

    def _parts(self) -> dict[str, Rect]:
        closer = {"leave": self._closer} if self._closes else {}
        return closer | self.buttons() | {"track": self.track.grown(4)}

    @property
    def _closer(self) -> Rect:
        return Rect(self.plate.right + 1, self.plate.y, 13, 13)

    def pointed_at(self) -> str | None:
        """A button's name, or `track`, or `leave`."""
        rects = self._parts()
        return next((name for name, it in rects.items() if it.holds(self._ctx.pointer)), None)

    def place_pointed_at(self, length: int) -> int:
        part = (self._ctx.pointer[0] - self.track.x) / self.track.width
        return round(max(0.0, min(1.0, part)) * length)

    def draw(self, canvas: Canvas, playback: Playback, place: int, keys: list[str]) -> None:
        """`keys` are lines of help to show beside it."""
        plate, track, recording, say = (
            self.plate,
            self.track,
            playback.recording,
            self._ctx.words.say,
        )
        canvas.box("ui.tag", plate, faded(PLAIN, 0.94))
        last = recording.line_at(len(recording))
        line, command = recording.line_at(place), recording.command_at(place) or say("watch-start")
        if (refused := playback.refused) and place == playback.place:
            line, command = refused.line, f"{describe(refused.command)}: {refused.reason}"
        where = say("watch-line", line=str(line), last=str(max(line, last)))
        write(canvas, where, plate.part(plate.width - 63, 3, 56, 12), TEXT, CREAM, RIGHT)
        write(canvas, clipped(command, 44), plate.part(7, 3, plate.width - 72, 12), TEXT, GOLD)
        played = round(track.width * place / max(1, len(recording)))
        canvas.fill(track, BROWN)
        canvas.fill(track.part(0, 0, played, track.height), GOLD)
        canvas.fill(track.part(played - 1, -2, 3, track.height + 4), CREAM)
        for name, rect in self.buttons().items():
            self._draw_button(canvas, playback, name, rect)
        if self._closes:
            canvas.sprite("ui.close", *self._closer[:2])
        if keys:
            height = len(keys) * 9 + 4
            note = plate.part(0, -height - 1 if self.low else HEIGHT + 1, WIDTH, height)
            canvas.fill(note, faded(NIGHT, 0.8))
            for row, text in enumerate(keys):
                write(canvas, text, note.part(4, 2 + row * 9, WIDTH - 8, 9), 6.5, CREAM, CENTRE)

    def _draw_button(self, canvas: Canvas, playback: Playback, name: str, rect: Rect) -> None:
        if not name:
            write(canvas, f"{playback.speed:g}×", rect, TEXT, CREAM, CENTRE)
            return
        canvas.box("ui.button_lit" if self.pointed_at() == name else "ui.button", rect)
        x, y = int(rect.centre[0]), rect.y + (rect.height - 7) // 2
        if name == "pause" and playback.paused:
            _arrow(canvas, x - 1, y, 1, INK)
        elif name == "pause":
            canvas.fill(Rect(x - 2, y, 2, 7), INK)
            canvas.fill(Rect(x + 1, y, 2, 7), INK)
        elif way := {"back": -1, "step": 1}.get(name):
            _arrow(canvas, x - 2 * way, y, way, INK)
            canvas.fill(Rect(x + 2 * way, y, 1, 7), INK)
        else:
            label = _SIGNS.get(name) or self._ctx.words.say("watch-take")
            write(
                canvas, label, rect.part(2, 0, rect.width - 4, rect.height - 1), TEXT, INK, CENTRE
            )


def _arrow(canvas: Canvas, x: float, y: float, way: int, colour: Colour) -> None:
    for column in range(4):
        canvas.fill(Rect(x + column * way, y + column, 1, 7 - 2 * column), colour)
