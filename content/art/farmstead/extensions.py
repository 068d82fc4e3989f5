"""The cabin's cellar and loft, and the ways to them."""

from art.easel import Easel
from art.entry import Entry
from art.farmstead.buildings import part
from art.grid import frames
from art.pixels import Sprite, parse, placed
from art.rooms.parts import DARK_OAK, OAK, PALE_OAK, grounded, prop, small


def casks() -> Sprite:
    easel = Easel(52, 44)
    easel.block(3, 37, 45, 4, DARK_OAK)
    for x, y in ((14, 28), (37, 28), (25.5, 12)):
        easel.form(easel.oval(x, y, 10.5, 10.5), "aHIJ", 1)
        head = easel.form(easel.oval(x, y, 8, 8), "bcde", 1)
        easel.fill(head & ((easel.xs - int(x)) % 4 == 2), "c")
        easel.stamp(parse("zyx .y. .yw .x."), int(x) - 1, y + 2)
    easel.stamp(parse("K...K .K.K. ..K.. .K.K."), 23, 7)
    return grounded(easel.art, "G")


def shelves() -> Sprite:
    easel, jars = Easel(34, 42), frames("rooms/jar")
    easel.block(1, 4, 30, 35, OAK)
    for row, y in enumerate((7, 18, 29)):
        easel.rect(3, y, 26, 8, "a")
        easel.rect(3, y + 3, 26, 5, "b")
        easel.rect(2, y + 8, 28, 1, "f")
        for column in range(4):
            if (row * 4 + column) % 5 != 3:
                easel.stamp(jars[(row + column) % len(jars)], 3 + column * 6, y + 2)
    return grounded(easel.art, "G")


def alcove() -> Sprite:
    easel = Easel(28, 32)
    arch = easel.form("2,27! 2,3 26,3 26,27!", "GHIJ", 1)
    easel.fill(arch & (easel.ys % 5 == 1) & (easel.ys > 12), "H")
    easel.line("14,3 14,8 / 7,5 10,9 / 21,5 18,9", "H")
    easel.form("6,25! 6,7 22,7 22,25!", "Ghhh", 0)
    for y in (15, 20):
        for x in (7, 12, 17):
            easel.stamp(
                parse(".33. 3752 3432 .22." if (x + y) % 4 else ".qq. qsrp qrqp .pp."), x, y
            )
    easel.block(3, 25, 22, 2, "GIJK")
    return easel.art


def larder() -> Sprite:
    easel, strings = Easel(32, 32), frames("island_buildings/onions")
    for x, hanging in ((2, strings[0]), (12, part("ham")), (22, strings[1])):
        easel.stamp(hanging, x, 8)
    easel.block(1, 6, 30, 2, PALE_OAK)
    return easel.art


def cellar_steps() -> Sprite:
    """A gap in the near wall, with steps that climb toward the light."""
    easel = Easel(28, 23)
    for index, tones in enumerate(("GHII", "GIJJ", "HJKK", "IKWW")):
        easel.block(5, 7 + index * 4, 18, 3, tones)
    for x in (1, 23):
        easel.block(x + 1, 12, 2, 10, "#GHH")
        easel.block(x, 6, 4, 6, "#HIJ")
    return easel.art


def drain() -> Sprite:
    easel = Easel(26, 16)
    easel.fill(easel.oval(17, 11, 7, 3) | easel.oval(12, 13, 5, 2), "B")
    easel.stamp(parse("DD..C .CC.."), 17, 10)
    grate = easel.form(easel.oval(11, 7, 6, 4.5), "GHIJ", 1)
    easel.fill(grate & easel.oval(11, 7, 4.5, 3) & (easel.xs % 2 == 1), "#")
    return easel.art


def rails(easel: Easel, left: int, top: int, height: int) -> None:
    for y in range(top + 3, top + height - 1, 5):
        easel.block(left + 2, y, 8, 1, "afff")
    for x in (left, left + 10):
        easel.block(x, top, 2, height, "adfg")


def board(easel: Easel, start: tuple[int, int], end: tuple[int, int]) -> None:
    path = " ".join(f"{x},{y}" for x, y in (start, end))
    easel.form(easel.tube(path, 1.8, 1.8), "hkmn", 1)
    for x, y in (start, end):
        easel.rect(x, y - 1, 1, 1, "G")


def ladder(is_open: bool) -> Sprite:
    easel = Easel(20, 32)
    easel.block(1, 0, 18, 9, OAK)
    easel.rect(3, 0, 14, 7, "y" if is_open else "a")
    if is_open:
        easel.rect(3, 0, 14, 4, "z")
    rails(easel, 4, 1, 30)
    if not is_open:
        board(easel, (3, 3), (17, 4))
        board(easel, (3, 11), (17, 21))
        board(easel, (3, 21), (17, 12))
    return easel.art


def trapdoor(is_open: bool) -> Sprite:
    easel = Easel(20, 26)
    easel.block(2, 11, 16, 14, OAK)
    if is_open:
        easel.block(3, 1, 14, 9, "abcd")
        easel.line("7,2 7,9 / 12,2 12,9", "b")
        easel.rect(4, 12, 12, 11, "#")
        for step, key in enumerate("edcb"):
            easel.rect(4 + step, 21 - 3 * step, 12 - 2 * step, 2, key)
        easel.stamp(parse("JI........JI IH........IH"), 4, 9)
        return easel.art
    easel.block(4, 13, 12, 10, "abcc")
    easel.line("8,13 8,22 / 12,13 12,22", "b")
    board(easel, (3, 14), (17, 21))
    board(easel, (3, 21), (17, 14))
    return easel.art


def ladder_top() -> Sprite:
    easel = Easel(28, 28)
    easel.rect(5, 11, 18, 8, "a")
    easel.rect(5, 19, 18, 9, "#")
    rails(easel, 8, 6, 22)
    easel.shade(easel.ys > 18)
    easel.shade(easel.ys > 23)
    for x in (1, 23):
        easel.block(x, 11, 4, 6, OAK)
    return easel.art


def gable() -> Sprite:
    """The roof's slopes, laid over a wall ten tiles wide and three high."""
    easel = Easel(172, 64)
    easel.fill(easel.both("0,0! 50,0! 50,12! 0,50!"), "#")
    easel.fill(easel.both("6,52! 52,16! 86,16! 86,19! 53,19! 6,55!") & (easel.ys < 51), "J")
    easel.form(easel.both("1,48! 48,10! 86,10! 86,16! 51,16! 1,56!"), OAK, 1)
    for x, y in ((0, 48), (47, 10), (119, 10), (166, 48)):
        easel.block(x, y, 6, 6, OAK)
        easel.rect(x + 2, y + 2, 2, 2, "c")
    return easel.art


def round_window() -> Sprite:
    easel = Easel(32, 48)
    easel.form(easel.oval(16, 20, 13, 13), PALE_OAK, 1)
    view = easel.form(easel.oval(16, 20, 10, 10), "cDDD", 0)
    easel.fill(view & (easel.ys > 19), "E")
    easel.fill(view & easel.oval(11, 17, 4, 2), "F")
    easel.fill(view & (easel.ys > 23), "B")
    easel.fill(view & (easel.ys == 26) & (easel.xs % 5 < 2), "C")
    easel.fill(view & ((easel.xs == 15) | (easel.ys == 20)), "f")
    easel.fill(view & (easel.xs == 16), "d")
    return easel.art


def washstand() -> Sprite:
    easel = Easel(18, 30)
    easel.block(1, 17, 14, 10, OAK)
    easel.block(3, 20, 10, 4, "bdde")
    easel.block(1, 12, 14, 5, "GJKW")
    easel.form(easel.oval(8, 13, 4.5, 2), "BEEF", 1)
    easel.stamp(frames("rooms/jar")[0], 5, 6)
    easel.stamp(parse("WWWK rrrq WWWK WWKK rrqq W.K."), 9, 18)
    return grounded(easel.art, "k")


def props() -> dict[str, Entry]:
    sack = small("sack")
    return {
        "cellar_casks": prop(casks()),
        "cellar_shelves": prop(shelves()),
        "cellar_alcove": prop(alcove()),
        "cellar_larder": prop(larder()),
        "cellar_sacks": prop(grounded(placed(22, 24, (sack, 0, 1), (sack, 6, 8)), "G")),
        "cellar_mushrooms": prop(placed(14, 12, (part("mushrooms"), 1, 3))),
        "cellar_steps": prop(cellar_steps()),
        "flat_drain": prop(drain()),
        "loft_gable": prop(gable()),
        "loft_window": prop(round_window()),
        "loft_washstand": prop(washstand()),
        "loft_ladder": prop(ladder_top()),
        "cabin_ladder": prop(ladder(is_open=True)),
        "cabin_ladder_boarded": prop(ladder(is_open=False)),
        "flat_trapdoor": prop(trapdoor(is_open=True)),
        "flat_trapdoor_boarded": prop(trapdoor(is_open=False)),
    }
