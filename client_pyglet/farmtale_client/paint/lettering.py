"""Text, rasterised by Pillow at the window's resolution into the atlas's spare room."""

from math import ceil

from PIL import Image, ImageDraw

from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.colours import CREAM, NIGHT
from farmtale_client.paint.typeface import OWN_FACE, Typeface
from farmtale_presentation.packing import SPARE_HEIGHT, Shelves


def caption(
    picture: Image.Image, face: Typeface, text: str, corner: tuple[int, int], pixels: int
) -> None:
    """Light letters with a dark edge, from their bottom left, on a picture that is to be a file."""
    light, dark = (tuple(round(part * 255) for part in it[:3]) for it in (CREAM, NIGHT))
    face.write(ImageDraw.Draw(picture), corner, text, pixels, light, (3, dark))


class Lettering:
    def __init__(self, atlas: Atlas, face: Typeface = OWN_FACE) -> None:
        self._atlas, self.face = atlas, face
        self.percent = 100
        """The text size that the player has chosen."""
        self._shelves = Shelves(atlas.picture.width, atlas.spare_top)
        self._drawn: dict[tuple[str, int], Sprite] = {}

    def make_room(self) -> None:
        """Call between frames, when no quad points at the old lines any more."""
        if self._shelves.bottom > self._atlas.spare_top + SPARE_HEIGHT * 3 // 4:
            self._shelves = Shelves(self._atlas.picture.width, self._atlas.spare_top)
            self._drawn.clear()
            self._atlas.patches.clear()

    def line(self, text: str, pixels: int) -> Sprite | None:
        """White, anchored at the middle of its left edge. None if it must wait for room."""
        if sprite := self._drawn.get((text, pixels)):
            return sprite
        margin, height = 1 + pixels // 8, pixels * 3 // 2
        width = min(ceil(self.face.measure(text, pixels)) + 2 * margin, self._atlas.picture.width)
        u, v = self._shelves.place(width, height)
        if v + height > self._atlas.picture.height:
            return None
        mask = Image.new("L", (width, height))
        baseline = margin, round(height / 2 + pixels * 0.37)
        self.face.write(ImageDraw.Draw(mask), baseline, text, pixels, 255)
        patch = Image.new("RGBA", mask.size, "white")
        patch.putalpha(mask)
        self._atlas.patches.append((u, v, patch))
        sprite = Sprite(u, v, width, height, anchor=(margin, height // 2))
        self._drawn[text, pixels] = sprite
        return sprite
