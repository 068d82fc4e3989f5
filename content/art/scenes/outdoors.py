"""What the landscapes share: banded skies, clouds, ripples and far trees."""

from random import Random

from art.easel import Easel
from art.pixels import Mask, shift


def bands(easel: Easel, *steps: tuple[int, str]) -> None:
    """Flat colours, each from its row downward, with a chequered upper edge."""
    for top, key in steps:
        rim = (easel.ys >= top - 2) & ((easel.xs + easel.ys) % 2 == 0)
        easel.fill((easel.ys >= top) | rim, key)


def cloud(easel: Easel, x: int, y: int, width: int, tones: str) -> None:
    """Puffs on a flat base; `tones` are the underside and the top."""
    rng, mask = Random(x), easel.oval(x, y, width * 0.62, 2.5)
    for across in range(-width // 2 + 3, width // 2, 8):
        rise = (1 - abs(across) * 2 / width) * width / 5 + rng.uniform(-1, 2)
        mask |= easel.oval(x + across, y - rise, 5.5, 4.5) | easel.oval(x + across, y, 6, rise + 2)
    mask &= easel.ys <= y + 1
    easel.fill(mask, tones[0])
    easel.fill(mask & shift(mask, -2, -3), tones[1])


def ripples(easel: Easel, area: Mask, count: int, old: str, new: str) -> None:
    """Level dashes, longer toward the viewer."""
    rng, (height, width) = Random(count), easel.art.shape
    for _ in range(count):
        x, y = rng.randrange(width), rng.randrange(height)
        easel.tint(area & easel.box(x, y, rng.randint(2, 3 + y // 18), 1), old, new)


def copse(easel: Easel, x: int, y: int, radius: float, tones: str) -> None:
    """A clump of crowns; `tones` are its shadow, body and light."""
    for dx, dy in ((0, -0.8), (-1.2, 0), (1.2, 0.1), (0, 0.4)):
        crown = easel.oval(x + dx * radius, y + dy * radius, radius * 1.1, radius)
        easel.fill(shift(crown, 1, 1), tones[0])
        easel.fill(crown, tones[1])
        easel.fill(crown & ~shift(crown, 1, 2), tones[2])
