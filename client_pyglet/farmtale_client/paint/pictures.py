"""Arithmetic on pictures, which needs no library that a browser lacks."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from farmtale_client.backend.current import backend
from farmtale_client.backend.parts import Picture
from farmtale_core import BadInput
from farmtale_core.storage.files import reporting
from farmtale_presentation.png import MAX_SIDE, UNREADABLE, png_size

Field = NDArray[np.float32]


def decoded(png: bytes) -> Picture:
    """Raises `ValueError` for what is no PNG, or is larger than a sheet may be."""
    if max(png_size(png)) > MAX_SIDE:
        raise ValueError("too large")
    return backend().pictures.decode_png(png)


def read_picture(path: Path) -> Picture:
    with reporting(path):
        png = path.read_bytes()
    try:
        return decoded(png)
    except ValueError:
        raise BadInput(UNREADABLE).at(path) from None


def blank(width: int, height: int) -> Picture:
    return np.zeros((height, width, 4), np.uint8)


def paste(picture: Picture, patch: Picture, x: int, y: int) -> None:
    picture[y : y + patch.shape[0], x : x + patch.shape[1]] = patch


def scaled(picture: Picture, width: int, height: int) -> Picture:
    """Each pixel is the nearest one."""
    if picture.shape[:2] == (height, width):
        return picture
    for axis, count in enumerate((height, width)):
        nearest = (np.arange(count) + 0.5) * (picture.shape[axis] / count)
        picture = picture.take(nearest.astype(np.intp), axis)
    return picture


def covering(picture: Picture, width: int, height: int) -> Picture:
    """The middle of it, as large as has this shape, scaled smoothly."""
    tall, wide = picture.shape[:2]
    share = min(wide / width, tall / height)
    x, y = int(wide - width * share) // 2, int(tall - height * share) // 2
    middle = picture[y : tall - y, x : wide - x].astype(np.float32)
    return stretched(middle, width, height).round().astype(np.uint8)


def stretched(field: Field, width: int, height: int) -> Field:
    """Each value lies on the line between its neighbours."""
    for axis, count in ((1, width), (0, height)):
        last = field.shape[axis] - 1
        places = ((np.arange(count) + 0.5) * ((last + 1) / count) - 0.5).clip(0, last)
        before = places.astype(np.intp)
        shares = (places - before).astype(np.float32).reshape(-1, *[1] * (field.ndim - axis - 1))
        slopes = np.diff(field, axis=axis, append=field.take([last], axis)).take(before, axis)
        slopes *= shares
        field = np.add(slopes, field.take(before, axis), out=slopes)
    return field


def blurred(field: Field, deviation: float) -> Field:
    """By a Gaussian. The edges go on outward."""
    reach = round(3 * deviation)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / deviation) ** 2)
    for _ in range(2):
        padded, total = np.pad(field, ((reach, reach), (0, 0)), "edge"), np.zeros_like(field)
        for step, weight in enumerate((weights / weights.sum()).tolist()):
            total += weight * padded[step : step + len(field)]
        field = total.T
    return field
