"""Reading sprite sheets with Pillow, for the tools. The client asks its back end."""

from pathlib import Path

from PIL import Image

from farmtale_core import BadInput
from farmtale_core.storage.files import reporting
from farmtale_presentation.png import UNREADABLE, sheet_size


def read_sheet(path: Path) -> Image.Image:
    sheet_size(path)
    with reporting(path), path.open("rb") as file:
        try:
            with Image.open(file, formats=["PNG"]) as image:
                return image.convert("RGBA")
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
            raise BadInput(UNREADABLE).at(path) from None
