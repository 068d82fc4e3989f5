"""Gulls, hens and others that go through a few poses."""

from art.grid import frames, grid
from art.pixels import Sprite, placed


def acting(path: str, script: str, mirror: bool = False) -> list[Sprite]:
    """A grid's frames in the order of the digits of `script`."""
    poses = frames(path)
    return [poses[int(digit)][:, :: -1 if mirror else 1] for digit in script]


def gulls() -> list[list[Sprite]]:
    scripts = ("000011100000", "000000002020", "011000000000", "002000001110")
    return [acting("coast/gull", script, n % 2 == 1) for n, script in enumerate(scripts)]


def hen_and_chicks() -> list[Sprite]:
    chick = grid("coast/chick")
    return [
        placed(32, 13, (chick, 0, 6 - (n == 2)), (chick, 9, 6 - (n == 6)), (hen, 18, 0))
        for n, hen in enumerate(acting("coast/hen", "00001010"))
    ]
