"""Snow on the roofs, which would not fit on winter's own sheet."""

from art.entry import Entry
from art.glass import panes
from art.pixels import Sprite
from art.seasons import original, snowed_roof, turned

# Each roof's colours, dark to light, and the row where its snow ends.
ROOFS = {
    "farm_cabin": ("pqrsu", 48),
    "cottage_thatched": ("cdefg", 48),
    "cottage_blue": ("ABCDE", 48),
    "cottage_red": ("GHIJK", 48),
    "village_store": ("qwxyz", 48),
    "net_loft": ("ABCD", 33),
    "lighthouse": ("pqrs", 14),
    "village_well": ("pqrsu", 11),
}
TOWN_ROOFS = ("wuning_house", "guild", "weaver", "lodging", "net_loft", "bakery", "fishmonger")
TONES = ("pqrsu", "ABCDE", "12345", "AGPQR", "bcdef", "GHIJK", "qwxyz")


def commonest_tones(band: Sprite) -> str:
    return max(TONES, key=lambda tones: sum(int((band == ord(key)).sum()) for key in tones))


def sprites() -> dict[str, Entry]:
    eaves = {f"town_{name}": 52 for name in TOWN_ROOFS}
    eaves |= {"town_forge": 46, "town_clock_tower": 40, "road_ruin": 40}
    found: dict[str, Entry] = {}
    for name in (*ROOFS, *eaves):
        house = original(f"prop.{name}").rows[0][0]
        tones, eave = ROOFS.get(name) or (commonest_tones(house[: eaves[name]]), eaves[name])
        found |= turned("winter", [f"prop.{name}"], snowed_roof(tones, eave, panes(house)))
    return found
