"""What stands on the shore: the islet's cliff, the wreck, the hut, and smaller things."""

from random import Random

from art.building.site import Site
from art.easel import Easel
from art.grid import grid
from art.pixels import Mask, Sprite, grow, shift

# Each block of the cliff, back to front: its middle, top, half width and foot.
BLOCKS = (
    (84, 2, 26, 80), (50, 16, 24, 84), (116, 20, 22, 86), (26, 42, 19, 100), (141, 46, 18, 100),
    (84, 36, 34, 105), (48, 58, 17, 106), (121, 62, 17, 106), (13, 76, 11, 106), (154, 78, 11, 106),
    (33, 84, 10, 108), (136, 86, 10, 108),
)  # fmt: skip


def _block(e: Easel, rng: Random, x: int, top: int, half: int, foot: int) -> None:
    lean, deep = rng.randint(-3, 3), 4 + half // 3
    stone = e.area(
        f"{x - half},{foot}! {x - half + 1},{top + 22}! {x - half + 4},{top + 18}! "
        f"{x - half + 5},{top + 5 + lean}! {x + lean * 2},{top}! {x + half - 7},{top + 4 - lean}! "
        f"{x + half - 4},{top + 13}! {x + half - 1},{top + 17}! "
        f"{x + half},{foot}! {x},{foot + 2}"
    )
    e.shade(shift(stone, 4, 1) & ~stone & e.keyed("IJK456"))
    e.form(stone, "GHIJ", half // 2)
    for across in range(x - half + 7, x + half - 3, 9):
        y, bend = top + deep + rng.randint(2, 12), rng.randint(-3, 3)
        crack = e.trace(
            f"{across},{y} {across + bend},{y + 9}! {across - 1},{y + rng.randint(16, 30)}"
        )
        e.tint((shift(crack, -1, 0) | shift(crack, -2, 1)) & stone, "I", "H")
        e.tint(shift(crack, 1, 0) & stone, "IH", "JI")
        e.tint(crack & stone, "IH", "GG")
    cap = stone & ~shift(stone, 0, deep)
    if half > 15:
        turf = cap | stone & shift(cap, 0, 3) & (e.xs * 7 % 9 < 4) | stone & shift(cap, 0, 1)
        e.tint(shift(turf, 0, 2) & stone, "IJH", "HHG")
        e.form(turf, "2457", 3)
        for _ in range(half // 4):
            at = x + rng.randint(5 - half, half - 8), top + rng.randint(4, deep)
            e.tint(e.box(*at, 2, 1), "54", rng.choice(("RR", "77", "YY", "66")))
    else:
        e.tint(cap, "HIJ", "JJK")
    _weed(e, stone, foot)


def _weed(e: Easel, stone: Mask, foot: int) -> None:
    e.tint(stone & (e.ys > foot - 4 - e.xs * 5 % 4), "HIJ", "234")
    e.tint(stone & (e.ys == foot - 9 + e.xs % 3) & (e.xs * 3 % 7 < 2), "HI", "JK")


def cliff() -> Sprite:
    rng, e = Random(4), Easel(168, 111)
    for block in BLOCKS:
        _block(e, rng, *block)
    mouth = e.area("69,111! 68,88 75,72 85,68 95,74 100,90 99,111!") & (e.ys < 108)
    e.tint(grow(grow(grow(mouth))), "HI234", "IJHIJ")
    e.fill(grow(mouth) & (e.art > 0), "G")
    e.fill(mouth, "A")
    e.fill(mouth & shift(mouth, 3, 2) & shift(mouth, -2, 2), "#")
    e.fill(mouth & (e.ys > 102) & ((e.ys > 104) | ((e.xs + e.ys) % 2 == 0)), "G")
    for x, y, key in ((79, 92, "D"), (89, 86, "E"), (86, 96, "C")):
        e.rect(x, y, 1, 2, key)
    for x, y in ((72, 2), (112, 18), (24, 40)):
        e.stamp(grid("coast/gull"), x, y)
    return e.art


def wreck() -> Sprite:
    """Ribs, a keel and a stem, with a few strakes still on her."""
    e = Easel(88, 58)
    for n, tall in enumerate((12, 22, 27, 17, 28, 25)):
        x = 14 + n * 11
        e.form(e.tube(f"{x},44 {x + 5},{44 - tall // 2} {x + 3},{40 - tall}", 2, 1.3), "ahij", 1)
    e.form(e.tube("46,45 72,42 77,38", 2, 2) | e.tube("48,38 72,35 78,31", 2, 2), "ahij", 1)
    e.form(e.tube("5,49 40,50 70,49 80,36 81,8", 2.6, 2.2), "abcd", 1)
    for n, tall in enumerate((16, 9, 24, 27, 13, 24)):
        x = 12 + n * 11
        rib = e.tube(f"{x + 2},54 {x - 5},{54 - tall // 2} {x - 3},{51 - tall}", 2.4, 1.5)
        e.form(rib, "ajkl", 1)
    e.form(e.tube("38,50 60,51 74,46", 1.8, 1.8), "aBCD", 1)
    e.tint((e.ys > 50 - e.xs * 5 % 4) & (e.xs % 11 < 7), "jklbcd", "234234")
    e.tint((e.xs * 3 + e.ys * 7) % 23 == 0, "kc", "KJ")
    for x, y, long in ((31, 30, 8), (43, 27, 6), (79, 20, 9), (64, 31, 5)):
        e.line(f"{x},{y} {x + 1},{y + long // 2} {x},{y + long}", "3")
        e.rect(x + 1, y, 1, long - 3, "4")
    e.stamp(grid("coast/gull"), 73, 0)
    return e.art


def ribs() -> Sprite:
    """As much of the wreck as stands clear of the highest tide."""
    e = Easel(88, 58)
    e.stamp(wreck(), 0, 0)
    e.fill(e.ys > 39 + e.xs // 11 % 2, "\0")
    return e.art


def dune(seed: int) -> Sprite:
    """A hump of blown sand with marram along its crest."""
    rng, e = Random(seed), Easel(60, 36)
    peak = rng.randint(20, 36)
    low = 60 - peak
    for x, y, rx, ry in ((peak, 30, 21, 19), (low, 36, 19, 11)):
        hump = e.oval(x, y, rx, ry) & e.oval(x, y - ry, rx * 1.6, ry * 0.95)
        lee = hump & ~e.oval(x - 7, y - ry * 0.6, rx * 0.9, ry * 0.62)
        e.fill(hump, "n")
        e.fill(lee & (e.xs > x - 8) & ((e.xs > x) | ((e.xs + e.ys) % 2 == 0)), "m")
        e.fill(hump & ~shift(hump, 1, 3) & (e.xs < x + 4), "g")
        e.fill(hump & ~shift(hump, 0, 1), "m")
        e.fill(hump & ~shift(hump, -1, 1) & (e.xs > x + 3), "l")
    for x, y in ((-9, 16), (-2, 13), (6, 15), (13, 21), (-14, 24), (1, 21)):
        for lean in rng.sample(range(-5, 6), 5):
            foot, tall = peak + x + lean // 3, rng.randint(6, 11) - abs(lean) // 2
            blade = f"{foot},{y} {foot},{y - tall // 2} {foot + lean},{y - tall}"
            e.line(blade, rng.choice("3445U7"))
    return e.art


def hut(winter: bool) -> Sprite:
    """An old hull, keel up, on a low wall."""
    e = Site(68, 50, winter)
    wall = e.form(e.box(5, 30, 58, 18), "GHIJ", 3)
    e.tint(wall & ((e.ys % 5 == 2) | ((e.xs + e.ys // 5 * 4) % 9 == 0)), "IH", "HG")
    e.block(49, 2, 4, 14, "#GHI")
    e.block(48, 1, 6, 2, "#GHI")
    hull = e.form("1,34! 3,16 16,8 44,8 60,15 67,34! 34,36", "ABCD", 5)
    for n in range(4):
        y = 14 + n * 5
        e.line(f"1,{y + 9 - n * 2} 14,{y} 48,{y} 67,{y + 9 - n * 2}", "B", over="CD")
    e.tint(hull & ~shift(hull, 0, -4), "BCD", "JKW")
    e.tint(shift(hull, 0, 2) & wall & ~hull, "IJH", "HHG")
    e.form(e.tube("7,14 17,7 44,7 58,13", 1.3, 1.3), "apqr", 1)
    e.block(14, 18, 8, 5, "Acde")
    e.snow(hull | e.tube("7,14 17,7 44,7 58,13", 2.3, 2.3), 6)
    e.fill(grow(e.keyed("MNO")) & (e.art == 0), "L")
    e.icicles(2, 66, 35)
    door = e.form("27,48! 27,28 34,24 41,28 41,48!", "apqr", 2)
    e.tint(door & (e.xs % 4 == 2), "q", "p")
    e.rect(38, 38, 1, 2, "z")
    e.form(e.oval(51, 25, 4.5, 4.5), "adef", 1)
    e.fill(e.oval(51, 25, 2.6, 2.6), "y")
    ring = e.form(e.oval(15, 40, 5.5, 5.5) & ~e.oval(15, 40, 2.5, 2.5), "pJWW", 1)
    e.tint(ring & ((e.xs < 15) == (e.ys < 40)), "JW", "qr")
    return e.art


def dune_fence() -> Sprite:
    rng, e = Random(2), Easel(50, 20)
    e.line("1,8 24,10 48,7 / 1,13 24,15 48,12", "i")
    for x in range(2, 48, 5):
        top = rng.randint(2, 7)
        e.form(e.tube(f"{x + 1},17 {x + 1 + rng.randint(-1, 1)},{top}", 1.1, 1.1), "ilmK", 1)
    e.fill(e.area("0,20! 8,14 20,18 36,15 50,20!"), "n")
    return e.art


def weedy_rock(seed: int) -> Sprite:
    """Low and lopsided, with wrack trailing from it."""
    e = Easel(30, 18)
    for shape in (
        ("2,14 5,5! 13,2! 21,7 23,15 12,17", "17,16 20,10! 26,10 29,16 23,17"),
        ("7,14 12,5! 20,4! 27,9 28,15 17,17", "1,16 3,10! 10,9 14,16 7,17"),
    )[seed]:
        stone = e.form(shape, "GHIJ", 3)
        e.tint(stone & ~shift(stone, 1, 3), "HIJ", "JJK")
        e.tint(stone & (e.ys > 11 + e.xs * 5 % 4 - e.xs // 6 % 2 * 3), "HIJ", "2ST")
    e.line("3,15 1,17 / 14,15 16,17 18,17", "S")
    return e.art
