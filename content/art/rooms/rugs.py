"""What lies flat on a floor."""

from art.easel import Easel
from art.entry import Entry
from art.grid import frames
from art.pixels import Sprite, placed
from art.rooms.parts import prop, small


def oval(width: int, height: int, rings: str, heart: str = "") -> Sprite:
    """Rings 1 px wide from the outside in; a `*` is a row of gold stitches."""
    easel = Easel(width, height)
    for inset, key in enumerate(rings):
        ring = easel.oval(width / 2, height / 2, width / 2 - inset * 1.2, height / 2 - 1 - inset)
        easel.fill(ring, "p" if key == "*" else key)
        if key == "*":
            easel.fill(ring & ((easel.xs // 2 + easel.ys // 2) % 2 == 0), "e")
    if heart:
        away = abs(easel.xs - width / 2 + 0.5) // 2 + abs(easel.ys - height / 2 + 0.5) // 1
        for step, key in enumerate(heart):
            easel.fill(away == step, key)
    return easel.art


def runner(length: int, width: int, tones: str) -> Sprite:
    edge, body, light, gold = list(tones)
    easel = Easel(length, width)
    easel.fill((easel.ys % 2 == 1) & (easel.ys > 1) & (easel.ys < width - 2), "m")
    for inset, key in enumerate((edge, body, gold, edge, body)):
        easel.rect(2 + inset, 1 + inset, length - 4 - 2 * inset, width - 2 - 2 * inset, key)
    away = abs(easel.xs % 16 - 7.5) + abs(easel.ys - width / 2 + 0.5)
    field = easel.box(8, 6, length - 16, width - 12)
    easel.fill(field & (away == 5), light)
    easel.fill(field & (away == 1), gold)
    return easel.art


def doormat() -> Sprite:
    easel = Easel(22, 16)
    easel.block(1, 4, 20, 9, "ilmm")
    easel.fill(easel.box(3, 6, 16, 5) & ((easel.xs + easel.ys) % 2 == 0), "k")
    return easel.art


def props() -> dict[str, Entry]:
    sheets = frames("rooms/sheet")
    strewn = placed(32, 32, (sheets[0], 1, 5), (sheets[1], 19, 1), (sheets[1][:, ::-1], 14, 18))
    return {
        "flat_rug_red": prop(oval(80, 48, "aqqep**pqqqqqrq", "erppqr")),
        "flat_rug_green": prop(oval(64, 32, "12332m22332")),
        "flat_rug_rag": prop(oval(32, 16, "ACKrK")),
        "flat_rug_rush": prop(oval(48, 32, "2343n4n344n4")),
        "flat_rug_blue": prop(oval(48, 32, "ABBKBCCBBAB")),
        "flat_runner_red": prop(runner(192, 22, "pqre")),
        "flat_runner_blue": prop(runner(80, 26, "ABCf").T),
        "flat_carpet_red": prop(placed(84, 56, (runner(84, 48, "pqre"), 0, 0))),
        "flat_doormat": prop(doormat()),
        "flat_papers": prop(strewn),
        "flat_open_book": prop(placed(16, 16, (small("open_book"), 1, 4))),
    }
