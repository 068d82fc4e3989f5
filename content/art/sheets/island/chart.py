"""The world map, with what the island has besides the farm: its flats, caves and lighthouse."""

from art.easel import Easel
from art.entry import Entry, still
from art.front import chart
from art.pixels import Sprite, grow, shift

FLATS = "268,150 280,156 282,172 268,184 246,186 232,176 238,160 252,154"


def _flats(easel: Easel) -> None:
    sand = easel.area(FLATS) & ~easel.area(chart.ISLAND)
    easel.tint(grow(grow(sand)), "BCD", "EEE")
    easel.fill(sand, "m")
    easel.fill(sand & ~shift(sand, 0, 2), "n")
    for x, y in ((262, 160), (268, 176), (252, 180)):
        easel.fill(easel.oval(x, y, 4, 1.5), "D")
    easel.fill(easel.trace("280,164 264,168 246,168") & (easel.xs % 3 < 2), "H")


def _caves(easel: Easel) -> None:
    easel.form("222,172! 226,158! 233,151! 241,156! 247,172!", "GHIJ", 1)
    easel.fill(easel.oval(234, 154, 5, 2), "5")
    easel.fill(easel.oval(238, 171, 3.5, 7) & (easel.ys < 172), "#")


def _lighthouse(easel: Easel, x: int, y: int) -> None:
    tower = easel.form(f"{x - 5},{y}! {x - 3},{y - 20}! {x + 3},{y - 20}! {x + 5},{y}!", "GJKW", 1)
    easel.tint(tower & ((easel.ys - y) % 10 < 4), "JKW", "qrr")
    easel.block(x - 3, y - 25, 7, 6, "Gyzz")
    easel.form(f"{x - 5},{y - 24}! {x},{y - 30}! {x + 5},{y - 24}!", "pqrs", 1)


def world() -> Sprite:
    easel = Easel(chart.WIDTH, chart.HEIGHT)
    easel.stamp(chart.world(), 0, 0)
    _flats(easel)
    _caves(easel)
    _lighthouse(easel, 356, 150)
    return easel.art


def sprites() -> dict[str, Entry]:
    return {"map.world": still(world())}
