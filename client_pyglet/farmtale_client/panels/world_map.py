"""The map: a landmark for each region that is revealed, and a cloud over each that is not."""

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel, close_button, draw_board
from farmtale_client.hud.hints import draw_hint_row
from farmtale_client.paint.canvas import CENTRE, RIGHT, SMALL, Canvas
from farmtale_client.paint.colours import BROWN, CREAM, INK
from farmtale_client.paint.text_boxes import line_height, write
from farmtale_client.paint.viewport import Rect
from farmtale_client.session.playthrough import Playthrough

NOTES_WIDTH = 120
CLOSING = (Action.PAUSE, Action.MAP, Action.ACCEPT, Action.INTERACT, Action.USE)


class MapPanel(Panel):
    def __init__(self, ctx: Context, playthrough: Playthrough) -> None:
        super().__init__(ctx)
        self._world = playthrough.world

    def press(self, action: Action) -> None:
        if action in CLOSING:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        ctx, world, sheet = self.ctx, self._world, self.ctx.atlas["map.world"]
        chart = ctx.viewport.centred(sheet.width, sheet.height)
        chart = chart._replace(y=chart.y + 7 * self.under_tabs)
        self.dim_the_world(canvas)
        board = Rect(chart.x - 7, chart.y - 13, chart.width + 14, chart.height + 20)
        draw_board(canvas, board, ctx.words.say("map-title"))
        canvas.sprite("map.world", chart.x, chart.y)
        canvas.sprite("ui.close", *close_button(board)[:2])
        here = world.pack.levels[world.here.name].region
        for name, region in world.pack.regions.items():
            x = chart.x + chart.width * region.x // 100
            y = chart.y + chart.height * region.y // 100
            if name == here or name in world.state.story.regions:
                self._draw_region(canvas, chart, name, x, y, name == here)
            else:
                self._centre(canvas, "map.cloud", x, y)
        draw_hint_row(canvas, ctx, [(Action.PAUSE, "close")])

    def _draw_region(
        self, canvas: Canvas, chart: Rect, name: str, x: float, y: float, here: bool
    ) -> None:
        self._centre(canvas, f"map.{name}" if f"map.{name}" in self.ctx.atlas else "ui.goal", x, y)
        label = self.ctx.words.name("region", name)
        width = canvas.measure(label, SMALL) + 12
        left = max(chart.x + 2, min(x - width // 2, chart.right - width - 2))
        plate = Rect(left, min(y + 17, chart.bottom - 17), width, 15)
        canvas.box("ui.ribbon" if here else "ui.bubble", plate)
        canvas.text(label, plate.centre[0], plate.y + 7, SMALL, CREAM if here else INK, CENTRE)
        self._draw_notes(canvas, chart, name, plate)
        if here:
            bob = int(self.seconds * 3) % 2
            canvas.sprite(f"person.{self.ctx.atlas.looks.player}.idle.down", x - 34, y - 8 - bob)

    def _draw_notes(self, canvas: Canvas, chart: Rect, region: str, plate: Rect) -> None:
        """Each is two lines on a card under the region's name."""
        words, world = self.ctx.words, self._world
        if not (
            notes := list(self.ctx.systems.every(lambda it: it.map_notes(words, world, region)))
        ):
            return
        width, step = NOTES_WIDTH, min(line_height(canvas), 13)
        height = len(notes) * (2 * step + 2) + 6
        left = min(plate.centre[0] - width // 2, chart.right - width - 2)
        top = min(plate.bottom + 1, chart.bottom - height - 2)
        card = Rect(int(max(chart.x + 2, min(left, plate.right + 14 - width))), top, width, height)
        canvas.box("ui.bubble", card)
        for row, (name, detail, (status, colour)) in enumerate(notes):
            line = card.part(6, 4 + row * (2 * step + 2), width - 12, step)
            write(canvas, name, line.part(0, 0, line.width - 30, step), SMALL)
            write(canvas, status, line.part(line.width - 28, 0, 28, step), SMALL, colour, RIGHT)
            write(canvas, detail, line.part(0, step, line.width, step), SMALL, BROWN)

    def _centre(self, canvas: Canvas, name: str, x: float, y: float) -> None:
        sprite = self.ctx.atlas[name]
        canvas.sprite(name, x - sprite.width // 2, y - sprite.height // 2)
