"""The game's name in fat golden letters, with a sprout on the l."""

from art.easel import Easel
from art.pixels import Mask, Sprite, grow, shift

WIDTH, HEIGHT = 152, 44
LETTERS = (
    # strokes from the letter's own left edge, and the step to the next
    ("4,35 4,11! 15,11 / 4,22 12,22", 17),
    ("14,21 14,35 / 14,27 11,21 4,21 2,28 4,35 11,35 14,29", 22),
    ("3,21 3,35 / 3,29 5,22 11,21", 16),
    ("3,21 3,35 / 3,27 5,21 11,21 11,27 11,35 / 11,27 13,21 19,21 19,27 19,35", 26),
    ("4,14 4,30 5,35 10,35 / 1,21 10,21", 16),
    ("14,21 14,35 / 14,27 11,21 4,21 2,28 4,35 11,35 14,29", 22),
    ("3,14 3,31 3,35 6,35", 11),
    ("3,28 14,28! 13,20 4,20 2,28 4,36 13,35", 0),
)


def letters(easel: Easel) -> Mask:
    mask, left = easel.box(0, 0, 0, 0), 2
    for strokes, step in LETTERS:
        for stroke in strokes.split("/"):
            radius = 2.6 if step else 2.2  # the e has three bars to fit in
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
    easel.form("124,10! 121,3 113,2! 115,9", "1467", 1)
    easel.form("126,10! 128,2 138,1! 135,9", "1467", 1)
    easel.line("125,12 124,9 118,5 / 125,11 127,8 133,4", "3")
    return easel.art
