"""The slope of a level's shore, pixel by pixel, worked out from its terrains.

Heights here are in bands. The sea's edge runs from 0 to 1, the lowest tidal ground from 1 to 2,
and so on up to the hem of dry land, so a band is under water just when its tiles are.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from farmtale_client.paint.pictures import Field, blurred, stretched
from farmtale_client.paint.viewport import Point, Rect
from farmtale_core import Pack
from farmtale_core.tides import tide_of
from farmtale_presentation.looks import Looks
from farmtale_presentation.tiling import TILE_PIXELS

Mask = NDArray[np.bool_]
STEPS = 256
"""To a band."""
SAMPLES = 4
"""To a tile's side, while slopes are worked out."""
HEM = 2.2
"""How many samples wide the sea's edge and the hem of dry land are."""
LIP = 0.12
"""The step at each end of a band, which waves do not cross while the water rests there."""
LONGEST_SLOPE, LEAST_SEA = 24, 6
OVERHANG = 7
"""The pixels kept clear round ground that is never wet, such as a jetty with its piles."""
MARGIN = 3
"""The tiles beyond the level's edge that the camera can show."""


class Shore(NamedTuple):
    """What a level's terrains are to the tide."""

    sea: str
    marks: tuple[int, ...]
    """The heights at which its tidal terrains are covered, lowest first."""
    bands: tuple[tuple[str, int], ...]
    """A terrain that is not here is never wet."""
    awash: tuple[str, ...]
    """Those that are as high as the ground round them, as a rock pool is."""


def shore_of(pack: Pack, looks: Looks, level: str) -> Shore | None:
    if not (tide := tide_of(pack)):
        return None
    used = sorted({cell.terrain for cell in pack.levels[level].legend.values()})
    tidal = {it: tide.ground[it] for it in used if it in tide.ground}
    lapped = {it: sea for it in used if (sea := looks.of(it).lapped_by) in used}
    if not (seas := [*(looks.down_from(it)[-1] for it in tidal), *lapped.values()]):
        return None
    marks, bands, awash = sorted(set(tidal.values())), [], []
    for name in used:
        below = looks.down_from(name)
        if name in tidal:
            bands.append((name, 1 + marks.index(tidal[name])))
        elif not lapped.keys().isdisjoint(below):
            bands.append((name, 1 + len(marks)))
        elif not tidal.keys().isdisjoint(below):
            awash.append(name)
        elif seas[0] in below:
            bands.append((name, 0))
    return Shore(seas[0], tuple(marks), tuple(bands), tuple(awash))


class Relief:
    """Its arrays begin `MARGIN` tiles above and left of the level."""

    def __init__(self, terrain: NDArray[np.str_], shore: Shore) -> None:
        terrain, top = np.pad(terrain, MARGIN, "edge"), 1 + len(shore.marks)
        bands = np.full(terrain.shape, -1)
        for name, band in shore.bands:
            bands[terrain == name] = band
        awash = np.isin(terrain, shore.awash)
        apart = (bands < 0) & ~awash
        _level_with_neighbours(bands, top)
        size = terrain.shape[1] * TILE_PIXELS, terrain.shape[0] * TILE_PIXELS
        heights = stretched(_slopes(bands, top) * STEPS, *size).astype(np.int16)
        self.heights = _scalloped(_scalloped(heights.T).T)
        near = _enlarged((bands > 0) & ~apart, SAMPLES)
        near = _enlarged(_distance(near, LEAST_SEA) < LEAST_SEA, TILE_PIXELS // SAMPLES)
        self.wettable = near & (_distance(_enlarged(apart, TILE_PIXELS), OVERHANG) == OVERHANG)
        """Where the tide is drawn. The open sea is left to its own tiles."""

    def window(self, area: Rect) -> tuple[slice, slice]:
        left, top, width, height = (int(it) for it in area)
        left, top = left + MARGIN * TILE_PIXELS, top + MARGIN * TILE_PIXELS
        return slice(top, top + height), slice(left, left + width)

    def wettable_part(self, area: Rect, margin: int) -> Rect | None:
        """The least of an area that holds all that is wettable in it, and a margin."""
        wettable = self.wettable[self.window(area)]
        xs, ys = (np.flatnonzero(wettable.any(axis)) for axis in (0, 1))
        if not len(xs):
            return None
        left, top = max(int(xs[0]) - margin, 0), max(int(ys[0]) - margin, 0)
        right, bottom = (
            min(int(xs[-1]) + 1 + margin, area.width),
            min(int(ys[-1]) + 1 + margin, area.height),
        )
        return area.part(left, top, right - left, bottom - top)

    def height_at(self, point: Point) -> float:
        (rows, columns), edge = self.heights.shape, MARGIN * TILE_PIXELS
        x, y = int(point[0]) + edge, int(point[1]) + edge
        within = 0 <= x < columns and 0 <= y < rows and self.wettable[y, x]
        return float(self.heights[y, x]) / STEPS if within else float("inf")


@lru_cache(maxsize=6)
def relief_of(pack: Pack, level: str, shore: Shore) -> Relief:
    return Relief(np.array(pack.layout(level).terrain), shore)


def grown(mask: Mask) -> Mask:
    wider = mask.copy()
    wider[1:] |= mask[:-1]
    wider[:-1] |= mask[1:]
    wider[:, 1:] |= mask[:, :-1]
    wider[:, :-1] |= mask[:, 1:]
    return wider


def _enlarged(mask: Mask, times: int) -> Mask:
    return mask.repeat(times, 0).repeat(times, 1)


def _scalloped(heights: NDArray[np.int16]) -> NDArray[np.int16]:
    """Each row slid a little to one side, so that no contour runs straight."""
    ys = np.arange(len(heights))
    slides = np.rint(1.3 * np.sin(ys * 0.19) + 0.9 * np.sin(ys * 0.071)).astype(int)
    padded, width = np.pad(heights, ((0, 0), (2, 2)), "edge"), heights.shape[1]
    return np.array([row[2 + by :][:width] for row, by in zip(padded, slides, strict=True)])


def _level_with_neighbours(bands: NDArray[np.int_], top: int) -> None:
    """Fill in each tile that has no band, from the lowest that reaches it first."""
    for _ in range(2):
        known = [grown(bands == band) for band in range(top + 1)]
        for band, beside in enumerate(known):
            bands[beside & (bands < 0)] = band
    bands[bands < 0] = top


def _distance(mask: Mask, most: int) -> Field:
    """In samples, from the mask."""
    total = np.zeros(mask.shape, np.uint8)
    for _ in range(most):
        total += ~mask
        mask = grown(mask)
    return total.astype(np.float32)


def _slopes(bands: NDArray[np.int_], top: int) -> Field:
    blocks = [_enlarged(bands >= it, SAMPLES).astype(np.float32) for it in range(1, top + 1)]
    shapes = [blurred(it, 1.6) > 0.5 for it in blocks]
    outside = [_distance(it, LONGEST_SLOPE) - 0.5 for it in shapes]
    slopes = np.clip(1 - outside[0] / HEM, 0, 1)
    for band, shape in enumerate(shapes, 1):
        within = _distance(~shape, LONGEST_SLOPE) - 0.5
        if band == top:
            part = within / HEM
        else:
            own = shape & ~shapes[band]
            crest = within / (within.max(where=own, initial=1) + 1)
            part = np.maximum(crest, within / np.maximum(1, within + outside[band]))
            part = LIP + np.minimum(1, part) * (1 - 2 * LIP)
        slopes = np.where(shape, band + np.minimum(part, 2), slopes)
    return blurred(slopes.astype(np.float32), 0.7)
