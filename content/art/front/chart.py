"""The world map, and the landmarks that the client puts on it."""

from random import Random

from art.easel import Easel
from art.grid import frames
from art.pixels import Mask, Sprite, blank, grow, outlined, shift
from art.plants.foliage import GREEN, YOUNG, canopy, tree
from art.scenes.outdoors import cloud, copse

WIDTH, HEIGHT = 384, 200
MAINLAND = (
    "-30,-30! 330,-30! 322,14 290,30 296,58 266,72 262,98 232,112 200,104 178,126 140,122 "
    "118,150 76,146 50,172 10,164 -30,180!"
)
ISLAND = (
    "266,152 280,138 288,120 310,128 334,116 350,130 346,142 370,150 362,170 340,172 "
    "330,190 302,180 280,184 282,164"
)
ROAD = "65,66 96,78 122,56 154,52 190,52 204,80 238,86"
WOODS = ((30, 122, 34, 22), (128, 98, 36, 14), (226, 30, 46, 22), (84, 122, 24, 12))
PEAKS = ((18, 30, 20), (50, 24, 22), (84, 26, 17), (112, 20, 16), (4, 52, 14), (140, 18, 12))


def coast(easel: Easel, land: Mask) -> None:
    rings = [land]
    for _ in range(9):
        rings.append(grow(rings[-1]))
    easel.fill(shift(rings[9], 0, 2), "D")
    easel.fill(shift(rings[5], 0, 2), "E")
    easel.fill(shift(rings[3], 0, 2), "W")
    easel.fill(shift(rings[2], 0, 2), "n")
    easel.fill(shift(land, 0, 2), "k")
    easel.fill(land, "6")
    easel.fill(land & ~shift(land, 0, -1), "4")


def peak(easel: Easel, x: int, y: int, size: int) -> None:
    rock = easel.form(f"{x - size},{y}! {x},{y - size}! {x + size},{y}! {x},{y + 4}", "GIII", 1)
    ragged = easel.xs - x > (easel.ys // 3 % 2) * 2 - 1
    easel.fill(rock & ragged, "H")
    easel.tint(rock & (easel.ys + easel.xs % 4 // 2 * 2 < y - size * 0.55), "IH", "WJ")


def house(easel: Easel, x: int, y: int, roof: str, width: int = 10, tall: int = 6) -> None:
    easel.block(x, y, width, tall, "aKWW")
    left, right = x - 1, x + width + 1
    easel.form(f"{left},{y + 1}! {x + 2},{y - 5}! {right - 3},{y - 5}! {right},{y + 1}!", roof, 1)
    easel.rect(x + 2, y + tall - 3, 2, 3, "c")
    easel.rect(x + width - 4, y + 2, 2, 2, "C")


def world() -> Sprite:
    easel, rng = Easel(WIDTH, HEIGHT, "C"), Random(4)
    for _ in range(110):
        x, y = rng.randrange(WIDTH), rng.randrange(HEIGHT)
        easel.fill(easel.box(x, y, 3, 1) | easel.box(x + 3, y + 1, 3, 1), rng.choice("DDB"))
    land = easel.area(MAINLAND) | easel.area(ISLAND) | easel.oval(352, 70, 7, 4)
    coast(easel, land | easel.oval(170, 172, 9, 4) | easel.oval(188, 180, 4, 2))
    for _ in range(26):
        easel.tint(easel.oval(rng.randrange(WIDTH), rng.randrange(HEIGHT), 18, 7), "6", "5")
    for _ in range(700):
        speck = easel.box(rng.randrange(WIDTH), rng.randrange(HEIGHT), 2, 1)
        easel.tint(speck, "56", rng.choice(("45", "67", "67")))
    river = easel.tube("128,16 112,40 108,72 88,92 104,120 100,152", 1, 3)
    easel.fill(grow(river) & land, "4")
    easel.fill(river, "D")
    easel.fill(river & ~shift(river, 1, 1), "E")
    road = easel.tube(ROAD, 1.8, 1.8)
    easel.fill(grow(road), "l")
    easel.fill(road, "n")
    easel.block(104, 65, 9, 6, "acde")
    easel.fill(easel.trace("262,100 280,104 286,116 294,122") & (easel.ys % 4 < 2), "W")
    for x, y, key in ((172, 88, "y"), (184, 76, "7"), (20, 78, "y"), (250, 50, "y")):
        easel.block(x, y, 15, 9, "4kkk")
        easel.fill(easel.box(x, y, 15, 9) & (easel.ys % 2 == 0), key)
    for mountain in sorted(PEAKS, key=lambda it: it[1]):
        peak(easel, *mountain)
    spots = [
        (round(x + rng.uniform(-wide, wide)), round(y + rng.uniform(-tall, tall)))
        for x, y, wide, tall in (*WOODS, (350, 154, 6, 3))
        for _ in range(wide * tall // 16 + 2)
    ]
    for x, y in sorted(spots, key=lambda it: it[1]):
        if land[y + 4, max(0, x)] and not river[y, max(0, x - 6) : x + 7].any():
            copse(easel, x, y, 2.4, rng.choice(("235", "234", "347")))
    for x, y in ((330, 92), (346, 104), (232, 150)):
        easel.stamp(frames("scenery/gull")[x % 4 // 2], x, y)
    compass(easel, 356, 28)
    easel.fill(~easel.box(1, 1, WIDTH - 2, HEIGHT - 2), "b")
    return easel.art


def compass(easel: Easel, x: int, y: int) -> None:
    easel.fill(easel.oval(x, y, 11, 11) & ~easel.oval(x, y, 10, 10), "F")
    easel.form(f"{x - 15},{y}! {x},{y - 3}! {x + 15},{y}! {x},{y + 3}!", "AKWW", 1)
    needle = easel.form(f"{x},{y - 18}! {x + 4},{y}! {x},{y + 18}! {x - 4},{y}!", "AKWW", 1)
    easel.tint(needle & (easel.ys < y), "KW", "qr")


def silver_mist() -> Sprite:
    easel = Easel(48, 36)
    easel.block(21, 10, 7, 16, "aJKW")
    easel.form("19,11! 24,1! 30,11!", "ABCD", 1)
    easel.rect(23, 13, 3, 3, "y")
    for x, y, roof in ((7, 17, "GHIJ"), (31, 16, "ABCD"), (3, 27, "pqrs"), (18, 28, "ABCD")):
        house(easel, x, y, roof)
    house(easel, 33, 27, "GHIJ")
    return easel.art


def post_road() -> Sprite:
    easel = Easel(40, 34)
    crown = canopy(20, 17, [(10, 7, 7, 6), (6, 11, 6, 5), (14, 11, 6, 5)], YOUNG, 1)
    easel.stamp(tree(crown, outlined(blank(3, 9, "c")), 4), 2, 3)
    easel.block(27, 11, 2, 17, "acdd")
    easel.form("22,12! 34,12! 38,15! 34,17! 22,17!", "aefg", 1)
    easel.form("33,20! 23,20! 20,22! 23,24! 33,24!", "adef", 1)
    return easel.art


def village() -> Sprite:
    easel = Easel(44, 32)
    for x, y, roof in ((16, 10, "bdef"), (4, 20, "pqrs"), (26, 21, "ABCD")):
        house(easel, x, y, roof, 12, 7)
    return easel.art


def seagull_island() -> Sprite:
    easel = Easel(44, 32)
    easel.stamp(canopy(18, 15, [(9, 6, 6, 5), (9, 9, 8, 5)], GREEN, 2), 2, 3)
    house(easel, 14, 12, "pqrs", 16, 8)
    easel.tint(easel.box(14, 13, 16, 8), "KW", "de")
    easel.block(8, 24, 28, 6, "kjjj")
    easel.fill(easel.box(9, 24, 26, 5) & (easel.xs % 4 < 2) & (easel.ys % 3 < 2), "7")
    return easel.art


def unknown() -> Sprite:
    easel = Easel(76, 44)
    for x, y, width in ((42, 22, 44), (26, 32, 38), (50, 38, 38)):
        cloud(easel, x, y, width, "JW")
    return easel.art
