"""The present goal, on a note in the top left corner."""

from farmtale_client.control.bindings import Action
from farmtale_client.hud.hints import HEIGHT, draw_hint, hint_width
from farmtale_client.kit import Kit
from farmtale_client.paint.canvas import SMALL, Canvas
from farmtale_client.paint.colours import INK, Colour
from farmtale_client.paint.screen import Rect
from farmtale_client.paint.writing import line_height
from farmtale_client.playthrough import Playthrough
from farmtale_core.rules.world import World
from farmtale_core.story.hints import present_hint

TEXT_WIDTH, MARGINS = 124, 27
LOOK_AGAIN_SECONDS, GLOW_SECONDS = 0.25, 2.5
AMBER: Colour = (1.0, 0.78, 0.2, 1.0)


def farthest_right(kit: Kit) -> int:
    """How far the note may reach, whatever it says."""
    return 4 + _text_width(kit) + MARGINS


def _text_width(kit: Kit) -> int:
    return TEXT_WIDTH * kit.settings.text_size // 100


class Goal:
    def __init__(self, kit: Kit, playthrough: Playthrough) -> None:
        self._kit, self._playthrough, self._hint = kit, playthrough, present_hint(playthrough.world)
        self._has_news = False
        """Whether the list of tasks holds one that the player has not seen."""
        self._look_in_seconds = self._glow_seconds = 0.0

    def update(self, seconds: float) -> None:
        self._look_in_seconds -= seconds
        self._glow_seconds -= seconds
        if self._look_in_seconds <= 0:
            self._look_in_seconds = LOOK_AGAIN_SECONDS
            self._has_news = bool(self._playthrough.new_tasks())
            if (hint := present_hint(self._playthrough.world)) != self._hint:
                self._hint, self._glow_seconds = hint, GLOW_SECONDS

    def draw(self, canvas: Canvas, world: World, names_keys: bool) -> Rect:
        """Returns the room that it took."""
        kit, note = self._kit, Rect(4, 4, 0, 0)
        if self._hint:
            width, step = _text_width(kit), line_height(canvas)
            lines = canvas.lines(kit.words.say(f"hint-{self._hint}"), width, SMALL)
            widest = max((canvas.measure(line, SMALL) for line in lines), default=0)
            note = Rect(4, 4, widest + MARGINS, len(lines) * step + 12)
            canvas.box("ui.chosen" if self._glow_seconds > 0 else "ui.panel", note)
            canvas.sprite("ui.goal", note.x + 6, note.y + 5 + (step - 9) // 2)
            for row, line in enumerate(lines):
                canvas.text(line, note.x + 19, note.y + 6 + (row + 0.5) * step, SMALL)
        hint = Action.TASKS, "tasks"
        if names_keys and world.state.story.tasks and (width := hint_width(canvas, kit, hint)):
            draw_hint(canvas, kit, hint, note.x, note.bottom + 1)
            if self._has_news:
                _draw_dot(canvas, note.x + width - 3, note.bottom + 1)
            return Rect(4, 4, max(note.width, width), note.height + HEIGHT + 1)
        return note


def _draw_dot(canvas: Canvas, x: float, y: float) -> None:
    """Each ring is a square with its corners left off."""
    for square, colour in ((Rect(x, y, 8, 8), INK), (Rect(x + 1, y + 1, 6, 6), AMBER)):
        canvas.fill(square.part(1, 0, square.width - 2, square.height), colour)
        canvas.fill(square.part(0, 1, square.width, square.height - 2), colour)
