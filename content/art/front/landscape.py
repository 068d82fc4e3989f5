"""The layers behind the title, far to near. All but the clouds overhang a 240x135 view by 12 px."""

from random import Random

from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Sprite, grow, shift
from art.plants.foliage import GREEN, YOUNG, canopy, tree
from art.scenes.outdoors import bands, cloud, copse

WIDTH, HEIGHT, OVERHANG, HORIZON = 264, 135, 12, 72
CROWN = [(27, 32, 20, 11), (27, 13, 15, 11), (41, 25, 12, 11), (13, 25, 12, 11), (28, 33, 14, 10)]
BUSH = [(14, 8, 9, 7), (22, 12, 7, 6), (7, 12, 7, 6), (14, 14, 9, 5)]


def sky() -> Sprite:
    easel = Easel(WIDTH, HEIGHT, "C")
    bands(easel, (6, "D"), (28, "E"), (50, "F"), (64, "g"))
    return easel.art


def clouds() -> Sprite:
    """Clear at both ends, so that it repeats without a seam."""
    easel = Easel(320, 64)
    for x, y, width in ((30, 24, 40), (92, 56, 50), (160, 12, 26), (222, 40, 56), (290, 58, 34)):
        cloud(easel, x, y, width, "KW")
    return easel.art


def hills() -> Sprite:
    easel = Easel(WIDTH, HORIZON + 1)
    for path in (
        "-9,74! 8,52 26,44! 44,58 62,50! 96,74!",
        "176,74! 200,54! 214,60 240,44! 280,74!",
    ):
        ridge = easel.area(path)
        easel.fill(ridge, "I")
        easel.fill(ridge & ~shift(ridge, 5, 2), "J")
    for path in ("-9,74! 10,60 50,62 80,68 112,74!", "160,74! 190,65 240,58 280,74!"):
        slope = easel.area(path)
        easel.fill(slope, "4")
        easel.fill(slope & ~shift(slope, 1, 2), "6")
    for x, y in ((22, 66), (58, 68), (72, 70), (186, 70)):
        copse(easel, x, y, 2, "345")
    return easel.art


def sea(phase: int) -> Sprite:
    easel, rng = Easel(WIDTH, 112), Random(5)
    easel.rect(0, HORIZON, WIDTH, 40, "C")
    bands(easel, (HORIZON + 7, "D"))
    for _ in range(150):
        x, y, beat = rng.randrange(WIDTH), rng.randrange(HORIZON + 1, 108), rng.randrange(4)
        length = (1, 3, 5, 3)[(beat + phase) % 4]
        easel.tint(easel.box(x - length // 2, y, length, 1), "CD", "DF" if beat else "EW")
    easel.form("72,83! 83,83! 81,86 74,86", "bcdd", 1)
    easel.fill("77,82! 77,72! 84,82!", "W")
    easel.fill("76,82! 76,75! 72,82!", "r")
    return easel.art


def meadow() -> Sprite:
    easel, rng = Easel(WIDTH, HEIGHT), Random(2)
    turf = easel.area("-20,150! -20,88! 30,90 80,98 130,104 180,96 230,88 284,88! 284,150!")
    easel.fill(grow(shift(turf, 0, -2)), "W")
    easel.fill(shift(turf, 0, -2), "n")
    easel.fill(turf, "6")
    easel.fill(turf & ~shift(turf, 0, 2), "7")
    for _ in range(260):
        x, y = rng.randrange(WIDTH), rng.randrange(92, HEIGHT)
        easel.tint(easel.box(x, y, 1, 2) | easel.box(x + 2, y, 1, 2), "6", rng.choice("557"))
    path = easel.tube("219,110 217,122 170,126 120,116 70,114 20,104", 6, 2)
    easel.fill(grow(path), "l")
    easel.fill(path, "m")
    for _ in range(300):
        easel.tint(easel.box(rng.randrange(WIDTH), rng.randrange(100, HEIGHT), 2, 1), "m", "n")
    easel.shade(easel.box(182, 106, 84, 10) & easel.keyed("567"))
    easel.shade(easel.oval(34, 103, 22, 4) | easel.oval(84, 115, 7, 2))
    easel.stamp(tree(canopy(54, 46, CROWN, GREEN, 3), grid("trees/trunk_big"), 9), 5, 47)
    easel.form("0,115! 68,117! 74,140! 0,140!", "kijj", 1)
    for row, names in enumerate((("wheat", "tomato"), ("pumpkin", "cabbage"))):
        for column in range(4):
            crop = frames(f"crops/{names[column > 1]}")[-1]
            easel.stamp(crop, 6 + column * 15 + row * 3, 123 + row * 12 - len(crop))
    return easel.art


def flowers() -> Sprite:
    easel, rng = Easel(WIDTH, HEIGHT), Random(9)
    for x in range(0, WIDTH, 2):
        tall = rng.randint(1, 5)
        easel.rect(x, HEIGHT - tall, rng.randint(1, 2), tall, rng.choice("344"))
    for x, y, tones in ((-12, 120, GREEN), (238, 117, GREEN), (222, 124, YOUNG)):
        easel.stamp(canopy(30, 20, BUSH, tones, x), x, y)
    for x in (92, 164, 204, 215):
        easel.stamp(rng.choice(frames("coast/blooms")), x, 126 + rng.randrange(2))
    return easel.art
