"""Plants in winter: bare broadleaves, laden evergreens, dry stalks, and no flowers."""

from dataclasses import replace

from art.coast.yard import vegetable_bed
from art.entry import Entry, single, still, varied
from art.grid import frames, grid
from art.ground.ice import frozen_in
from art.pixels import Sprite, blank, blit, recolour
from art.plants import greenery
from art.plants.bare import bare_tree
from art.seasons import LEAF, MIXED_WOODS, props, swap, turned
from art.sheet import draw
from art.town import street, terraces

LADEN, DRY = "123MNOOO", "bcdklmnn"
WILD_FLOWERS = "coast_blooms coast_sunflower road_flowers"


def leafless(sprite: Sprite, row: int) -> Sprite:
    """A bare tree as large as this one."""
    height, width = sprite.shape
    trunk, fork = ("big", 7) if width > 40 else ("small", 6) if width > 30 else ("thin", 4)
    return bare_tree(width, height, grid(f"trees/trunk_{trunk}")[fork:], row)


def birch(sprite: Sprite, row: int) -> Sprite:
    height, width = sprite.shape
    return bare_tree(width, height, grid("trees/trunk_birch")[4:], row, "GJKWH")


def apple_tree(sprite: Sprite, row: int) -> Sprite:
    """It drops an apple every day of the year, so a few hang on."""
    art = leafless(sprite, row)
    for x, y in ((13, 27), (22, 15), (33, 20), (41, 29)):
        blit(art, recolour(grid("coast/apple"), "2", "p"), x, y)
    return art


def woods(sprite: Sprite, row: int) -> Sprite:
    return recolour(sprite, LEAF, LADEN) if row % 3 == 2 else leafless(sprite, row)


def trees() -> dict[str, Entry]:
    """With no crown, each has half the shade at its foot."""
    bare = {
        **turned("winter", (it for it in MIXED_WOODS if it != "border.bush"), woods),
        **turned("winter", props("town_blossom road_maple"), leafless),
        **turned("winter", props("road_birch"), birch),
        **turned("winter", props("apple_tree"), apple_tree),
    }
    return {name: replace(entry, shadow=entry.shadow // 2) for name, entry in bare.items()}


def sprites() -> dict[str, Entry]:
    stalks = varied(frames("winter/stalks"))
    reeds = frozen_in(recolour(grid("coast/reeds"), LEAF + "EF", DRY + "NO"))
    bushes = varied((recolour(greenery.bush(seed), LEAF, "123LMNNO") for seed in range(3)), 11)
    cabbage = recolour(draw("crops")["crop.cabbage"].rows[0][-1], "78W", "NOO")
    beds = {"cabbage": cabbage, "pumpkin": blank(1, 1), "tomato": frames("winter/stalks")[0]}
    return {
        **trees(),
        **turned("winter", ["border.bush", "prop.town_cypress"], swap(LEAF, LADEN)),
        **turned("winter", ["brush"], swap(LEAF, "bbbcdMNO")),
        **turned("winter", props("marram"), swap(LEAF + "l", DRY + "N")),
        "prop.town_shrub@winter": bushes,
        **turned("winter", ["prop.coast_shrub"], swap(LEAF + "PQRDE", "123LMNNO" + "NOONO")),
        **{f"{name}@winter": stalks for name in props(WILD_FLOWERS)},
        **{f"{it}@winter": still(reeds, (10, 11)) for it in props("pond_reeds road_reeds")},
        **{
            f"prop.{name}_bed@winter": single(recolour(vegetable_bed(crop), "ij", "NM"))
            for name, crop in beds.items()
        },
        "prop.town_flowers@winter": single(recolour(greenery.flower_bed(None), LEAF, "LLMNOOOO")),
        "prop.town_planter@winter": single(recolour(street.planter(None), LEAF, LADEN), 7),
        "prop.town_urn@winter": single(recolour(terraces.pier(None), LEAF, LADEN)),
    }
