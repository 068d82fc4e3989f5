"""The inside of the greenhouse."""

import numpy as np

from art.easel import Easel
from art.entry import Entry
from art.farmstead.shell import TOPS
from art.grid import frames
from art.pixels import Sprite, parse, placed, recolour, shift
from art.plants.foliage import YOUNG, canopy, leaves
from art.rooms.openings import way_out
from art.rooms.parts import PALE_OAK, grounded, prop, table
from art.rooms.shell import wall_tops

WALL_TILES, BED = 14, (10, 6)


def pot(kind: int) -> Sprite:
    return frames("island_buildings/pot")[kind]


def glazing() -> Sprite:
    """The far wall above its bricks. Only the view is blue, so that the hour can change it."""
    width = WALL_TILES * 16
    easel = Easel(width, 32)
    easel.rect(0, 0, width, 23, "D")
    easel.rect(0, 0, width, 5, "C")
    easel.rect(0, 13, width, 6, "E")
    for x, y in ((26, 11), (92, 9), (150, 12), (200, 8)):
        cloud = easel.oval(x, y, 7, 4) | easel.oval(x + 8, y + 1, 9, 3)
        easel.fill(cloud & (easel.ys < y + 2), "F")
    easel.rect(0, 19, width, 4, "B")
    easel.fill((easel.ys == 20) & (easel.xs % 11 < 3), "C")
    for x in range(0, width + 1, 16):
        easel.stamp(parse("OOOO....... OO......... O.........."), x + 1, 1)
        easel.stamp(parse("OOOO ..OO ...O"), x - 5, 1)
        easel.rect(x - 1, 0, 2, 23, "O")
        easel.rect(x, 0, 1, 23, "M")
    easel.rect(0, 0, width, 1, "M")
    easel.block(-1, 23, width + 2, 2, "GJWW")
    vine = easel.tube("3,24 3,4 20,2 44,2", 3, 1) | easel.tube("220,24 221,4 200,2 172,2", 3, 1)
    leaves(easel, vine, 3)
    for x in (14, 30, 186, 205):
        easel.stamp(parse("QQPQ PQPP .QPA .PA."), x, 5)
    for index, x in enumerate((35, 51, 83, 99, 131, 163, 179)):
        easel.stamp(frames("island_buildings/pot")[(0, 1, 3)[index % 3]], x, 15)
    return framed(easel.art)


def framed(wall: Sprite) -> Sprite:
    """Under a beam like the room's other wall tops."""
    tops = {side: recolour(it, "abdec", TOPS["glass"]) for side, it in wall_tops().items()}
    beam = np.hstack([tops["nw"], *[tops["n"]] * WALL_TILES, tops["ne"]])
    return placed(beam.shape[1], 48, (beam, 0, 0), (wall, 16, 16))


def kerb() -> Sprite:
    """Boards round the bed. Its foot is on the walk below, so that the bed stays free to till."""
    width, height = (16 * n for n in BED)
    easel = Easel(width + 8, height + 22)
    bed = easel.box(4, 6, width, height)
    easel.block(1, 1, width + 6, height + 10, "bdef")
    easel.rect(1, height + 9, width + 6, 2, "c")
    easel.rect(3, 4, width + 2, 2, "c")
    easel.fill(shift(bed, -1, 0) | shift(bed, 0, -1), "b")
    for x in (1, width + 4):
        for y in (1, height + 6):
            easel.block(x, y, 3, 4, "bdfg")
    easel.art[bed] = 0
    return easel.art


def lemon_tree() -> Sprite:
    easel = Easel(28, 42)
    easel.form("8,30! 20,30! 18,39! 10,39!", "pwsu", 2)
    easel.block(7, 28, 14, 2, "pwsu")
    easel.block(13, 18, 2, 10, "acdd")
    lobes = [(12, 7, 8, 6), (7, 13, 6, 6), (17, 13, 6, 6), (12, 15, 7, 5)]
    easel.stamp(canopy(24, 22, lobes, YOUNG, 2), 1, 0)
    for x, y in ((8, 7), (17, 9), (6, 15), (14, 15)):
        easel.stamp(parse(".zz zzy yy."), x, y)
    return grounded(easel.art, "I")


def potting_bench() -> Sprite:
    easel = Easel(18, 44)
    table(easel, 1, 10, 14, 22, 6)
    easel.block(3, 24, 10, 6, "biii")
    easel.stamp(parse("7..7..7. 4..4..4. ........ .7..7..7 .4..4..4"), 4, 24)
    easel.stamp(pot(2), 3, 3)
    easel.stamp(parse("KJI..... JIHdddc. IH......"), 4, 17)
    return grounded(easel.art, "I")


def seed_trays() -> Sprite:
    easel = Easel(18, 26)
    for y in (14, 6):
        easel.block(1, y, 14, 8, PALE_OAK)
        easel.rect(2, y + 1, 12, 4, "i")
        for x in (2, 6, 10):
            easel.stamp(parse("7.5 .4. .3."), x, y + x % 3 - 1)
    return grounded(easel.art, "I")


def pots(back: int, front: int) -> Sprite:
    return grounded(placed(18, 20, (pot(back), 6, 1), (pot(front), 0, 7)), "I")


def props() -> dict[str, Entry]:
    return {
        "glass_panes": prop(glazing()),
        "flat_bed_kerb": prop(kerb()),
        "glass_way_out": prop(recolour(way_out("1234"), "abcdef", "GIJKKW")),
        "glass_lemon": prop(lemon_tree()),
        "glass_bench": prop(potting_bench()),
        "glass_trays": prop(seed_trays()),
        "glass_pots": Entry([[pots(0, 1)], [pots(3, 2)], [pots(1, 3)]], (9, 18)),
    }
