"""Winter: snow on the ground, the trees, the roofs and all that is left outside."""

from art.glass import panes
from art.pixels import Sprite, blank, parse, recolour
from art.seasons import (
    BROADLEAVES,
    CHERRY,
    LEAF,
    MAPLE,
    MIXED_WOODS,
    TURF,
    capped,
    original,
    snowed_roof,
    swap,
    turned,
)
from art.sheet import Entry, still, variants

FROSTED, LADEN, SNOW = "GHLMNOOO", "123MNOOO", "GHLMNOOO"
# Each roof's colours, dark to light, and the row where its snow ends.
ROOFS = {
    "farm_cabin": ("pqrsu", 48),
    "cottage_thatched": ("cdefg", 48),
    "cottage_blue": ("ABCDE", 48),
    "cottage_red": ("GHIJK", 48),
    "village_store": ("qwxyz", 48),
    "net_loft": ("ABCD", 33),
    "lighthouse": ("pqrs", 14),
    "village_well": ("pqrsu", 11),
}
TOWN_ROOFS = ("wuning_house", "guild", "weaver", "lodging", "net_loft", "bakery", "fishmonger")
TONES = ("pqrsu", "ABCDE", "12345", "AGPQR", "bcdef", "GHIJK", "qwxyz")
CAPPED = """
    coast_stone crag water_butt creel old_anchor leaning_scarecrow rusty_barrow coast_logs
    driftwood village_stall village_sign fish_crate coast_bench broken_fence
    skiff_ashore road_wall road_shrine road_signpost road_milestone road_parapet road_arch
    road_log road_boulder road_rock road_cart town_grocery town_joinery town_notices town_bench
    town_balustrade town_crate town_woodpile town_parasol town_barrel town_wall town_wall_end
"""
PLANTS = """
    marram pond_reeds road_reeds town_planter town_flowers town_urn town_cypress cabbage_bed
    pumpkin_bed tomato_bed
"""
GONE = "coast_blooms coast_sunflower road_flowers road_butterfly flat_pond_lily flat_road_lily"
DRIFTS = ("...OOO.... .OOOOOON.. NNNNNNNMMM", "......c... ..c..c.... ...cNcN... ..NMMMMN..")


def props(names: str) -> list[str]:
    return [f"prop.{name}" for name in names.split()]


def commonest_tones(band: Sprite) -> str:
    return max(TONES, key=lambda tones: sum(int((band == ord(key)).sum()) for key in tones))


def roofs() -> dict[str, Entry]:
    eaves = {f"town_{name}": 52 for name in TOWN_ROOFS}
    eaves |= {"town_forge": 46, "town_clock_tower": 40, "road_ruin": 40}
    found: dict[str, Entry] = {}
    for name in (*ROOFS, *eaves):
        house = original(f"prop.{name}").rows[0][0]
        tones, eave = ROOFS.get(name) or (commonest_tones(house[: eaves[name]]), eaves[name])
        found |= turned("winter", props(name), snowed_roof(tones, eave, panes(house)))
    return found


def crown(sprite: Sprite, row: int) -> Sprite:
    return capped(recolour(sprite, LEAF, LADEN if row % 3 == 2 else FROSTED))


def sprites() -> dict[str, Entry]:
    drifts = variants([parse(DRIFTS[0]), parse(DRIFTS[0])[:, ::-1]], (5, 2))
    bare = still(blank(1, 1))
    return {
        **turned("winter", TURF, swap(LEAF, SNOW)),
        **turned("winter", ["ground.grass"], swap("567", "NOO")),
        **turned("winter", ["ground.lush"], swap("456", "MNO")),
        **turned("winter", ["ground.sand"], swap("47lmng", "NONNOO")),
        **turned("winter", ["ground.path"], swap("47klmn", "MOHIJK")),
        **turned("winter", ["ground.cobble"], swap(LEAF + "KW", SNOW + "NO")),
        **turned("winter", ["decal.tuft", "decal.meadow"], swap("3457", "LMlm")),
        **turned("winter", MIXED_WOODS, crown),
        **turned("winter", BROADLEAVES, swap(LEAF, FROSTED)),
        **turned("winter", ["prop.town_blossom"], swap(CHERRY, "GHLMNO")),
        **turned("winter", ["prop.road_maple"], swap(MAPLE, "GHLMNO")),
        **turned("winter", ["prop.flat_town_vista"], swap("345678", "LMNNOO")),
        **turned("winter", props(PLANTS), swap(LEAF, LADEN)),
        **turned("winter", ["brush"], swap(LEAF, "abcdlmOO")),
        **turned("winter", [*props(CAPPED), "stump.medium", "stump.large"], capped),
        **roofs(),
        "fx.leaf@winter": original("fx.snow"),
        **{f"{name}@winter": still(parse(DRIFTS[1]), (5, 3)) for name in props(GONE)[:3]},
        **{f"{name}@winter": bare for name in props(GONE)[3:]},
        **{f"decal.{name}@winter": drifts for name in ("flower", "scuff")},
        **{f"decal.{name}@winter": bare for name in ("daisies", "clover", "mushroom")},
    }
