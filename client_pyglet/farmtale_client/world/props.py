"""A level's props, which may cover many tiles. One with several frames plays them in a loop."""

import numpy as np

from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.frame import QUAD_SIZE, Quads, as_array
from farmtale_client.world.depth import THING_SIZE, WIDTH, thing
from farmtale_client.world.tiles import TILE, foot_of, noise
from farmtale_core.rules.world import World

FRAMES_PER_SECOND = 5
FLAT_PREFIX = "flat_"
"""A prop so named lies on the ground, behind all that stands."""
SOURCE_X = 4


class Props:
    def __init__(self, atlas: Atlas, world: World) -> None:
        things, loops = [], []
        for (x, y), name in world.here.layout.props.items():
            prop, sprite = world.pack.props[name], atlas[f"prop.{name}"]
            foot = (x + prop.width / 2) * TILE, foot_of(x, y + prop.height - 1)[1]
            quad = thing(sprite, foot, row=noise(x, y))
            if f"prop.{name}" not in atlas:
                quad = (*(n * TILE for n in (x, y, prop.width, prop.height)), *quad[4:])
            things.append(quad)
            loops.append((sprite.frames, noise(x, y, 13), name.startswith(FLAT_PREFIX)))
        self._things = as_array(things, THING_SIZE)
        self._frames, self._phases, flat = np.array(loops, int).reshape(-1, 3).T
        self._flat = flat.astype(bool)

    def at(self, seconds: float) -> tuple[Quads, Quads]:
        """The quads of those that lie flat, and the things that stand."""
        things = self._things.copy()
        frames = (self._phases + int(seconds * FRAMES_PER_SECOND)) % self._frames
        things[:, SOURCE_X] += frames * things[:, SOURCE_X + WIDTH]
        return things[self._flat, :QUAD_SIZE], things[~self._flat]
