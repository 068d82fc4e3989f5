"""Three nights by the sea: the lighthouse, the ferry on the rocks, and the quay in snow."""

from random import Random

import numpy as np

from art.coast.boats import hull, rig
from art.easel import Easel
from art.grid import frames, grid
from art.lighthouse.furniture import rope
from art.lighthouse.grounds import lit_buoy
from art.lighthouse.tower import lit, tower
from art.pixels import Sprite, blank, blit, grow, placed, recolour, shift
from art.scenes.indoors import HEIGHT, WIDTH, pool
from art.scenes.outdoors import bands, cloud, copse, ripples
from art.snow import capped

BY_DAY = "WKJIHtsrqpjiklmnbcdefg345678CDExyzF"
BY_NIGHT = "MLLHGHqqp#GGHHHL#aGGHL122333ABBbcdL"
GLARE = ("#ABCGPLM", "GLLMLLMN")


def moonlit(art: Sprite) -> Sprite:
    return recolour(art, BY_DAY, BY_NIGHT)


def night(horizon: int, stars: int) -> Easel:
    easel, rng = Easel(WIDTH, HEIGHT, "#"), Random(horizon)
    bands(easel, (horizon // 4, "A"), (horizon - 16, "B"))
    for index in range(stars):
        x, y = rng.randrange(WIDTH), rng.randrange(horizon - 14)
        if index % 14 == 0:
            easel.line(f"{x - 1},{y} {x + 1},{y} / {x},{y - 1} {x},{y + 1}", "L")
        easel.rect(x, y, 1, 1, "NL"[index % 2])
    easel.rect(0, horizon, WIDTH, HEIGHT, "A")
    ripples(easel, easel.ys > horizon, 420, "A", "B")
    ripples(easel, easel.ys > horizon + 14, 260, "A", "#")
    return easel


def shine(easel: Easel, x: int, y: int, slope: float, spread: float, reach: int) -> None:
    """A beam to either side, golden for about `reach` px and pale beyond."""
    far, chequer = abs(easel.xs + 0.5 - x), (easel.xs + easel.ys) % 2 == 0
    aside = abs(easel.ys - y - (easel.xs - x) * slope) / (far * spread + 1)
    easel.tint((aside < 1) | (aside < 1.2) & chequer, *GLARE)
    strength = (1 - aside**2) * (1 - far / reach / 2)
    for least, key in ((0.25, "J"), (0.45, "g"), (0.7, "W")):
        bright = (strength > least + 0.1) | (strength > least) & chequer
        easel.fill(bright & (aside < 1), key)


def glitter(easel: Easel, x: int, top: int, bottom: int, spread: float) -> None:
    rng = Random(x)
    for y in range(top, bottom, 2):
        half = 1 + int((y - top) * spread * rng.uniform(0.4, 1))
        dash = easel.box(x - half + rng.randint(-2, 2), y, 2 * half, 1)
        easel.fill(dash & easel.keyed("#AB") & ((easel.xs + y * 3) % 9 < 7), "fe"[y // 2 % 2])


def rock(easel: Easel, x: int, y: int, size: int) -> None:
    s = size
    shape = f"{x - s},{y}! {x - s * 0.6},{y - s * 0.7}! {x - s * 0.1},{y - s * 1.1}!"
    shape += f" {x + s * 0.4},{y - s * 0.6}! {x + s * 0.7},{y - s * 0.55}! {x + s},{y}!"
    mask = easel.form(shape, "##GH", max(2, s // 2))
    easel.line(f"{x - s * 0.1},{y - s}! {x - s * 0.25},{y - s * 0.5}! {x},{y - 2}!", "#")
    foam = grow(grow(grow(mask))) & (easel.ys >= y - (easel.xs % 5 < 2)) & (easel.ys < y + 2)
    easel.fill(foam & (easel.xs % 11 > 0), "M")


def lighthouse_night(great: bool) -> Sprite:
    """By one reading lamp, or by the great one."""
    easel = night(76, 110)
    for x, y, width in ((30, 62, 46), (206, 56, 52)):
        cloud(easel, x, y, width, "AL")
    if great:
        shine(easel, 120, 26, 0, 0.17, 84)
    easel.tint(pool(easel, 120, 26, 24, 21), "#A", "AB")
    turf = easel.area("50,112 76,96 120,90 166,97 196,114 160,118 120,122 80,118")
    cliff = easel.form(turf | shift(turf, 0, 5) | shift(turf, 0, 9), "##GG", 3)
    easel.fill(cliff & ((easel.xs * 7 + easel.ys // 3 * 5) % 11 < 2), "#")
    easel.fill(shift(cliff, 0, 2) & ~grow(cliff) & (easel.xs % 13 < 10), "M")
    easel.form(turf, "1123", 4)
    ripples(easel, turf, 500, "2", "1")
    easel.fill(easel.tube("120,102 112,110 124,118", 3, 5) & turf, "H")
    for x, y in ((86, 98), (156, 100), (170, 106)):
        copse(easel, x, y, 4, "112")
    art = tower(great, winter=False)
    easel.stamp(moonlit(art), 93, 1)
    easel.stamp(lit(art), 93, 1)
    if not great:
        easel.tint(pool(easel, 120, 26, 6, 6), "#GHL", "cwxy")
        easel.form(easel.oval(120, 26, 2, 2.6), "yzWW", 1)
    for x, y, size in ((14, 100, 9), (32, 108, 6), (214, 98, 7), (228, 122, 11)):
        rock(easel, x, y, size)
    if great:
        for x, y in ((34, 70), (186, 68)):
            easel.stamp(moonlit(buoy := lit_buoy()[0]), x, y)
            easel.stamp(buoy[:9], x, y)
            glitter(easel, x + 14, y + 30, y + 42, 0.4)
    return easel.art


def heeled(art: Sprite) -> Sprite:
    """Bow up, by two shears, which keep every pixel."""
    height, width = art.shape
    raised, leaning = blank(width, height + width // 5), blank(width + 20, height + width // 5)
    for x in range(width):
        blit(raised, art[:, x : x + 1], x, (width - x) // 5)
    for y in range(len(raised)):
        blit(leaning, raised[y : y + 1], y // 5, y)
    return leaning


def ferry_rocks() -> Sprite:
    easel = night(66, 16)
    for x, y, width in ((24, 24, 70), (110, 14, 60), (196, 22, 80), (60, 50, 54), (150, 48, 40)):
        cloud(easel, x, y, width, "#G")
    easel.fill("176,68! 190,57 220,52 242,54! 242,68!", "#")
    easel.fill("211,56! 213,33! 211,32! 213,26! 216,23! 219,26! 221,32! 219,33! 221,56!", "#")
    easel.line("212,54 213,34", "G")
    for row, y in enumerate(range(76, HEIGHT + 8, 11)):
        swell = y - abs(np.sin(easel.xs / (9 + row * 2) + row * 2)) * -(3 + row) - 4 - row
        easel.fill((easel.ys >= swell) & (easel.ys < swell + 3), "B")
        easel.fill((easel.ys == swell.astype(int)) & (swell < y - 2 - row / 2), "M")
    rock(easel, 168, 92, 16)
    boat = heeled(placed(90, 74, (hull(84, 14, "CDE", "W"), 1, 42), (rig(1), 12, 0)))
    easel.stamp(moonlit(recolour(boat, "CDE", "GHI")), 72, 20)
    warm = pool(easel, 98, 72, 17, 14) & (easel.art > 0)
    glow = Easel(WIDTH, HEIGHT)
    glow.stamp(boat, 72, 20)
    easel.art[warm & (glow.art > 0)] = glow.art[warm & (glow.art > 0)]
    easel.line("96,64 96,68", "#")
    easel.stamp(grid("island_buildings/lantern"), 92, 67)
    for x, y, size in ((154, 106, 22), (186, 112, 13), (124, 108, 9), (46, 90, 10), (20, 120, 16)):
        rock(easel, x, y, size)
    rock(easel, 220, 88, 8)
    rng = Random(7)
    for x, y in ((90, 104), (101, 107), (113, 104), (176, 100)):
        for _ in range(9):
            wide = rng.uniform(1.5, 3)
            puff = easel.oval(x + rng.randint(-8, 8), y - rng.randint(0, 5), wide + 1, wide)
            easel.fill(shift(puff, 0, 1), "L")
            easel.fill(puff, "N")
        for _ in range(14):
            easel.rect(x + rng.randint(-12, 12), y - rng.randint(5, 16), 1, 1, "N")
    easel.form(easel.tube("92,120 118,116", 1.4, 1.4), "#GHL", 1)
    easel.stamp(moonlit(frames("scenery/gull")[0]), 150, 30)
    return easel.art


def quay_winter() -> Sprite:
    easel, rng = night(62, 50), Random(28)
    shine(easel, 120, 43, -0.08, 0.09, 60)
    easel.form("94,63! 104,57 122,54 138,58 148,63!", "ALMN", 1)
    easel.block(119, 45, 3, 10, "#LMM")
    easel.fill(easel.box(119, 47, 3, 6) & (easel.ys % 4 > 1), "q")
    easel.form(easel.oval(120.5, 43, 2, 2), "zWWW")
    glitter(easel, 120, 66, 104, 0.4)
    boat = placed(66, 68, (hull(62, 11, "BCD", "W"), 1, 41), (rig(0), 0, 0))
    easel.stamp(moonlit(boat), 172, 38)
    easel.fill(easel.ys > 103, "L")
    easel.block(-1, 102, WIDTH + 2, 3, "GLMN")
    ripples(easel, easel.ys > 106, 500, "L", "M")
    easel.tint(pool(easel, 24, 118, 52, 13), "LM", "Kg")
    easel.tint(pool(easel, 24, 118, 28, 7), "K", "g")
    for step in range(7):
        easel.shade(easel.oval(104 + step * 5, 132 - step * 3 + step % 2 * 3, 2, 1))
    for x in (92, 146):
        post = Easel(10, 16)
        post.block(2, 3, 6, 12, "#aGH")
        post.block(1, 1, 8, 2, "#aGH")
        easel.stamp(capped(post.art), x, 92)
    easel.line("153,100 164,104 176,92", "l")
    easel.stamp(recolour(rope(mended=True), "bmn", "#kl"), 108, 106)
    easel.stamp(capped(moonlit(grid("coast/barrel"))), 222, 100)
    easel.tint(pool(easel, 22, 38, 20, 20), "#AB", "GGH")
    easel.tint(pool(easel, 22, 38, 12, 12), "GH", "jk")
    easel.block(20, 46, 4, 70, "##GH")
    easel.block(17, 112, 10, 5, "##GH")
    easel.form("15,31! 29,31! 27,45! 17,45!", "#yzW")
    easel.fill(easel.oval(22, 38, 2.5, 4), "W")
    easel.form("12,31! 22,23! 32,31!", "#MNO")
    for index in range(170):
        size = 1 + (index % 7 == 0)
        easel.rect(rng.randrange(WIDTH), rng.randrange(HEIGHT), size, size, "NM"[index % 2])
    return easel.art
