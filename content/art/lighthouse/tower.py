"""The tower from outside: four storeys and a lantern, each of which is mended in its turn."""

from math import cos, pi, sin
from random import Random

import numpy as np

from art.building.site import Site
from art.easel import Easel
from art.lighthouse.shell import drab
from art.pixels import Mask, Sprite, keyed, outlined, shift

WIDTH, HEIGHT, GALLERY, STOREY = 52, 104, 36, 14
ANCHOR = (WIDTH // 2 + 1, HEIGHT - 4)
LAMP_HEIGHT = 75
WHITE, RED = b"KWWKJ", b"rsrqp"
TURN = 10
"""Frames to half a turn of the beam, after which its two arms have changed places."""


def _across(e: Easel) -> np.ndarray:
    return np.asarray((e.xs - 25.5) / (11 + (e.ys - GALLERY) * 0.11))


def _drop(e: Easel) -> np.ndarray:
    """How far below the gallery, along the curve of the wall."""
    return np.asarray(np.rint(e.ys - 3 * np.sqrt(np.clip(1 - _across(e) ** 2, 0, 1))) - GALLERY)


def _floors(e: Easel) -> np.ndarray:
    return np.where(e.ys < GALLERY + 4, 5, 4 - ((_drop(e) - 2) // STOREY).clip(0, 3))


def _shaft(e: Site, mended: bool) -> None:
    tower, across, drop = e.area("15,36! 37,36! 44,98! 26,105 8,98!"), _across(e), _drop(e)
    tone = np.digitize(across, (-0.85, -0.2, 0.35, 0.75))
    red = np.isin(_floors(e), (2, 4))
    for mask, keys in ((~red, WHITE), (red, RED), (drop > 57, b"IJIHG")):
        e.art[tower & mask] = np.frombuffer(keys, np.uint8)[tone][tower & mask]
    e.shade(tower & (e.ys % 4 == 0) & ((e.xs + e.ys) % 8 < 3) & (across > -0.4))
    if not mended:
        rng, bare = Random(3), e.box(0, 0, 0, 0)
        e.tint(tower, "WKJsrq", "KJItkj")
        for _ in range(16):
            bare |= e.box(rng.randint(6, 42), rng.randint(42, 96), rng.randint(3, 7), 3)
        e.fill(tower & bare, "j")
        e.fill(tower & bare & ~shift(bare, 1, 1), "i")
        e.tint(tower & ~bare & shift(bare, 0, 1), "tkj", "srq")
        e.line("33,52! 35,58! 32,63! 34,69! / 15,72! 18,78! 16,83!", "h")
    e.shade(tower & (e.ys < GALLERY + 7))
    e.form("20,100! 20,86 26,82 32,86 32,100!", "1234" if mended else "hijk")
    e.line("24,86 24,99 / 28,86 28,99", "2" if mended else "h")
    e.rect(29, 93, 2, 2, "z")
    for y in (44, 58, 71):
        e.form(f"23,{y + 7}! 23,{y + 1} 26,{y} 29,{y + 1} 29,{y + 7}!", "ACDE", 1)
        e.block(23, y + 7, 6, 1, "GJKW")
        if not mended:
            e.tint(e.box(22, y - 2, 8, 10), "CDE", "###")
            e.form(e.tube(f"20,{y + 5} 32,{y + 2}", 1.2, 1.2), "hklm", 1)
    if not mended:
        e.ivy(tower & (e.oval(11, 95, 6, 10) | e.oval(40, 96, 5, 6)) & (e.xs > 11) & (e.xs < 41), 2)


def _lantern(e: Site, mended: bool) -> None:
    top = Site(WIDTH, HEIGHT, e.winter)
    top.block(17, 16, 18, 17, "#yzW" if mended else "#GGH")
    if mended:
        top.form(top.oval(26, 24, 4, 6), "yWWW")
    for x in (20, 31):
        top.rect(x, 16, 1, 17, "H")
    top.form("13,16! 18,8 26,5! 34,8 39,16!", "pqrs", 5)
    top.block(25, 2, 2, 3, "pxyz")
    top.block(10, 35, 32, 3, "#GHI")
    rail = top.box(10, 29, 32, 6) & ((top.xs % 5 == 0) | (top.xs == 41) | (top.ys == 29))
    top.fill(rail & (mended | (top.xs < 33)), "G")
    if not mended:
        top.fill("28,9! 33,11! 32,15! 27,13!", "#")
        top.form(top.tube("16,19 23,27", 1.2, 1.2), "hklm", 1)
        top.art = drab(top.art)
        top.block(25, 24, 2, 3, "wyzz")
    top.snow(top.area("13,16! 18,8 26,5! 34,8 39,16!"), 1)
    top.icicles(9, 42, 39)
    e.stamp(top.art, 0, 0)


def _unlined(mended: bool, winter: bool) -> Sprite:
    e = Site(WIDTH, HEIGHT, winter)
    _shaft(e, mended)
    _lantern(e, mended)
    return e.art


def tower(mended: bool, winter: bool) -> Sprite:
    """No plank or leaf may stick out of the mended tower, which is drawn over the derelict one."""
    return outlined(_unlined(mended, winter) * (_unlined(True, winter) > 0))


def storey(floor: int) -> Mask:
    """The part of the picture that mending this floor changes."""
    return np.asarray(np.pad(_floors(Easel(WIDTH, HEIGHT)), 1, "edge") == floor)


def lit(art: Sprite) -> Sprite:
    """Its panes and its lamp, by night."""
    e = Easel(*art.shape[::-1])
    e.fill(keyed(art, "CDE"), "z")
    lamp = keyed(art, "yzW") & (e.ys > 15) & (e.ys < GALLERY)
    e.art[lamp] = art[lamp]
    return e.art


def beam(step: int) -> Sprite:
    """Two arms of light, which sweep a level circle and so are seen foreshortened."""
    e, turn = Easel(200, 100), pi * step / TURN
    dx, dy = e.xs - 99.5, (e.ys - 49.5) / 0.48
    along, aside = dx * cos(turn) + dy * sin(turn), abs(dy * cos(turn) - dx * sin(turn))
    reach, spread = np.hypot(dx, dy), 7 + abs(along) * 0.27
    chequer = (e.xs + e.ys) % 2 == 0
    sparse = chequer & (e.ys % 2 == 0)
    shown = (reach < 76) | (reach < 88) & chequer | (reach < 97) & sparse
    e.fill(shown & (aside < spread) & (chequer | (aside < spread - 4)), "z")
    e.fill((reach < 66) & (aside < spread * 0.5), "W")
    e.fill(e.oval(100, 50, 13, 13) & chequer | e.oval(100, 50, 10, 10), "W")
    return e.art
