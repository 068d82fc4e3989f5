"""The three open-air shops, stocked with the sprites of what they sell."""

from art.building import materials as m
from art.building.fittings import smoking
from art.building.materials import masonry
from art.building.roofs import awning, roof
from art.building.site import Site
from art.easel import Easel
from art.grid import frames, grid
from art.pixels import Sprite, outlined, parse, recolour


def booth(tones: str, winter: bool) -> Site:
    easel = Site(84, 58, winter)
    easel.rect(4, 14, 76, 38, "c")
    easel.fill(easel.keyed("c") & (easel.xs % 6 == 0), "b")
    for x in (3, 78):
        easel.block(x, 12, 3, 45, m.PINE)
    awning(easel, 4, 1, 76, 9, tones)
    awning(easel, 0, 8, 84, 10, tones)
    return easel


def grocer(winter: bool) -> Sprite:
    easel = booth("345", winter)
    for index, name in enumerate(("carrot", "wheat", "eggplant", "cucumber", "wheat")):
        easel.stamp(grid(f"items/{name}"), 6 + index * 14, 21)
    for index, name in enumerate(("tomato", "cabbage", "apple", "pumpkin")):
        x = 6 + index * 18
        easel.stamp(grid(f"items/{name}"), x + 1, 34)
        easel.block(x + 1, 47, 16, 10, m.PINE)
        easel.rect(x + 1, 52, 16, 1, "c")
        easel.block(x + 6, 49, 6, 4, "bKWW")
        easel.rect(x + 7, 50, 3, 1, "H")
    return outlined(easel.art)


def joiner(stock: dict[str, Sprite], winter: bool) -> Sprite:
    easel = booth("qrs", winter)
    for name, x in (("painting_4", 19), ("painting_7", 58)):
        easel.stamp(stock[f"item.{name}"], x, 22)
    for name, x in (("clock", 7), ("closet_2", 33), ("sofa_1", 54)):
        piece = stock[f"furniture.{name}"]
        easel.stamp(piece, x, 58 - piece.shape[0])
    return outlined(easel.art)


def forge(winter: bool) -> list[Sprite]:
    easel = Site(102, 94, winter)
    masonry(easel, easel.box(4, 50, 94, 42), "#GHH", 2)
    for x in (44, 95):
        easel.block(x, 50, 4, 43, "acde")
    easel.rect(49, 62, 45, 2, "d")
    for index, name in enumerate(("sword", "axe", "hoe")):
        easel.stamp(grid(f"items/{name}"), 49 + index * 15, 59)
    easel.block(50, 82, 28, 3, m.PINE)
    for x in (52, 73):
        easel.block(x, 86, 3, 7, m.OAK)
    easel.stamp(grid("items/sprinkler"), 79, 78)
    for x in (53, 61, 69):
        easel.block(x, 79, 6, 2, "GIJW")
    roof(easel, 0, 102, 26, 53, "#GHIJ", 6)
    stack = easel.area("16,16! 32,16! 33,48! 43,64! 43,94! 5,94! 5,64! 15,48!")
    easel.shade(easel.box(30, 26, 8, 27))
    easel.form(stack, "pppp")
    masonry(easel, stack, "bqrs", 1, 4)
    easel.shade(stack & (easel.xs > 29) & ((easel.ys < 52) | (easel.xs > 38)))
    easel.block(14, 15, 20, 3, m.PALE)
    easel.form(easel.oval(24, 75, 14, 10) | easel.box(10, 75, 28, 10), m.PALE, 1)
    easel.fill(easel.oval(24, 76, 11, 8) | easel.box(13, 76, 22, 9), "a")
    easel.fill(easel.oval(24, 84, 10, 9) & (easel.ys < 85), "p")
    easel.block(8, 85, 32, 3, m.PALE)
    easel.stamp(outlined(parse("KJ..JI K....I J....I J....H JI..IH .IIHH.")), 20, 53)
    found = smoking(outlined(easel.art), 25, 15)
    for frame, art in enumerate(found):
        easel.art = art
        for x, lag in ((15, 0), (25, 2), (20, 1)):
            easel.stamp(frames("town/fire")[(frame + lag) % 4], x, 79 - (lag == 1))
    return found


def crate(fruit: str = "") -> Sprite:
    """Shut, or heaped with fruit of three tones."""
    easel = Easel(16, 20)
    easel.block(1, 4, 14, 6, "beff")
    easel.block(1, 10, 14, 9, "bcde")
    easel.line("3,17 12,11", "f")
    easel.line("3,6 12,6", "e")
    if fruit:
        one = recolour(parse(".pp. psrp prqp .pp."), "qrs", fruit)
        for x, y in (
            (3, 2),
            (6, 1),
            (9, 2),
            (1, 5),
            (4, 4),
            (8, 4),
            (11, 5),
            (3, 7),
            (6, 6),
            (9, 7),
        ):
            easel.stamp(one, x, y)
    return easel.art


def woodpile() -> Sprite:
    easel = Easel(32, 22)
    for row in range(3):
        for x in range(4 + row * 3, 30 - row * 3, 6):
            easel.form(easel.oval(x, 15 - row * 5, 3, 3), "abcd", 1)
            easel.form(easel.oval(x, 18 - row * 5, 3, 3), "befg", 1)
            easel.rect(x - 1, 17 - row * 5, 2, 2, "d")
    return easel.art


def rug() -> Sprite:
    easel = Easel(76, 28, "K")
    easel.fill(easel.ys % 2 == 0, "\0")
    for inset, key in ((0, "A"), (1, "B"), (3, "f"), (4, "C")):
        easel.rect(2 + inset, inset, 72 - 2 * inset, 28 - 2 * inset, key)
    diamond = abs((easel.xs - 6) % 16 - 7.5) + abs(easel.ys - 13.5)
    easel.fill(easel.keyed("C") & (diamond == 7), "B")
    easel.fill(easel.keyed("C") & (diamond < 3), "g")
    return easel.art
