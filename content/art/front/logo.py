"""The game's name in fat golden letters, with a sprout on the l."""

from art.easel import Easel
from art.pixels import Mask, Sprite, grow, shift

WIDTH, HEIGHT = 172, 44
SMALL_A = "4,21 9,19 15,20 15,26 15,35 / 15,27 6,27 2,30 3,36 10,36 15,32", 2.1, 23
LETTERS = (
    # strokes from the letter's own left edge, their radius, and the step to the next letter
    ("4,35 4,10! 16,10 / 4,22 12,22", 2.7, 19),
    SMALL_A,
    ("3,21 3,35 / 3,29 5,22 12,21", 2.5, 18),
    ("3,21 3,35 / 3,27 5,21 12,21 12,27 12,35 / 12,27 14,21 21,21 21,27 21,35", 2.4, 29),
    ("5,14 5,30 6,35 11,35 / 1,21 11,21", 2.5, 18),
    SMALL_A,
    ("3,15 3,31 3,35 7,35", 2.5, 13),
    ("3,28 16,28! 15,19 4,19 2,28 4,37 15,35", 2.1, 0),
)


def letters(easel: Easel) -> Mask:
    mask, left = easel.box(0, 0, 0, 0), 2
    for strokes, radius, step in LETTERS:
        for stroke in strokes.split("/"):
            points = (word.split(",") for word in stroke.split())
            path = " ".join(f"{int(x) + left},{y}" for x, y in points)
            mask |= easel.tube(path, radius, radius)
        left += step
    return mask


def logo() -> Sprite:
    easel = Easel(WIDTH, HEIGHT)
    face = letters(easel)
    side = face | shift(face, 0, 1) | shift(face, 0, 2)
    easel.fill(grow(grow(side)), "W")
    easel.fill(grow(side), "a")
    easel.fill(side, "q")
    easel.fill(face, "z")
    easel.fill(face & (easel.ys + (easel.xs + easel.ys) % 2 > 25), "y")
    easel.fill(face & (easel.ys + (easel.xs + easel.ys) % 2 > 33), "x")
    easel.fill(face & ~shift(face, 0, 1), "W")
    easel.fill(face & ~shift(face, 0, -1), "w")
    easel.line("137,13 137,8", "3")
    easel.form("136,10! 133,3 125,2! 127,9", "1467", 1)
    easel.form("138,10! 140,2 150,1! 147,9", "1467", 1)
    easel.line("137,12 136,9 130,5 / 137,11 139,8 145,4", "3")
    return easel.art
