"""Draws a frame on any graphics card, with one call for each pass.

The ground is drawn at the art's resolution and enlarged once, as its layers overlap many times.
What stands on it is drawn at the window's, so that it moves as smoothly as the camera.
"""

from enum import StrEnum, auto
from typing import Protocol

import numpy as np

from farmtale_client.backend.parts import Picture
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import NIGHT, PLAIN, Colour
from farmtale_client.paint.frame import Frame, Lighting, Quads, as_array
from farmtale_client.paint.viewport import Viewport
from farmtale_core import BadInput

View = tuple[int, int, int]
"""The origin and the zoom."""
Size = tuple[int, int]


class Surface(StrEnum):
    SHEET = auto()
    MAP = auto()
    """Of light and shade. The program `lit` reads it as `map`."""
    GROUND = auto()
    WINDOW = auto()


class Blend(StrEnum):
    REPLACE = auto()
    ADD = auto()
    OVER = auto()


class Gpu(Protocol):
    """Programs go by their names in `shaders.PROGRAMS`."""

    @property
    def longest_side(self) -> int: ...

    def load_sheet(self, picture: Picture) -> None: ...

    def patch_sheet(self, u: int, v: int, patch: Picture) -> None: ...

    def set_uniform(self, program: str, name: str, *values: float) -> None: ...

    def begin(self, target: Surface, size: Size, colour: Colour) -> None:
        """Clear it, and draw into it from now on."""

    def draw(self, program: str, source: Surface, blend: Blend, quads: Quads, view: View) -> None:
        """`quads` is not empty, and lies in one piece of memory."""


class Passes:
    def __init__(self, gpu: Gpu, atlas: Atlas) -> None:
        self._gpu = gpu
        self._lighting: Lighting | None = None
        self._load(atlas)

    def use(self, atlas: Atlas) -> None:
        """Another pack, or a reload, brings another atlas."""
        if atlas is not self._atlas:
            self._load(atlas)

    def draw(self, frame: Frame, viewport: Viewport) -> None:
        gpu, view = self._gpu, (*frame.origin, frame.zoom)
        for u, v, patch in self._atlas.patches:
            gpu.patch_sheet(u, v, np.ascontiguousarray(patch))
        self._atlas.patches.clear()
        self._light(frame.lighting)
        enlarged = self._draw_ground(frame, viewport)
        gpu.begin(Surface.WINDOW, (viewport.width, viewport.height), NIGHT)
        gpu.draw("plain", Surface.GROUND, Blend.REPLACE, enlarged, view)
        gpu.set_uniform("lit", "shadow", 0.0)
        self._pass("lit", Blend.OVER, frame.standing, view)
        self._pass("plain", Blend.OVER, [as_array(frame.unlit)], view)
        self._pass("plain", Blend.OVER, [as_array(frame.interface)], (0, 0, 1))

    def _load(self, atlas: Atlas) -> None:
        most, (height, width, _) = self._gpu.longest_side, atlas.picture.shape
        if max(width, height) > most:  # the card would only draw nothing
            raise BadInput(
                f"the pack's sprites fill a picture of {width:,}×{height:,} pixels, "
                f"and this graphics card takes {most:,} a side"
            )
        self._atlas = atlas
        self._gpu.load_sheet(atlas.picture)

    def _draw_ground(self, frame: Frame, viewport: Viewport) -> Quads:
        """Returns the quad that shows it."""
        gpu, zoom = self._gpu, frame.zoom
        width, height = size = viewport.width // zoom + 2, viewport.height // zoom + 2
        left, top = frame.origin[0] // zoom, frame.origin[1] // zoom
        view = left, top, 1
        gpu.begin(Surface.MAP, size, (0, 0, 0, 1))
        self._pass("lamp", Blend.ADD, frame.lamps, view)
        self._pass("cast", Blend.ADD, frame.casters, view)
        gpu.begin(Surface.GROUND, size, NIGHT)
        gpu.set_uniform("lit", "map_corner", left, top + height - 1)
        gpu.set_uniform("lit", "shadow", frame.lighting.shadow)
        self._pass("lit", Blend.OVER, frame.ground, view)
        return as_array([(left, top, width, height, 0, height, width, -height, *PLAIN)])

    def _light(self, lighting: Lighting) -> None:
        if lighting != self._lighting:
            self._lighting, gpu = lighting, self._gpu
            gpu.set_uniform("lit", "tint", *lighting.tint)
            gpu.set_uniform("lit", "lift", *lighting.lift)
            gpu.set_uniform("lit", "dullness", lighting.dullness)
            gpu.set_uniform("cast", "sun", *lighting.sun)

    def _pass(self, program: str, blend: Blend, parts: list[Quads], view: View) -> None:
        if any(map(len, parts)):
            quads = np.ascontiguousarray(np.concatenate(parts), np.float32)
            self._gpu.draw(program, Surface.SHEET, blend, quads, view)
