"""What holds the hill up: retaining walls, stairs, the quay and the balustrade."""

from art.building import materials as m
from art.building.materials import masonry
from art.building.site import Site
from art.easel import Easel
from art.pixels import Sprite
from art.plants.foliage import leaves


def coping(easel: Site, y: int) -> None:
    width = easel.art.shape[1]
    for dy, key in enumerate("HWKKKJIG"):
        easel.rect(0, y + dy, width, 1, key)
    for x in range(0, width, 16):
        easel.rect(x, y + 1, 1, 6, "I")
    if easel.winter:
        easel.tint(easel.box(0, y, width, 7), "HWKJI", "LOONO")
        easel.rect(0, y + 6, width, 1, "M")
        easel.icicles(0, width, y + 7)


def wall(variant: int, winter: bool) -> Sprite:
    easel = Site(16, 36, winter)
    masonry(easel, easel.ys > 6, "jklm", variant)
    easel.shade((easel.ys < 11) | (easel.ys > 31))
    coping(easel, 0)
    easel.rect(0, 35, 16, 1, "i")
    if variant < 3:
        easel.ivy(easel.tube(f"8,6 7,12 8,{14 + variant * 6}", 5, 1), variant, [0, 2, 1][variant])
    elif variant < 5:
        easel.ivy(easel.oval(8, 33, 5, variant), variant)
    return easel.art


def stairs(winter: bool) -> Sprite:
    easel = Site(60, 42, winter)
    for step in range(6):
        for dy, key in enumerate("WKKJIH"):
            easel.rect(5, 4 + step * 6 + dy, 50, 1, key)
        for x in range(12 + step % 2 * 8, 52, 16):
            easel.rect(x, 5 + step * 6, 1, 4, "J")
    if winter:
        easel.tint(easel.art > 0, "WKJ", "ONM")
    easel.shade(easel.box(6, 4, 4, 36))
    for x in (1, 53):
        easel.block(x, 4, 6, 30, "GJKW")
        for y in (1, 29):
            easel.block(x, y + 4, 6, 7, m.GREY)
            easel.block(x, y, 6, 4, "GJKW")
    return easel.art


def quay(variant: int, winter: bool) -> Sprite:
    easel = Site(16, 24, winter)
    masonry(easel, easel.ys < 20, m.GREY, variant)
    easel.tint(easel.ys > 15 + (easel.xs + variant) % 5 // 3, m.GREY, "1233")
    coping(easel, 0)
    easel.rect(0, 20, 16, 4, "C")
    easel.fill((easel.ys == 20) & ((easel.xs + variant * 3) % 8 > 1), "F")
    if variant == 0:
        easel.fill(easel.oval(8, 12, 3, 3) & ~easel.oval(8, 12, 2, 2), "y")
    return easel.art


def balustrade() -> Sprite:
    easel = Easel(16, 18)
    for x in (4, 12):
        easel.form(easel.oval(x, 11, 2.2, 2.6) | easel.box(x - 1, 4, 2, 11), "HJKW", 1)
    easel.block(-1, 1, 18, 3, "HJKW")
    easel.block(-1, 15, 18, 2, "HIKK")
    return easel.art


def pier(bloom: int | None) -> Sprite:
    """A post of the balustrade, with an urn of flowers."""
    easel = Easel(16, 36)
    easel.stamp(balustrade(), 0, 18)
    easel.block(3, 19, 10, 16, "HJKW")
    easel.block(2, 17, 12, 2, "HJKW")
    easel.rect(6, 23, 4, 8, "J")
    easel.form("3,9! 13,9! 11,14 9,16! 7,16! 5,14", "bqrs", 2)
    leaves(easel, easel.oval(8, 6, 5, 3.5), 3, bloom)
    return easel.art
