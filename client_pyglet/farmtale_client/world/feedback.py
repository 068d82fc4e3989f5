"""How the world answers each event: which particles fly, and what shakes."""

from collections.abc import Iterator
from itertools import islice
from math import sin

import attrs

from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import UPRIGHT, Quad, Quads
from farmtale_client.world.camera import Camera
from farmtale_client.world.depth import BLUE, FOOT_X, X, standing_at, thing
from farmtale_client.world.particles import Burst, Particles
from farmtale_client.world.tiles import TILE, Point, foot_of
from farmtale_core import Event, building, farming, forestry
from farmtale_core.farming import soil
from farmtale_core.farming.state import plots_in
from farmtale_core.farming.tables import crops_of
from farmtale_core.rules import energy, rest, seasons
from farmtale_core.rules.world import World
from farmtale_presentation.tiling import noise

BLOW_SECONDS = 0.14
"""From the command to the frame on which the tool lands."""
SHAKE_SECONDS, PUFF_SECONDS = 0.4, 0.14
FALL_SECONDS, FADE_SECONDS, FALLEN_RADIANS = 0.7, 0.25, 1.5
MOST_SPLASHED_PLOTS = 40

DUST = Burst("fx.dust", 8)
PUFF = Burst("fx.dust", 1, height=0, spread=2, speed=6, rise=12, gravity=0, seconds=0.35)
DROPLETS = Burst("fx.droplet", 12, height=8, spread=5, speed=14, rise=30)
CHIPS = Burst("fx.chip", 7, height=8, speed=36, rise=55)
CLIPPINGS = Burst("fx.leaf", 8, height=7, speed=28)
LEAVES = Burst("fx.leaf", 6, height=26, spread=13, speed=9, rise=4, gravity=26, seconds=1.1)
CROWN = Burst("fx.leaf", 36, height=6, spread=15, speed=22, rise=20, gravity=60, seconds=0.9)
SPARKLES = Burst("fx.sparkle", 4, height=10, spread=7, speed=6, rise=16, gravity=0, seconds=0.7)
SNORES = Burst("fx.zzz", 3, height=26, spread=7, speed=5, rise=10, gravity=0, seconds=2.2)
WITHERING = Burst("fx.dry_leaf", 3, height=8, speed=12, rise=14, gravity=50, seconds=0.9)
SPLASH = Burst("fx.droplet", 2, spread=6, speed=10, rise=30)
SWEAT = Burst("fx.droplet", 4, height=22, speed=20, rise=30)

ON_TILE: dict[type[Event], tuple[Burst, ...]] = {
    farming.PlotMade: (DUST,),
    farming.BrushCleared: (CLIPPINGS,),
    farming.PlotWatered: (DROPLETS,),
    farming.CropSown: (PUFF, PUFF, PUFF),
    farming.CropHarvested: (DUST, CLIPPINGS),
    forestry.TreeHit: (CHIPS,),
    forestry.FoeDefeated: (DUST, SPARKLES),
    seasons.CropWithered: (WITHERING,),
    building.TreeAppeared: (CLIPPINGS, SPARKLES),
    building.PlotRemoved: (DUST,),
    forestry.TreeRemoved: (DUST,),
    building.Built: (DUST,),
    building.FurnitureHit: (CHIPS,),
    building.FurnitureBroke: (DUST,),
}
ON_PLAYER: dict[type[Event], Burst] = {
    rest.Ate: SPARKLES,
    rest.WokeUp: SNORES,
    energy.Exhausted: SWEAT,
}


@attrs.define
class Felled:
    tree: Quad
    side: int
    age: float = -BLOW_SECONDS


class Feedback:
    def __init__(self, atlas: Atlas, particles: Particles, camera: Camera) -> None:
        self._atlas, self._particles, self._camera = atlas, particles, camera
        self._felled: list[Felled] = []
        self._struck: dict[Point, float] = {}
        """Seconds since the blow, by the foot of what took it."""
        self._puff_in_seconds = 0.0

    def on_tile(self, event: Event, x: int, y: int, world: World) -> None:
        foot, bursts = foot_of(x, y), ON_TILE.get(type(event), ())
        if not self._camera.view.grown(2 * TILE).holds(foot):
            return
        match event:
            case forestry.TreeHit() | building.FurnitureHit():
                self._struck[foot] = -BLOW_SECONDS
                if world.here.tree_at(x, y) and not forestry.is_stump(world, world.here, x, y):
                    bursts += (LEAVES,)
            case forestry.TreeFell() if size := world.here.tree_at(x, y):
                tree = thing(self._atlas[f"tree.{size}"], (foot[0], foot[1] + 0.5), row=noise(x, y))
                self._felled.append(Felled(tree, 1 if world.player.tile[0] <= x else -1))
            case forestry.TreeFell() | building.FurnitureBroke():
                self._camera.shake()
            case soil.CropGrew(stage=stage):
                crop = (plot := plots_in(world.here.land).get((x, y))) and plot.crop
                if crop and stage == len(crops_of(world.pack)[crop].stages):
                    bursts += (SPARKLES,)
        for burst in bursts:
            self._particles.throw(burst, foot, BLOW_SECONDS)

    def on_soaking(self, world: World) -> None:
        feet = (foot_of(*tile) for tile in plots_in(world.here.land))
        for foot in islice(filter(self._camera.view.holds, feet), MOST_SPLASHED_PLOTS):
            self._particles.throw(SPLASH, foot)

    def on_player(self, event: Event, feet: Point) -> None:
        if burst := ON_PLAYER.get(type(event)):
            self._particles.throw(burst, feet)

    def update(self, seconds: float, feet: Point, running: bool) -> None:
        self._struck = {at: t + seconds for at, t in self._struck.items() if t < SHAKE_SECONDS}
        for it in self._felled:
            if it.age < FALL_SECONDS <= it.age + seconds:
                x, y, _ = it.tree[FOOT_X:]
                self._particles.throw(CROWN, (x + it.side * it.tree[3] * 0.6, y))
                self._camera.shake()
            it.age += seconds
        self._felled = [it for it in self._felled if it.age < FALL_SECONDS + FADE_SECONDS]
        self._puff_in_seconds -= seconds
        if running and self._puff_in_seconds <= 0:
            self._puff_in_seconds = PUFF_SECONDS
            self._particles.throw(PUFF, feet)

    def falling_trees(self) -> Iterator[Quad]:
        """They topple away from the axe, and fade where they land."""
        for it in self._felled:
            angle = it.side * FALLEN_RADIANS * min(1.0, max(0.0, it.age / FALL_SECONDS)) ** 2.5
            opacity = min(1.0, 1 - (it.age - FALL_SECONDS) / FADE_SECONDS)
            yield (*it.tree[:BLUE], UPRIGHT + angle, opacity, *it.tree[FOOT_X:-1], 0)

    def shake(self, things: Quads) -> None:
        for foot, age in self._struck.items():
            if 0 < age < SHAKE_SECONDS:
                things[standing_at(things, foot), X] += (
                    2 * sin(age * 50) * (1 - age / SHAKE_SECONDS)
                )
