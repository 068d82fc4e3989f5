"""Text, rasterised at the window's resolution into the atlas's spare room."""

from math import ceil

import numpy as np

from farmtale_client.backend.parts import Picture
from farmtale_client.paint.atlas import Atlas, Sprite
from farmtale_client.paint.colours import CREAM, NIGHT
from farmtale_client.paint.typeface import OWN_FACE, Typeface
from farmtale_presentation.packing import SPARE_HEIGHT, Shelves


def caption(picture: Picture, face: Typeface, text: str, margin: int, pixels: int) -> None:
    """Light letters with a dark edge, at the bottom left of a picture that is to be a file."""
    height, width, _ = picture.shape
    for colour, edge in ((NIGHT, 3), (CREAM, 0)):
        mask = face.draw(text, pixels, (width, height), (margin, height - margin), edge)
        picture[:] = (picture + (np.array(colour) * 255 - picture) * mask[..., None] / 255).round()


class Lettering:
    def __init__(self, atlas: Atlas, face: Typeface = OWN_FACE) -> None:
        self._atlas, self.face = atlas, face
        self.percent = 100
        """The text size that the player has chosen."""
        self._height, self._width, _ = atlas.picture.shape
        self._shelves = Shelves(self._width, atlas.spare_top)
        self._drawn: dict[tuple[str, int], Sprite] = {}
        self.clearings = 0
        """How often the room has been cleared, which spoils every quad of text that was kept."""

    def make_room(self) -> None:
        """Call between frames, when no quad points at the old lines any more."""
        if self._shelves.bottom > self._atlas.spare_top + SPARE_HEIGHT * 3 // 4:
            self._shelves = Shelves(self._width, self._atlas.spare_top)
            self._drawn.clear()
            self.clearings += 1
            self._atlas.patches.clear()

    def line(self, text: str, pixels: int) -> Sprite | None:
        """White, anchored at the middle of its left edge. None if it must wait for room."""
        if sprite := self._drawn.get((text, pixels)):
            return sprite
        margin, height = 1 + pixels // 8, pixels * 3 // 2
        width = min(ceil(self.face.measure(text, pixels)) + 2 * margin, self._width)
        u, v = self._shelves.place(width, height)
        if v + height > self._height:
            return None
        baseline = margin, round(height / 2 + pixels * 0.37)
        patch = np.full((height, width, 4), 255, np.uint8)
        patch[..., 3] = self.face.draw(text, pixels, (width, height), baseline)
        self._atlas.patches.append((u, v, patch))
        sprite = Sprite(u, v, width, height, anchor=(margin, height // 2))
        self._drawn[text, pixels] = sprite
        return sprite
