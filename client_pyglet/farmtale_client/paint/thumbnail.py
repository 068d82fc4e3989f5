"""A small part of a frame as a PNG, painted without OpenGL so that any thread can do it."""

from collections.abc import Iterator
from io import BytesIO

import numpy as np
from PIL import Image

from farmtale_client.paint.colours import NIGHT
from farmtale_client.paint.frame import FLAG, Frame
from farmtale_client.paint.viewport import Rect

SIZE = 160, 90
QUADS_TO_A_STEP = 100
FLIPS = Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM, Image.Transpose.TRANSPOSE


def png_of(frame: Frame, sheet: Image.Image, area: Rect) -> bytes:
    *_, picture = painting(frame, sheet, area)
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()


def painting(frame: Frame, sheet: Image.Image, area: Rect) -> Iterator[Image.Image]:
    """Yields the picture every so often as it grows, and last when it is whole.

    It has one pixel to each of the art's. Only reads its arguments.
    """
    picture = Image.new("RGB", (int(area.width), int(area.height)), _bytes(NIGHT[:3]))
    quads = np.concatenate([*frame.ground, *frame.standing])
    quads[:, :2] -= area[:2]
    seen = (quads[:, :2] < area[2:]) & (quads[:, :2] + quads[:, 2:4] > 0) & (quads[:, 2:4] >= 1)
    for count, quad in enumerate(quads[seen.all(axis=1)].tolist()):
        if count % QUADS_TO_A_STEP == 0:
            yield picture
        x, y, width, height, u, v, wide, tall, *tint = quad
        patch = sheet.crop((min(u, u + wide), min(v, v + tall), max(u, u + wide), max(v, v + tall)))
        for flipped, how in zip((wide < 0, tall < 0, tint[1] >= FLAG), FLIPS, strict=True):
            patch = patch.transpose(how) if flipped else patch
        if (width, height) != patch.size:
            patch = patch.resize((round(width), round(height)), Image.Resampling.NEAREST)
        if min(tint) < 1:
            patch = Image.fromarray((np.asarray(patch) * np.minimum(tint, 1)).astype(np.uint8))
        picture.paste(patch, (round(x), round(y)), patch)
    # Not all of the night's darkness, as a picture this small has no room for lamps.
    tint, lift = np.array(frame.lighting.tint), np.array(frame.lighting.lift)
    lit = np.asarray(picture) * (0.35 + 0.65 * tint) + lift * 160
    yield Image.fromarray(lit.clip(0, 255).astype(np.uint8))


def _bytes(colour: tuple[float, ...]) -> tuple[int, ...]:
    return tuple(round(part * 255) for part in colour)
