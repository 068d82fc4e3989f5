"""Spring: the year's own greens, with the trees in blossom."""

from art.coast.yard import vegetable_bed
from art.entry import Entry, single
from art.pixels import Sprite, recolour
from art.seasons import LEAF, MAPLE, MIXED_WOODS, flowering, swap, turned
from art.sheet import draw


def orchard(sprite: Sprite, row: int) -> Sprite:
    if row % 3 == 2:
        return sprite
    return recolour(sprite, LEAF, "pPXRRYYW") if row == 1 else flowering(sprite, row)


def woods(sprite: Sprite, row: int) -> Sprite:
    """Few enough that the edge of a level stays quiet."""
    return flowering(sprite, row) if row == 4 else sprite


def sprites() -> dict[str, Entry]:
    wild = ("border.tree", "border.bush", "prop.road_oak")
    young = {it: draw("crops")[f"crop.{it}"].rows[0][2] for it in ("pumpkin", "tomato")}
    return {
        **{f"prop.{it}_bed@spring": single(vegetable_bed(crop)) for it, crop in young.items()},
        **turned("spring", (name for name in MIXED_WOODS if name not in wild), orchard),
        **turned("spring", wild[:2], woods),
        **turned("spring", ["prop.apple_tree", "prop.coast_shrub"], flowering),
        **turned("spring", ["prop.road_maple"], swap(MAPLE, "134578")),
    }
