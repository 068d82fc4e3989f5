"""The sky at the close of three festivals: kites let go, the full moon, and fireworks."""

from math import cos, sin, tau
from random import Random

from art.easel import Easel
from art.grid import frames
from art.pixels import Sprite
from art.scenes.indoors import HEIGHT, WIDTH, pool
from art.scenes.night_sea import glitter, night
from art.scenes.outdoors import bands, cloud, ripples

PAPERS = "qrs", "wyz", "PQY", "346", "BDF", "XRY"


def far_island(easel: Easel, x: int, y: int, key: str) -> None:
    """On the horizon, with a light in its tower."""
    easel.fill(f"{x - 20},{y + 1}! {x - 11},{y - 4} {x + 4},{y - 5} {x + 18},{y + 1}!", key)
    easel.rect(x - 1, y - 15, 3, 11, key)
    easel.rect(x, y - 16, 1, 1, key)
    easel.rect(x, y - 14, 1, 2, "z")


def kite(easel: Easel, x: int, y: int, size: int, paper: str) -> None:
    for n in range(size * 3):
        at = x - n * 2 // 3 + round(2 * sin(n / 3)), y + size + n * 2 // 3
        easel.rect(*at, 1, 1, "W" if n % 4 < 2 else paper[0])
    wide = size * 0.8
    shape = f"{x},{y - size}! {x + wide},{y - size / 4}! {x},{y + size}! {x - wide},{y - size / 4}!"
    sail = easel.area(shape)
    easel.fill(sail, paper[0])
    easel.fill(sail & ((easel.xs - x + 0.5) * (easel.ys - y + size / 4) > 0), paper[2])


def kites_away() -> Sprite:
    easel = Easel(WIDTH, HEIGHT, "D")
    bands(easel, (16, "E"), (38, "F"), (54, "g"), (68, "v"))
    easel.fill(pool(easel, 52, 68, 20, 16), "g")
    easel.form(easel.oval(52, 68, 8, 8), "zWWW")
    for x, y, width in ((26, 34, 44), (196, 58, 56), (120, 66, 30)):
        cloud(easel, x, y, width, "vW")
    easel.rect(0, 78, WIDTH, HEIGHT, "D")
    ripples(easel, easel.ys > 78, 420, "D", "E")
    for y in range(79, 104, 2):
        half = 3 + y * 7 % 5 + (y - 78) // 2
        easel.rect(52 - half, y, half * 2, 1, "g")
    far_island(easel, 168, 78, "C")
    easel.form("-2,108! 60,104 130,108 190,103 242,106! 242,137! -2,137!", "Wnnn", 1)
    flight = ((84, 40, 11), (124, 24, 9), (140, 52, 7), (164, 32, 6), (184, 16, 5), (56, 16, 7))
    for n, it in enumerate((*flight, (198, 34, 4), (212, 20, 3), (224, 30, 3), (229, 12, 2))):
        kite(easel, *it, PAPERS[n % len(PAPERS)])
    easel.stamp(frames("scenery/gull")[0], 12, 46)
    return easel.art


def roofs(easel: Easel, top: int, snowy: bool) -> None:
    """A row of houses, each with a lit window and a red lantern."""
    for n, x in enumerate(range(-10, WIDTH, 38)):
        y = top + (7, 2, 9, 12, 8, 1, 5)[n]
        easel.rect(x + 4, y + 8, 30, HEIGHT, "#")
        easel.block(x + 24, y - 4, 4, 7, "##GG")
        shape = f"{x},{y + 10}! {x + 8},{y}! {x + 30},{y}! {x + 38},{y + 10}!"
        easel.form(shape, "#LMN" if snowy else "#GGH", 2)
        easel.rect(x + 10, y + 14, 7, 6, "y")
        easel.rect(x + 13, y + 14, 1, 6, "c")
        easel.form(easel.oval(x + 27, y + 15, 3, 3.4), "prsy", 1)


def full_moon() -> Sprite:
    easel, rng = night(78, 70), Random(15)
    easel.tint(pool(easel, 120, 36, 46, 42), "#A", "AB")
    easel.tint(pool(easel, 120, 36, 32, 30), "AB", "BL")
    easel.fill(easel.oval(120, 36, 22, 22), "g")
    easel.fill(easel.oval(119, 35, 20.5, 20.5), "W")
    for x, y, size in ((112, 28, 5), (118, 25, 3), (127, 40, 6), (113, 44, 3), (131, 28, 2)):
        easel.fill(easel.oval(x, y, size, size * 0.8), "K")
    for x, y, width in ((58, 60, 50), (192, 48, 44)):
        cloud(easel, x, y, width, "AL")
    glitter(easel, 120, 80, 112, 0.7)
    far_island(easel, 186, 78, "#")
    for n in range(22):
        x, y, size = 6 + n * 11 + rng.randint(-3, 3), rng.randint(6, 72), rng.choice((2, 3, 3, 5))
        if abs(x - 120) > 30:
            easel.rect(x, y, size, size + 1, "x")
            easel.rect(x, y + size // 2, size, size // 2 + 1, "y")
            easel.rect(x + size // 3, y + size, size - size // 3 * 2, 1, "W")
    roofs(easel, 86, snowy=False)
    return easel.art


def firework(easel: Easel, x: int, y: int, size: int, paper: str) -> None:
    easel.tint(pool(easel, x, y, size, size), "#A", "AB")
    rays = size + 2
    for ray in range(rays):
        angle, reach = tau * ray / rays, size if ray % 2 else size * 3 // 4
        for far in range(size // 4, reach + 1):
            at = round(x + far * cos(angle)), round(y + far * sin(angle) + far**2 / size / 6)
            easel.rect(*at, 1, 1, paper[min(2, 3 * far // reach)])
        easel.rect(*at, 2, 2, "W" if ray % 2 else paper[2])
    easel.rect(x - 1, y - 1, 2, 2, "W")


def fireworks() -> Sprite:
    easel, rng = night(78, 50), Random(7)
    bursts = ((120, 32, 28), (62, 26, 20), (182, 24, 21), (22, 46, 13), (218, 50, 12), (86, 60, 9))
    for (x, y, size), paper in zip(bursts, ("wyz", "qrs", "XRY", "468", "CEF", "PQY"), strict=True):
        firework(easel, x, y, size, paper)
        glitter(easel, x, 80, 80 + size, 0.3)
    far_island(easel, 160, 78, "#")
    roofs(easel, 84, snowy=True)
    for _ in range(70):
        easel.rect(rng.randrange(WIDTH), rng.randrange(HEIGHT), 1, 1, "N")
    return easel.art
