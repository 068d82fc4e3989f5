"""Floors, walls and props for the coop, barn, greenhouse, cellar and loft."""

from dataclasses import replace

from art.building.glass import GLASS
from art.entry import Entry, still, varied
from art.farmstead import byre, extensions, glasshouse, shell
from art.grid import frames
from art.pixels import blank, parse, recolour
from art.sheets.night import SKIES, only

WINDOWS = ("prop.shed_window", "prop.glass_panes", "prop.loft_window")
WISPS = ("ff... ..ffe ..... .mmm.", "...fm .ff.. m.... .mm..", "fff.. ..... ..mff")


def sprites() -> dict[str, Entry]:
    found = {f"ground.{name}": entry for name, entry in shell.terrains().items()}
    for module in (byre, glasshouse, extensions):
        found |= {f"prop.{name}": entry for name, entry in module.props().items()}
    for name in WINDOWS:
        for when, sky in SKIES.items():
            view = [recolour(it, GLASS, sky) for it in found[name].rows[0]]
            found[f"{name}@{when}"] = replace(found[name], rows=[view])
    for name in ("prop.flat_sunbeam", "prop.flat_sunbeam_barn"):
        found |= {f"{name}@{when}": still(blank(1, 1)) for when in SKIES}
    return found | {
        "prop.shed_lantern@glow": only(found["prop.shed_lantern"], "xyzW"),
        "prop.cellar_mushrooms@glow": only(found["prop.cellar_mushrooms"], "DEFW"),
        "decal.feather": varied(frames("island_buildings/feather")),
        "decal.straw": varied(map(parse, WISPS)),
    }
