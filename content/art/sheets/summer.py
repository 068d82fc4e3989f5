"""Summer: deep greens, and golden flowers."""

from art.entry import Entry
from art.seasons import BROADLEAVES, CHERRY, LEAF, MAPLE, MIXED_WOODS, TURF, swap, turned


def sprites() -> dict[str, Entry]:
    return {
        **turned("summer", TURF, swap(LEAF, "12234567")),
        **turned("summer", (*MIXED_WOODS, *BROADLEAVES), swap(LEAF, "12234678", "12334567")),
        **turned("summer", ["prop.town_blossom"], swap(CHERRY, "123457")),
        **turned("summer", ["prop.road_maple"], swap(MAPLE, "123457")),
        **turned("summer", ["decal.flower", "decal.daisies"], swap("WRQYE34", "zsryy23")),
    }
