"""What the rooms share: floorboards, lamplight, rainy windows and books."""

from random import Random

from art.easel import Easel
from art.pixels import Mask

WIDTH, HEIGHT = 240, 135
OAK, DARK_OAK = "acde", "abcd"


def floor(easel: Easel, top: int) -> None:
    """Boards that run toward the middle of the far wall."""
    boards = easel.ys >= top
    plank = ((easel.xs - 120) * 60 / (easel.ys - top + 60).clip(1) // 13).astype(int)
    easel.fill(boards, "c")
    easel.fill(boards & ((easel.ys + plank * 17) % 37 == 0), "b")
    grain = ((easel.ys + plank * 11) % 23 < 7) & (plank % 2 == 0)
    middle = (easel.xs - 120) * 60 / (easel.ys - top + 60).clip(1) % 13
    easel.fill(boards & grain & (abs(middle - 5) < 0.4), "d")
    easel.fill(boards & (middle < 0.9), "b")
    easel.shade(easel.box(0, top, WIDTH, 2))


def pool(easel: Easel, x: int, y: int, rx: int, ry: int) -> Mask:
    """An oval of light with a chequered rim."""
    rim: Mask = easel.oval(x, y, rx + 2, ry + 2) & ((easel.xs + easel.ys) % 2 == 0)
    return easel.oval(x, y, rx, ry) | rim


def rainy_view(easel: Easel, x: int, y: int, width: int, height: int) -> None:
    """The town's roofs at dusk, through rain."""
    rng, view, foot = Random(x), Easel(WIDTH, HEIGHT, "B"), y + height
    for across in range(x, x + width + 8, 9):
        view.fill(view.oval(across, y, 9, rng.randint(5, 11)), "A")
    view.rect(x, foot - 18, width, 18, "C")
    for left in range(x - 4, x + width, 15):
        eaves = foot - rng.randint(6, 13)
        roof = f"{left - 2},{eaves}! {left + 7},{eaves - 8}! {left + 16},{eaves}!"
        view.fill(view.area(roof) | view.box(left, eaves, 14, 20), "A")
        view.rect(left + 10, eaves - 8, 2, 6, "A")
        view.rect(left + 5, eaves + 1, 2, 3, "y")
    for _ in range(width * height // 60):
        u, v = rng.randint(x, x + width), rng.randint(y - 3, foot)
        view.tint(view.trace(f"{u},{v} {u - 2},{v + 4}"), "ABC", "CDE")
    opening = easel.box(x, y, width, height)
    easel.art[opening] = view.art[opening]


def books(easel: Easel, x: int, shelf: int, count: int) -> None:
    rng = Random(x)
    for index in range(count):
        tall, tones = rng.randint(7, 10), ("aqrr", "a233", "aBCC", "aeff", "aPPQ")[index % 5]
        easel.block(x + index * 4, shelf - tall, 3, tall, tones)
        easel.rect(x + index * 4, shelf - tall + 2, 3, 1, "f")
