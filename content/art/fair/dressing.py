"""Stalls, lanterns, boats and whatever else comes out once a year."""

from math import cos, sin, tau

from art.grid import grid
from art.pixels import Sprite, blank, blit, ellipse, outlined, parse, polygon, recolour, rect

RED = "qrsz"
PAPERS = (RED, "BCEW", "345z", "XRYW", "xyzW")
"""Shade, body, light and trim."""


def piece(name: str, paper: str = RED) -> Sprite:
    return recolour(grid(f"island_festivals/{name}"), RED, paper)


def _pole(art: Sprite, x: int, top: int) -> None:
    rect(art, x, top, 1, art.shape[0], "e")
    rect(art, x + 1, top, 1, art.shape[0], "c")


def table(width: int, height: int, cloth: str = RED) -> Sprite:
    """At the foot of a sprite of this size. Its top is 12 px from the ground."""
    art, top = blank(width, height), height - 14
    for x in (2, width - 4):
        rect(art, x, top, 2, 14, "c")
    rect(art, 0, top, width, 5, "W")
    rect(art, 0, top + 4, width, 1, "K")
    rect(art, 0, top + 5, width, 5, cloth[1])
    rect(art, 0, top + 5, width, 1, cloth[0])
    art[top + 10, ::2] = ord(cloth[3])
    return art


def _stall(cloth: str, wares: list[Sprite]) -> Sprite:
    art = blank(34, 38)
    _pole(art, 1, 4)
    _pole(art, 31, 4)
    blit(art, table(34, 38, cloth), 0, 0)
    for x in range(34):
        stripe = x // 4 % 2
        rect(art, x, int(x in (0, 33)), 1, 6 + (x % 4 in (1, 2)), "W" if stripe else cloth[1])
        art[5, x] = ord("K" if stripe else cloth[0])
    art = outlined(art)
    for n, ware in enumerate(wares):
        blit(art, ware, 4 + n * 10, 9 + n % 2 * 3)
    return art


def kite_stall() -> Sprite:
    return _stall(PAPERS[1], [piece("small_kite", PAPERS[n]) for n in (0, 2, 3)])


def riddle_stall() -> Sprite:
    art = _stall(RED, [piece("lantern", PAPERS[n]) for n in (4, 0, 4)])
    for n in range(3):
        rect(art, 7 + n * 10, 18 + n % 2 * 3, 3, 6, "Y")
    return art


def show_table() -> Sprite:
    art = outlined(table(34, 22, PAPERS[2]))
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
    art, pot = outlined(table(48, 34)), blank(16, 11)
    pot[ellipse(pot, 8, 4, 8, 7)] = ord("G")
    pot[ellipse(pot, 8, 2, 8, 2.5)] = ord("I")
    pot[ellipse(pot, 8, 2, 6, 1.5)] = ord("O")
    blit(art, outlined(pot), 2, 12)
    rect(art, 22, 21, 25, 4, "e")
    for x in range(23, 45, 6):
        blit(art, outlined(parse(".WW. WWWK")), x, 20)
    for n in range(3):
        y = (n * 4 - beat * 2) % 12
        art[ellipse(art, 8 + n * 3 + sin(y), y + 1.5, 2, 1.5)] = ord("O")
    return art


def drum_stand() -> Sprite:
    art = blank(30, 26)
    for x in (4, 9, 20, 25):
        rect(art, x, 14, 2, 12, "c")
    rect(art, 2, 17, 27, 2, "e")
    art = outlined(art)
    blit(art, piece("drum"), 2, 8)
    blit(art, piece("dragon_paddle"), 15, 4)
    return art


def flying_kite(paper: str, lean: int, beat: int) -> Sprite:
    """On a string that is pegged to the ground."""
    art, swing = blank(56, 76), beat / 8 * tau
    x, y = 28 + lean * 5 // 6 + round(2 * sin(swing)), 11 + abs(lean) // 2 + round(2 * cos(swing))
    for row in range(y, 75):
        share = (75 - row) / (75 - y)
        art[row, round(28 + (x - 28) * share**0.6)] = ord("W")
    for n in range(10):
        art[y + 5 + n, x + n // 2 + round(1.5 * sin(swing + n))] = ord(paper[1 + n // 2 % 2 * 2])
    kite = piece("big_kite", paper) if lean > 0 else recolour(piece("swallow_kite"), "A", paper[1])
    blit(art, outlined(kite) if lean < 0 else kite, x - kite.shape[1] // 2, y - 8)
    rect(art, 27, 72, 2, 4, "c")
    return art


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


def dragon_boat(paper: str, stroke: int | None) -> Sprite:
    """With no `stroke`, it has no crew."""
    art, hull = blank(82, 24), blank(68, 6)
    hull[polygon(hull, (0, 0), (67, 0), (62, 5), (5, 5))] = ord(paper[1])
    hull[0][hull[0] > 0], hull[5][hull[5] > 0] = ord("y"), ord(paper[0])
    hull[2, 5:63:4] = hull[3, 7:63:4] = ord(paper[3])
    seats = range(14, 56, 9) if stroke is not None else range(0)
    for x in seats:
        rower = blank(5, 9, paper[2])
        rower[:5], rower[0], rower[1], rower[3, 3] = ord("u"), ord("a"), ord("W"), ord("a")
        rower[0:5:4, 0:5:4] = 0
        blit(art, outlined(rower), x + (stroke or 0), 5)
        if paper == RED and x == seats[-1]:  # the player, by the straw hat
            hat = parse("...fff... ..ffffe.. ..rrrrq.. fffffffee")
            blit(art, outlined(hat), x - 2 + (stroke or 0), 3)
    blit(art, piece("dragon_tail", paper), 0, 6)
    blit(art, piece("drum")[::2, ::2], 59, 10)
    blit(art, outlined(hull), 3, 14)
    blit(art, piece("dragon_head", paper), 66, 2)
    for x in seats:
        for n in range(11):
            rect(art, x + 5 + round(n * (0.5 if stroke else -0.5)), 12 + n, 1 + (n > 5), 1, "f")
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
    """Fourteen beats: it climbs, bursts and falls, and the sky is dark again."""
    art = blank(48, 84)
    if beat < 3:
        rect(art, 24, 70 - beat * 20, 1, 6, "z")
    for ray in range(14) if 3 <= beat < 9 else ():
        age, angle = beat - 2, ray / 14 * tau
        for back in range(4 if age < 5 else 1):
            far = 9 * age**0.5 - back * 2
            x, y = 23 + far * cos(angle), 23 + far * sin(angle) + age**2 / 6
            size = 2 if back == 0 and age < 6 else 1
            rect(art, round(x), round(y), size, size, keys[back > 0])
    return art
