"""What changes with the hour: lit panes and flames, and the sky in the windows of rooms."""

from dataclasses import replace

import numpy as np

from art.building.glass import GLASS, panes
from art.entry import Entry, still
from art.pixels import Sprite, blank, keyed, recolour
from art.seasons import original
from art.sheet import draw
from art.town.vista import night_lights

HOUSES = """
    farm_cabin cottage_thatched cottage_blue cottage_red village_store net_loft lighthouse
    town_wuning_house town_guild town_weaver town_lodging town_net_loft town_bakery town_fishmonger
"""
LAMPLIGHT = "xyzzW"
SKIES = {"dusk": "PXsyz", "night": "#AABC", "rain": "GHIJK"}


def lit_windows(house: Sprite) -> Sprite:
    return np.asarray(recolour(house, GLASS, LAMPLIGHT) * panes(house))


def only(entry: Entry, keys: str, lit: str | None = None) -> Entry:
    """Just the parts in these colours."""
    rows = [[recolour(it, keys, lit or keys) * keyed(it, keys) for it in row] for row in entry.rows]
    return Entry(rows, entry.anchor)


def glows() -> dict[str, Entry]:
    found = {}
    for name in HOUSES.split():
        entry = original(f"prop.{name}")
        glow = lit_windows(house := entry.rows[0][0])
        if name == "lighthouse":
            glow[:30] = (house * keyed(house, "yzW"))[:30]
        found[f"prop.{name}"] = Entry([[glow]], entry.anchor)
    for name in ("prop.quay_lamp", "prop.town_lamp"):
        found[name] = only(original(name), GLASS + "yzW", "yzzWWzWW")
    vista = original("prop.flat_town_vista")
    found["prop.flat_town_vista"] = Entry([[night_lights(vista.rows[0][0])]], vista.anchor)
    found["prop.road_campfire"] = only(original("prop.road_campfire"), "wxyz")
    for name in ("house_sconce", "hall_fireplace", "guild_brazier", "cabin_stove"):
        found[f"prop.{name}"] = only(draw("interiors")[f"prop.{name}"], "xyz")
    found["furniture.candle"] = only(draw("furnishings")["furniture.candle"], "xyz")
    for name in ("furniture.tv_1", "furniture.tv_2"):
        found[name] = only(draw("furnishings")[name], GLASS + "45678")
    return {f"{name}@glow": entry for name, entry in found.items()}


def skies() -> dict[str, Entry]:
    def swapped(name: str, old: str, new: str) -> Entry:
        entry = draw("interiors")[f"prop.{name}"]
        return replace(entry, rows=[[recolour(it, old, new) for it in row] for row in entry.rows])

    found = {
        f"prop.{name}@{when}": swapped(name, GLASS, sky)
        for name in ("window_curtained", "window_shuttered", "window_lancet")
        for when, sky in SKIES.items()
    }
    # The attic's window is drawn at night.
    for when, sky in {"day": "HDEF", "dusk": "GXsy", "rain": "GHIJ"}.items():
        found[f"prop.attic_window@{when}"] = swapped("attic_window", "#ABC", sky)
    return found


def sprites() -> dict[str, Entry]:
    # Lamps are lit in rain and snow too, but the stars must not come out with them.
    starless = {f"prop.flat_town_vista@glow@{when}": still(blank(1, 1)) for when in ("day", "rain")}
    return glows() | skies() | starless
