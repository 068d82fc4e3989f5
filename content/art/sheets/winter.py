"""Winter: snow on all that is left outside, and ice where the lilies were."""

from dataclasses import replace

from art.entry import Entry, single, still, variants
from art.ground.ice import floe
from art.pixels import blank, recolour
from art.seasons import LEAF, original, props, swap, turned
from art.sheet import draw
from art.snow import HEADROOM, capped
from art.town import street

CAPPED = """
    coast_stone crag water_butt creel old_anchor leaning_scarecrow rusty_barrow coast_logs
    driftwood village_sign fish_crate coast_bench broken_fence road_signpost
    road_milestone road_log road_boulder road_rock road_cart town_bench town_balustrade town_crate
    town_woodpile town_parasol town_barrel town_rail_end quay_lamp town_lamp town_bollard
    town_anvil town_sack sandcastle sea_crag gull_nest
"""


def under_snow(name: str, overgrown: bool = True) -> Entry:
    """Its greens are taken for moss and weeds, and whitened, unless it is not `overgrown`."""
    entry = original(name)
    living, frosted = (LEAF + "R", "GHMMNNOON") if overgrown else ("", "")
    rows = [[capped(recolour(it, living, frosted)) for it in row] for row in entry.rows]
    x, y = entry.anchor or (0, 0)
    return replace(entry, rows=rows, anchor=(x, y + HEADROOM))


def snowy_fence() -> Entry:
    """Its frames meet edge to edge, so the snow takes the place of the wood's lit tops."""
    fence = draw("furniture")["furniture.fence"]
    joins = [it.copy() for it in fence.rows[0]]
    for it in joins:
        it[:6] = recolour(it[:6], "defg", "MNOO")
    return replace(fence, rows=[joins])


def frozen_fountain() -> Entry:
    """One frame only, so that the jets stand as icicles."""
    fountain = original("prop.town_fountain")
    return replace(fountain, rows=[[recolour(fountain.rows[0][0], "CDEFKWz", "LMFONON")]])


def sprites() -> dict[str, Entry]:
    floes = variants([floe(seed) for seed in range(5)], (20, 18))
    return {
        **{f"{it}@winter": under_snow(it) for it in props(CAPPED)},
        **{f"stump.{it}@winter": under_snow(f"stump.{it}") for it in ("small", "medium", "large")},
        **{f"{name}@winter": floes for name in props("flat_pond_lily flat_road_lily")},
        **turned("winter", ["prop.flat_town_vista"], swap("345678", "LMNNOO")),
        **turned("winter", ["prop.flat_town_mosaic"], swap("tuknJI", "MNLONM")),
        "furniture.fence@winter": snowy_fence(),
        "prop.town_flower_cart@winter": single(capped(street.cart("hay")), 14),
        "prop.skiff_ashore@winter": under_snow("prop.skiff_ashore", overgrown=False),
        "prop.town_fountain@winter": frozen_fountain(),
        "prop.road_butterfly@winter": still(blank(1, 1)),
        "fx.leaf@winter": original("fx.snow"),
    }
