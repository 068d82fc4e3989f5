"""Tilled soil, wet patches, flecks of fertiliser, and the sparkle of what is ripe."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

import numpy as np

from farmtale_client.framework.drawing import Effects, WorldLayer
from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.frame import FLAG, Quads, as_array
from farmtale_client.paint.particles import Burst
from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.farming.sprinklers import is_spraying_time, is_sprinkler
from farmtale_client.world.bursts import BLOW_SECONDS, SPARKLES
from farmtale_client.world.depth import RED, SOURCE_X
from farmtale_client.world.tiles import Chunks, foot_of
from farmtale_core import Event
from farmtale_core.api.data import MINUTE, Tile
from farmtale_core.api.game import Placed, World
from farmtale_core.farming import crops_of, is_ripe, is_wet, plots_in
from farmtale_core.farming.events import CropGrew, RainWatered
from farmtale_presentation.tiling import CORNERS, TILE_PIXELS, noise

MOST_SPLASHED_PLOTS = 40
SPLASH = Burst("fx.droplet", 2, spread=6, speed=10, rise=30)
SPARKLE_BEATS, BEATS_PER_SECOND = 10, 6
"""A sparkle shows a frame on each beat, and rests for the beats that are left."""


class Patch:
    """Some cells, joined up on the dual grid."""

    def __init__(self, sprite: Sprite) -> None:
        self._cells: set[Tile] = set()
        self.chunks = Chunks(partial(_join, sprite, self._cells))

    def become(self, cells: set[Tile]) -> None:
        changed = cells ^ self._cells
        self._cells ^= changed
        for cell in changed:
            self.chunks.forget_around(*cell)


class Soil(WorldLayer):
    def __init__(self, atlas: Atlas, effects: Effects) -> None:
        self._atlas, self._effects = atlas, effects
        self._flecks, self._spraying = as_array([]), False
        self._tilled, self._wet = Patch(atlas["ground.soil"]), Patch(atlas["ground.wet"])
        self._minute: int | None = None
        self._sparkle, self._sparkles = atlas["ui.sparkle"], as_array([])
        self._phases = np.zeros(0, int)

    def note(self, event: Event, world: World) -> None:
        self._minute, effects, plots = None, self._effects, plots_in(world.here.land)
        if isinstance(event, RainWatered):
            feet = filter(effects.in_view, (foot_of(*tile) for tile in plots))
            for foot in islice(feet, MOST_SPLASHED_PLOTS):
                effects.throw(SPLASH, foot)
        elif isinstance(event, CropGrew) and effects.in_view(foot := foot_of(event.x, event.y)):
            crop = (plot := plots.get((event.x, event.y))) and plot.crop
            if crop and event.stage == len(crops_of(world.pack)[crop].stages):
                effects.throw(SPARKLES, foot, BLOW_SECONDS)

    def watch(self, world: World) -> None:
        if self._spraying != (spraying := is_spraying_time(world)):
            self._spraying, things = spraying, world.here.things(Placed).items()
            tiles = [tile for tile, it in things if is_sprinkler(world, it)]
            for tile in tiles:
                self._effects.look_again(tile)
            if spraying and tiles:
                self._effects.cue("sprinkle")

    def ground(self, world: World, view: Rect) -> Iterator[Quads]:
        # Drying has no event, but happens only on a whole minute.
        if self._minute != (minute := world.state.second // MINUTE):
            self._minute, plots = minute, plots_in(world.here.land)
            self._tilled.become(set(plots))
            self._wet.become({tile for tile, plot in plots.items() if is_wet(world, plot)})
            self._mark_ripe([tile for tile, plot in plots.items() if is_ripe(world.pack, plot)])
            fed = ((f"soil.{it.fertiliser}", tile) for tile, it in plots.items() if it.fertiliser)
            flecks = [self._atlas[it].on(*foot_of(*tile)) for it, tile in fed if it in self._atlas]
            self._flecks = as_array(flecks)
        for patch in (self._tilled, self._wet):
            yield patch.chunks.within(view.grown(TILE_PIXELS))
        yield self._flecks

    def overlay(self, seconds: float) -> Iterator[Quads]:
        frames = (self._phases + int(seconds * BEATS_PER_SECOND)) % SPARKLE_BEATS
        showing = frames < self._sparkle.frames
        quads: Quads = self._sparkles[showing]
        quads[:, SOURCE_X] += frames[showing] * self._sparkle.width
        yield quads

    def _mark_ripe(self, tiles: list[Tile]) -> None:
        self._phases = np.array([noise(x, y) for x, y in tiles], int)
        self._sparkles = as_array(
            [self._sparkle.at(x * TILE_PIXELS + 8, y * TILE_PIXELS - 2) for x, y in tiles]
        )
        self._sparkles[:, RED] = FLAG


def _join(sprite: Sprite, cells: set[Tile], tiles: list[Tile]) -> Quads:
    quads = []
    for x, y in tiles:
        if frame := sum(1 << n for n, (dx, dy) in enumerate(CORNERS) if (x + dx, y + dy) in cells):
            quads.append(
                sprite.at(
                    x * TILE_PIXELS - TILE_PIXELS // 2,
                    y * TILE_PIXELS - TILE_PIXELS // 2,
                    frame,
                    noise(x, y),
                )
            )
    return as_array(quads)
