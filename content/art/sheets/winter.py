"""Winter: snow on the ground, the trees and all that is left outside."""

from dataclasses import replace

from art.entry import Entry, still, variants
from art.pixels import Sprite, blank, parse, recolour
from art.seasons import (
    BROADLEAVES,
    CHERRY,
    IVIED,
    LEAF,
    MAPLE,
    MIXED_WOODS,
    TURF,
    capped,
    original,
    swap,
    turned,
)

FROSTED, LADEN, SNOW = "GHLMNOOO", "123MNOOO", "GHLMNOOO"
CAPPED = """
    coast_stone crag water_butt creel old_anchor leaning_scarecrow rusty_barrow coast_logs
    driftwood village_stall village_sign fish_crate coast_bench broken_fence
    skiff_ashore road_shrine road_signpost road_milestone
    road_log road_boulder road_rock road_cart town_grocery town_joinery town_notices town_bench
    town_balustrade town_crate town_woodpile town_parasol town_barrel town_rail_end
    quay_lamp town_lamp town_bollard town_anvil town_sack town_fruit fruit_crate sandcastle
    sea_crag fish_rack drying_nets
"""
PLANTS = """
    marram pond_reeds road_reeds town_cypress cabbage_bed pumpkin_bed tomato_bed
"""
FLOWER_BEDS = "town_planter town_flowers town_urn town_flower_cart"
PETALS = "PQRXYrsxyzW"
GONE = "coast_blooms coast_sunflower road_flowers road_butterfly flat_pond_lily flat_road_lily"
STUMPS = ("stump.small", "stump.medium", "stump.large")
DRIFTS = ("...OOO.... .OOOOOON.. NNNNNNNMMM", "......c... ..c..c.... ...cNcN... ..NMMMMN..")


def props(names: str) -> list[str]:
    return [f"prop.{name}" for name in names.split()]


def crown(sprite: Sprite, row: int) -> Sprite:
    return capped(recolour(sprite, LEAF, LADEN if row % 3 == 2 else FROSTED))


def buried(sprite: Sprite, row: int) -> Sprite:
    """Snow in place of the flowers."""
    return capped(recolour(sprite, LEAF + PETALS, "12LMNOOO" + "O" * len(PETALS)))


def withered(sprite: Sprite, row: int) -> Sprite:
    """A wall with snow on its top and frost on its ivy."""
    return capped(recolour(sprite, LEAF, "abLMNOOO"))


def frozen_fountain() -> Entry:
    """One frame only, so that the jets stand as icicles."""
    fountain = original("prop.town_fountain")
    return replace(fountain, rows=[[recolour(fountain.rows[0][0], "CDEFKWz", "LMFONON")]])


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
        **turned("winter", [*props(CAPPED), *STUMPS], capped),
        **turned("winter", props(FLOWER_BEDS), buried),
        **turned("winter", IVIED, withered),
        **turned("winter", ["prop.flat_town_mosaic"], swap("tuknJI", "MNLONM")),
        **turned("winter", ["ground.planks"], swap("fe", "ON")),
        "prop.town_fountain@winter": frozen_fountain(),
        "fx.leaf@winter": original("fx.snow"),
        **{f"{name}@winter": still(parse(DRIFTS[1]), (5, 3)) for name in props(GONE)[:3]},
        **{f"{name}@winter": bare for name in props(GONE)[3:]},
        **{f"decal.{name}@winter": drifts for name in ("flower", "scuff")},
        **{f"decal.{name}@winter": bare for name in ("daisies", "clover", "mushroom")},
    }
