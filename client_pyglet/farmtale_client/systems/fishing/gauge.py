"""The card that shows a fight: how near the fish is, what it is doing, the strain and the stars."""

from math import ceil

from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import SMALL, Canvas
from farmtale_client.paint.colours import CREAM, GOLD, INK, PLAIN, Colour, faded
from farmtale_client.paint.text_boxes import write
from farmtale_client.paint.viewport import Rect
from farmtale_core.fishing import FightSeen

WIDTH, HEIGHT = 126, 52
WATER: Colour = (0.20, 0.38, 0.62, 1.0)
SAFE: Colour = (0.64, 0.82, 0.37, 1.0)
DANGER: Colour = (0.91, 0.33, 0.27, 1.0)
FRAMES_PER_SECOND = 14


def draw_gauge(canvas: Canvas, ctx: Context, card: Rect, fight: FightSeen, seconds: float) -> None:
    """`seconds` is how long the fish's move has lasted."""
    canvas.box("ui.bubble", card)
    write(canvas, ctx.words.name("manner", fight.manner), card.part(7, 3, WIDTH - 36, 12), SMALL)
    _draw_stars(canvas, ctx, card.right - 26, card.y + 4, fight)
    _draw_strain(canvas, card.part(7, 38, WIDTH - 14, 8), fight, seconds)
    _draw_water(canvas, ctx, card.part(7, 17, WIDTH - 14, 18), fight, seconds)


def _draw_stars(canvas: Canvas, ctx: Context, x: float, y: float, fight: FightSeen) -> None:
    """A silver one for a clean fight, and a gold one that drains as it goes on."""
    canvas.sprite("fishing.star", x, y, not fight.clean)
    draining = ctx.atlas["fishing.star_left"].frames - 1
    canvas.sprite("fishing.star_left", x + 10, y, ceil(fight.par_left * draining) * fight.clean)


def _draw_water(
    canvas: Canvas, ctx: Context, water: Rect, fight: FightSeen, seconds: float
) -> None:
    """The fish is drawn from the left to the creel."""
    canvas.fill(water.grown(1), INK)
    canvas.fill(water, WATER)
    canvas.fill(water.part(0, 0, water.width, 1), faded(PLAIN, 0.45))
    x, middle = water.x + 9 + (water.width - 29) * (1 - fight.out), water.y + 10
    line = Rect(x, middle, water.right - 8 - x, 1)
    canvas.fill(line, faded(CREAM, 1 if fight.reeling else 0.3))
    canvas.sprite("fishing.creel", water.right - 13, water.y + 5)
    name = f"fishing.swimmer.{fight.move}"
    if name not in ctx.atlas:
        name = "fishing.swimmer.run" if fight.pulling else "fishing.swimmer.rest"
    across, down = ctx.atlas[name].anchor
    canvas.sprite(name, x - across, middle - down, int(seconds * FRAMES_PER_SECOND))


def _draw_strain(canvas: Canvas, bar: Rect, fight: FightSeen, seconds: float) -> None:
    red, in_red = round(bar.width * fight.red), fight.strain >= fight.red
    canvas.fill(bar.grown(1), INK)
    canvas.fill(bar.part(red, 0, bar.width - red, bar.height), faded(DANGER, 0.55))
    colour = DANGER if in_red else GOLD if fight.strain > fight.red * 0.7 else SAFE
    filled = bar.part(0, 0, bar.width * fight.strain, bar.height)
    canvas.fill(filled, CREAM if in_red and int(seconds * 8) % 3 == 0 else colour)
    canvas.fill(filled.part(0, 0, filled.width, 2), faded(PLAIN, 0.35))
    canvas.fill(bar.part(red, -1, 1, bar.height + 2), CREAM)
