"""The beast that hunts in the forest."""

import numpy as np

from art.easel import Easel
from art.grid import grid
from art.pixels import Sprite, keyed

FUR, DARK_FUR = "#GHI", "#GGH"


def alive(dip: int, stride: int, gape: int) -> Sprite:
    """Facing left."""
    easel, y = Easel(52, 38), dip
    easel.form(easel.tube(f"40,{19 + y} 48,19 48,{8 + y}", 3, 1), DARK_FUR, 1)
    for leg in (f"22,22 {23 + stride},29 {21 + stride},35", f"36,22 36,29 {34 - stride},35"):
        easel.form(easel.tube(leg, 3, 1.8), DARK_FUR, 1)
    for x, top in ((17, 2), (22, 1), (27, 3), (32, 7), (37, 10)):
        easel.form(f"{x - 3},{top + 9 + y}! {x + 3},{top + y}! {x + 4},{top + 10 + y}!", "#APQ", 1)
    body = easel.area(f"11,{14 + y} 20,{4 + y} 32,{11 + y} 43,{14 + y} 44,26 31,25 19,30")
    body |= easel.tube(f"19,22 {17 - stride},29 {15 - stride},35", 4.5, 2.2)
    body |= easel.tube(f"39,21 {43 + stride},29 {41 + stride},35", 4.5, 2)
    easel.form(body, FUR, 3)
    easel.line(f"24,{12 + y} 26,17 24,22 / 29,{14 + y} 30,20 / 34,{16 + y} 34,21", "G")
    for x in (12 - stride, 38 + stride):
        easel.line(f"{x},36 {x},35 / {x + 2},36 {x + 2},35", "W")
    easel.stamp(head(dip, gape), 0, 0)
    return easel.art


def head(y: int, gape: int) -> Sprite:
    easel = Easel(52, 38)
    easel.form(f"14,{13 + y}! 18,{4 + y}! 20,{15 + y}!", "#GHP", 1)
    easel.form(f"3,{24 + y + gape}! 15,{20 + y} 16,{26 + y} 5,{27 + y + gape}!", DARK_FUR, 1)
    easel.fill(f"3,{21 + y}! 13,{21 + y}! 4,{25 + y + gape}!", "q")
    skull = f"1,{18 + y}! 7,{15 + y} 8,{6 + y}! 12,{11 + y} 19,{13 + y} 19,{23 + y} 2,{22 + y}!"
    easel.form(skull, FUR)
    easel.rect(1, 18 + y, 2, 2, "#")
    for x in (3, 6, 9):
        easel.rect(x, 22 + y, 1, 3 if x == 3 else 2, "W")
    easel.stamp(grid("wildwood/eye"), 8, 14 + y)
    return easel.art


def eyes(sprite: Sprite) -> Sprite:
    """The part of a prowler that shines in the dark."""
    return np.asarray(sprite * keyed(sprite, "xzW"))


def dead() -> Sprite:
    """On its side, with its legs stretched out."""
    easel = Easel(50, 24)
    easel.fill(easel.oval(22, 19, 20, 4), "p")
    for x in (19, 25, 31):
        easel.form(f"{x - 3},9! {x + 3},{x // 6 - 2}! {x + 3},9!", "#APQ", 1)
    easel.form(easel.tube("37,12 44,13 47,18", 2.5, 1), DARK_FUR, 1)
    for leg in ("24,15 25,19 22,21", "37,14 41,18 41,21"):
        easel.form(easel.tube(leg, 2.4, 1.6), DARK_FUR, 1)
    body = easel.oval(26, 12, 14, 5.5)
    body |= easel.tube("19,13 19,19 14,21", 3.5, 1.8) | easel.tube("34,13 35,18 31,21", 3.5, 1.8)
    easel.form(body, FUR)
    easel.line("24,9 26,14 / 29,9 30,13", "G")
    easel.form("1,15! 7,11 9,4! 13,9 17,11 16,17 2,18!", FUR)
    easel.line("7,12 8,13! 10,13", "#")
    easel.rect(1, 15, 2, 1, "#")
    for x in (3, 6):
        easel.rect(x, 18, 1, 2, "W")
    return easel.art
