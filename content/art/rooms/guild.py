"""The inside of the Adventurers' Guild."""

from art.easel import Easel
from art.entry import Entry
from art.grid import frames
from art.pixels import Sprite
from art.rooms.parts import (
    BEATS,
    DARK_OAK,
    IRON,
    OAK,
    PALE_OAK,
    PAPER,
    flames,
    grounded,
    hung,
    prop,
    small,
    spines,
    table,
)

NOTICES = (
    (5, 8, 8, 11),
    (16, 7, 9, 8),
    (28, 9, 7, 12),
    (37, 7, 6, 8),
    (17, 18, 8, 6),
    (38, 18, 5, 6),
)


def notice_board() -> Sprite:
    easel = Easel(48, 32)
    easel.block(1, 4, 46, 23, PALE_OAK)
    easel.block(3, 6, 42, 19, "bccc")
    for index, (x, y, width, height) in enumerate(NOTICES):
        easel.block(x, y, width, height, (PAPER, "bfgg", "bmnn")[index % 3])
        for row in range(y + 3, y + height - 1, 2):
            easel.rect(x + 1, row, width - 2 - row % 3, 1, "k")
        easel.rect(x + width // 2, y, 1, 1, "rB"[index % 2])
    easel.rect(6, 10, 6, 6, "W")
    easel.fill(easel.oval(9, 14, 3, 3) & (easel.ys < 15), "4")
    easel.line("8,13 8,13 / 10,13 10,13", "1")
    easel.rect(32, 18, 2, 2, "r")
    easel.block(0, 2, 48, 2, OAK)
    return easel.art


def banner() -> Sprite:
    easel = Easel(16, 32)
    easel.form("3,3! 13,3! 13,27! 8,23! 3,27!", "pqqr", 1)
    easel.rect(3, 5, 10, 1, "y")
    easel.stamp(small("compass"), 4, 9)
    easel.block(1, 2, 14, 1, "aeee")
    return easel.art


def counter() -> Sprite:
    easel = Easel(68, 32)
    easel.block(3, 17, 61, 12, OAK)
    for x in range(6, 60, 15):
        easel.block(x, 21, 10, 6, "bccd")
    easel.block(2, 9, 63, 9, PALE_OAK)
    easel.rect(2, 16, 63, 1, "f")
    easel.block(22, 10, 22, 16, "pqqr")
    easel.rect(22, 24, 22, 1, "y")
    easel.stamp(small("open_book"), 26, 8)
    easel.stamp(small("bell"), 50, 7)
    easel.stamp(small("coins"), 7, 7)
    return grounded(easel.art, "i")


def stores() -> Sprite:
    easel = Easel(64, 32)
    easel.block(2, 4, 60, 26, OAK)
    for y in (6, 17):
        easel.rect(4, y, 56, 10, "a")
        easel.rect(3, y + 10, 58, 1, "e")
    spines(easel, 4, 30, 16, 3)
    spines(easel, 40, 60, 27, 8)
    for index in range(4):
        easel.stamp(frames("rooms/potion")[index % 3], 32 + index * 7, 8)
    for x, y in ((7, 25), (12, 25), (17, 25), (9.5, 21), (14.5, 21)):
        easel.form(easel.oval(x, y, 2, 2), "jnWW", 1)
    for x, jar in zip((22, 30), frames("rooms/jar"), strict=False):
        easel.stamp(jar, x, 19)
    return easel.art


def weapon_rack() -> Sprite:
    easel = Easel(34, 36)
    for x in (2, 28):
        easel.block(x, 12, 3, 21, OAK)
    easel.block(2, 16, 29, 2, OAK)
    easel.block(2, 28, 29, 4, OAK)
    for x, name in ((4, "spear"), (11, "sword"), (19, "axe")):
        weapon = small(name)
        easel.stamp(weapon, x, 30 - len(weapon))
    return grounded(easel.art, "i", 8)


def map_table(beat: int) -> Sprite:
    easel = Easel(68, 42)
    table(easel, 2, 4, 63, 27, 6)
    easel.block(7, 6, 53, 23, "cmnn")
    easel.rect(9, 8, 49, 19, "D")
    land = easel.area("9,8! 42,8! 45,13 35,15 38,21 28,23 24,27! 9,27!")
    easel.form(land, "E567", 1)
    easel.form(easel.oval(51, 21, 3.5, 2.5), "E567", 1)
    for x, y in ((12, 15), (17, 13), (22, 15)):
        easel.fill(f"{x - 3},{y}! {x + 0.5},{y - 5}! {x + 4},{y}!", "H")
        easel.rect(x, y - 4, 1, 2, "W")
    for x, y in ((12, 22), (16, 24), (20, 22), (31, 10), (35, 11)):
        easel.fill(easel.oval(x, y, 1.8, 1.5), "3")
    easel.fill(easel.trace("16,18 26,19 27,14 34,19 48,21") & (easel.xs % 3 > 0), "q")
    easel.line("48,12 50,11 52,12 / 40,25 43,24", "F")
    for x, y, key in ((26, 14, "r"), (51, 21, "y")):
        easel.rect(x, y - 6, 1, 6, "a")
        easel.rect(x + 1, y - 6, 3, 3, key)
    for x in (6, 59):
        easel.block(x, 5, 2, 25, "cmWW")
    easel.block(54, 4, 2, 5, "iKWW")
    easel.rect(54 + beat // 2, 0 + beat % 2, 1, 2, "y")
    easel.rect(54, 2, 2, 1, "z")
    return grounded(easel.art, "i")


def brazier(beat: int) -> Sprite:
    easel = Easel(16, 30)
    easel.form(easel.both(easel.tube("7,19 3,27", 0.9, 0.9)), IRON, 1)
    easel.form("2,15! 14,15! 12,21 4,21", IRON, 1)
    flames(easel, 5, 16, 3, beat, 10)
    easel.rect(2, 16, 12, 1, "e")
    return easel.art


def ale_table() -> Sprite:
    easel = Easel(36, 26)
    table(easel, 2, 4, 31, 12, 5)
    for x, y in ((4, 2), (24, 6)):
        easel.stamp(small("tankard"), x, y)
    easel.stamp(small("loaf"), 12, 7)
    return grounded(easel.art, "i")


def cask() -> Sprite:
    easel = Easel(16, 22)
    body = easel.form("3,4! 13,4! 16,12 13,20! 3,20! 0,12", OAK)
    easel.fill(body & (easel.xs % 4 == 2), "c")
    easel.fill(body & ((easel.ys == 9) | (easel.ys == 16)), "I")
    easel.form(easel.oval(8, 4.5, 5, 2.5), "bdef", 1)
    return easel.art


def skull() -> Sprite:
    easel = Easel(36, 36)
    easel.block(4, 25, 27, 8, DARK_OAK)
    easel.block(3, 19, 29, 7, "pqqr")
    easel.block(14, 29, 7, 2, "awyz")
    bone = "GJKW"
    easel.form(easel.tube("22,11 26,8 26,2", 2, 0.6), "hlmn", 1)
    easel.form("7,20! 22,18! 27,17 25,23 8,23!", bone, 1)
    easel.form("4,17! 4,12 13,12 17,7 27,8 29,16 24,19 19,17!", bone)
    easel.form(easel.tube("26,11 32,10 33,4", 2, 0.6), "hlmn", 1)
    easel.fill("17,13! 19,10! 23,11! 22,14!", "G")
    easel.rect(6, 14, 2, 1, "G")
    for x in (6, 10, 14):
        easel.rect(x, 17, 1, 3, "W")
    return grounded(easel.art, "i", 8)


def packs() -> Sprite:
    easel = Easel(32, 24)
    easel.form("3,21! 2,9 5,6 14,6 17,9 16,21!", "1234")
    easel.form("3,7! 16,7! 15,14 4,14", OAK, 1)
    easel.block(9, 12, 1, 3, "ayyz")
    easel.form(easel.tube("4,4 15,4", 2.5, 2.5), "pqrs", 1)
    easel.line("6,2 6,6 / 13,2 13,6", "b")
    for y in (18, 16, 14):
        easel.form(easel.oval(23, y, 5.5, 3), "ilmn", 1)
    easel.fill(easel.oval(23, 14, 2.5, 1.2), "i")
    return grounded(easel.art, "i")


def props() -> dict[str, Entry]:
    return {
        "guild_notices": prop(notice_board()),
        "guild_hanging": prop(banner()),
        "guild_packs": prop(packs()),
        "guild_counter": prop(counter()),
        "guild_stores": prop(stores()),
        "guild_arms": prop(weapon_rack()),
        "guild_map": prop(*map(map_table, BEATS)),
        "guild_brazier": prop(*map(brazier, BEATS), shadow=6),
        "guild_table": prop(ale_table()),
        "guild_cask": prop(cask(), shadow=7),
        "guild_skull": prop(skull()),
        "guild_antlers": prop(hung(small("antlers"), 2)),
        "guild_armour": prop(small("armour"), shadow=7),
        "guild_slime": prop(*(frames("rooms/slime")[beat // 2] for beat in BEATS), shadow=6),
    }
