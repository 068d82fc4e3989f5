"""Reading sprite sheets. A sheet's size is known, and limited, before any pixel is decoded."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from farmtale_core import BadInput
from farmtale_core.storage.files import reporting

MAX_SHEET_SIDE = 2048
_TOO_LARGE = f"a sheet may be {MAX_SHEET_SIDE:,} pixels a side; split this one"
_UNREADABLE = "cannot be read as a PNG picture; save it as PNG, which renaming does not do"


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    with reporting(path), path.open("rb") as file:
        try:
            with (
                warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
                Image.open(file, formats=["PNG"]) as image,
            ):
                if max(image.size) <= MAX_SHEET_SIDE:
                    yield image
                    return
        except Image.DecompressionBombError:
            pass
        except (OSError, SyntaxError, ValueError):
            raise BadInput(_UNREADABLE).at(path) from None
    raise BadInput(_TOO_LARGE).at(path)


def sheet_size(path: Path) -> tuple[int, int]:
    with _opened(path) as image:
        return image.size


def read_sheet(path: Path) -> Image.Image:
    with _opened(path) as image:
        return image.convert("RGBA")
