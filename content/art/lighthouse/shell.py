"""A round room, cut away at the front. Its windows are holes, for the view that lies beneath."""

from random import Random

import numpy as np

from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Mask, Sprite, blank, blit, grow, recolour, shift
from art.scenes.outdoors import bands

WIDTH, HEIGHT = 208, 176
X, Y, ACROSS, DEEP, WALL = 104, 108, 90, 56, 42
HORIZON = 35
FRESH = "bcdefglmnpqrswxyzBCDE345678JKWPQRXYtuv"
FADED = "hijkklkllhijjijklGHHISSTTUUIJJGHIHIjkl"


def drab(art: Sprite) -> Sprite:
    return recolour(art, FRESH, FADED)


class Round(Easel):
    def __init__(self, mended: bool) -> None:
        super().__init__(WIDTH, HEIGHT, "#")
        self.mended = mended
        u, v = (self.xs + 0.5 - X) / ACROSS, (self.ys + 0.5 - Y) / DEEP
        skirting = np.rint(Y - DEEP * np.sqrt(np.clip(1 - u**2, 0, 1))).astype(int)
        self.skirting, self.rise = skirting[0], skirting - self.ys
        self.along = np.rint(np.arcsin(u.clip(-1, 1)) * ACROSS).astype(int)
        self.radius, self.angle = np.hypot(u, v), np.degrees(np.arctan2(u, -v))
        self.wall: Mask = (abs(u) < 1) & (self.rise > 0) & (self.rise <= WALL)
        self.floor: Mask = (self.rise <= 0) & ((self.radius < 1) | (v < 0)) & (abs(u) < 1)

    def boards(self, tones: str) -> None:
        seam, body, grain = list(tones)
        row = self.ys // 7
        self.fill(self.floor, body)
        self.fill(
            self.floor & (self.ys % 7 == 2 + row % 3) & ((self.xs + row * 29) % 37 < 7), grain
        )
        self.fill(self.floor & ((self.ys % 7 == 6) | ((self.xs + row * 23) % 58 == 0)), seam)

    def flags(self, tones: str) -> None:
        """Slabs laid in rings."""
        seam, body, light = list(tones)
        ring = (self.radius * 5).astype(int)
        slab = (self.angle + 180 + ring * 17) % 360 * (ring * 5 + (ring == 0)) // 360 + ring * 50
        joint = (slab != np.roll(slab, 1, 0)) | (slab != np.roll(slab, 1, 1))
        self.fill(self.floor, body)
        self.fill(self.floor & shift(joint, 0, 1) & (slab % 3 != 0), light)
        self.fill(self.floor & joint, seam)

    def dado(self, tones: str, height: int = 13) -> None:
        seam, body, light = list(tones)
        low = self.wall & (self.rise <= height)
        self.fill(low, body)
        self.fill(
            low & ((self.along // 6 != np.roll(self.along, 1, 1) // 6) | (self.rise < 3)), seam
        )
        self.fill(low & (self.rise >= height - 1), light)
        self.fill(low & (self.rise == height - 2), seam)

    def settle(self) -> None:
        """The shade of the curve, and for a derelict room what the years have done."""
        chequer = (self.xs + self.ys) % 2 == 0
        if not self.mended:
            self._decay()
        self.shade(self.wall & ((self.xs < 28) | (self.xs < 34) & chequer | (self.xs > 188)))
        self.shade(
            self.wall & (self.rise > WALL - 3) | self.floor & (self.rise > -4) & (self.ys < Y)
        )

    def _decay(self) -> None:
        rng, bare = Random(int(self.art.sum())), self.box(0, 0, 0, 0)
        for x in (30, 52, 96, 116, 160, 182):
            y = self.skirting[x] - rng.randint(14, 36)
            for _ in range(4):
                dx, dy = rng.randint(-6, 6), rng.randint(-4, 4)
                bare |= self.box(x + dx, y + dy, rng.randint(5, 10), rng.randint(3, 6))
        bare &= self.wall
        self.fill(bare, "j")
        self.fill(bare & ((self.rise % 4 == 0) | ((self.xs + self.rise // 4 * 4) % 8 == 0)), "i")
        self.fill(bare & ~shift(bare, 1, 1), "h")
        damp = 3 + 3 * np.sin(self.xs / 5) + 3 * np.sin(self.xs / 13)
        self.fill(self.wall & (self.rise < damp) & ((self.xs + self.ys) % 3 > 0), "2")
        for _ in range(70):
            x, y = rng.randrange(WIDTH), rng.randrange(HEIGHT)
            self.shade(self.floor & self.box(x, y, rng.randint(2, 6), 1))
        for x, y in ((62, 138), (146, 84), (140, 146)):
            x, y = x + rng.randint(-14, 14), y + rng.randint(-8, 4)
            self.line(f"{x - 9},{y - 3}! {x - 3},{y}! {x + 2},{y - 2}! {x + 10},{y + 3}!", "a")
            for _ in range(4):
                self.block(x + rng.randint(-12, 12), y + rng.randint(-7, 5), 3, 1, "GIJJ")
        x, y = rng.choice(((76, 104), (128, 118), (84, 126), (116, 136), (132, 100)))
        puddle = self.oval(x, y, 11, 4) | self.oval(x + 8, y + 4, 8, 3)
        self.shade(grow(puddle))
        self.fill(puddle, "L")
        self.line(f"{x - 6},{y - 1} {x},{y - 1} / {x + 6},{y + 4} {x + 10},{y + 4}", "M")
        for index, (x, y) in enumerate(((96, 146), (58, 84), (150, 128))):
            self.stamp(frames("island_buildings/feather")[index % 2], x, y)

    def hang(self, art: Sprite, x: int, rise: int) -> None:
        """Bent to the wall, with its middle at `x` and its foot `rise` px above the floor."""
        height, width = art.shape
        for column in range(width):
            left = x - width // 2 + column
            blit(self.art, art[:, column : column + 1], left, self.skirting[left] - rise - height)

    def pin(self, art: Sprite, x: int, rise: int) -> None:
        self.stamp(art, x - art.shape[1] // 2, self.skirting[x] - rise - art.shape[0])

    def stand(self, art: Sprite, x: int, y: int) -> None:
        """With the middle of its foot there, and a shadow."""
        height, width = art.shape
        cast = blank(WIDTH, HEIGHT)
        blit(cast, art[-8:], x - width // 2 + 2, y - min(8, height) + 2)
        self.shade(self.floor & (cast > 0))
        self.stamp(art, x - width // 2, y - height)

    def window(self, x: int, half: int = 7, frame: str = "bdef") -> None:
        off = abs(self.xs + 0.5 - x)
        hole = (off < half) & (self.rise > 15) & (self.rise < 36 - (off / half) ** 3 * 4)
        self.form(grow(grow(hole)), frame, 1)
        self.fill(grow(hole), frame[0])
        self.art[hole] = 0
        self.fill(hole & ((self.xs == x) | (self.rise == 26)), frame[2])
        self.form((off < half + 3) & (self.rise > 12) & (self.rise < 15), frame, 1)
        if not self.mended:
            y = self.skirting[x] - 22
            self.form(self.tube(f"{x - half - 2},{y + 2} {x + half + 2},{y - 3}", 2, 2), "acdd", 1)

    def rug(self, tones: str) -> None:
        """Plaited in rings, and only put down once the room is fit for it."""
        if self.mended:
            self.shade(self.oval(105, 115, 43, 23))
            for ring, key in enumerate(tones):
                self.fill(self.oval(104, 114, 42 - ring * 3.5, 22 - ring * 2), key)
            self.shade(self.oval(104, 114, 42, 22) & (self.xs % 4 == 0) & (self.ys % 4 == 0))

    def stairs_up(self) -> None:
        arch = self.area("128,58! 128,26 136,21 144,26 144,60!") & self.wall
        stones = self.form(grow(grow(grow(arch))) & self.wall, "GIJK", 1)
        self.fill(stones & (self.rise % 6 == 0), "H")
        self.fill(grow(arch) & self.wall, "G")
        self.fill(arch, "a")
        for step, tones in enumerate(("fec", "fec", "edb", "edb", "dcb", "cba")):
            tread = arch & (self.rise > step * 4) & (self.rise <= step * 4 + 4)
            tread &= self.xs < 145 - step * step // 3
            if self.mended or step not in (1, 3):
                for row, key in zip((4, 3, 2, 1), tones + tones[2], strict=True):
                    self.fill(tread & (self.rise == step * 4 + row), key)
        self.block(127, 57, 18, 3, "acef")
        if not self.mended:
            self.form(self.tube("125,36 147,50", 2, 2), "acdd", 1)
            self.form(self.tube("125,49 147,37", 2, 2), "adee", 1)

    def finish(self, rim: str = "GIJK") -> Sprite:
        """The top of the wall, and the steps that lead down through it."""
        inside = self.wall | self.floor
        top = inside.copy()
        for _ in range(3):
            top = grow(grow(top)) | shift(top, 1, 1) | shift(top, -1, 1)
        top &= ~inside
        self.fill(shift(top, 0, 4) & ~inside & (self.ys > Y), rim[0])
        self.form(top, rim, 1)
        spokes = np.degrees(np.arctan2(self.xs - X, (self.ys - Y + WALL // 2) * 1.15)) // 9
        self.fill(
            top & ((spokes != np.roll(spokes, 1, 0)) | (spokes != np.roll(spokes, 1, 1))), "H"
        )
        for step, tones in enumerate(("adef", "acde", "abcd", "aabc")):
            self.block(95, 161 + step * 4, 18, 3, tones)
        for x in (91, 114):
            self.block(x, 157, 3, 14, "acde")
        if self.mended:
            return self.art
        web = grid("rooms/cobweb")
        self.hang(web, 90, 29)
        self.hang(np.fliplr(web), 118, 29)
        self.hang(web, 154, 28)
        return drab(self.art)


def view(sky: str, sea: str, lights: str) -> Sprite:
    """`sky` is its top, its horizon and a cloud; `sea` its body and a ripple."""
    easel, rng, room = Easel(WIDTH, HEIGHT, sky[0]), Random(5), Round(mended=True)
    bands(easel, (HORIZON - 8, sky[1]))
    for x in range(44, 180, 29):
        y = rng.randint(20, 31)
        easel.fill(easel.oval(x, y, 7, 1.6) | easel.oval(x - 1, y - 1.5, 3.5, 2), sky[2])
    easel.fill(easel.ys >= HORIZON, sea[0])
    for _ in range(220):
        easel.rect(rng.randrange(WIDTH), rng.randint(HORIZON + 1, Y), rng.randint(2, 4), 1, sea[1])
    for x in range(3, WIDTH if lights else 0, 5):
        easel.rect(x, rng.randint(10, HORIZON - 3), 1, 1, lights)
    return np.asarray(easel.art * room.wall)[:Y]
