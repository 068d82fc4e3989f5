"""How the world answers each event: which particles fly, and what shakes."""

from math import sin

from farmtale_client.paint.frame import Quads
from farmtale_client.world.camera import Camera
from farmtale_client.world.depth import FOOT_X, FOOT_Y, X
from farmtale_client.world.particles import Burst, Particles
from farmtale_client.world.tiles import Point, foot_of
from farmtale_core import Event
from farmtale_core.rules import building, farming, forestry, rest, soil
from farmtale_core.rules.world import World

BLOW_SECONDS = 0.14
"""From the command to the frame on which the tool lands."""
SHAKE_SECONDS, PUFF_SECONDS = 0.4, 0.14

DUST = Burst("fx.dust", 8)
PUFF = Burst("fx.dust", 1, height=0, spread=2, speed=6, rise=12, gravity=0, seconds=0.35)
DROPLETS = Burst("fx.droplet", 12, height=8, spread=5, speed=14, rise=30)
CHIPS = Burst("fx.chip", 7, height=8, speed=36, rise=55)
CLIPPINGS = Burst("fx.leaf", 8, height=7, speed=28)
LEAVES = Burst("fx.leaf", 6, height=26, spread=13, speed=9, rise=4, gravity=26, seconds=1.1)
CROWN = Burst("fx.leaf", 36, height=24, spread=15, speed=22, rise=20, gravity=60, seconds=0.9)
SPARKLES = Burst("fx.sparkle", 4, height=10, spread=7, speed=6, rise=16, gravity=0, seconds=0.7)
SNORES = Burst("fx.zzz", 3, height=26, spread=7, speed=5, rise=10, gravity=0, seconds=2.2)

ON_TILE: dict[type[Event], tuple[Burst, ...]] = {
    farming.PlotMade: (DUST,),
    farming.BrushCleared: (CLIPPINGS,),
    farming.PlotWatered: (DROPLETS,),
    farming.CropSown: (PUFF, PUFF, PUFF),
    farming.CropHarvested: (DUST, CLIPPINGS),
    forestry.TreeHit: (CHIPS,),
    forestry.TreeFell: (CROWN,),
    forestry.TreeRemoved: (DUST,),
    building.Built: (DUST,),
    building.FurnitureHit: (CHIPS,),
    building.FurnitureBroke: (DUST,),
}
ON_PLAYER: dict[type[Event], Burst] = {rest.Ate: SPARKLES, rest.WokeUp: SNORES}


class Feedback:
    def __init__(self, particles: Particles, camera: Camera) -> None:
        self._particles, self._camera = particles, camera
        self._struck: dict[Point, float] = {}
        """Seconds since the blow, by the foot of what took it."""
        self._puff_in_seconds = 0.0

    def on_tile(self, event: Event, x: int, y: int, world: World) -> None:
        foot, bursts = foot_of(x, y), ON_TILE.get(type(event), ())
        match event:
            case forestry.TreeHit() | building.FurnitureHit():
                self._struck[foot] = -BLOW_SECONDS
                if world.here.tree_at(x, y) and not forestry.is_stump(world, world.here, x, y):
                    bursts += (LEAVES,)
            case forestry.TreeFell() | building.FurnitureBroke():
                self._camera.shake()
            case soil.CropGrew(stage=stage):
                crop = (plot := world.here.plots.get((x, y))) and plot.crop
                if crop and stage == len(world.pack.crops[crop].stages):
                    bursts += (SPARKLES,)
        for burst in bursts:
            self._particles.throw(burst, foot, 0 if burst is CROWN else BLOW_SECONDS)

    def on_player(self, event: Event, feet: Point) -> None:
        if burst := ON_PLAYER.get(type(event)):
            self._particles.throw(burst, feet)

    def update(self, seconds: float, feet: Point, running: bool) -> None:
        self._struck = {at: t + seconds for at, t in self._struck.items() if t < SHAKE_SECONDS}
        self._puff_in_seconds -= seconds
        if running and self._puff_in_seconds <= 0:
            self._puff_in_seconds = PUFF_SECONDS
            self._particles.throw(PUFF, feet)

    def shake(self, things: Quads) -> None:
        for (x, y), age in self._struck.items():
            if 0 < age < SHAKE_SECONDS:
                struck = (things[:, FOOT_X] == x) & (things[:, FOOT_Y] == y)
                things[struck, X] += 2 * sin(age * 50) * (1 - age / SHAKE_SECONDS)
