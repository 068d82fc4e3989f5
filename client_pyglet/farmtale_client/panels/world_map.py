"""The map: a landmark for each region that is revealed, and a cloud over each that is not."""

from farmtale_client.control.bindings import Action
from farmtale_client.framework.context import Context
from farmtale_client.framework.panel import Panel, close_button, draw_board
from farmtale_client.hud.hints import draw_hint_row
from farmtale_client.paint.canvas import CENTRE, SMALL, Canvas
from farmtale_client.paint.colours import CREAM, INK
from farmtale_client.paint.viewport import Rect
from farmtale_client.panels.map_cards import draw_card
from farmtale_client.session.playthrough import Playthrough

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
        plates, taken = {}, []
        for name, region in world.pack.regions.items():
            x = chart.x + chart.width * region.x // 100
            y = chart.y + chart.height * region.y // 100
            if name == here or name in world.state.story.regions:
                plates[name] = self._draw_region(canvas, chart, name, x, y, name == here)
                taken += [plates[name], Rect(x - 20 - 14 * (name == here), y - 16, 42, 32)]
            else:
                canvas.centred("map.cloud", x, y)
        for name, plate in plates.items():
            if notes := [
                it for each in ctx.systems.all for it in each.map_notes(ctx.words, world, name)
            ]:
                taken.append(draw_card(canvas, notes, chart, plate, tuple(taken)))
        draw_hint_row(canvas, ctx, [(Action.PAUSE, "close")])

    def _draw_region(
        self, canvas: Canvas, chart: Rect, name: str, x: float, y: float, here: bool
    ) -> Rect:
        """Returns the plate with its name."""
        canvas.centred(f"map.{name}" if f"map.{name}" in self.ctx.atlas else "ui.goal", x, y)
        label = self.ctx.words.name("region", name)
        width = canvas.measure(label, SMALL) + 12
        left = max(chart.x + 2, min(x - width // 2, chart.right - width - 2))
        plate = Rect(left, min(y + 17, chart.bottom - 17), width, 15)
        canvas.box("ui.ribbon" if here else "ui.bubble", plate)
        canvas.text(label, plate.centre[0], plate.y + 7, SMALL, CREAM if here else INK, CENTRE)
        if here:
            bob = int(self.seconds * 3) % 2
            canvas.sprite(f"person.{self.ctx.atlas.looks.player}.idle.down", x - 34, y - 8 - bob)
        return plate
