"""A small part of a frame as a PNG, painted with no graphics card so that any thread can do it."""

from collections.abc import Iterator

import numpy as np

from farmtale_client.backend.current import backend
from farmtale_client.backend.parts import Picture
from farmtale_client.paint.colours import NIGHT
from farmtale_client.paint.frame import FLAG, Frame
from farmtale_client.paint.pictures import blank, scaled
from farmtale_client.paint.viewport import Rect

SIZE = 160, 90
QUADS_TO_A_STEP = 100


def png_of(frame: Frame, sheet: Picture, area: Rect) -> bytes:
    *_, picture = painting(frame, sheet, area)
    return backend().pictures.encode_png(picture)


def painting(frame: Frame, sheet: Picture, area: Rect) -> Iterator[Picture]:
    """Yields the picture every so often as it grows, and last when it is whole.

    It has one pixel to each of the art's. Only reads its arguments.
    """
    picture = blank(int(area.width), int(area.height))
    picture[:] = [round(part * 255) for part in NIGHT]
    quads = np.concatenate([*frame.ground, *frame.standing])
    quads[:, :2] -= area[:2]
    seen = (quads[:, :2] < area[2:]) & (quads[:, :2] + quads[:, 2:4] > 0) & (quads[:, 2:4] >= 1)
    quads = quads[seen.all(axis=1)]
    shapes, tints = quads[:, :8].round().astype(int).tolist(), quads[:, 8:].tolist()
    stamps: dict[tuple[float, ...], _Stamp] = {}
    for count, ((x, y, *shape), tint) in enumerate(zip(shapes, tints, strict=True)):
        if count % QUADS_TO_A_STEP == 0:
            yield picture
        if (key := (*shape, *tint)) not in stamps:
            stamps[key] = _Stamp(_patch(sheet, shape, tint))
        stamps[key].press(picture, x, y)
    # Not all of the night's darkness, as a picture this small has no room for lamps.
    levels, lighting = np.arange(256), frame.lighting
    for channel, (share, lift) in enumerate(zip(lighting.tint, lighting.lift, strict=True)):
        lit = (levels * (0.35 + 0.65 * share) + lift * 160).clip(0, 255).astype(np.uint8)
        picture[..., channel] = lit.take(picture[..., channel])
    picture[..., 3] = 255
    yield picture


def _patch(sheet: Picture, shape: list[int], tint: list[float]) -> Picture:
    width, height, u, v, wide, tall = shape
    patch = sheet[min(v, v + tall) : max(v, v + tall), min(u, u + wide) : max(u, u + wide)]
    patch = patch[:: -1 if tall < 0 else 1, :: -1 if wide < 0 else 1]
    patch = patch.swapaxes(0, 1) if tint[1] >= FLAG else patch
    patch = scaled(patch, width, height) if patch.size else patch
    return (patch * np.minimum(tint, 1)).astype(np.uint8) if min(tint) < 1 else patch


class _Stamp:
    """A patch, made ready once for all the places that it lies in."""

    def __init__(self, patch: Picture) -> None:
        self._patch, self._opacity = patch, patch[..., 3:].repeat(4, axis=2)
        self._solid = self._opacity == 255
        self._is_crisp = np.count_nonzero(self._solid) == np.count_nonzero(self._opacity)

    def press(self, picture: Picture, x: int, y: int) -> None:
        (height, width, _), left, top = self._patch.shape, max(0, x), max(0, y)
        below = picture[top : max(0, y + height), left : max(0, x + width)]
        part = np.s_[top - y : top - y + len(below), left - x : left - x + below.shape[1]]
        if self._is_crisp:
            np.copyto(below, self._patch[part], where=self._solid[part])
        else:
            opacity = self._opacity[part].astype(np.uint16)
            below[:] = (self._patch[part] * opacity + below * (255 - opacity) + 127) // 255
