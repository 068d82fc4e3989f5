"""The lighthouse's rooms, each as one picture, and the view that shows through their windows."""

from art.entry import Entry, still
from art.lighthouse.furniture import bundle_table
from art.lighthouse.instruments import great_lamp
from art.lighthouse.rooms import ROOMS, storeroom
from art.lighthouse.shell import HEIGHT, WIDTH, view
from art.pixels import placed
from art.rooms.parts import prop
from art.sheets.night import only

VIEWS = {
    "": ("EFW", "CE", ""),
    "@dusk": ("Xyv", "Ps", ""),
    "@night": ("#AA", "AB", "N"),
    "@rain": ("IJH", "HI", ""),
}


def sprites() -> dict[str, Entry]:
    found = {"prop.bundle_table": prop(bundle_table(), shadow=10)}
    for when, tones in VIEWS.items():
        found[f"prop.flat_lighthouse_view{when}"] = still(view(*tones), (8, 14))
    for room in ROOMS:
        # A level has these two on the second and third tiles of its first row.
        found[f"prop.flat_{room.__name__}_derelict"] = still(room(False), (24, 14))
        found[f"prop.flat_{room.__name__}_mended"] = still(room(True), (40, 14))
    found["prop.flat_storeroom_stocked"] = still(storeroom(False, stocked=True), (56, 14))
    lens = placed(WIDTH, HEIGHT, (great_lamp(mended=True), 82, 0))[:48]
    return found | {"prop.flat_lantern_mended@glow": only(still(lens, (40, 14)), "xyzgW")}
