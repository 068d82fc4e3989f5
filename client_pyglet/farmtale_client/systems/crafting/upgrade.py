"""The moment of a better tool or a building: it is hammered out, and says what it does."""

from math import cos, sin, tau

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel, draw_board
from farmtale_client.hud.hints import draw_hint_row
from farmtale_client.paint.canvas import CENTRE, Canvas
from farmtale_client.paint.colours import BROWN, Colour
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.notes import draw_notes
from farmtale_client.panels.reward import CLOSING
from farmtale_client.panels.tooltip import item_notes
from farmtale_core.api.game import Goods, World

BLOWS, BLOW_SECONDS, SPARKS = 3, 0.35, 8
EMBER: Colour = (0.9, 0.4, 0.2, 1.0)


class UpgradePanel(Panel):
    """A press during the blows shows the new tool, so that it never goes unseen."""

    def __init__(self, ctx: Context, world: World, old: str | None, new: str) -> None:
        super().__init__(ctx)
        self._old, self._new, self._heard = old, new, -1
        self._notes = [(ctx.words.description(new), BROWN), *item_notes(ctx, world, Goods(new))]

    @property
    def _blow(self) -> int:
        return min(BLOWS, int(self.seconds / BLOW_SECONDS))

    def press(self, action: Action) -> None:
        if action in CLOSING and self._blow == BLOWS:
            self.close()
        elif action in CLOSING:
            self.seconds = (BLOWS + 0.1) * BLOW_SECONDS

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._heard != self._blow:
            self._heard = self._blow
            self.ctx.sound.cue("reward" if self._blow == BLOWS else "pickaxe")

    def draw(self, canvas: Canvas) -> None:
        words, board, done = (
            self.ctx.words,
            self.ctx.viewport.centred(230, 164),
            self._blow == BLOWS,
        )
        item, frame = self._old if self._old and not done else self._new, board.part(86, 22, 58, 58)
        into = self.seconds / BLOW_SECONDS % 1
        self.dim_the_world(canvas)
        draw_board(canvas, board, words.say("craft-upgraded" if self._old else "craft-built"))
        canvas.box("ui.chosen" if done else "ui.slot", frame)
        canvas.stretch(f"item.{item}", frame.part(5, 5 + 2 * (not done and into < 0.3), 48, 48))
        self._draw_sparks(canvas, frame, 41 if done else 16 + 28 * into)
        write(canvas, words.name("item", item), board.part(10, 86, 210, 14), align=CENTRE)
        if done:
            draw_notes(canvas, self._notes, board.part(14, 103, 202, 52))
        draw_hint_row(canvas, self.ctx, [(Action.ACCEPT, "go_on")])

    def _draw_sparks(self, canvas: Canvas, frame: Rect, far: float) -> None:
        x, y = frame.centre
        for n in range(SPARKS):
            angle = tau * (n + 0.5) / SPARKS
            left, top = round(x + far * cos(angle)) - 3, round(y + 0.85 * far * sin(angle)) - 3
            canvas.sprite("ui.sparkle", left, top, int(self.seconds * 6) + n, EMBER)
