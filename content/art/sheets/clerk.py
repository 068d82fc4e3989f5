"""The guild's clerk: a grey bun with a pencil through it, spectacles and a plum waistcoat."""

from art.cast.townsfolk import LINEN, SIZE, SKIN, fringe, head
from art.easel import Easel
from art.entry import Entry, still
from art.grid import grid
from art.people import villager
from art.pixels import Sprite

HAIR = "GIJK"


def portrait(mood: str) -> Sprite:
    easel = Easel(SIZE, SIZE)
    easel.form("5,48! 6,41 18,38 30,38 42,41 43,48!", LINEN)
    easel.form(easel.both("10,40! 17,38! 23,48! 10,48!"), "APPQ", 1)
    easel.form(easel.box(20, 34, 8, 7), SKIN)
    easel.form(easel.both("18,38! 24,41! 20,44!"), LINEN, 1)
    easel.form(easel.oval(24, 43, 2, 2), "pxyz", 1)
    easel.form(easel.tube("12,7 36,2", 1, 1), "pxyz", 1)
    easel.form(easel.oval(24, 6, 7, 5), HAIR)
    easel.line("20,5 23,3 27,4 / 23,6 27,7", "I")
    easel.form("9,28 7,16 15,8 33,8 41,16 39,28", HAIR, 3)
    head(easel, "12,14 36,14 37,28 34,36 24,39 14,36 11,28", 10)
    fringe(easel, easel.both("24,10! 24,14! 19,18 13,19 11,25! 9,20 11,13 17,10"), HAIR)
    easel.line("12,17 16,13 21,12 / 27,12 33,14 / 15,17 21,14 / 27,14 34,18", "I", "JK")
    easel.line("11,27 10,35 14,40 / 36,27 37,35 33,40", "y")
    easel.stamp(grid(f"portrait_clerk/{mood}"), 13, 20)
    return easel.art


def sprites() -> dict[str, Entry]:
    moods = ("neutral", "happy", "sad")
    return villager("clerk") | {f"portrait.clerk.{it}": still(portrait(it)) for it in moods}
