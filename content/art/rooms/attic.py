"""Alf's attic and the corridor outside it."""

from art.easel import Easel
from art.entry import Entry
from art.grid import frames, grid
from art.pixels import Sprite, placed
from art.rooms.parts import (
    BEATS,
    DARK_OAK,
    OAK,
    PALE_OAK,
    grounded,
    hung,
    prop,
    small,
    spines,
    table,
)


def gable() -> Sprite:
    """The roof's slopes, laid over a wall eight tiles wide and three high."""
    easel = Easel(140, 64)
    easel.fill(easel.both("0,0! 50,0! 50,12! 0,50!"), "#")
    easel.fill(easel.both("6,52! 52,16! 70,16! 70,19! 53,19! 6,55!"), "j")
    easel.form(easel.both("1,48! 48,10! 70,10! 70,16! 51,16! 1,56!"), OAK, 1)
    for x, y in ((0, 48), (47, 10), (87, 10), (134, 48)):
        easel.block(x, y, 6, 6, OAK)
        easel.rect(x + 2, y + 2, 2, 2, "c")
    easel.block(29, 39, 12, 9, PALE_OAK)
    easel.rect(31, 41, 8, 5, "E")
    easel.fill("31,46! 31,44 35,41 39,45 39,46!", "4")
    return easel.art


def open_window(beat: int) -> Sprite:
    easel, gust = Easel(64, 48), (0, 2, 3, 1)[beat]
    easel.block(20, 8, 24, 25, OAK)
    easel.rect(22, 10, 20, 22, "B")
    easel.rect(22, 19, 20, 13, "C")
    easel.fill("22,32! 22,25! 27,20! 32,25! 32,27! 37,22! 42,26! 42,32!", "A")
    easel.rect(29, 19, 2, 4, "A")
    for x, y in ((26, 26), (36, 28)):
        easel.rect(x, y, 2, 2, "y")
    easel.form("12,6! 21,9! 21,32! 12,36!", PALE_OAK, 1)
    easel.fill("14,10! 19,11! 19,20! 14,20!", "D")
    easel.fill("14,22! 19,22! 19,30! 14,32!", "D")
    easel.line("15,17 17,13 / 15,29 17,25", "F")
    easel.block(19, 33, 26, 1, "aeee")
    hem = f"{54 + gust},{19 - gust}! {52 + gust},{25 - gust} {47 + gust},{30 - gust}!"
    easel.form(f"37,7! 45,7! 47,15 {hem} 40,22 38,15", "GJKW", 1)
    easel.line(f"41,8 42,18 {47 + gust},{25 - gust}", "J")
    easel.block(19, 6, 28, 1, DARK_OAK)
    return easel.art


def desk(beat: int) -> Sprite:
    easel = Easel(40, 36)
    table(easel, 2, 14, 35, 9, 7)
    easel.block(13, 25, 13, 2, "acdd")
    easel.rect(18, 25, 3, 1, "y")
    easel.stamp(grid("scenery/lamp")[:13], 2, 7)
    easel.stamp(small("sheet"), 14, 15)
    easel.rect(22, 15 - beat % 2, 3, 1 + beat % 2, "W")
    easel.block(31, 17, 3, 3, "#AAB")
    easel.line(f"32,16 {34 + beat // 2},10 / 33,15 {35 + beat // 2},11", "W")
    return grounded(easel.art, "b")


def low_shelf() -> Sprite:
    easel = Easel(18, 28)
    easel.block(1, 6, 14, 19, OAK)
    easel.block(1, 4, 14, 3, PALE_OAK)
    for y in (9, 17):
        easel.rect(2, y, 12, 7, "a")
        spines(easel, 2, 14, y + 7, y)
    return grounded(easel.art, "b")


def trunk() -> Sprite:
    easel = Easel(30, 20)
    easel.block(2, 3, 24, 14, "1234")
    easel.rect(3, 4, 22, 4, "4")
    easel.rect(2, 10, 24, 1, "1")
    for x in (5, 20):
        easel.block(x, 3, 2, 14, "bdde")
    easel.block(13, 9, 2, 3, "awyz")
    easel.rect(9, 5, 4, 2, "K")
    return grounded(easel.art, "b")


def console() -> Sprite:
    easel = Easel(32, 36)
    table(easel, 3, 18, 25, 6, 6)
    easel.rect(8, 19, 10, 7, "K")
    easel.stamp(small("vase"), 7, 7)
    easel.block(20, 20, 5, 2, "aqrs")
    return grounded(easel.art, "b")


def props() -> dict[str, Entry]:
    lamp = small("sconce")
    flicker = [hung(frame, 6) for frame in frames("rooms/sconce")]
    pictures = {"wuning": "painting_3", "sea": "painting_4"}
    return {
        "attic_gable": prop(gable()),
        "attic_window": prop(*map(open_window, BEATS)),
        "attic_desk": prop(*map(desk, BEATS)),
        "attic_shelf": prop(low_shelf()),
        "attic_trunk": prop(trunk()),
        "house_console": prop(console()),
        "house_sconce": prop(*flicker, hung(lamp, 6)),
        "house_pail": prop(*frames("rooms/pail"), shadow=6),
        "house_laundry": prop(small("laundry"), shadow=7),
        "house_fern": prop(placed(16, 19, (grid("scenery/fern"), 0, 0)), shadow=5),
        **{
            f"picture_{name}": prop(hung(grid(f"paintings/{piece}"), 4))
            for name, piece in pictures.items()
        },
    }
