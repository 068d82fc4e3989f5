"""What the rooms' props share. A prop's picture ends level with the bottom of its footprint."""

from random import Random

from art.easel import Easel
from art.entry import Entry, strip
from art.grid import grid
from art.pixels import Sprite, blank, blit, placed, shift

OAK, DARK_OAK, PALE_OAK = "acde", "abcd", "adef"
IRON, STONE, PAPER = "#GHI", "GHIJ", "iKWW"
BINDINGS = ("qrs", "234", "BCD", "def", "GPQ", "pqr")
BEATS = range(4)


def prop(*frames: Sprite, shadow: int = 0) -> Entry:
    height, width = frames[0].shape
    return strip(frames, (width // 2, height - 2), shadow)


def small(name: str) -> Sprite:
    return grid(f"rooms/{name}")


def grounded(art: Sprite, key: str, depth: int = 12) -> Sprite:
    """With a shadow in the floor's dark tone `key`, cast by its lowest rows."""
    height, width = art.shape
    cast = shift(art > 0, 2, 2) | shift(art > 0, 1, 1)
    cast[:-depth] = False
    under = blank(width, height)
    under[cast] = ord(key)
    blit(under, art, 0, 0)
    return under


def hung(art: Sprite, top: int) -> Sprite:
    """On a wall two tiles high, `top` px from the ceiling."""
    return placed(art.shape[1], 32, (art, 0, top))


def spines(easel: Easel, left: int, right: int, shelf: int, seed: int) -> None:
    """A row of books standing on a shelf, with a gap here and there."""
    rng, x = Random(seed), left
    while x + 2 <= right:
        wide, tall = min(rng.choice((2, 3, 3)), right - x), rng.randint(5, 7)
        dark, body, light = list(rng.choice(BINDINGS))
        easel.rect(x, shelf - tall, wide, tall, body)
        easel.rect(x + wide - 1, shelf - tall, 1, tall, dark)
        easel.rect(x, shelf - tall + 1, wide - 1, 1, rng.choice((light, "f")))
        x += wide + rng.choice((0, 0, 0, 0, 2))


def pile(easel: Easel, x: int, floor: int, count: int, seed: int) -> None:
    """Books lying on one another, none of them straight."""
    rng = Random(seed)
    for index in range(count):
        left, y, wide = x + rng.randint(-1, 2), floor - 3 * index - 4, rng.randint(8, 10)
        dark, body, light = list(BINDINGS[(seed + index) % len(BINDINGS)])
        top = 3 if index == count - 1 else 0
        easel.block(left, y - top, wide, 3 + top, "a" + dark + body + light)
        if (index + seed) % 2:
            easel.rect(left + 1, y + 1, wide - 1, 1, "K")
        else:
            easel.rect(left + 2, y + 1, 1, 2, "f")


def table(easel: Easel, x: int, y: int, width: int, depth: int, legs: int = 6) -> None:
    """A boarded top `depth` px deep, on two front legs."""
    for leg in (x + 1, x + width - 4):
        easel.block(leg, y + depth, 3, legs + 2, OAK)
    easel.block(x, y, width, depth + 3, PALE_OAK)
    easel.rect(x, y + depth, width, 3, "c")
    easel.rect(x, y + depth, width, 1, "f")
    for row in range(y + 4, y + depth - 1, 5):
        easel.rect(x + 1 + row % 3 * 2, row, width - 6, 1, "d")


def masonry(easel: Easel, x: int, y: int, width: int, height: int) -> None:
    easel.block(x, y, width, height, STONE)
    inside, course = easel.box(x, y, width, height), (easel.ys - y) // 5
    along = easel.xs - x + course * 5
    easel.fill(inside & ((along // 9 * 2 + course) % 5 == 0), "J")
    easel.fill(inside & ((easel.ys - y) % 5 == 0) & (along % 9 < 5), "J")
    easel.fill(inside & (((easel.ys - y) % 5 == 4) | (along % 9 == 8)), "H")


def flames(easel: Easel, x: int, base: int, tongues: int, beat: int, tall: int = 9) -> None:
    """Tongues of fire side by side from `x`, tallest in the middle."""
    for key, part, girth in (("w", 1.0, 2.6), ("x", 0.8, 2.0), ("y", 0.55, 1.5), ("z", 0.3, 1.0)):
        for index in range(tongues):
            sway = (0, 1, 0, -1)[(beat + index) % 4]
            rise = tall + (0, 2, -1, 1)[(beat + index * 3) % 4] - abs(2 * index - tongues + 1) * 1.3
            u, v = x + index * 3 + 0.5, base - rise * part
            tongue = easel.tube(f"{u},{base - 1} {u + sway},{v}", girth, 0.6)
            easel.fill(tongue & (easel.ys < base), key)
