"""Portraits of Pip, the baker and the clockkeeper. Shapes are painted; features come from grids."""

from art.cast.townsfolk import LINEN, SIZE, SKIN, fringe, head
from art.easel import Easel
from art.grid import grid
from art.pixels import Sprite


def pip(mood: str) -> Sprite:
    easel, hair = Easel(SIZE, SIZE), "abbc"
    easel.form("10,48! 11,43 19,41 29,41 37,43 38,48!", "pqrs")
    easel.form(easel.box(21, 38, 6, 5), SKIN)
    easel.form(easel.both("17,41! 24,44! 19,46!"), LINEN, 1)
    easel.line("15,43 17,47 / 32,43 30,47", "#")
    easel.form("7,38! 6,24 11,14 37,14 42,24 41,38! 24,39", hair, 3)
    easel.line("9,24 8,30 9,36 / 38,26 39,35", "c")
    head(easel, "12,17 36,17 37,31 33,38 24,41 15,38 11,31", 12)
    fringe(easel, "10,30! 9,18 14,14 34,14 39,18 38,30! 35,22! 13,22!", hair)
    easel.line("16,19 16,21 / 21,19 21,21 / 28,19 28,21 / 32,19 32,21", "a")
    easel.line("12,19 11,24 / 18,19 18,20 / 24,19 24,20", "c")
    lift = -2 if mood == "surprised" else 0
    cap = Easel(SIZE, SIZE)
    cap.form("10,15! 3,11 10,5 26,3 42,5 46,9 38,14!", "GJKW", 4)
    cap.fill(cap.area("7,9 14,5 26,4 34,5 20,8"), "W")
    cap.form("10,13! 24,11 38,12! 38,16! 10,17!", "#ABC", 1)
    cap.form("10,17! 24,14 38,16! 33,19 16,20", "#AAB", 1)
    cap.form(cap.oval(24, 10, 2.2, 2.2), "pxyz", 1)
    cap.line("13,15 24,14 35,14", "y")
    easel.stamp(cap.art, 0, lift)
    easel.stamp(grid(f"portrait_pip/{mood}"), 13, 25)
    return easel.art


def baker(mood: str) -> Sprite:
    easel = Easel(SIZE, SIZE)
    easel.form("0,48! 0,39 12,35 36,35 48,39 48,48!", "GJKW", 4)
    easel.form(easel.both("7,37! 11,36! 12,46! 24,46! 24,48! 8,48!"), "adef", 1)
    easel.form("12,35! 36,35! 35,42 24,45 13,42", "ABCD")
    easel.form("28,42! 35,43 36,47! 30,46", "ABCD", 1)
    easel.form(easel.both("8,15! 13,15! 13,26! 8,25!"), "#GGH", 1)
    head(easel, "12,13! 36,13! 37,24 41,33 34,41 24,42 14,41 7,33 11,24", 8)
    puff = easel.oval(15, 7, 7, 5) | easel.oval(25, 5.5, 8, 4.5) | easel.oval(36, 8, 8, 5.5)
    easel.form(puff | easel.oval(41, 12, 4.5, 4.5), "GJWW", 3)
    easel.line("18,5 19,10 / 28,4 28,10 / 37,7 35,11 / 13,7 14,10", "K")
    band = fringe(easel, "11,11! 24,10 37,11! 37,17! 24,15 11,17!", "GJWW")
    easel.tint(band & (easel.xs % 4 == 0), "W", "K")
    easel.stamp(grid(f"portrait_baker/{mood}"), 13, 20)
    return easel.art


def clockkeeper(mood: str) -> Sprite:
    easel, hair = Easel(SIZE, SIZE), "HJKW"
    easel.form("8,48! 10,41 19,38 29,38 38,41 40,48!", "1234", 3)
    easel.form(easel.box(21, 32, 6, 6), SKIN)
    easel.form("18,36! 24,38 30,36! 30,41! 18,41!", "1234", 1)
    easel.line("27,42 33,44 34,47", "1")
    easel.fill(easel.box(29, 42, 2, 2) | easel.box(33, 45, 2, 2), "y")
    easel.form(easel.both("16,11! 10,12! 11,15! 7,17! 10,19! 8,23! 14,25!"), hair, 1)
    head(easel, "13,14 16,3 32,3 35,14 35,26 31,34 24,38 17,34 13,26", 12)
    easel.line("17,10 19,7 22,6 / 18,10 20,8", "W")
    easel.line("19,12 24,11 29,12 / 20,14 28,14", "u")
    easel.form("21,35! 27,35! 27,40 24,47! 21,41", hair, 1)
    easel.line("23,36 23,42", "W")
    easel.stamp(grid(f"portrait_clockkeeper/{mood}"), 13, 17)
    return easel.art
