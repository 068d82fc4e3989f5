"""The view over the balustrade: misty ridges, the road, the sea and Seagull Island."""

from random import Random

import numpy as np

from art.easel import Easel
from art.grid import frames
from art.pixels import Sprite, keyed, recolour
from art.plants.foliage import conifer
from art.scenes.outdoors import bands, cloud, copse

WIDTH, HEIGHT = 320, 160
HORIZON = 98
HAMLET = ((168, 116), (175, 118), (181, 115))


def ridge(easel: Easel, top: int, tones: str, phase: float) -> None:
    """Hills that dip in the middle, with mist lying behind them."""
    line = top + 3 * np.sin(easel.xs / 19 + phase) - np.minimum(abs(easel.xs - 150) / 11, 9)
    for x in range(int(phase * 17) % 40, WIDTH, 67):
        cloud(easel, x, int(line[0, x]), 24, "FW")
    easel.form(easel.ys > line, tones, 0)
    for x in range(int(phase * 7), WIDTH, 23):
        copse(
            easel, x, int(line[0, x]) + 3 + x % 5, (top - 96) / 13, tones[0] + tones[1] + tones[2]
        )


def vista() -> Sprite:
    easel = Easel(WIDTH, HEIGHT, "D")
    bands(easel, (56, "E"), (82, "F"), (92, "W"))
    for x, y, width in ((60, 84, 36), (196, 86, 28), (130, 66, 44), (270, 74, 40)):
        cloud(easel, x, y, width, "KW")
    easel.rect(0, HORIZON, WIDTH, HEIGHT, "D")
    easel.rect(0, HORIZON, WIDTH, 2, "E")
    easel.fill((easel.ys > HORIZON) & ((easel.xs // 4 * 7 + easel.ys * 13) % 29 == 0), "F")
    easel.fill("134,102! 143,94 152,96 162,102!", "4")
    easel.fill("137,100! 143,94 149,97 147,100!", "7")
    easel.rect(132, 102, 32, 1, "g")
    for x, y, half in ((20, 76, 50), (66, 88, 44), (300, 76, 56), (240, 88, 48)):
        easel.fill(f"{x - half},118! {x},{y}! {x + half},118!", "I")
        easel.fill(f"{x - half},118! {x},{y}! {x - 3},{y + 12}! {x + 6},118!", "J")
        easel.tint(easel.box(x - 12, y, 24, 7) & (easel.ys < y + 5 + easel.xs % 4), "IJ", "KW")
    ridge(easel, 116, "5778", 1)
    for x, y in HAMLET:
        easel.rect(x, y, 5, 2, "W")
        easel.rect(x, y - 2, 5, 2, "r")
    easel.fill(easel.tube("168,119 140,120 156,126 150,132", 0.7, 1.5), "g")
    ridge(easel, 128, "4567", 3)
    easel.fill(easel.tube("152,130 176,133 164,142", 1.3, 2.2), "n")
    ridge(easel, 142, "3445", 5)
    for x in range(-6, WIDTH, 13):
        rise = max(0, abs(x - 145) - 70) // 4 + x * 7 % 5
        easel.stamp(recolour(conifer(20, 44, 5, x), "57", "45"), x, 143 - rise)
    for index, (x, y) in enumerate(((104, 88), (176, 93))):
        easel.stamp(frames("scenery/gull")[index], x, y)
    return easel.art


def night_lights(view: Sprite) -> Sprite:
    """Stars where the sky is clear, the moon, the village's windows and the lighthouse."""
    easel, rng = Easel(*view.shape[::-1]), Random(4)
    for _ in range(110):
        easel.rect(rng.randrange(WIDTH), rng.randrange(HORIZON), 1, 1, rng.choice("LLMMW"))
    easel.fill(easel.oval(166, 72, 10, 10), "\0")
    easel.fill(easel.oval(166, 72, 6, 6) & ~easel.oval(169, 70, 5, 5), "g")
    easel.fill(easel.keyed("g") & ~easel.oval(168, 72, 6, 7), "W")
    easel.fill(~keyed(view, "DE"), "\0")
    for x, y in (*((x + 1, y) for x, y in HAMLET), (143, 92)):
        easel.rect(x, y, 2, 2, "z")
    return easel.art
