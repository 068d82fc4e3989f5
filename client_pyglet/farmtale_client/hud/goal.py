"""The present goal or the pinned task, with its progress, on a note in the top left corner."""

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.hud.hints import draw_hint, hint_height, hint_width
from farmtale_client.hud.page_keys import draw_dot
from farmtale_client.hud.progress import ICON, draw_icon, hint_parts, label_of, parts_of, tally
from farmtale_client.paint.canvas import SMALL, Canvas
from farmtale_client.paint.text_boxes import line_height
from farmtale_client.paint.viewport import Rect
from farmtale_client.session.noted_hint import noted_hint
from farmtale_client.session.playthrough import Playthrough
from farmtale_core.api.game import World
from farmtale_core.api.story import Progress, task_of

TEXT_WIDTH, MARGINS = 124, 27
LOOK_AGAIN_SECONDS, GLOW_SECONDS = 0.25, 2.5


def farthest_right(ctx: Context) -> int:
    """How far the note may reach, whatever it says."""
    return 4 + _text_width(ctx) + MARGINS


def _text_width(ctx: Context) -> int:
    return TEXT_WIDTH * ctx.settings.text_size // 100


class Goal:
    def __init__(self, ctx: Context, playthrough: Playthrough) -> None:
        self._ctx, self._playthrough = ctx, playthrough
        self._hint: str | None = None
        self._task: str | None = None
        self._parts: list[Progress] = []
        self._are_needs = False
        """Whether the parts are what the hint itself asks for, which its text does not name."""
        self._look()
        self._has_news = False
        """Whether the list of tasks holds one that the player has not seen."""
        self._look_in_seconds = self._glow_seconds = 0.0
        self.note = Rect(4, 4, 0, 0)
        """Where it was last drawn."""

    @property
    def shown(self) -> object:
        """Equal for as long as the note looks the same."""
        return self._hint, self._task, self._parts, self._has_news, self._glow_seconds > 0

    def update(self, seconds: float) -> None:
        self._look_in_seconds -= seconds
        self._glow_seconds -= seconds
        if self._look_in_seconds <= 0:
            self._look_in_seconds = LOOK_AGAIN_SECONDS
            self._has_news = bool(self._playthrough.new_tasks())
            before = self._hint, self._task
            self._look()
            if before != (self._hint, self._task):
                self._glow_seconds = GLOW_SECONDS

    def _look(self) -> None:
        world, pinned = self._playthrough.world, self._playthrough.pinned_task
        self._hint = hint = noted_hint(world, pinned, self._playthrough.hidden_tips)
        self._task = task = task_of(world.pack, hint) if hint else pinned
        self._parts = hint_parts(self._ctx.systems, world, hint)
        self._are_needs = bool(self._parts)
        if not self._parts and task in world.pack.tasks:
            self._parts = parts_of(self._ctx.systems, world, task)

    def draw(self, canvas: Canvas, world: World, names_keys: bool) -> Rect:
        """Returns the room that it took."""
        ctx, note = self._ctx, Rect(4, 4, 0, 0)
        if self._hint:
            by_touch = ctx.inputs.touching and ctx.words.find(f"hint-{self._hint}.touch")
            note = self._draw_note(canvas, by_touch or ctx.words.say(f"hint-{self._hint}"))
        elif self._task:
            note = self._draw_note(canvas, ctx.words.name("task", self._task))
        self.note, hint = note, (Action.TASKS, "tasks")
        if names_keys and world.state.story.tasks and (width := hint_width(canvas, ctx, hint)):
            draw_hint(canvas, ctx, hint, note.x, note.bottom + 1)
            if self._has_news:
                draw_dot(canvas, note.x + width - 3, note.bottom + 1)
            return Rect(4, 4, max(note.width, width), note.height + hint_height(ctx) + 1)
        return note

    def _draw_note(self, canvas: Canvas, text: str) -> Rect:
        width, step = _text_width(self._ctx), line_height(canvas)
        lines = canvas.lines(text, width, SMALL)
        captions = [self._caption(it) for it in self._parts]
        cells = _flow(canvas, captions, width, top=len(lines) * step)
        widths = [*(canvas.measure(line, SMALL) for line in lines), *(it.right for it in cells)]
        height = cells[-1].bottom - 1 if cells else len(lines) * step
        note = Rect(4, 4, max(widths, default=0) + MARGINS, height + 12)
        canvas.box("ui.chosen" if self._glow_seconds > 0 else "ui.panel", note)
        canvas.sprite("ui.goal", note.x + 6, note.y + 5 + (step - 9) // 2)
        left, top = note.x + 19, note.y + 6
        for row, line in enumerate(lines):
            canvas.text(line, left, top + (row + 0.5) * step, SMALL)
        for part, caption, cell in zip(self._parts, captions, cells, strict=True):
            colour = tally(part)[1]
            draw_icon(canvas, self._playthrough.game.pack, part, left + cell.x, top + cell.y)
            canvas.text(caption, left + cell.x + ICON + 2, top + cell.centre[1], SMALL, colour)
        return note

    def _caption(self, part: Progress) -> str:
        """What is still needed is named. So is a tag, or it would be taken for its icon's item."""
        figures, lacking = tally(part)[0], part.kind == "item" and part.have < part.need
        is_named = part.name.startswith("#") or (self._are_needs and lacking)
        return f"{label_of(self._ctx.words, part)} {figures}" if is_named else figures


def _flow(canvas: Canvas, captions: list[str], width: int, top: int) -> list[Rect]:
    """Side by side, in as many rows as they need."""
    cells, x, y = [], 0, top + 1
    for caption in captions:
        wide = ICON + 2 + canvas.measure(caption, SMALL)
        if x and x + wide > width:
            x, y = 0, y + ICON
        cells.append(Rect(x, y, wide, ICON))
        x += wide + 6
    return cells
