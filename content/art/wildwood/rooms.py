"""The forest's rooms. Each is one picture with four ways out, which the client may block."""

from random import Random

import numpy as np

from art.easel import Easel
from art.grid import grid
from art.pixels import Mask, Sprite, grow, recolour, shift
from art.sheet import draw
from art.wildwood import things

WIDTH, HEIGHT, CX, CY = 288, 176, 128, 84
LEFT, RIGHT, TOP, BOTTOM = CX - 80, CX + 80, CY - 28, CY + 40
"""The floor of a house."""
Standing = list[tuple[Sprite, int, int]]
"""Each with where its feet are, from the middle of the room."""


def borrowed(sheet: str, name: str, row: int = 0) -> Sprite:
    rows = draw(sheet)[name].rows
    return rows[row % len(rows)][0]


def indoors(name: str, row: int = 0) -> Sprite:
    return borrowed("interiors", f"prop.{name}", row)


def roadside(name: str, row: int = 0) -> Sprite:
    return borrowed("post_road", f"prop.road_{name}", row)


def stand(easel: Easel, standing: Standing) -> None:
    for sprite, x, y in sorted(standing, key=lambda it: it[2]):
        tall, wide = sprite.shape
        easel.shade(easel.oval(CX + x + 1, CY + y - 1, wide * 0.5, min(5, wide / 6 + 1)))
        easel.stamp(sprite, CX + x - wide // 2, CY + y - tall)


def tile(easel: Easel, name: str, area: Mask, top: int, rng: Random) -> None:
    tiled = Easel(WIDTH, HEIGHT)
    for y in range(top, HEIGHT, 16):
        for x in range(0, WIDTH, 16):
            tiled.stamp(borrowed("interiors", f"ground.{name}", rng.randrange(9)), x, y)
    easel.art[area] = tiled.art[area]


def ragged(easel: Easel, area: Mask, rng: Random, count: int) -> Mask:
    ys, xs = np.nonzero(grow(area) & ~area)
    for spot in rng.sample(range(len(xs)), min(count, len(xs))):
        area = area | easel.oval(xs[spot], ys[spot], rng.uniform(2, 5), rng.uniform(1, 2.4))
    return area


def ground(rng: Random) -> Easel:
    """Moss, with two trodden paths that cross."""
    easel = Easel(WIDTH, HEIGHT, "3")
    easel.fill(ragged(easel, easel.oval(CX, CY + 4, 72, 33), rng, 90), "4")
    bend = rng.choice((-5, 5))
    paths = easel.tube(f"0,{CY + 6} 70,{CY + 5 + bend} 180,{CY + 5 - bend} 288,{CY + 6}", 6, 6)
    paths |= easel.tube(f"{CX},0 {CX + bend},60 {CX - bend},120 {CX},176", 6, 9)
    paths = ragged(easel, paths | easel.oval(CX, CY + 6, 36, 16), rng, 110)
    easel.shade(grow(paths))
    easel.fill(paths, "k")
    easel.fill(paths & ~shift(paths, 0, 2), "j")
    for _ in range(330):
        x, y = rng.randrange(WIDTH), rng.randrange(HEIGHT)
        if paths[y, x]:
            easel.rect(x, y, rng.randint(1, 3), 1, rng.choice("jl"))
        elif rng.random() < 0.4 and not paths[y : y + 7, x : x + 9].any():
            kind = rng.choice(("tuft", "tuft", "tuft", "clover", "pebble", "mushroom"))
            decal = borrowed("decals", f"decal.{kind}", rng.randrange(9))
            easel.stamp(recolour(decal, "45678", "23345"), x, y)
    return easel


def woods(rng: Random, clear: int) -> Standing:
    """Trees all round, `clear` px to either side. The near ones are low, so as to hide nothing."""
    standing: Standing = []
    for y in range(-72, 110, 13):
        for x in range(-132 + y % 2 * 11, 170, 22):
            tx, ty = x + rng.randint(-4, 4), y + rng.randint(-3, 3)
            inside = (abs(tx) / clear) ** 3 + (abs(ty - 10) / 46) ** 3 < 1
            if inside or abs(tx) < 24 or -6 < ty < 34:
                continue
            if ty > 0:
                sprite = borrowed("trees", "border.bush", rng.randrange(9))
            elif rng.random() < 0.15:
                sprite = things.dead_tree()
            else:
                sprite = borrowed("trees", "border.tree", rng.choice((0, 2, 2, 4, 5, 5)))
            standing.append((sprite, tx, ty))
    return standing


def into_the_dark(easel: Easel) -> Sprite:
    """The picture ends in the colour that lies beyond it, in a window of any shape."""
    far = (abs(easel.xs - CX) / 126) ** 4 + (abs(easel.ys - CY) / 83) ** 4
    far = far + (easel.xs + easel.ys) % 2 * 0.07
    for edge in (0.42, 0.62, 0.8):
        easel.shade(far > edge)
    easel.fill(far > 0.98, "#")
    return easel.art


def clearing(variant: int) -> Sprite:
    rng, stump = Random(variant), borrowed("trees", "stump.large")
    dressing: list[Standing] = [
        [(roadside("log"), -48, -14), (things.toadstools(), 52, -16), (stump, 50, 36)],
        [(roadside("boulder"), 50, -12), (things.dead_tree(), -50, -14), (stump, -44, 36)],
        [(roadside("cart"), -50, -10), (roadside("rock"), 44, 34), (things.toadstools(), 46, -18)],
        [(things.dead_tree(), 48, -12), (roadside("milestone"), -28, -16), (stump, -54, -12)],
    ]
    easel = ground(rng)
    stand(easel, woods(rng, 88) + dressing[variant])
    return into_the_dark(easel)


def gate() -> Sprite:
    rng = Random(11)
    easel = ground(rng)
    walls = [(borrowed("buildings", "prop.road_wall", x), x, -17) for x in (84, -28, -44, -60)]
    camp = [(indoors("guild_packs"), -56, -6), (roadside("signpost"), -52, 42)]
    stand(easel, [*woods(rng, 90), *walls, *camp, (things.gate(), 48, -10)])
    return into_the_dark(easel)


def house(seed: int, floor: str, wall: str, rug: Sprite | None, inside: Standing) -> Sprite:
    """Roofless, with the forest growing in."""
    rng = Random(seed)
    easel = ground(rng)
    around = woods(rng, 108)
    stand(easel, [it for it in around if it[2] < 0])
    boards = easel.box(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP)
    tile(easel, floor, boards, TOP, rng)
    easel.shade(easel.box(LEFT, TOP, RIGHT - LEFT, 4) | easel.box(LEFT, TOP, 4, BOTTOM - TOP))
    if rug is not None:
        easel.stamp(rug, CX - rug.shape[1] // 2, CY + 8 - rug.shape[0] // 2)
    for x, y in ((LEFT + 4, BOTTOM - 3), (RIGHT - 8, BOTTOM - 2), (CX + 30, BOTTOM)):
        moss = ragged(easel, easel.oval(x, y, 13, 5), rng, 14) & boards
        easel.form(moss, "2334", 1)
    for half, top in (("high", TOP - 32), ("low", TOP - 16)):
        tile(easel, f"{wall}_{half}", easel.box(LEFT, top, RIGHT - LEFT, 16), top, rng)
    easel.block(LEFT - 4, TOP - 35, RIGHT - LEFT + 8, 4, "abcd")
    easel.form(easel.box(CX - 12, TOP - 27, 24, 27), "abcd", 1)
    easel.rect(CX - 9, TOP - 24, 18, 25, "#")
    easel.rect(CX - 9, TOP - 4, 18, 5, "h")
    for x in (LEFT - 5, RIGHT):
        for start, end in ((TOP - 34, CY - 8), (CY + 18, BOTTOM)):
            for y in range(start, end, 6):
                easel.block(x + rng.randint(0, 1), y, 5, 5, "GHIJ")
    for x in range(LEFT - 5, RIGHT, 10):
        if abs(x + 5 - CX) > 15:
            easel.block(x, BOTTOM + rng.randint(0, 1), 9, 6, "GHIJ")
    for x in (LEFT + 2, LEFT + 9, CX - 20, CX + 17, RIGHT - 22, RIGHT - 8):
        for y in range(TOP - 37, TOP - rng.randint(10, 26), 3):
            easel.stamp(grid("wildwood/ivy"), x + rng.randint(-2, 2), y)
    stand(easel, inside + [it for it in around if it[2] > 58 or (it[2] > 0 and abs(it[1]) > 96)])
    return into_the_dark(easel)


def bedroom() -> Sprite:
    furniture = [
        (things.bed(), -60, -2),
        (indoors("attic_shelf"), -32, -22),
        (indoors("picture_sea"), 30, -28),
        (indoors("hall_bookcase"), 58, -18),
        (indoors("attic_trunk"), 58, 36),
        (indoors("house_stool"), -52, 32),
        (indoors("hall_books"), -68, 36),
    ]
    return house(21, "floor_oak", "green", indoors("flat_rug_green"), furniture)


def warehouse() -> Sprite:
    crate, cask = things.crate(), indoors("guild_cask")
    stock = [(indoors("guild_stores"), -47, -20), (indoors("guild_arms"), 34, -20)]
    stock += [(crate, x, y) for x, y in ((69, -18), (58, -8), (-68, 37), (-50, 38), (68, 38))]
    stock += [(cask, -70, -8), (cask, 50, 38), (indoors("hall_flour"), -55, -10)]
    return house(22, "floor_pine", "log", indoors("flat_papers"), stock)


def secret() -> Sprite:
    seal = Easel(76, 40)
    for radius, key in ((37, "B"), (35, "E"), (34, "A"), (27, "D"), (26, "A")):
        seal.fill(seal.oval(38, 20, radius, radius / 2), key)
    seal.line("38,8! 62,20! 38,32! 14,20! 38,8! / 38,14 50,20 38,26 26,20 36,17 42,20", "C")
    stones = [(things.runestone(), x, y) for x, y in ((-68, -16), (68, -16), (-66, 38), (66, 38))]
    relics = [(indoors("guild_skull"), 38, -16), (indoors("guild_armour"), -38, -20)]
    return house(23, "floor_flag", "stone", seal.art, stones + relics)
