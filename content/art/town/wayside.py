"""What was built along the Old Post Road."""

import numpy as np

from art.building import materials as m
from art.building.materials import masonry
from art.building.roofs import roof, shingles
from art.building.site import Site
from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Sprite, outlined, shift
from art.plants.foliage import leaves


def ruin(winter: bool) -> Sprite:
    easel = Site(116, 88, winter)
    back = easel.area("8,24! 70,24! 70,34! 82,34! 82,44! 98,44! 98,38! 110,38! 110,80! 8,80!")
    masonry(easel, back, "#GHI", 2)
    easel.fill(back & ~shift(back, 0, 2), "J")
    easel.snow(back & ~shift(back, 0, 4))
    easel.ivy(easel.oval(88, 66, 20, 10), 3)
    for x, y in ((58, 14), (68, 15), (78, 26)):
        easel.form(easel.tube(f"{x},{y} {x + 4},48", 1.4, 1.4), m.OAK, 1)
    easel.form(easel.tube("40,14 76,15", 1.6, 1.6), "acde", 1)
    easel.form(easel.tube("78,36 102,66", 1.6, 1.6), "acde", 1)
    steps = "76,46! 76,56! 84,56! 84,66! 94,66! 94,71! 103,71! 103,56! 112,56!"
    front = easel.area(f"4,46! {steps} 112,88! 4,88!")
    easel.form(front, m.PALE)
    masonry(easel, front, "HIJK", 4)
    easel.fill(front & ~shift(front, 0, 2), "K")
    easel.snow(front & ~shift(front, 0, 4))
    easel.shade(easel.ys > 83)
    tiles = easel.area("7,12! 52,12! 52,20! 46,20! 46,30! 58,30! 58,40! 64,40! 64,48! 0,48!")
    easel.shade(shift(tiles, 0, 4))
    shingles(easel, tiles, m.TILES)
    easel.rect(7, 12, 45, 2, "s")
    easel.snow(tiles, 4)
    hole = easel.form("18,26! 30,24! 34,35! 22,37!", "paaa")
    easel.fill(hole & (easel.xs % 6 < 2), "c")
    easel.stamp(grid("fittings/chimney"), 10, 2)
    easel.form(easel.oval(58, 68, 12, 10) | easel.box(46, 68, 24, 20), "GJKW", 1)
    easel.fill(easel.oval(58, 69, 9, 8) | easel.box(49, 69, 18, 19), "#")
    easel.form("50,66! 56,69! 57,87! 50,85!", "1234", 1)
    easel.block(16, 60, 14, 13, "c###")
    for path in ("14,62 32,69", "14,70 32,64"):
        easel.form(easel.tube(path, 1.3, 1.3), m.PINE, 1)
    easel.block(34, 55, 10, 8, "1233")
    easel.stamp(grid("town/horn"), 35, 56)
    for seed, path in enumerate(("8,86 5,60 6,44 16,40", "108,86 108,60 104,40", "76,86 74,66")):
        easel.ivy(easel.tube(path, 6, 2), seed, 1 if seed == 1 else None)
    return outlined(easel.art)


def broken_wall(seed: int, winter: bool) -> Sprite:
    easel = Site(18, 20, winter)
    area = easel.box(1, 8, 16, 11) | easel.box(1 + seed * 4 % 9, 3 + seed % 2 * 2, 8, 8)
    easel.form(area, m.PALE)
    masonry(easel, area, m.GREY, seed, 4)
    easel.fill(area & ~shift(area, 0, 2), "K")
    easel.snow(area & ~shift(area, 0, 4))
    easel.ivy(easel.oval(4 + seed * 3, 16, 3, 2), seed)
    return easel.art


def shrine(frame: int, winter: bool) -> Sprite:
    easel = Site(36, 46, winter)
    easel.block(3, 39, 30, 6, m.GREY)
    easel.block(6, 35, 24, 4, m.PALE)
    easel.block(8, 16, 20, 18, "aabb")
    for x in (6, 27):
        easel.block(x, 16, 3, 18, "pqrs")
    roof(easel, 0, 36, 2, 17, m.COPPER, 8)
    easel.stamp(grid("town/idol"), 13, 24)
    easel.line("9,20 18,23 26,20", "n")
    for x in (5, 29):
        easel.rect(x, 35, 2, 5, "W")
        easel.rect(x, 33, 2, 2, "y")
        easel.rect(x + (frame + x // 8) % 2, 32, 1, 2, "z")
    easel.form(easel.oval(18, 39, 2.5, 2.2), "pqrs", 1)
    easel.ivy(easel.oval(26, 44, 4, 1.5), 1)
    return outlined(easel.art)


def signpost() -> Sprite:
    easel = Easel(30, 34)
    easel.block(13, 1, 3, 32, "acde")
    easel.form("5,4! 24,4! 29,7.5! 24,11! 5,11!", "befg", 1)
    easel.form("24,14! 6,14! 1,17.5! 6,21! 24,21!", "bdef", 1)
    easel.line("8,7 11,7/13,7 17,7/19,7 22,7/7,17 12,17/14,17 16,17/18,17 21,17", "b")
    leaves(easel, easel.oval(14, 31, 4, 2), 2)
    return easel.art


def bridge_deck(winter: bool) -> Sprite:
    """Its courses bow with the hump of the parapets, and its far slope is in shade."""
    easel = Easel(96, 60)
    ragged = easel.ys // 4 % 2 * 3
    masonry(easel, easel.ys >= 0, "IJJK", 2, 4)
    hump = np.round(6 * (1 - ((easel.xs - 47.5) / 48) ** 2)).astype(int)
    easel.art[:] = easel.art[(easel.ys + hump) % 48, easel.xs]
    easel.tint(easel.xs < 68 + ragged, "IJK", "JKK")
    easel.fill((easel.xs < ragged) | (easel.xs > 92 + ragged), "\0")
    if winter:
        easel.tint(easel.art > 0, "IJK", "MMN")
    easel.shade(easel.ys < 8)
    return easel.art


def parapet(arched: bool, winter: bool) -> Sprite:
    """A side of the bridge. The southern one shows the arch, down to the water."""
    easel = Site(96, 40 if arched else 22, winter)
    top = 8 - 7 * (1 - ((easel.xs - 47.5) / 48) ** 2)
    face = (easel.ys > top) & (abs(easel.xs - 47.5) < 45)
    face &= easel.ys < (38 if arched else 21) - abs(easel.xs - 47.5) ** 3 / 9000 * arched
    easel.form(face, m.GREY)
    masonry(easel, face, m.GREY, 3)
    easel.snow(easel.form(face & (easel.ys < top + 5), "GJKW", 1))
    if arched:
        ring = easel.form(easel.oval(48, 38, 25, 23) & face, m.PALE, 1)
        easel.fill(ring & ((easel.xs - 48) * 100 // (48 - easel.ys) % 38 < 5), "I")
        easel.fill(easel.oval(48, 39, 20, 19), "#")
        easel.fill(easel.oval(48, 42, 20, 14), "A")
        easel.fill(easel.oval(48, 42, 21, 8), "B")
        easel.ivy(easel.tube("16,9 15,26", 4, 2), 2)
    for x in (1, 87):
        easel.block(x, 6, 8, 22 if arched else 15, m.GREY)
        easel.block(x, 3, 8, 5, "GJKW")
        easel.snow(easel.box(x, 3, 8, 5))
    return easel.art


def log() -> Sprite:
    easel = Easel(34, 17)
    easel.form(easel.tube("7,10 27,10", 5.5, 5.5), m.OAK)
    easel.line("12,10 22,10/16,13 28,13", "b")
    easel.form(easel.oval(6, 10, 4, 5.4), "befg", 1)
    easel.fill(easel.oval(6, 10, 2, 3), "c")
    leaves(easel, easel.oval(20, 5, 6, 2), 1)
    easel.stamp(grid("decals/mushroom"), 23, 10)
    return easel.art


def campfire(frame: int) -> Sprite:
    easel = Easel(22, 18)
    easel.fill(easel.oval(11, 12, 8, 4), "h")
    for x, y in ((6, 9), (15, 9), (3, 12), (19, 12), (7, 15), (11, 15), (15, 15)):
        easel.form(easel.oval(x, y, 2.2, 1.7), m.PALE, 1)
    easel.stamp(frames("town/fire")[frame], 6, 6)
    return easel.art
