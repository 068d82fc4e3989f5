"""Winter: bare trees, and snow on all that is left outside."""

from dataclasses import replace

from art.entry import Entry, single, still, variants, varied
from art.grid import frames, grid
from art.ground.ice import floe, frozen_in
from art.pixels import Sprite, blank, blit, recolour
from art.plants import greenery
from art.plants.bare import bare_tree
from art.seasons import LEAF, MIXED_WOODS, original, swap, turned
from art.snow import HEADROOM, capped
from art.town import street, terraces

LADEN, DRY = "123MNOOO", "bcdklmnn"
CAPPED = """
    coast_stone crag water_butt creel old_anchor leaning_scarecrow rusty_barrow coast_logs
    driftwood village_sign fish_crate coast_bench broken_fence skiff_ashore road_signpost
    road_milestone road_log road_boulder road_rock road_cart town_bench town_balustrade town_crate
    town_woodpile town_parasol town_barrel town_rail_end quay_lamp town_lamp town_bollard
    town_anvil town_sack sandcastle sea_crag gull_nest
"""
WILD_FLOWERS = "coast_blooms coast_sunflower road_flowers"


def props(names: str) -> list[str]:
    return [f"prop.{name}" for name in names.split()]


def leafless(sprite: Sprite, row: int) -> Sprite:
    """A bare tree as large as this one."""
    height, width = sprite.shape
    trunk, fork = ("big", 7) if width > 40 else ("small", 6) if width > 30 else ("thin", 4)
    return bare_tree(width, height, grid(f"trees/trunk_{trunk}")[fork:], row)


def birch(sprite: Sprite, row: int) -> Sprite:
    height, width = sprite.shape
    return bare_tree(width, height, grid("trees/trunk_birch")[4:], row, "GJKW")


def apple_tree(sprite: Sprite, row: int) -> Sprite:
    """It drops an apple every day of the year, so a few hang on."""
    art = leafless(sprite, row)
    for x, y in ((13, 27), (22, 15), (33, 20), (41, 29)):
        blit(art, recolour(grid("coast/apple"), "2", "p"), x, y)
    return art


def woods(sprite: Sprite, row: int) -> Sprite:
    return recolour(sprite, LEAF, LADEN) if row % 3 == 2 else leafless(sprite, row)


def under_snow(name: str) -> Entry:
    """Moss and weeds wither, and the sprite grows upward by its cap."""
    entry = original(name)
    withered = "GHMMNNOO" + "N" if name != "prop.skiff_ashore" else LEAF + "R"
    rows = [[capped(recolour(it, LEAF + "R", withered)) for it in row] for row in entry.rows]
    x, y = entry.anchor or (0, 0)
    return replace(entry, rows=rows, anchor=(x, y + HEADROOM))


def frozen_fountain() -> Entry:
    """One frame only, so that the jets stand as icicles."""
    fountain = original("prop.town_fountain")
    return replace(fountain, rows=[[recolour(fountain.rows[0][0], "CDEFKWz", "LMFONON")]])


def trees() -> dict[str, Entry]:
    """With no crown, each has half the shade at its foot."""
    bare = {
        **turned("winter", (it for it in MIXED_WOODS if it != "border.bush"), woods),
        **turned("winter", props("town_blossom road_maple"), leafless),
        **turned("winter", props("road_birch"), birch),
        **turned("winter", props("apple_tree"), apple_tree),
    }
    return {name: replace(entry, shadow=entry.shadow // 2) for name, entry in bare.items()}


def plants() -> dict[str, Entry]:
    stalks = varied(frames("winter/stalks"))
    reeds = frozen_in(recolour(grid("coast/reeds"), LEAF + "EF", DRY + "NO"))
    bushes = varied((recolour(greenery.bush(seed), LEAF, LADEN) for seed in range(3)), 11)
    cabbages = single(
        recolour(original("prop.cabbage_bed").rows[0][0], LEAF + "Wij", LADEN + "OMN")
    )
    return {
        **turned("winter", ["border.bush", "prop.town_cypress"], swap(LEAF, LADEN)),
        **turned("winter", ["brush"], swap(LEAF, "bbbcdMNO")),
        **turned("winter", props("marram"), swap(LEAF + "l", DRY + "N")),
        **{f"{name}@winter": bushes for name in props("town_shrub coast_shrub")},
        **{f"{name}@winter": stalks for name in props(WILD_FLOWERS)},
        **{f"{it}@winter": still(reeds, (10, 11)) for it in props("pond_reeds road_reeds")},
        **{f"{name}@winter": cabbages for name in props("cabbage_bed pumpkin_bed tomato_bed")},
        "prop.town_flowers@winter": single(recolour(greenery.flower_bed(None), LEAF, "LLMNOOOO")),
        "prop.town_planter@winter": single(evergreen(street.planter(None)), 7),
        "prop.town_urn@winter": single(evergreen(terraces.pier(None))),
    }


def evergreen(sprite: Sprite) -> Sprite:
    return recolour(sprite, "457", "3NO")


def sprites() -> dict[str, Entry]:
    floes = variants([floe(seed) for seed in range(5)], (20, 18))
    return {
        **trees(),
        **plants(),
        **{f"{it}@winter": under_snow(it) for it in props(CAPPED)},
        **{f"stump.{it}@winter": under_snow(f"stump.{it}") for it in ("small", "medium", "large")},
        **{f"{name}@winter": floes for name in props("flat_pond_lily flat_road_lily")},
        **turned("winter", ["prop.flat_town_vista"], swap("345678", "LMNNOO")),
        **turned("winter", ["prop.flat_town_mosaic"], swap("tuknJI", "MNLONM")),
        "prop.town_flower_cart@winter": single(capped(street.cart("hay")), 14),
        "prop.town_fountain@winter": frozen_fountain(),
        "prop.road_butterfly@winter": still(blank(1, 1)),
        "fx.leaf@winter": original("fx.snow"),
    }
