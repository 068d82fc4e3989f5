"""Sprinklers, paths, gates, lanterns, the shipping crate and the trough."""

from math import cos, sin, tau
from random import Random

import numpy as np

from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Mask, Sprite, blit, grow, parse, placed, recolour
from art.sheets.furniture import EAST, NORTH, SOUTH, WEST

SPRAY_FRAMES = 4
PLANKS = ((0, 5, 0, 15, "fed"), (5, 6, 2, 16, "ffe"), (11, 5, 1, 14, "eed"))
"""Each one's top, depth, two ends and tones."""


def part(name: str) -> Sprite:
    return grid(f"island_yard/{name}")


def spraying(body: Sprite, jets: int, reach: int, beat: int) -> Sprite:
    """Arcs of drops that land `reach` px away. The body's foot is `reach` px above the bottom."""
    tall, wide = body.shape
    size, drops = 2 * reach + 6, 4
    art = placed(size, size + 8)
    foot = art.shape[0] - reach
    blit(art, body, (size - wide) // 2, foot + 1 - tall)
    for jet in range(jets):
        angle = tau * jet / jets
        for drop in range(drops):
            along = (drop + ((beat + jet * 2) % SPRAY_FRAMES + 1) / SPRAY_FRAMES) / drops
            lift = (tall - 2) * (1 - along) + 24 * along * (1 - along)
            x = size / 2 + cos(angle) * reach * along
            y = foot - 5 + sin(angle) * reach * along * 0.9 - lift
            shape = "F...F .E.E. ..D.." if along == 1 else "WF ED" if along > 0.3 else "F E"
            water = parse(shape)
            blit(art, water, round(x - water.shape[1] / 2), round(y))
    return art


def laid(pattern: Sprite, neighbours: int, edge: str) -> Sprite:
    """One tile of a path, with a rounded rim on each side where the path ends."""
    easel = Easel(16, 16)
    near = {NORTH: easel.ys, EAST: 15 - easel.xs, SOUTH: 15 - easel.ys, WEST: easel.xs}
    away = {side: far + 16 * bool(neighbours & side) for side, far in near.items()}
    down, across = np.minimum(away[NORTH], away[SOUTH]), np.minimum(away[EAST], away[WEST])
    inside: Mask = (down > 0) & (across > 0) & (down + across > 2)
    easel.fill(grow(inside), edge)
    easel.art[inside] = pattern[inside]
    easel.shade(away[SOUTH] == 0)
    return easel.art


def stone_path(neighbours: int) -> Sprite:
    return laid(part("flagstones"), neighbours, "l")


def plank_path(neighbours: int) -> Sprite:
    """Planks of uneven length lie across the way, with earth between them."""
    eastward = neighbours and not neighbours & (NORTH | SOUTH)
    before, after = (NORTH, SOUTH) if eastward else (WEST, EAST)
    easel = Easel(16, 16)
    for y, depth, first, last, tones in PLANKS:
        left, right = 0 if neighbours & before else first, 16 if neighbours & after else last
        light, body, edge = list(tones)
        easel.rect(left, y, right - left, depth, "j")
        easel.rect(left, y, right - left, depth - 1, body)
        easel.rect(left, y, right - left, 1, light)
        easel.rect(4 + y // 3, y + 2, 4, 1, edge)
        for x in (3, 12):
            easel.rect(x, y + 1, 1, 1, "c")
    return easel.art.T if eastward else easel.art


def gate(leaf: Sprite) -> Sprite:
    post = part("gate_post")
    return placed(20, 18, (post, 0, 0), (post, 16, 0), (leaf, 4, 3))


def gate_across(is_open: bool) -> Sprite:
    """In a fence that runs north and south. It opens to the east."""
    post = np.delete(part("gate_post"), range(5, 11), axis=0)
    leaf = (frames("island_yard/gate_leaf")[0], 16, 0) if is_open else (part("gate_edge"), 12, 6)
    return placed(28, 26, (post, 12, 1), leaf, (post, 12, 16))


def paper_lantern(beat: int) -> Sprite:
    lantern = part("paper_lantern")
    swing = (0, 0, 1, 1, 0, 0, -1, -1)[beat]
    lantern[-4:] = np.roll(lantern[-4:], swing, axis=1)
    return placed(18, 26, (part("lantern_pole"), 2, 0), (lantern, 7, 3))


def shipping_crate(is_open: bool) -> Sprite:
    easel = Easel(32, 32)
    easel.block(1, 18, 30, 13, "aBCD")
    for y in (22, 26):
        easel.rect(1, y, 30, 1, "B")
    easel.stamp(part("gull_stencil"), 8, 22)
    for x in (1, 27):
        easel.block(x, 18, 4, 13, "acde")
        for y in (20, 28):
            easel.rect(x + 1, y, 1, 1, "K")
    easel.rect(5, 30, 22, 1, "A")
    if is_open:
        easel.block(2, 1, 28, 9, "acde")
        easel.block(5, 3, 22, 5, "bccc")
        easel.block(1, 10, 30, 9, "adef")
        easel.rect(3, 11, 26, 6, "a")
        easel.rect(4, 14, 24, 3, "b")
        easel.stamp(parse("..y...f....y.f....y... fyfefyeffeyfefyefefyfe"), 5, 15)
        return easel.art
    easel.block(1, 9, 30, 9, "adfg")
    for y in (12, 15):
        easel.rect(2, y, 28, 1, "e")
    for x in (6, 24):
        easel.stamp(parse("KJ JI JI JH JI JI JH JI HG"), x, 9)
    easel.block(15, 17, 2, 3, "axyz")
    return easel.art


def straw(easel: Easel, area: Mask, seed: int) -> None:
    """A heap of hay, with stalks lying every way."""
    rng = Random(seed)
    easel.form(area, "cefg", 2)
    spots = list(zip(easel.xs[area].tolist(), easel.ys[area].tolist(), strict=True))
    for x, y in rng.sample(spots, len(spots) // 9):
        stalk = parse(rng.choice(("zz. ..z", "..g gg.", "e.. .ee", ".d d.", "y y", "yyy")))
        easel.stamp(stalk, x - 1, y - 1)


def trough(full: bool) -> Sprite:
    easel = Easel(32, 22)
    for x in (4, 25):
        easel.block(x, 16, 3, 5, "abcd")
    easel.block(1, 6, 30, 7, "adef")
    easel.rect(3, 7, 26, 5, "b")
    easel.rect(4, 10, 24, 2, "c")
    easel.stamp(parse("ff.........y..... ..f.......y....ff"), 7, 10)
    if full:
        straw(easel, easel.area("3,13! 3,6 9,2 15,4 22,2 29,6 29,13!"), 2)
    easel.form("1,13! 31,13! 29,19! 3,19!", "acde", 1)
    easel.rect(1, 12, 30, 1, "f")
    easel.rect(3, 15, 26, 1, "c")
    for x in (5, 25):
        easel.stamp(parse("KJ JI IH JI IH IH HG"), x, 12)
    if full:
        easel.stamp(parse("zy....yz..y .z....y...f .y........."), 10, 12)
    return easel.art


def dusted(tile: Sprite) -> Sprite:
    """A swept path, with snow left in its joints."""
    return recolour(tile, "lkj", "NMM")
