"""Letters that have been read, to read again. Only their words are shown, and no step runs."""

from farmtale_client.framework.context import Context
from farmtale_client.framework.pages import Refusing
from farmtale_client.paint.canvas import BODY, CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, RED, faded
from farmtale_client.paint.text_boxes import paragraph, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.faces import draw_face
from farmtale_client.panels.list_panel import ListPanel
from farmtale_client.session.playthrough import Playthrough
from farmtale_core.api.game import World
from farmtale_core.api.packs import Say, steps
from farmtale_core.api.story import all_hold
from farmtale_core.letters import letters_of, postbag_of
from farmtale_presentation.words import Words

ROWS, OPENING_WIDTH = 5, 84


def lines_in(words: Words, world: World, letter: str) -> list[str]:
    """A line with conditions of its own is there while they hold."""
    script = world.pack.dialogues[letters_of(world.pack)[letter].dialogue].steps
    said = (it for it in script if isinstance(it, Say) and all_hold(it.when, world))
    return [words.say(it.say) for it in said]


class MailPanel(ListPanel):
    def __init__(self, ctx: Context, playthrough: Playthrough, refuse: Refusing) -> None:
        super().__init__(ctx)
        self._world = playthrough.world
        self.letters = postbag_of(playthrough.world.state).letters_read[::-1]

    @property
    def count(self) -> int:
        return len(self.letters)

    def places(self) -> list[Rect]:
        return [self.board.part(10, 20 + 33 * row, 122, 31) for row in range(ROWS)]

    def step(self, dx: int, dy: int) -> None:
        if dx:
            self.turn_page(dx)
        else:
            super().step(dx, dy)

    def draw(self, canvas: Canvas) -> None:
        words, board = self.ctx.words, self.board
        self.draw_frame(canvas, words.say("mail-title"))
        self.draw_hints(canvas)
        if not self.letters:
            canvas.sprite("ui.letter", board.centre[0] - 13, board.y + 70, times=2)
            paragraph(
                canvas, words.say("mail-none"), board.part(60, 108, 270, 70), BODY, BROWN, CENTRE
            )
            return
        for index, cell in self.cells().items():
            canvas.box("ui.chosen" if index == self.index else "ui.slot", cell)
            self._draw_cell(canvas, cell, self.letters[index])
        self.draw_pager(canvas)
        self._draw_sheet(canvas, board.part(136, 20, 244, 183), self.letters[self.index])

    def _draw_cell(self, canvas: Canvas, cell: Rect, letter: str) -> None:
        words, sender = self.ctx.words, letters_of(self._world.pack)[letter].from_
        draw_face(canvas, self.ctx.atlas, sender, cell.part(4, 3.5, 24, 24))
        write(canvas, words.name("speaker", sender), cell.part(33, 3, OPENING_WIDTH, 13), SMALL)
        text = " ".join(lines_in(words, self._world, letter))
        rows = canvas.lines(text, OPENING_WIDTH - 8, SMALL)
        opening = (
            words.say("mail-opening", words=rows[0].rstrip(",.:;，。：")) if len(rows) > 1 else text
        )
        write(canvas, opening, cell.part(33, 16, OPENING_WIDTH, 12), SMALL, BROWN)

    def _draw_sheet(self, canvas: Canvas, sheet: Rect, name: str) -> None:
        words, world = self.ctx.words, self._world
        letter = letters_of(world.pack)[name]
        canvas.box("ui.bubble", sheet)
        heading = words.say("mail-from", name=words.name("speaker", letter.from_))
        canvas.sprite("ui.letter", sheet.x + 10, sheet.y + 7)
        write(canvas, heading, sheet.part(27, 5, 207, 17), BODY, RED)
        canvas.fill(sheet.part(10, 24, 224, 1), faded(BROWN, 0.4))
        text = "\n\n".join(lines_in(words, world, name))
        paragraph(canvas, text, sheet.part(10, 29, 224, 130), BODY)
        script = world.pack.dialogues[letter.dialogue].steps
        if enclosed := [it.give for it in script if isinstance(it, steps.Give)][:6]:
            left = sheet.width - 10 - 18 * len(enclosed)
            write(
                canvas,
                words.say("mail-enclosed"),
                sheet.part(10, 161, left - 14, 16),
                SMALL,
                BROWN,
                RIGHT,
            )
            for n, item in enumerate(enclosed):
                canvas.sprite(f"item.{item}", sheet.x + left + 18 * n, sheet.y + 161)
