"""The floors and walls of the farm's rooms. Any variant fits beside any other."""

from random import Random

from art.building.materials import masonry
from art.easel import Easel
from art.entry import Entry, still, variants
from art.pixels import Sprite, parse, recolour
from art.rooms.shell import VARIANTS, Painter, boards, under_wall, wall_tops

STALKS = ("xxx", "xx.. ..xx", "..xx xx..", "x.. .x. ..x", ".x x.", "xxxx")
CUTS = (
    ((0, 0, 15, 15),),
    ((0, 0, 15, 8), (0, 9, 15, 6)),
    ((0, 0, 15, 15),),
    ((0, 0, 15, 15),),
    ((0, 0, 8, 15), (9, 0, 6, 15)),
    ((0, 0, 6, 7), (7, 0, 8, 7), (0, 8, 15, 7)),
)
TOPS = {"glass": "GIKWJ", "cellar": "#GHIG"}
"""The tones of each kind of wall top, in place of the classic beam's."""


def strewn(seed: int, ground: str, marks: str, shapes: tuple[str, ...]) -> Sprite:
    easel, rng = Easel(16, 16, ground), Random(seed)
    cells = rng.sample([(x, y) for x in (0, 5, 10) for y in (0, 4, 8, 12)], len(marks))
    for key, (x, y) in zip(marks, cells, strict=True):
        mark = recolour(parse(rng.choice(shapes)), "x", key)
        easel.stamp(mark, x + rng.randrange(3), y + rng.randrange(2))
    return easel.art


def loam(seed: int) -> Sprite:
    """Raked on the slant, so that it is not taken for the level furrows of a hoed plot."""
    easel = Easel(16, 16, "l")
    along = (easel.xs + easel.ys) % 4 == 0
    easel.fill(along & ((easel.xs // 4 + easel.ys // 4 * 3 + seed) % 5 > 0), "k")
    easel.stamp(strewn(seed, "\0", "jkj4"[: 2 + seed % 3], ("xx", "x", "xx .x")), 0, 0)
    return easel.art


def slabs(seed: int, tones: str) -> Sprite:
    """One big stone, or two or three smaller ones."""
    joint, body, light = list(tones)
    easel, rng = Easel(16, 16, joint), Random(seed)
    for x, y, width, height in CUTS[seed % len(CUTS)]:
        easel.rect(x, y + 1, width, height - 2, body)
        easel.rect(x + 1, y, width - 2, height, body)
        easel.rect(x + 1, y, rng.randint(2, width - 3), 1, light)
    if seed == 0:
        easel.line("11,1 9,4 11,6", joint)
    if seed == 3:
        easel.stamp(recolour(parse("xx... ..... ....x"), "x", light), 5, 8)
    return easel.art


def coop_wall(seed: int) -> Sprite:
    easel, rng = Easel(16, 32, "K"), Random(seed)
    easel.fill(easel.ys % 5 == 4, "J")
    for y in (5, 10, 15):
        easel.rect(rng.randint(0, 10), y, rng.randint(3, 6), 1, "W")
    easel.shade(easel.ys < 3)
    easel.block(-1, 22, 18, 9, "ABCC")
    easel.fill((easel.xs % 4 == 0) & (easel.ys > 21) & (easel.ys < 31), "B")
    easel.block(-1, 20, 18, 2, "bdde")
    return easel.art


def barn_wall(seed: int) -> Sprite:
    easel, rng = Easel(16, 32, "q"), Random(seed)
    easel.fill(easel.xs % 4 == 3, "p")
    for x in range(0, 16, 4):
        easel.rect(x, rng.randint(4, 20), 1, rng.randint(2, 6), "r")
    masonry(easel, easel.ys > 24, "GHIJ", 0, 5)
    easel.block(-1, 23, 18, 2, "acde")
    easel.shade(easel.ys < 6)
    easel.block(-1, 0, 18, 3, "abcd")
    easel.rect(0, 31, 16, 1, "G")
    return easel.art


def cellar_wall(seed: int) -> Sprite:
    easel, rng = Easel(16, 32), Random(seed)
    masonry(easel, easel.ys >= 0, "ijkl", seed, 5)
    easel.shade(easel.ys < 4)
    easel.block(-1, 27, 18, 4, "hijk")
    if seed % 3 == 0:
        easel.stamp(parse(".34.. 34433 .3.3."), rng.randint(1, 10), 25)
    return easel.art


def loft_wall(_: int) -> Sprite:
    easel = Easel(16, 32, "K")
    easel.fill(easel.xs % 8 == 0, "W")
    for x, y in ((3, 2), (11, 10)):
        easel.stamp(parse(".D. DED .4."), x, y)
    easel.block(-1, 21, 18, 10, "1334")
    easel.fill((easel.xs % 4 == 0) & (easel.ys > 21) & (easel.ys < 31), "2")
    easel.block(-1, 20, 18, 2, "bdde")
    return easel.art


def brick_wall(seed: int) -> Sprite:
    easel = Easel(16, 32)
    masonry(easel, easel.ys >= 0, "pqrs", seed, 4)
    return easel.art


FLOORS: dict[str, Painter] = {
    "straw": lambda seed: strewn(seed, "l", "mmmk"[: 2 + seed % 3], STALKS),
    "barn": lambda seed: boards(seed, "jkl", 8),
    "paving": lambda seed: slabs(seed, "IJK"),
    "cellar": lambda seed: slabs(seed, "GHI"),
}
WALLS: dict[str, Painter] = {
    "coop": coop_wall,
    "barn": barn_wall,
    "cellar": cellar_wall,
    "loft": loft_wall,
    "brick": brick_wall,
}


def terrains() -> dict[str, Entry]:
    found = {"floor_earth": variants([loam(seed) for seed in VARIANTS])}
    for name, tones in TOPS.items():
        for side, tile in wall_tops().items():
            found[f"{name}_wall_{side}"] = still(recolour(tile, "abdec", tones))
    for name, painter in FLOORS.items():
        tiles = [painter(seed) for seed in VARIANTS]
        found[f"floor_{name}"] = variants(tiles)
        found[f"floor_{name}_edge"] = variants([under_wall(tile) for tile in tiles])
    for name, painter in WALLS.items():
        faces = [painter(seed) for seed in VARIANTS]
        found[f"{name}_high"] = variants([face[:16] for face in faces])
        found[f"{name}_low"] = variants([face[16:] for face in faces])
    return found
