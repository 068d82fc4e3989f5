"""The landscape behind the title. Its layers drift apart, and lean with the pointer."""

from math import ceil, exp, sin

from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.viewport import Rect

WIDTH, HEIGHT, SWAY = 240, 135, 12
"""In art pixels. Each layer is wider than the view by `SWAY` on either side."""
PIECES = (
    # sprite, its anchor's place, nearness, frames a second
    ("title.sky", 0, 0, 0.0, 0),
    ("title.hills", 0, 0, 0.15, 0),
    ("title.sea", 0, 0, 0.3, 2),
    ("title.meadow", 0, 0, 0.6, 0),
    ("prop.farm_cabin", 207, 113, 0.6, 5),
    ("prop.coast_hens", 176, 127, 0.6, 4),
    ("person.{player}.idle.down", 72, 115, 0.6, 2),
    ("title.flowers", 0, 0, 1.0, 0),
)
CLOUD_SPEED, GULL_SPEED = 1.6, 7.0
GULLS = ((30, 44), (44, 38), (170, 12))


class TitleBackdrop:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._seconds = self._lean = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        ctx, goal = self._ctx, sin(self._seconds / 4) * 0.6
        if ctx.inputs.pointing:
            goal += max(-0.4, min(0.4, ctx.inputs.pointer[0] / ctx.viewport.width - 0.5))
        self._lean += (goal - self._lean) * (1 - exp(-3 * seconds))

    def draw(self, canvas: Canvas) -> None:
        for piece, x, y, nearness, rate in PIECES:
            name = piece.format(player=self._ctx.atlas.looks.player)
            self._put(canvas, name, x - self._lean * SWAY * nearness, y, int(self._seconds * rate))
            if name == "title.sky":
                self._draw_weather(canvas)

    def _draw_weather(self, canvas: Canvas) -> None:
        span = self._ctx.atlas["title.clouds"].width
        for lap in (0, 1):
            self._put(canvas, "title.clouds", lap * span - self._seconds * CLOUD_SPEED % span, 0, 0)
        for index, (x, y) in enumerate(GULLS):
            along = (x + self._seconds * GULL_SPEED) % (WIDTH + 40) - 20
            bob, frame = sin(self._seconds + index) * 2, int(self._seconds * 3) + index
            self._put(canvas, "title.gull", along, y + bob, frame)

    def _put(self, canvas: Canvas, name: str, x: float, y: float, frame: int) -> None:
        viewport, sprite = self._ctx.viewport, self._ctx.atlas[name]
        pixels = ceil(max(viewport.width / WIDTH, viewport.height / HEIGHT))
        left = (viewport.width - WIDTH * pixels) // 2 + round((x - sprite.anchor[0]) * pixels)
        top = (viewport.height - HEIGHT * pixels) // 2 + round((y - sprite.anchor[1]) * pixels)
        place = left, top, sprite.width * pixels, sprite.height * pixels
        canvas.stretch(name, Rect(*(n / viewport.scale for n in place)), frame)
