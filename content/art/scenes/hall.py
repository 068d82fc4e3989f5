"""Wuning's hall on a rainy evening, before and after the plate falls, and by day."""

from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Sprite
from art.scenes.indoors import DARK_OAK, HEIGHT, OAK, WIDTH, floor, pool, rainy_view

FLOOR_Y = 86
SHARDS = ((109, 90), (123, 93), (100, 96), (135, 90), (116, 99), (142, 97), (131, 101), (94, 92))


def walls(easel: Easel) -> None:
    easel.fill(easel.xs % 12 == 0, "l")
    sprig = (abs(easel.xs % 12 - 6) + abs((easel.ys + easel.xs // 12 * 6) % 12 - 6)) == 1
    easel.fill(sprig, "l")
    easel.block(-1, 66, WIDTH + 2, 20, DARK_OAK)
    for x in range(3, WIDTH, 18):
        easel.block(x, 71, 13, 10, "bccd")
    easel.block(-1, 64, WIDTH + 2, 3, OAK)
    easel.block(-1, 0, WIDTH + 2, 6, DARK_OAK)
    easel.shade(easel.box(0, 7, WIDTH, 2))
    for x in range(12, WIDTH, 42):
        easel.block(x, 0, 7, 9, DARK_OAK)


def sunny_view(easel: Easel, x: int, y: int, width: int, height: int) -> None:
    """The roofs that `rainy_view` has, under a clear sky."""
    view, foot = Easel(WIDTH, HEIGHT, "E"), y + height
    view.rect(x, foot - 20, width, 20, "F")
    for across, down in ((6, 8), (12, 6), (18, 8)):
        view.fill(view.oval(x + across, y + down, 6, 3), "W")
    for n, left in enumerate(range(x - 4, x + width, 15)):
        eaves = foot - (7, 11, 8)[n % 3]
        view.rect(left, eaves, 14, 20, "K")
        view.rect(left + 10, eaves - 8, 2, 6, "I")
        roof = f"{left - 2},{eaves}! {left + 7},{eaves - 8}! {left + 16},{eaves}!"
        view.fill(view.area(roof), "rCs"[n % 3])
        view.rect(left + 5, eaves + 2, 2, 3, "B")
    opening = easel.box(x, y, width, height)
    easel.art[opening] = view.art[opening]


def window(easel: Easel, x: int, by_day: bool) -> None:
    easel.block(x - 2, 17, 38, 44, OAK)
    (sunny_view if by_day else rainy_view)(easel, x, 19, 34, 40)
    easel.rect(x + 16, 19, 2, 40, "d")
    for y in (31, 45):
        easel.rect(x, y, 34, 1, "d")
    easel.block(x - 5, 60, 44, 2, OAK)
    for edge, way in ((x - 8, 1), (x + 42, -1)):
        a, b, c, d = (edge + way * step for step in (13, 11, 5, 8))
        easel.form(f"{edge},15! {a},15! {b},36 {c},48! {d},67! {edge},67!", "pqrs")
        easel.line(f"{d},16 {d},32 {c - way * 2},46 / {c - way},16 {c - way * 2},65", "q", "rs")
        easel.rect(min(edge, c), 47, 5, 2, "y")
    easel.block(x - 10, 13, 54, 2, DARK_OAK)


def dresser(easel: Easel, broken: bool) -> None:
    easel.shade(easel.box(92, 18, 63, 72))
    easel.block(91, 17, 58, 46, OAK)
    easel.rect(94, 20, 52, 43, "b")
    easel.fill(easel.box(94, 20, 52, 43) & (easel.xs % 6 == 0), "a")
    easel.block(88, 14, 64, 3, OAK)
    plates = frames("scenery/plate")
    for row, y in enumerate((22, 37)):
        for column in range(4):
            if not (broken and (row, column) == (1, 2)):
                easel.stamp(plates[(row + column) % 2], 95 + column * 13, y)
        easel.block(93, y + 11, 54, 2, OAK)
    easel.stamp(grid("scenery/teapot"), 97, 53)
    for x in (117, 126, 135):
        easel.stamp(grid("scenery/cup"), x, 57)
    easel.block(89, 66, 62, 21, OAK)
    easel.block(87, 63, 66, 2, "adef")
    for x in (92, 112, 132):
        easel.block(x, 68, 16, 4, "bdde")
        easel.block(x, 75, 16, 9, "bccd")
        easel.rect(x + 7, 70, 2, 1, "z")
        easel.rect(x + 13, 79, 1, 2, "y")


def rug(easel: Easel) -> None:
    for inset, key in ((0, "a"), (1, "q"), (4, "e"), (5, "p"), (8, "q"), (14, "r"), (16, "q")):
        easel.fill(easel.oval(120, 120, 76 - inset * 2.2, 21 - inset * 0.9), key)
    border = easel.oval(120, 120, 63, 15.5) & ~easel.oval(120, 120, 60, 14)
    easel.fill(border & (easel.xs % 6 < 2), "e")


def hall(broken: bool, by_day: bool = False) -> Sprite:
    easel = Easel(WIDTH, HEIGHT, "m")
    walls(easel)
    floor(easel, FLOOR_Y)
    for x in (79, 161):
        if not by_day:
            easel.tint(pool(easel, x, 38, 17, 21), "ml", "nm")
            easel.tint(pool(easel, x, 38, 9, 11), "nm", "gn")
        easel.stamp(grid("scenery/lamp"), x - 4, 30)
    easel.tint(pool(easel, 120, 100, 70, 14) & (easel.ys > FLOOR_Y + 1), "bcd", "cde")
    if by_day:
        easel.tint(easel.ys < 64, "lm", "mn")
    else:
        easel.tint(~pool(easel, 120, 56, 122, 78), "lmbcd", "klabc")
    window(easel, 22, by_day)
    window(easel, 184, by_day)
    rug(easel)
    dresser(easel, broken)
    easel.stamp(grid("scenery/fern"), 157, 70)
    if broken:
        shards = frames("scenery/shards")
        for index, (x, y) in enumerate(SHARDS):
            easel.stamp(shards[min(index, 2 + index % 3)], x, y)
    return easel.art
