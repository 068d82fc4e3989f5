"""Windows and doors, seen from inside."""

from art.easel import Easel
from art.entry import Entry
from art.pixels import Sprite
from art.rooms.parts import DARK_OAK, OAK, PALE_OAK, prop, small


def glass(easel: Easel, x: int, y: int, width: int, height: int) -> None:
    """Four panes of daytime sky."""
    pane = easel.box(x, y, width, height)
    easel.fill(pane, "C")
    easel.fill(pane & (easel.ys > y + height // 2), "D")
    easel.fill(pane & (easel.ys < y + 2), "B")
    slant = (easel.xs - x + easel.ys - y) % 15
    easel.tint(pane & ((slant == 6) | (slant == 7) | (slant == 10)), "CD", "DE")
    easel.rect(x + width // 2 - 1, y, 2, height, "d")
    easel.rect(x + width // 2 - 1, y, 1, height, "e")
    easel.rect(x, y + height // 2, width, 1, "e")


def curtained() -> Sprite:
    easel = Easel(32, 32)
    easel.block(6, 4, 20, 17, OAK)
    glass(easel, 8, 5, 16, 15)
    easel.block(4, 21, 24, 2, PALE_OAK)
    easel.form(easel.both("2,3! 10,3! 8,12 5,16! 7,25! 2,25!"), "pqrs", 1)
    easel.line("5,4 5,9 3,14 / 26,4 26,9 28,14 / 4,19 4,24 / 27,19 27,24", "q", "rs")
    easel.fill(easel.both(easel.box(2, 16, 4, 1)), "y")
    easel.block(1, 2, 30, 1, "addd")
    return easel.art


def shuttered() -> Sprite:
    easel = Easel(32, 32)
    for x in (1, 26):
        easel.block(x, 6, 5, 16, "1234")
        for y in range(9, 21, 3):
            easel.rect(x + 1, y, 3, 1, "2")
    easel.block(7, 5, 18, 18, "aefg")
    glass(easel, 9, 7, 14, 14)
    easel.block(5, 23, 22, 2, "aefg")
    return easel.art


def lancet() -> Sprite:
    easel = Easel(16, 32)
    easel.form("2,22! 2,7 8,1! 14,7 14,22!", "GIJK", 1)
    pane = easel.area("4,20! 4,8 8,4! 12,8 12,20!")
    easel.fill(pane, "D")
    easel.fill(pane & (easel.ys < 10), "y")
    easel.tint(pane & (abs(easel.xs - 7.5) + 0.5 == abs(easel.ys % 8 - 4) + 1), "Dy", "Bw")
    return easel.art


def door(tones: str, emblem: str) -> Sprite:
    easel = Easel(22, 32)
    easel.block(1, 3, 20, 29, PALE_OAK)
    easel.block(4, 6, 14, 25, tones)
    for x in (8, 13):
        easel.rect(x, 7, 1, 24, tones[1])
    for y in (9, 26):
        easel.rect(4, y, 3, 1, "G")
    easel.block(15, 20, 2, 2, "awyz")
    badge = small(emblem)
    easel.stamp(badge, 11 - badge.shape[1] // 2, 8)
    return easel.art


def stairs_up() -> Sprite:
    easel = Easel(22, 32)
    easel.block(1, 3, 20, 29, PALE_OAK)
    easel.block(4, 6, 14, 25, "a###")
    for index, (riser, tread) in enumerate(zip("#abcc", "abcde", strict=True)):
        easel.rect(4, 12 + index * 4, 14, 4, riser)
        easel.rect(4, 12 + index * 4, 14, 2, tread)
    easel.tint(easel.box(7, 12, 8, 20), "abcde", "ppqrr")
    return easel.art


def jambs(easel: Easel) -> None:
    for x in (1, 23):
        easel.block(x + 1, 12, 2, 9, DARK_OAK)
        easel.block(x, 6, 4, 6, OAK)


def stairs_down() -> Sprite:
    easel = Easel(28, 23)
    for index, (edge, tread) in enumerate(zip("fedc", "edcb", strict=True)):
        easel.rect(5, 7 + index * 4, 18, 4, tread)
        easel.rect(5, 9 + index * 4, 18, 1, edge)
        easel.rect(5, 10 + index * 4, 18, 1, "a")
    jambs(easel)
    return easel.art


def way_out(tones: str) -> Sprite:
    """A gap in the near wall: a sill, steps going down outside, and the door swung open."""
    easel = Easel(28, 23)
    for y, tread in ((17, "GHHI"), (13, "GIJK")):
        easel.block(5, y, 18, 4, tread)
    easel.rect(4, 6, 20, 7, "e")
    for y, key in ((6, "c"), (7, "f"), (10, "d"), (12, "b")):
        easel.rect(4, y, 20, 1, key)
    easel.block(3, 12, 3, 10, tones)
    easel.rect(6, 18, 1, 2, "y")
    for x in (1, 23):
        easel.block(x, 6, 4, 6, DARK_OAK)
    return easel.art


def props() -> dict[str, Entry]:
    return {
        "window_curtained": prop(curtained()),
        "window_shuttered": prop(shuttered()),
        "window_lancet": prop(lancet()),
        "door_alf": prop(door(OAK, "nameplate")),
        "door_wuning": prop(door("aGPQ", "wreath")),
        "house_stairs_up": prop(stairs_up()),
        "house_stairs_down": prop(stairs_down()),
        "way_out_oak": prop(way_out(OAK)),
        "way_out_green": prop(way_out("1234")),
    }
