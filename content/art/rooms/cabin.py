"""The few things left in the farm's cabin."""

from art.easel import Easel
from art.entry import Entry
from art.pixels import Sprite, placed
from art.rooms.parts import BEATS, IRON, OAK, PALE_OAK, flames, grounded, hung, masonry, prop, small


def stove(beat: int) -> Sprite:
    easel = Easel(32, 48)
    masonry(easel, 3, 11, 26, 22)
    easel.block(2, 33, 28, 13, "GIJK")
    easel.block(17, 0, 5, 24, IRON)
    for y in (5, 15):
        easel.block(16, y, 7, 1, "#III")
    for x in (8, 22):
        easel.block(x, 40, 2, 4, IRON)
    easel.block(7, 27, 18, 14, "#GGH")
    easel.block(6, 23, 20, 4, IRON)
    easel.block(11, 30, 10, 9, "Hppp")
    flames(easel, 14, 39, 2, beat, 7)
    easel.rect(11, 38, 10, 1, "#")
    easel.rect(23, 33, 1, 2, "y")
    easel.stamp(small("kettle"), 6, 17)
    return easel.art


def firewood() -> Sprite:
    easel = Easel(18, 22)
    for x, y in ((4, 16), (12, 16), (8, 10)):
        easel.form(easel.tube(f"{x},{y} {x + 0.5},{y - 5}", 3, 3), "abcd", 1)
    for x, y in ((4, 16), (12, 16), (8, 10)):
        easel.form(easel.oval(x, y, 3, 3), "befg", 1)
        easel.rect(x - 1, y - 1, 2, 2, "d")
    return grounded(easel.art, "k")


def crate() -> Sprite:
    easel = Easel(18, 22)
    easel.block(1, 8, 14, 11, OAK)
    easel.block(3, 11, 10, 6, "bccc")
    easel.line("3,16 12,11 / 4,16 12,12", "e")
    easel.block(1, 2, 14, 6, PALE_OAK)
    easel.line("2,4 13,4", "d")
    easel.rect(8, 3, 5, 3, "W")
    return grounded(easel.art, "k")


def calendar() -> Sprite:
    easel = Easel(16, 32)
    easel.line("4,8 7,5 / 8,5 11,8", "a")
    easel.block(3, 9, 10, 13, "bKWW")
    easel.rect(3, 9, 10, 3, "r")
    easel.fill(easel.box(4, 13, 8, 7) & (easel.xs % 2 == 0) & (easel.ys % 2 == 0), "I")
    easel.rect(8, 16, 2, 2, "r")
    return easel.art


def props() -> dict[str, Entry]:
    return {
        "cabin_stove": prop(*map(stove, BEATS)),
        "cabin_logs": prop(firewood()),
        "cabin_box": prop(crate()),
        "cabin_calendar": prop(calendar()),
        "cabin_hat": prop(hung(small("hat"), 8)),
        "cabin_cobweb": prop(placed(16, 32, (small("cobweb"), 0, 0))),
        "cabin_broom": prop(small("broom"), shadow=4),
    }
