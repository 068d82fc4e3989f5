"""How the world answers events: particles fly, things wobble and the camera shakes."""

from collections.abc import Callable
from math import sin

from farmtale_client.framework.context import Context
from farmtale_client.framework.drawing import Reaction
from farmtale_client.paint.frame import Quads
from farmtale_client.paint.particles import Burst, Particles
from farmtale_client.paint.viewport import Point
from farmtale_client.world.bursts import BLOW_SECONDS, PUFF, SPARKLES
from farmtale_client.world.camera import Camera
from farmtale_client.world.depth import X, standing_at
from farmtale_core import Event
from farmtale_core.api.data import Tile
from farmtale_core.api.events import Ate, Exhausted, WokeUp
from farmtale_presentation.tiling import TILE_PIXELS

WOBBLE_SECONDS, PUFF_SECONDS = 0.4, 0.14
SNORES = Burst("fx.zzz", 3, height=26, spread=7, speed=5, rise=10, gravity=0, seconds=2.2)
SWEAT = Burst("fx.droplet", 4, height=22, speed=20, rise=30)
ON_PLAYER: dict[type[Event], Burst] = {Ate: SPARKLES, WokeUp: SNORES, Exhausted: SWEAT}


class Feedback:
    """It is also the `Effects` that the systems' layers are given."""

    def __init__(
        self, ctx: Context, particles: Particles, camera: Camera, redraw: Callable[[int, int], None]
    ) -> None:
        self._ctx, self._redraw = ctx, redraw
        self._particles, self._camera = particles, camera
        self._struck: dict[Point, float] = {}
        """Seconds since the blow, by the foot of what took it."""
        self._puff_in_seconds = 0.0

    def in_view(self, foot: Point) -> bool:
        return self._camera.sees(foot, 2 * TILE_PIXELS)

    def throw(self, burst: Burst, foot: Point, delay: float = 0) -> None:
        self._particles.throw(burst, foot, delay)

    def shake_camera(self) -> None:
        self._camera.shake()

    def cue(self, sound: str) -> None:
        self._ctx.sound.cue(sound)

    def look_again(self, tile: Tile) -> None:
        self._redraw(*tile)

    def react(self, reaction: Reaction, foot: Point) -> None:
        if not self.in_view(foot):
            return
        if reaction.wobbles:
            self._struck[foot] = -BLOW_SECONDS
        if reaction.shakes_camera:
            self.shake_camera()
        for burst in reaction.bursts:
            self.throw(burst, foot, BLOW_SECONDS)

    def on_player(self, event: Event, feet: Point) -> None:
        if burst := ON_PLAYER.get(type(event)):
            self.throw(burst, feet)

    def update(self, seconds: float, feet: Point, running: bool) -> None:
        self._struck = {at: t + seconds for at, t in self._struck.items() if t < WOBBLE_SECONDS}
        self._puff_in_seconds -= seconds
        if running and self._puff_in_seconds <= 0:
            self._puff_in_seconds = PUFF_SECONDS
            self.throw(PUFF, feet)

    def wobble(self, things: Quads) -> None:
        for foot, age in self._struck.items():
            if 0 < age < WOBBLE_SECONDS:
                sideways = 2 * sin(age * 50) * (1 - age / WOBBLE_SECONDS)
                things[standing_at(things, foot), X] += sideways
