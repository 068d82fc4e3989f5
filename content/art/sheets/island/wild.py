"""What is gathered from the wild: its icons, and each thing as it lies or grows."""

from art.easel import Easel
from art.entry import Entry, still, strip
from art.grid import frames, grid, grids
from art.pixels import Sprite, centred, shift

# The bed of each: its shadow, body and light.
SAND, TURF, EARTH = "jkn", "237", "ijl"
BEDS = {
    SAND: "clam mussel oyster sea_urchin kelp sea_glass samphire",
    TURF: "wild_garlic dandelion blackberry mint chestnut",
    EARTH: "bamboo_shoot mushroom wild_yam rosehip",
}
FRAMES = 8


def found(name: str, bed: str) -> list[Sprite]:
    """On a dark bed and with a passing glint, so that it is not taken for scenery."""
    thing = (grids("island_wild").get(f"{name}_growing") or frames(f"island_wild/{name}"))[0]
    (height, width), glints, shown = thing.shape, frames("island_wild/glint"), []
    for step in range(FRAMES):
        e = Easel(20, 22)
        mound = e.oval(10, 17.5, width / 2 + 1, 3)
        e.fill(shift(mound, 0, 1), bed[2])
        e.fill(mound, bed[1])
        e.fill(mound & ~shift(mound, 0, 1), bed[0])
        e.stamp(thing, 10 - width // 2, 19 - height)
        if step < 5:
            e.stamp(glints[2 - abs(step - 2)], 6 + width // 2, 18 - height)
        shown.append(e.art)
    return shown


def sprites() -> dict[str, Entry]:
    beds = {name: bed for bed, names in BEDS.items() for name in names.split()}
    icons = {name: grid(f"island_wild/{name}") for name in (*beds, "quartz", "pearl")}
    return {
        **{f"item.{name}": still(centred(icon, 16, 16)) for name, icon in icons.items()},
        **{f"forage.{name}": strip(found(name, bed), (10, 20)) for name, bed in beds.items()},
    }
