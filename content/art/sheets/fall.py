"""Fall: dry grass, red and gold crowns, and fallen leaves where the flowers were."""

from art.entry import Entry, standing, varied
from art.grid import frames
from art.pixels import Sprite, placed, recolour
from art.plants.greenery import bush
from art.seasons import BROADLEAVES, CHERRY, LEAF, MIXED_WOODS, TURF, original, props, swap, turned

ORANGE, RED, GOLD, RUST = "apqwxxyz", "apqqrssy", "acdxyyzg", "acdwxxyz"


def litter(seed: int) -> Sprite:
    leaves = frames("effects/dry_leaf")
    spots = ((0, 2), (7, 0), (4, 5))[: 1 + seed % 3]
    return placed(11, 9, *((leaves[(seed + n) % 4], *spot) for n, spot in enumerate(spots)))


def sprites() -> dict[str, Entry]:
    fallen = standing([[litter(seed)] for seed in range(6)], sink=0)
    shrubs = varied((recolour(bush(n), LEAF, it) for n, it in enumerate((RED, RUST, ORANGE))), 11)
    dry = ["brush", *props("marram pond_reeds road_reeds road_flowers broken_fence")]
    ivied = props("town_wall town_wall_end road_wall road_parapet road_arch")
    beds = props("town_flowers town_planter town_urn coast_blooms")
    return {
        **turned("fall", TURF, swap(LEAF, "aijTUVVn")),
        **turned("fall", ["ground.grass"], swap("567", "UVn")),
        **turned("fall", ["ground.path"], swap("47klmn", "TVjklm")),
        **turned("fall", MIXED_WOODS, swap(LEAF, ORANGE, RED, LEAF, GOLD, RUST, LEAF)),
        **turned("fall", BROADLEAVES, swap(LEAF, GOLD, RUST, ORANGE)),
        **turned("fall", ivied, swap(LEAF, RED)),
        **turned("fall", beds, swap(LEAF + "PQRXY", "abcSTUVn" + "wxywz")),
        **turned("fall", dry, swap(LEAF, "abcSTUVn")),
        **turned("fall", ["prop.town_blossom"], swap(CHERRY, "apqrsy")),
        **turned("fall", ["prop.flat_town_vista"], swap("45678", "STUVy")),
        **turned(
            "fall",
            ["prop.coast_shrub"],
            swap(LEAF + "PQRDE", *(it + "xyyxy" for it in (RED, RUST))),
        ),
        "prop.town_shrub@fall": shrubs,
        "fx.leaf@fall": original("fx.dry_leaf"),
        "decal.flower@fall": fallen,
        "decal.daisies@fall": fallen,
    }
