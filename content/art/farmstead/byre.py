"""What stands in the coop and the barn."""

from random import Random

from art.easel import Easel
from art.entry import Entry
from art.farmstead.buildings import part
from art.farmstead.shell import STALKS
from art.farmstead.yard import straw
from art.grid import frames, grid
from art.pixels import Sprite, parse, placed, recolour, shift
from art.rooms.openings import glass, way_out
from art.rooms.parts import OAK, PALE_OAK, grounded, hung, prop, small


def nest_boxes() -> Sprite:
    easel = Easel(66, 40)
    easel.block(2, 10, 62, 27, PALE_OAK)
    for row, y in enumerate((13, 25)):
        for column, x in enumerate(range(5, 60, 15)):
            hole = easel.area(f"{x},{y + 9}! {x},{y} {x + 11},{y} {x + 11},{y + 9}!")
            easel.fill(hole, "a")
            easel.fill(hole & (easel.ys > y + 3), "b")
            hay = ("y.........f fy..y..f.fe efyfeffyfed", ".f.......y. yf.f...yffe fefyefyfeed")
            easel.stamp(parse(hay[(row + column) % 2]), x, y + 6)
            easel.stamp(parse("y.f ..y"), x + 2 + (row + column * 2) % 5, y + 9)
        easel.rect(2, y + 10, 62, 1, "c")
    easel.block(1, 5, 64, 5, "pqrs")
    easel.fill(easel.box(1, 6, 64, 4) & (easel.xs % 8 == 0), "q")
    return grounded(easel.art, "k")


def roost() -> Sprite:
    easel = Easel(34, 36)
    for top, foot in ((7, 3), (25, 29)):
        easel.form(easel.tube(f"{top},5 {foot},32", 1.3, 1.3), OAK, 1)
    for y, reach in ((10, 12), (18, 13), (26, 15)):
        easel.block(16 - reach, y, 2 * reach, 2, "aefg")
    easel.stamp(frames("island_buildings/feather")[0], 17, 14)
    return grounded(easel.art, "k", 6)


def window() -> Sprite:
    easel = Easel(24, 32)
    easel.block(3, 6, 18, 12, "adef")
    glass(easel, 5, 7, 14, 10)
    easel.block(2, 18, 20, 1, "afff")
    return easel.art


def lantern(flame: Sprite) -> Sprite:
    return placed(8, 32, (parse("aa aa aa aa aa aa"), 3, 0), (flame, 0, 6))


def slate() -> Sprite:
    easel = Easel(18, 32)
    easel.block(2, 7, 14, 12, PALE_OAK)
    easel.rect(3, 8, 12, 10, "2")
    easel.stamp(
        parse("K.K.K..KK. K.K.K.K..K K.K.K.K..K .......KK. KKK.KK.... .......... KK.KKKK..."), 4, 9
    )
    return easel.art


def sacks() -> Sprite:
    spilt = parse("..zy.. .yzyx. zyyxyx")
    sack = small("sack")
    return grounded(placed(22, 24, (sack, 6, 1), (sack, 0, 8), (spilt, 13, 19)), "k")


def bale(easel: Easel, x: int, y: int) -> None:
    easel.form(easel.box(x, y + 1, 20, 10) | easel.box(x + 1, y, 18, 12), "cefy", 2)
    easel.rect(x + 1, y, 18, 4, "g")
    easel.stamp(parse(".ff....zz...ff....f. ....zz....f....zz..."), x, y + 1)
    for row, stalks in enumerate((".ee..zzz..e..zz", "..zz...ee.yy....ee", ".e..ee..eee..e..dd")):
        easel.stamp(parse(stalks), x, y + 5 + 2 * row)
    for twine in (4, 15):
        easel.rect(x + twine, y, 1, 4, "e")
        easel.rect(x + twine, y + 4, 1, 8, "d")
    for across, down in ((-2, 3), (19, 6), (-2, 9), (8, -2), (18, 0)):
        easel.stamp(parse("zg. ..f" if across < 0 else "..z gf."), x + across, y + down)


def bales(*spots: tuple[int, int]) -> Sprite:
    """Each spot is from the left, and up from the floor."""
    easel = Easel(max(x for x, _ in spots) + 24, 40)
    for x, up in spots:
        bale(easel, x + 1, 25 - up)
    return grounded(easel.art, "j")


def haystack() -> Sprite:
    easel = Easel(38, 40)
    straw(easel, easel.area("2,37! 3,22 14,9 24,13 34,24 35,37!"), 5)
    easel.stamp(part("pitchfork"), 21, 20)
    return grounded(easel.art, "j")


def stall() -> Sprite:
    """A partition two tiles deep, at a slant that shows its boards."""
    easel = Easel(18, 52)
    easel.block(11, 2, 3, 19, OAK)
    side = easel.form("5,32! 12,6! 13,6! 13,21! 6,48! 5,48!", "acdd", 0)
    easel.fill(side & (easel.xs % 3 == 0), "c")
    easel.form(easel.tube("5,32 12,7", 1.3, 1.3), "aefg", 1)
    easel.block(2, 31, 5, 18, OAK)
    easel.block(1, 29, 7, 3, "adfg")
    easel.stamp(parse(".J. J.I .H."), 3, 37)
    return grounded(easel.art, "j", 32)


def hay_rack() -> Sprite:
    easel = Easel(28, 32)
    straw(easel, easel.area("4,14! 4,8 12,6 23,8 23,14! 20,24! 7,24!"), 7)
    for x in range(4, 24, 4):
        easel.line(f"{x + 1},14 {x + 1 + (13 - x) * 0.3},24", "b")
    easel.block(2, 13, 24, 1, "addd")
    easel.block(6, 24, 16, 1, "accc")
    return easel.art


def post() -> Sprite:
    easel = Easel(28, 32)
    easel.form(easel.both(easel.tube("3,2 13,13", 1.4, 1.4)), OAK, 1)
    easel.block(12, 0, 4, 31, OAK)
    return easel.art


def bedding(width: int, height: int, tones: str) -> Sprite:
    """Loose straw that thins toward its edge. The first tone is its body."""
    easel, rng = Easel(width, height), Random(width)
    heap = easel.area(f"3,0 {width - 3},0 {width - 2},{height - 3} 2,{height - 2}")
    easel.fill(heap & shift(heap, 3, 1) & shift(heap, -3, -2), tones[0])
    spots = list(zip(easel.xs[heap].tolist(), easel.ys[heap].tolist(), strict=True))
    for x, y in rng.sample(spots, len(spots) // 9):
        easel.stamp(recolour(parse(rng.choice(STALKS)), "x", rng.choice(tones)), x - 2, y)
    return easel.art


def sunbeam(key: str) -> Sprite:
    """Four panes of daylight on the floor."""
    easel = Easel(36, 24)
    across = easel.xs - easel.ys // 3 - 4
    panes = (across >= 0) & (across < 22) & (across % 12 < 10) & (easel.ys % 11 < 9)
    easel.fill(panes & (easel.ys < 20), key)
    return easel.art


def grain() -> Sprite:
    easel, rng = Easel(32, 16), Random(3)
    for _ in range(22):
        easel.stamp(parse("z k"), 31 - int(rng.random() ** 2 * 28), rng.randint(3, 13))
    return easel.art


def props() -> dict[str, Entry]:
    churn = part("churn")
    return {
        "coop_nests": prop(nest_boxes()),
        "coop_roost": prop(roost()),
        "coop_slate": prop(slate()),
        "coop_basket": prop(grounded(placed(16, 15, (part("egg_basket"), 0, 0)), "k")),
        "feed_sacks": prop(sacks()),
        "shed_butt": prop(grid("coast/barrel"), shadow=7),
        "shed_window": prop(window()),
        "shed_lantern": prop(*map(lantern, frames("island_buildings/lantern"))),
        "barn_bale": prop(bales((0, 0))),
        "barn_bales": prop(bales((0, 0), (21, 0), (11, 10))),
        "barn_haystack": prop(haystack()),
        "barn_stall": prop(stall()),
        "barn_rack": prop(hay_rack()),
        "barn_post": prop(post()),
        "barn_horseshoe": prop(hung(part("horseshoe"), 9)),
        "barn_churns": prop(grounded(placed(20, 24, (churn, 6, 1), (churn, 0, 8)), "j")),
        "flat_bedding": prop(bedding(34, 32, "mffnl")),
        "flat_loose_straw": prop(bedding(30, 14, "lmff")),
        "flat_nesting": prop(bedding(42, 22, "mffn")),
        "flat_grain": prop(grain()),
        "flat_sunbeam": prop(sunbeam("n")),
        "flat_sunbeam_barn": prop(sunbeam("l")),
        "coop_fount": prop(grounded(placed(16, 18, (part("fount"), 0, 0)), "k")),
        "way_out_red": prop(way_out("pqrs")),
    }
