"""The ground under snow, and ice along the shores."""

from functools import partial

from art.entry import Entry, still, variants
from art.ground.autotile import WILD, tiles
from art.ground.ice import icebound
from art.ground.paving import snowed_cobble
from art.pixels import blank, parse
from art.seasons import LEAF, swap, turned

SNOW = "GHLMNOOO"
DRIFT = parse("...OOO.... .OOOOOON.. NNNNNNNMMM")
SWAPS = {
    "ground.grass": swap("567", "NOO"),
    "ground.lush": swap("456", "NOO"),
    "ground.sand": swap("47lmng", "MOJJKO"),
    "ground.path": swap("47klmn", "NOLMNO"),
    "ground.soil": swap(LEAF, SNOW),
    "ground.planks": swap("fed", "ONM"),
    "decal.pebble": swap(LEAF, SNOW),
    "decal.tuft": swap("3457", "MNNM"),
    "decal.meadow": swap("3457", "MNNM"),
}


def sprites() -> dict[str, Entry]:
    drifts = variants([DRIFT, DRIFT[:, ::-1]], (5, 2))
    found = {
        "ground.cobble@winter": tiles(snowed_cobble, WILD, 6),
        **{f"decal.{name}@winter": drifts for name in ("flower", "scuff")},
        **{f"decal.{it}@winter": still(blank(1, 1)) for it in ("daisies", "clover", "mushroom")},
    }
    for wave, suffix in enumerate(("", "@wave1", "@wave2", "@wave3")):
        found[f"ground.water{suffix}@winter"] = tiles(partial(icebound, wave=wave), WILD, 4)
    for name, turn in SWAPS.items():
        found |= turned("winter", [name], turn)
    return found
