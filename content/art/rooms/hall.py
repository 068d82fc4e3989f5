"""Wuning's hall and kitchen."""

from art.easel import Easel
from art.entry import Entry, variants
from art.grid import frames, grid
from art.pixels import Sprite
from art.rooms.parts import (
    BEATS,
    DARK_OAK,
    IRON,
    OAK,
    PALE_OAK,
    flames,
    grounded,
    masonry,
    pile,
    prop,
    small,
    spines,
    table,
)


def dresser() -> Sprite:
    easel = Easel(52, 50)
    easel.block(5, 4, 42, 28, OAK)
    easel.rect(7, 6, 38, 26, "b")
    easel.fill(easel.box(7, 6, 38, 26) & (easel.xs % 5 == 0), "a")
    easel.block(3, 2, 46, 2, PALE_OAK)
    plates = frames("rooms/plate")
    for row, y in enumerate((6, 16)):
        for column in range(4):
            easel.stamp(plates[(row + column) % 2], 9 + column * 9, y)
        easel.block(6, y + 8, 40, 1, "aeee")
    easel.block(4, 35, 44, 12, OAK)
    easel.block(3, 31, 46, 4, PALE_OAK)
    easel.stamp(grid("scenery/teapot"), 7, 25)
    for x in (24, 31, 38):
        easel.stamp(grid("scenery/cup"), x, 28)
    for x in (7, 21, 35):
        easel.block(x, 38, 10, 7, "bdde")
        easel.rect(x + 7, 41, 1, 2, "z")
    return grounded(easel.art, "b")


def fireplace(beat: int) -> Sprite:
    easel = Easel(48, 50)
    masonry(easel, 8, 2, 32, 18)
    masonry(easel, 3, 20, 42, 24)
    easel.block(2, 43, 44, 5, "GIJK")
    easel.fill(easel.box(2, 44, 44, 4) & (easel.xs % 11 == 2), "I")
    mouth = easel.form("12,44! 12,28 18,25 30,25 36,28 36,44!", "G#aa", 1)
    easel.tint(mouth & easel.oval(24, 42, 11, 10 + beat % 2), "a", "p")
    flames(easel, 17, 42, 5, beat, 11)
    easel.form(easel.tube("16,42 31,41", 1.4, 1.4), DARK_OAK, 1)
    easel.rect(19 + beat * 2, 41, 2, 1, "x")
    easel.rect(18 + beat * 7 % 12, 30 - beat % 3, 1, 1, "y")
    easel.tint(easel.oval(24, 44, 13, 3), "JKI", "ggf")
    easel.rect(23, 25, 1, 3, "H")
    easel.stamp(small("kettle"), 19, 26)
    easel.block(1, 18, 46, 3, PALE_OAK)
    easel.stamp(small("pan"), 20, 3)
    for x, jar in zip((4, 11, 35), frames("rooms/jar"), strict=True):
        easel.stamp(jar, x, 11)
    return easel.art


def sink() -> Sprite:
    easel = Easel(34, 28)
    easel.block(1, 13, 31, 12, OAK)
    easel.block(3, 16, 14, 8, "aBCD")
    easel.fill(easel.box(3, 16, 14, 8) & (easel.xs % 3 == 2), "B")
    easel.block(21, 16, 8, 7, "bdde")
    easel.rect(22, 19, 1, 2, "z")
    easel.block(1, 6, 31, 8, PALE_OAK)
    easel.block(4, 7, 12, 5, "GJWW")
    easel.rect(5, 8, 10, 3, "D")
    easel.line("6,9 7,9 / 11,8 13,8", "F")
    easel.stamp(small("loaf"), 19, 5)
    return grounded(easel.art, "j")


def supper(beat: int) -> Sprite:
    easel = Easel(52, 36)
    table(easel, 3, 5, 45, 19, 7)
    easel.block(12, 5, 27, 24, "iKWW")
    cloth = easel.box(12, 5, 27, 24)
    across, down = (easel.xs // 3) % 2 == 0, (easel.ys - 5) // 3 % 2 == 0
    easel.fill(cloth & (across | down), "v")
    easel.fill(cloth & across & down, "s")
    easel.tint(cloth & (easel.ys > 24), "vsWK", "urKJ")
    easel.stamp(small("stew"), 19, 8)
    for x in (4, 38):
        easel.stamp(small("bowl"), x, 12)
    for index, x in enumerate((23, 28)):
        lift = (beat + index * 2) % 4
        easel.line(f"{x},{8 - lift} {x + 1 - lift % 2 * 2},{6 - lift} {x},{4 - lift}", "W")
    return grounded(easel.art, "b")


def bookcase() -> Sprite:
    easel = Easel(36, 46)
    easel.block(3, 8, 29, 35, OAK)
    easel.block(2, 6, 31, 3, PALE_OAK)
    for y in (11, 21, 31):
        easel.rect(5, y, 25, 9, "a")
        spines(easel, 5, 30 - (y == 21) * 8, y + 9, y)
        easel.rect(4, y + 9, 27, 1, "e")
    easel.form(easel.tube("26,28 23,24", 1.2, 1.2), "aqrs", 1)
    pile(easel, 18, 9, 1, 2)
    return grounded(easel.art, "b")


def stack(seed: int) -> Sprite:
    easel = Easel(18, 26)
    pile(easel, 3, 24, 2 + seed % 4, seed)
    return grounded(easel.art, "b", 8)


def loose_page(beat: int) -> Sprite:
    easel = Easel(34, 30)
    pile(easel, 3, 23, 4, 1)
    pile(easel, 17, 26, 2, 4)
    easel.form("13,20! 16,7! 27,9! 24,22!", "iKWW", 1)
    easel.line("18,10 24,11 / 17,13 23,14 / 17,16 20,16", "I")
    pile(easel, 9, 28, 2, 5)
    easel.art = grounded(easel.art, "b", 8)
    easel.stamp(frames("rooms/glint")[beat], 23, 3)
    return easel.art


def chopping_table() -> Sprite:
    easel = Easel(18, 38)
    table(easel, 1, 4, 14, 23, 5)
    easel.stamp(small("greens"), 2, 3)
    easel.block(4, 16, 8, 8, "cfgg")
    easel.line("6,18 6,21 / 8,19 8,19 / 8,21 8,21", "x")
    easel.block(10, 17, 1, 5, IRON)
    return grounded(easel.art, "j")


def armchair() -> Sprite:
    easel = Easel(26, 30)
    for x in (4, 19):
        easel.block(x, 24, 2, 3, OAK)
    easel.form("3,20! 3,4 8,1 17,1 22,4 22,20!", "1234")
    easel.line("8,9 8,9 / 12,11 12,11 / 16,9 16,9", "2")
    easel.form("8,2! 17,2! 12.5,8!", "2KWW", 1)
    easel.block(5, 21, 15, 4, "1223")
    easel.block(6, 16, 13, 5, "1345")
    for x in (1, 19):
        easel.form(easel.tube(f"{x + 2.5},14 {x + 2.5},22", 2.5, 2.2), "1234", 1)
    easel.form("12,12! 18,11! 18,18! 12,18!", "wxyz", 1)
    return grounded(easel.art, "b", 6)


def props() -> dict[str, Entry]:
    return {
        "hall_dresser": prop(dresser()),
        "hall_fireplace": prop(*map(fireplace, BEATS)),
        "hall_armchair": prop(armchair()),
        "hall_sink": prop(sink()),
        "hall_supper": prop(*map(supper, BEATS)),
        "hall_bookcase": prop(bookcase()),
        "hall_worktop": prop(chopping_table()),
        "hall_books": variants([stack(seed) for seed in range(6)], (9, 24)),
        "hall_cat": prop(*(frames("rooms/cat")[beat // 2] for beat in BEATS), shadow=8),
        "hall_umbrellas": prop(small("umbrellas"), shadow=5),
        "hall_flour": prop(small("sack"), shadow=7),
        "house_stool": prop(small("stool"), shadow=6),
        "loose_page": prop(*map(loose_page, range(6))),
    }
