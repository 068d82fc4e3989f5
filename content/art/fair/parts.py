"""What the contests' pictures share. They borrow the world's own houses and people."""

from random import Random

import numpy as np

from art.easel import Easel
from art.fair.dressing import RED, piece
from art.people import MARGIN, figure
from art.pixels import Mask, Sprite, blit, recolour, shift
from art.scenes.indoors import pool
from art.scenes.night_sea import moonlit
from art.scenes.outdoors import bands, cloud
from art.seasons import original
from art.sheet import draw

WIDTH, HEIGHT = 352, 176


def prop(name: str) -> Sprite:
    return original(f"prop.{name}").rows[0][0]


def person(name: str, facing: str) -> Sprite:
    """Its soles are on the last of 25 rows."""
    return figure(name, facing, 0, 0)[MARGIN:-MARGIN, MARGIN:-MARGIN]


def stand(easel: Easel, sprite: Sprite, x: int, foot: int) -> None:
    """With a shadow at its foot."""
    height, width = sprite.shape
    easel.shade(easel.oval(x + 1, foot - 1, width / 2, 2.5))
    easel.stamp(sprite, x - width // 2, foot - height)


def lit_house(name: str, winter: bool = False) -> Sprite:
    by_day = draw("winter_buildings")[f"prop.{name}@winter"].rows[0][0] if winter else prop(name)
    art = moonlit(recolour(by_day, "LMNOPQwu", "BLLMGHpH"))
    blit(art, draw("night")[f"prop.{name}@glow"].rows[0][0], 0, 0)
    return art


def night_sky() -> Easel:
    easel, rng = Easel(WIDTH, HEIGHT, "#"), Random(15)
    bands(easel, (14, "A"), (60, "B"))
    for index in range(90):
        x, y = rng.randrange(WIDTH), rng.randrange(58)
        if index % 12 == 0:
            easel.line(f"{x - 1},{y} {x + 1},{y} / {x},{y - 1} {x},{y + 1}", "L")
        easel.rect(x, y, 1, 1, "NL"[index % 2])
    return easel


def full_moon(easel: Easel, x: int, y: int) -> None:
    easel.tint(pool(easel, x, y, 26, 26), "#A", "AB")
    disc = easel.oval(x, y, 18, 18)
    easel.fill(disc, "f")
    easel.fill(disc & shift(disc, -2, -2), "g")
    easel.fill(disc & ~shift(disc, 2, 2), "W")
    for dx, dy, across, down in ((-6, -5, 5, 4), (-1, -8, 4, 3), (6, 3, 4, 5), (-5, 8, 2.5, 2)):
        sea = easel.oval(x + dx, y + dy, across, down)
        easel.fill(shift(sea, 1, 1) & easel.keyed("g"), "W")
        easel.fill(sea, "n")
    cloud(easel, x + 14, y + 18, 34, "BL")


def lanterns(easel: Easel, left: int, right: int, y: int, papers: tuple[str, ...] = (RED,)) -> None:
    """A sagging string of them."""
    sag = y + (9 * np.sin((easel.xs - left) / (right - left) * np.pi)).round()
    easel.fill((easel.ys == sag) & (easel.xs >= left) & (easel.xs < right), "c")
    for n, x in enumerate(range(left + 11, right - 6, 19)):
        top = int(sag[0, min(max(x, 0), WIDTH - 1)])
        easel.tint(pool(easel, x, top + 5, 7, 7), "#AB", "aGH")
        easel.stamp(piece("lantern", papers[n % len(papers)]), x - 4, top)


def boards(easel: Easel, area: Mask, tones: str, deep: int) -> None:
    """Planks that run across. `tones` are the cracks, the grain, the wood and its lit edge."""
    crack, grain, wood, edge = list(tones)
    plank, down = np.divmod(easel.ys - easel.ys[area].min(), deep)
    wave = down + 1.4 * np.sin(easel.xs / 19 + plank * 2.1) + 0.6 * np.sin(easel.xs / 7 + plank)
    easel.fill(area, wood)
    easel.fill(area & (wave % 6 < 1) & ((easel.xs + plank * 37 + wave // 6 * 23) % 71 < 38), grain)
    easel.fill(area & (down == 0), edge)
    easel.fill(area & ((down == deep - 1) | ((easel.xs + plank * 131) % 230 == 0)), crack)


def drape(easel: Easel, top: int, tones: str) -> None:
    """A pleated cloth down to the picture's foot, hemmed in gold. `tones` go dark to light."""
    hem = HEIGHT - 8 + 4 * abs(np.sin(easel.xs * np.pi / 22))
    cloth = (easel.ys >= top) & (easel.ys < hem)
    fold, spread = abs((easel.xs + 11) % 22 - 11), (easel.ys - top) / (HEIGHT - top)
    easel.fill(easel.ys >= top, "#")
    easel.fill(cloth, tones[2])
    easel.fill(cloth & (abs(easel.xs % 22 - 8) < spread * 2.5), tones[3])
    easel.fill(cloth & (fold < 1 + spread * 3.5), tones[1])
    easel.fill(cloth & (fold < spread * 1.6 - 0.4), tones[0])
    easel.fill(cloth & (easel.ys >= hem - 2), "y")
    easel.fill(cloth & (easel.ys >= hem - 2) & (fold < 4), "w")
    easel.fill((easel.ys >= hem) & (easel.ys < hem + 3) & (easel.xs % 2 == 0), "x")
