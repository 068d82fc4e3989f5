"""Stalls, lanterns, boats and whatever else comes out once a year."""

from math import cos, sin, tau

from art.easel import Easel
from art.grid import grid
from art.pixels import Sprite, blank, blit, ellipse, outlined, parse, polygon, recolour, rect

RED = "qrsz"
PAPERS = (RED, "BCEW", "345z", "XRYW", "xyzW")
"""Shade, body, light and trim."""
KITE_FLYER = 2, 98
FIREWORK_BEATS = 14


def piece(name: str, paper: str = RED) -> Sprite:
    return recolour(grid(f"island_festivals/{name}"), RED, paper)


def _pole(art: Sprite, x: int, top: int) -> None:
    rect(art, x, top, 1, art.shape[0], "e")
    rect(art, x + 1, top, 1, art.shape[0], "c")


def trestle(width: int, height: int) -> Sprite:
    """At the foot of a sprite of this size. Its top is 12 px from the ground."""
    easel, top = Easel(width, height), height - 15
    for x in (3, width - 5):
        easel.block(x, top, 2, 14, "abcd")
    easel.block(5, top + 10, width - 10, 1, "accc")
    easel.block(1, top, width - 2, 7, "acef")
    easel.fill(easel.box(2, top + 2, width - 4, 1) & (easel.xs % 13 > 1), "d")
    return easel.art


def table(width: int, height: int, cloth: str = RED) -> Sprite:
    easel, top = Easel(width, height), height - 15
    easel.stamp(trestle(width, height), 0, 0)
    skirt = easel.box(1, top, width - 2, 11) | easel.box(1, top, width - 2, 12) & (easel.xs % 5 > 1)
    easel.form(skirt, "a" + cloth[:3], 1)
    easel.fill(skirt & (easel.xs % 5 == 0), cloth[0])
    easel.fill(skirt & (easel.ys == top + 11), cloth[3])
    easel.rect(1, top, width - 2, 6, "K")
    easel.rect(2, top, width - 4, 5, "W")
    return easel.art


def _stall(cloth: str, wares: list[Sprite]) -> Sprite:
    easel = Easel(36, 44)
    for x in (2, 32):
        easel.block(x, 6, 2, 30, "acde")
    easel.block(4, 10, 28, 19, "aabb")
    easel.stamp(table(36, 44, cloth), 0, 0)
    for n, ware in enumerate(wares):
        easel.stamp(ware, 4 + n * 10 - (n > 0), 13 + n % 2 * 3)
    awning = easel.area("4,1! 32,1! 35,8! 35,11! 1,11! 1,8!")
    awning |= easel.box(1, 11, 34, 1) & (easel.xs % 4 % 3 > 0)
    easel.form(awning, "a" + cloth[:3], 1)
    easel.tint(awning & (easel.xs // 4 % 2 == 1), cloth[:3], "KWW")
    easel.shade(awning & (easel.ys > 8))
    return easel.art


def kite_stall() -> Sprite:
    return _stall(PAPERS[1], [piece("small_kite", PAPERS[n]) for n in (0, 2, 3)])


def riddle_stall() -> Sprite:
    art = _stall(RED, [piece("lantern", PAPERS[n]) for n in (4, 0, 4)])
    for n in range(3):
        rect(art, 7 + n * 10 - (n > 0), 22 + n % 2 * 3, 3, 5, "Y")
    return art


def show_table() -> Sprite:
    art = table(36, 24, PAPERS[2])
    for x, wide, keys in ((7, 5.5, "wxy"), (18, 4, "357"), (28, 4.5, "pPQ")):
        heap = blank(14, 11)
        for shift, key in enumerate(keys):
            heap[ellipse(heap, 7 - shift * 0.7, 7 - shift * 0.7, wide - shift, 4 - shift)] = ord(
                key
            )
        rect(heap, 7, 1, 1, 3, "3")
        blit(art, outlined(heap), x - 8, 0)
    blit(art, piece("blossom"), 16, 15)
    return art


def dumpling_table(beat: int) -> Sprite:
    easel = Easel(50, 44)
    easel.stamp(table(50, 44), 0, 0)
    for y in (28, 24, 20):
        easel.form(easel.oval(12, y + 2, 8.5, 3.5) | easel.box(4, y - 1, 16, 3), "adef", 4)
    easel.form(easel.oval(12, 18, 8.5, 3.5), "cffg", 1)
    easel.fill(easel.oval(12, 18, 6.5, 2), "c")
    easel.block(25, 29, 21, 4, "cdef")
    for x, y in ((6, 15), (11, 16), (25, 27), (32, 26), (39, 27), (29, 30), (36, 30)):
        easel.stamp(outlined(parse(".WKW. WWWWK")), x, y - 1)
    for n in range(3):
        y = (n * 4 - beat * 2) % 12
        easel.form(easel.oval(8 + n * 4 + sin(y), y + 2.5, 2.6 - y / 12, 1.6), "LNOO", 1)
    return easel.art


def drum_stand() -> Sprite:
    art = table(34, 28, PAPERS[4])
    blit(art, piece("drum"), 3, 7)
    blit(art, piece("dragon_paddle"), 17, 2)
    return art


def flying_kite(paper: str, across: int, up: int, beat: int) -> Sprite:
    """Downwind of the hand of whoever stands at `KITE_FLYER`."""
    easel, swing = Easel(104, 100), beat / 6 * tau
    left, hand = KITE_FLYER[0] + 6, KITE_FLYER[1] - 7
    x, y = left + across + round(2 * sin(swing)), hand - up + round(2 * cos(swing))
    easel.line(f"{left},{hand} {left + across * 0.7},{hand - up * 0.35} {x},{y}", "W")
    easel.stamp(parse("cf fc"), left - 1, hand - 1)
    for n in range(24):
        at = x + 2 + n, y + 11 + round(n * 0.3 + n / 9 * sin(swing - n / 3))
        easel.rect(*at, 1, 2, paper[1 + n // 3 % 2 * 2])
    sail = easel.form(
        f"{x},{y - 11}! {x + 10},{y - 3}! {x + 2},{y + 11}! {x - 8},{y - 1}!", "a" + paper[:3], 1
    )
    spine, spar = easel.xs - x - (easel.ys - y + 11) / 11, easel.ys - y + 2 + (easel.xs - x) / 9
    easel.fill(sail & (spine * spar > 0), paper[3])
    easel.fill(sail & ((abs(spine) < 0.5) | (abs(spar) < 0.5)), paper[0])
    return easel.art


def banner(paper: str, beat: int, long: bool) -> Sprite:
    art = blank(18, 36)
    _pole(art, 8, 0)
    if long:
        for y in range(2, 20):
            x = 10 + (y + beat * 2) // 4 % 2 * (y > 6)
            rect(art, x, y, 6, 1, paper[1])
            rect(art, x + 2, y, 2, 1, paper[3] if y % 5 > 1 else paper[1])
            art[y, x + 6] = ord(paper[3]) * (y % 2)
    else:
        art[polygon(art, (10, 1), (17, 4 + beat % 2), (10, 8))] = ord(paper[1])
        art[polygon(art, (10, 10), (16, 13 - beat % 2), (10, 15))] = ord(paper[3])
    return outlined(art)


def moored_boat(paper: str) -> Sprite:
    art, hull = blank(82, 24), blank(68, 6)
    hull[polygon(hull, (0, 0), (67, 0), (62, 5), (5, 5))] = ord(paper[1])
    hull[0][hull[0] > 0], hull[5][hull[5] > 0] = ord("y"), ord(paper[0])
    hull[2, 5:63:4] = hull[3, 7:63:4] = ord(paper[3])
    blit(art, piece("dragon_tail", paper), 0, 6)
    blit(art, piece("drum"), 50, 7)
    for x in range(14, 46, 9):
        blit(art, outlined(parse("ff.. fff. .fe. ..e. ...e ...e")), x, 8)
    blit(art, outlined(hull), 3, 14)
    blit(art, piece("dragon_head", paper), 66, 2)
    return art


def lantern_string(papers: tuple[str, ...], beat: int) -> Sprite:
    art = blank(82, 44)
    _pole(art, 1, 1)
    _pole(art, 79, 1)
    art = outlined(art)[1:-1, 1:-1]
    sag = [2 + round(7 * sin(x / 81 * tau / 2)) for x in range(82)]
    art[sag, range(82)] = ord("a")
    for n, x in enumerate(range(11, 76, 15)):
        blit(art, piece("lantern", papers[n % len(papers)]), x - 4 + ((beat + n) % 4 == 0), sag[x])
    return art


def lantern_pole(paper: str) -> Sprite:
    art = blank(16, 30)
    _pole(art, 6, 0)
    rect(art, 6, 1, 7, 1, "c")
    art = outlined(art)
    blit(art, piece("lantern", paper), 9, 3)
    return art


def firework(keys: str, beat: int) -> Sprite:
    """It climbs, bursts and falls, and the sky is dark again. `keys` go from hot to cool."""
    easel, age = Easel(92, 124), beat - 1
    if age < 1:
        easel.line(f"46,{104 - beat * 36} 46,{120 - beat * 36}", keys[2])
        easel.rect(45, 102 - beat * 36, 2, 4, "W")
    if age in (1, 2):
        easel.fill(easel.oval(46, 44, 14 - age * 5, 14 - age * 5), keys[0])
        easel.fill(easel.oval(46, 44, 10 - age * 4, 10 - age * 4), "W")
    for ray in range(32) if 1 <= age <= 10 else ():
        angle, reach = ray / 32 * tau, (42, 24, 36, 17)[ray % 4]
        for back in reversed(range(14 if age < 7 else 22 - 2 * age)):
            then = max(0.0, age - back * 0.16)
            far = reach * (1 - 0.6**then)
            x, y = 46 + far * cos(angle), 44 + far * sin(angle) + then**2 / 7
            if age < 8 or (ray + age) % 2:
                size = 1 + (back < 3 and age < 9)
                easel.rect(round(x), round(y), size, size, keys[min(2, (back + age) // 5)])
    return easel.art
