"""Props, and placed things that play in a loop, give light or cover several tiles."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from farmtale_client.framework.drawing import Look
from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.frame import FLAG, QUAD_SIZE, Quad, Quads, as_array
from farmtale_client.paint.viewport import Point
from farmtale_client.world.depth import OPACITY, RED, SOURCE_WIDTH, SOURCE_X, THING_SIZE, thing
from farmtale_client.world.tiles import foot_of
from farmtale_core.api.data import unknown_ids
from farmtale_core.api.game import World
from farmtale_core.api.packs import Condition
from farmtale_presentation.assets import FrameUse
from farmtale_presentation.looks import Light
from farmtale_presentation.tiling import TILE_PIXELS, noise

FRAMES_PER_SECOND = 5
FLAT_PREFIX = "prop.flat_"
"""A prop so named lies on the ground, behind all that stands."""
LAMP_SQUASH = 0.77
"""A pool of light is seen at a slant."""
TOP_DEPTH = 5
"""How far below the top of a table's sprite a thing on it stands."""


class ThingSprite(NamedTuple):
    look: Look
    foot: Point
    seed: int
    footprint: tuple[int, int] = (1, 1)


def props_in(world: World) -> Iterator[ThingSprite]:
    for (x, y), name in world.here.layout.props.items():
        prop = world.pack.props[name]
        size, seed = (prop.width, prop.height), noise(x, y)
        yield ThingSprite(Look(f"prop.{name}", None, seed), foot_of(x, y, size), seed, size)


def prop_conditions(atlas: Atlas, world: World) -> dict[str, tuple[Condition, ...]]:
    """Of this level's props. Those that name something which the pack lacks hide nothing."""
    here = {f"prop.{name}" for name in world.here.layout.props.values()}
    return {
        sprite: when
        for sprite, when in atlas.looks.shown_while.items()
        if sprite in here and not any(any(unknown_ids(it, world.pack)) for it in when)
    }


def lamp(foot: Point, light: Light, strength: float = 1) -> Quad:
    """A quad whose source runs from -1 to 1, which the shader turns into a pool of light."""
    across, down = light.radius, round(light.radius * LAMP_SQUASH)
    place = round(foot[0]) + light.x - across, round(foot[1]) + light.y - down, 2 * across, 2 * down
    warm, cold = (0, strength * 0.7) if light.cold else (strength, 0)
    return (*place, -1, -1, 2, 2, warm, cold, 0, 1)


class ThingSprites:
    def __init__(self, atlas: Atlas, thing_sprites: Iterable[ThingSprite]) -> None:
        things: list[Quad] = []
        slabs: list[Quad] = []
        loops, lamps, flickers = [], [], []
        self.never_faded: set[Point] = set()
        """The feet of things with lids, which are used from behind as much as from in front."""
        for it in thing_sprites:
            if atlas[it.look.sprite].frame_use is FrameUse.SHUT_OPEN:
                self.never_faded.add(it.foot)
            flat, phase = it.look.flat or it.look.sprite.startswith(FLAT_PREFIX), it.seed // 7
            things.append(_drawn(atlas, it))
            loops.append(
                (atlas[it.look.sprite].frames if it.look.frame is None else 1, phase, flat)
            )
            if it.look.on_top:
                lift = atlas[it.look.sprite].anchor[1] - TOP_DEPTH
                things.append((*thing(atlas[it.look.on_top], it.foot, lift=lift)[:-1], 0))
                loops.append((atlas[it.look.on_top].frames, phase, flat))
                for light in atlas.looks.lights.get(it.look.on_top, ()):
                    lamps.append(lamp((it.foot[0], it.foot[1] - lift), light))
                    flickers.append((0.06 * light.flickers, phase))
            if (name := f"{it.look.sprite}@glow") in atlas:
                glow = thing(atlas[name], it.foot, row=it.seed)
                opacity = atlas.looks.glow_percent.get(it.look.sprite, 100) / 100
                things.append((*glow[:RED], FLAG, 1, 1, opacity, *glow[QUAD_SIZE:]))
                loops.append((atlas[name].frames, phase, flat))
            for light in atlas.looks.lights.get(it.look.sprite, ()):
                lamps.append(lamp(it.foot, light))
                flickers.append((0.06 * light.flickers, phase))
            if height := atlas.looks.heights.get(it.look.sprite):
                slabs += _slabs(atlas["solid"], it, height)
        self._things, self._lamps = as_array(things, THING_SIZE), as_array(lamps)
        self._frames, self._phases, lying = np.array(loops, int).reshape(-1, 3).T
        self._flat = lying.astype(bool)
        self._glowing = self._things[:, RED] == FLAG
        self._flicker, self._flicker_phases = np.array(flickers, float).reshape(-1, 2).T
        self.casters = as_array(slabs)
        """The walls of buildings, for the sun to lay flat."""
        self._shown: tuple[int, float] | None = None
        self._now = self._things, self._things

    def at(self, seconds: float, glow: float) -> tuple[Quads, Quads]:
        """The quads of those that lie flat, and the things that stand."""
        beat, glow = int(seconds * FRAMES_PER_SECOND), round(min(1, max(0, 8 * glow - 1.2)), 2)
        if self._shown != (beat, glow):
            self._shown, things = (beat, glow), self._things.copy()
            things[:, SOURCE_X] += (self._phases + beat) % self._frames * things[:, SOURCE_WIDTH]
            things[self._glowing, OPACITY] *= glow
            seen = things[:, OPACITY] > 0
            self._now = things[seen & self._flat, :QUAD_SIZE], things[seen & ~self._flat]
        return self._now

    def lamps(self, seconds: float, strength: float) -> Quads:
        lamps, time = self._lamps.copy(), seconds + self._flicker_phases
        waver = self._flicker * (np.sin(time * 9) + np.sin(time * 5.3))
        lamps[:, RED : RED + 2] *= (strength * (1 + waver))[:, None]
        return lamps


def _drawn(atlas: Atlas, it: ThingSprite) -> Quad:
    quad = thing(
        atlas[it.look.sprite], it.foot, it.look.frame or 0, it.look.row, it.look.back_pixels
    )
    if it.look.sprite in atlas:
        return quad
    width, height = (n * TILE_PIXELS for n in it.footprint)
    return (it.foot[0] - width / 2, it.foot[1] + 2 - height, width, height, *quad[4:])


def _slabs(solid: Sprite, it: ThingSprite, height: int) -> Iterator[Quad]:
    """A box as upright slices, whose shadows together are the box's."""
    (x, front), (width, depth) = it.foot, (n * TILE_PIXELS for n in it.footprint)
    for y in range(int(front), int(front) - depth + TILE_PIXELS // 2, -1):
        yield (x - width / 2, y - height, width, height, *solid.at(0, 0)[4:8], y, 0, 0, 1)
