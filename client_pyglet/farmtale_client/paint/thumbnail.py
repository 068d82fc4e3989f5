"""A small part of a frame as a PNG, painted without OpenGL so that any thread can do it."""

from io import BytesIO

import numpy as np
from PIL import Image

from farmtale_client.paint.colours import NIGHT
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.screen import Rect

SIZE = 160, 90


def png_of(frame: Frame, sheet: Image.Image, area: Rect) -> bytes:
    """One pixel to each of the art's. Only reads its arguments."""
    picture = Image.new("RGB", (int(area.width), int(area.height)), _bytes(NIGHT[:3]))
    quads = np.concatenate([*frame.ground, *frame.standing])
    quads[:, :2] -= area[:2]
    seen = (quads[:, :2] < area[2:]) & (quads[:, :2] + quads[:, 2:4] > 0) & (quads[:, 2:4] >= 1)
    for x, y, width, height, u, v, wide, tall, *tint in quads[seen.all(axis=1)].tolist():
        patch = sheet.crop((u, v, u + wide, v + tall)) if wide > 0 and tall > 0 else None
        if patch is None:
            continue
        if (width, height) != (wide, tall):
            patch = patch.resize((round(width), round(height)), Image.Resampling.NEAREST)
        if min(tint) < 1:
            patch = Image.fromarray((np.asarray(patch) * tint).astype(np.uint8))
        picture.paste(patch, (round(x), round(y)), patch)
    # Half the night's darkness, as a picture this small has no room for lamps.
    tint, lift = np.array(frame.lighting.tint), np.array(frame.lighting.lift)
    lit = np.asarray(picture) * (0.35 + 0.65 * tint) + lift * 160
    file = BytesIO()
    Image.fromarray(lit.clip(0, 255).astype(np.uint8)).save(file, "PNG")
    return file.getvalue()


def _bytes(colour: tuple[float, ...]) -> tuple[int, ...]:
    return tuple(round(part * 255) for part in colour)
