"""The small celebration of a finished bundle, in its panel and at its table."""

from random import Random

from farmtale_client.framework.drawing import Effects, WorldLayer
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.colours import BLUE, GREEN, RED, faded
from farmtale_client.paint.particles import Burst
from farmtale_client.paint.viewport import Rect
from farmtale_client.world.tiles import foot_of
from farmtale_core import Event
from farmtale_core.api.game import World
from farmtale_core.bundles import bundles_of
from farmtale_core.bundles.events import BundleFinished

SECONDS, SCRAPS, GRAVITY = 1.8, 90, 150
COLOURS = RED, GREEN, BLUE, (0.94, 0.54, 0.17, 1.0), (0.85, 0.44, 0.6, 1.0)
PETALS = Burst("fx.petal", 40, height=14, spread=8, speed=40, rise=70, gravity=80, seconds=1.6)
GLINTS = Burst("fx.sparkle", 10, height=16, spread=16, speed=6, rise=14, gravity=0, seconds=1.4)


def draw_confetti(canvas: Canvas, room: Rect, seconds: float) -> None:
    between, (x, y) = Random(0).uniform, room.centre
    for n in range(SCRAPS if seconds < SECONDS else 0):
        left = x + between(-1, 1) * (110 + 60 * seconds)
        top = y + (GRAVITY * seconds / 2 - between(-10, 150)) * seconds
        scrap = Rect(left, top, 3, 1 + (n + int(seconds * 10)) % 3)
        canvas.fill(scrap, faded(COLOURS[n % len(COLOURS)], 3 * (1 - seconds / SECONDS)))


class Cheer(WorldLayer):
    def __init__(self, effects: Effects) -> None:
        self._effects = effects

    def note(self, event: Event, world: World) -> None:
        if isinstance(event, BundleFinished):
            at = bundles_of(world.pack)[event.bundle].at
            for burst in (PETALS, GLINTS):
                self._effects.throw(burst, foot_of(at.x, at.y))
