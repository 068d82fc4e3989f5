"""The easel on which a building goes up. In winter it lays snow as the work goes on."""

from random import Random

import numpy as np

from art.easel import Easel
from art.pixels import Mask, parse, recolour, shift
from art.plants.foliage import leaves

SAG = np.array([0, 0, 0, 1, 1, 2, 2, 2, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 2, 3, 3, 2, 1])
ICICLES = np.array([0, 3, 1, 0, 0, 0, 2, 0, 0, 0, 0, 2, 5, 1, 0, 0, 0])
RIDGES = ("..OOOO.. OOOOOOOO", ".OOO..OOO. OOOOOOOOOO", "OOOO")


class Site(Easel):
    def __init__(self, width: int, height: int, winter: bool) -> None:
        super().__init__(width, height)
        self.winter = winter

    def snow(self, area: Mask, bare: int = 0) -> None:
        """A blanket that has slid back unevenly, at least `bare` px from the area's lower edge."""
        if not self.winter:
            return
        cover, rng = area.copy(), Random(bare)
        for lift in range(1, bare + 4 if bare else 0):
            cover &= shift(area, 0, -lift) | (lift > bare + SAG[self.xs % len(SAG)])
        self.shade(shift(cover, 0, 2) & area)
        self.fill(cover, "N")
        blanket = Easel(*self.art.shape[::-1])
        for y in range(0, self.art.shape[0], 5):
            for x in range(y % 2 * 8, self.art.shape[1], 17):
                blanket.stamp(parse(rng.choice(RIDGES)), x + rng.randrange(8), y)
        self.fill(cover & ((blanket.art > 0) | ~shift(cover, 2, 3)), "O")
        self.fill(cover & ~shift(cover, -2, -1), "M")

    def icicles(self, left: int, right: int, y: int) -> None:
        if self.winter:
            left_to_hang = y + ICICLES[self.xs % len(ICICLES)] - self.ys
            ice = (left_to_hang > 0) & (self.ys >= y) & (self.xs > left) & (self.xs < right)
            self.fill(ice, "N")
            self.fill(ice & (left_to_hang < 3), "M")

    def ivy(self, area: Mask, seed: int, bloom: int | None = None) -> None:
        """It is evergreen, but flowers only in the warm seasons."""
        plant = Easel(*self.art.shape[::-1])
        leaves(plant, area, seed, None if self.winter else bloom)
        self.stamp(recolour(plant.art, "457", "3NO") if self.winter else plant.art, 0, 0)
