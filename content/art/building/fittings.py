"""Doors, window boxes and chimney smoke."""

from art.building.site import Site
from art.easel import Easel
from art.grid import grid
from art.pixels import Sprite, recolour, shift

GREEN, BLUE, RED = "1234", "ABCD", "pqrs"
SMOKE_FRAMES = 6


def painted(fitting: str, paint: str) -> Sprite:
    return recolour(grid(f"fittings/{fitting}"), GREEN, paint)


def window_box(easel: Site, x: int, y: int) -> None:
    easel.stamp(grid("fittings/snow_box" if easel.winter else "fittings/flower_box"), x, y)


def smoking(house: Sprite, x: int, y: int) -> list[Sprite]:
    """Frames of puffs that rise from a point, swell, drift east and fade."""
    found = []
    for step in range(SMOKE_FRAMES):
        air = Easel(*house.shape[::-1])
        air.stamp(house, 0, 0)
        for age in range(step, 3 * SMOKE_FRAMES, SMOKE_FRAMES):
            size = min(1.5 + age / 6, (19 - age) / 2.4)
            puff = air.oval(x + 0.5 + age * age // 36, y + 0.5 - age * 5 // 6, size * 1.1, size)
            air.fill(puff, "I")
            air.fill(puff & shift(puff, 0, -1), "J")
            air.fill(puff & shift(puff, -1, -1), "W")
        found.append(air.art)
    return found
