"""Clinker-built boats, seen from the side and a little above."""

from art.easel import Easel
from art.pixels import Sprite, blank, blit, grow, outlined, parse, placed, shift

BOB = (0, 0, 0, 1, 1, 1)


def hull(length: int, depth: int, paint: str, stripe: str) -> Sprite:
    """An open boat with its bow to the east. `paint` is three tones, dark to light."""
    e, end = Easel(length, depth + 14), length - 1
    rim = e.area(f"1,4! {end * 0.3},1 {end * 0.75},1 {end},3! {end * 0.78},14 {end * 0.2},14 1,10!")
    keel = depth + 14
    side = e.area(f"1,8! {end},3! {end - 4},{keel - 4} {end * 0.7},{keel} 8,{keel} 3,{keel - 5}!")
    e.fill(side, paint[1])
    for drop in range(depth + 2, 3, -1):
        tone = paint[0] if drop % 3 == 0 else paint[2] if drop < 6 else paint[1]
        e.fill(side & shift(rim, 0, drop), tone)
    for drop, key in ((3, stripe), (2, stripe), (1, "c")):
        e.fill(side & shift(rim, 0, drop), key)
    inside = ~grow(~rim)
    e.fill(rim, "f")
    e.fill(rim & (e.ys < 6) & (e.xs < end * 0.6), "g")
    e.fill(inside, "d")
    e.fill(inside & (e.ys % 3 == 0), "c")
    e.fill(inside & shift(~inside, 0, 3), "b")
    for x in range(length // 4, length - 9, length // 4 + 2):
        for dx, key in enumerate("feeb"):
            e.fill(inside & (e.xs == x + dx) & shift(inside, 0, 1), key)
    return outlined(e.art)


def afloat(boats: list[Sprite]) -> list[Sprite]:
    """Frames of a boat rising and falling in its own ring of foam."""
    height, width = boats[0].shape
    found = []
    for step, dip in enumerate(BOB):
        e = Easel(width + 8, height + 4)
        e.stamp(boats[step % len(boats)], 4, dip)
        e.art[height - 2 :] = 0
        wet = (e.art > 0) & (e.ys > height - 7)
        e.fill(grow(shift(wet, 2, 3)) & (e.art == 0), "B")
        foam = grow(wet) & (e.ys > height - 7) & ~wet
        e.fill(foam, "E")
        e.fill(foam & ((e.xs + step * 2) % 12 < 8), "F")
        found.append(e.art)
    return found


def rig(flutter: int) -> Sprite:
    e = Easel(64, 52)
    e.line("35,5 62,47", "c")
    main = e.form("32,6! 32,40! 7,39! 13,21", "bJKW", 3)
    e.tint(main & (e.ys // 6 % 3 == 1) & (e.ys > 20), "JKW", "qrs")
    e.tint(main & (e.xs % 7 == 4), "K", "J")
    e.tint(main & (e.xs < 25) & (e.xs % 7 != 4), "K", "W")
    e.stamp(parse(".BB...BB. B..B.B..B ....B...."), 20, 18)
    e.form("38,13! 56,41! 46,38 38,41!", "bKWW", 2)
    e.block(5, 40, 29, 2, "acde")
    e.block(34, 2, 2, 49, "acde")
    pennants = [
        "yyyx.... yyyyyxx. xxxw..ww",
        "yyyxxx.. yyyxxxxw xxw.....",
        "yyy...xx yyyyxxw. xxxww...",
    ]
    e.stamp(parse(pennants[flutter]), 37, 1)
    return e.art


def ferry() -> list[Sprite]:
    ring = outlined(parse(".rWW. rs.WK W...q WK.rq .KKq."))
    boats = []
    for flutter in range(3):
        art = placed(66, 68, (hull(62, 11, "ABC", "W"), 1, 41), (rig(flutter), 0, 0))
        blit(art, ring, 14, 55)
        boats.append(art)
    return afloat(boats)


def skiff(paint: str, stripe: str) -> Sprite:
    art = blank(40, 22)
    blit(art, hull(36, 6, paint, stripe), 1, 0)
    oar = Easel(40, 22)
    oar.line("8,9 26,6", "g")
    oar.line("8,10 26,7", "b")
    oar.rect(25, 5, 5, 2, "g")
    blit(art, oar.art, 0, 0)
    return art
