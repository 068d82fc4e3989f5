"""Item icons, 16x16."""

from art.entry import Entry, still
from art.grid import grid, grids
from art.pixels import Sprite, blit, centred, recolour

# Light, middle, dark and outline colours of the bands on each crop's packet.
BANDS = {
    "carrot": "yxwp",
    "tomato": "srqp",
    "eggplant": "QPAA",
    "cabbage": "8751",
    "wheat": "gfda",
    "pumpkin": "dcba",
    "cucumber": "4321",
}


def packet(crop: str) -> Sprite:
    art = recolour(grid("packets/packet"), "srqp", BANDS[crop])
    blit(art, grid(f"packets/{crop}"), 3, 5)
    return art


def sprites() -> dict[str, Entry]:
    icons = {name: found[0] for name, found in grids("items").items()}
    icons |= {f"{crop}_seed": packet(crop) for crop in BANDS}
    return {f"item.{name}": still(centred(icon, 16, 16)) for name, icon in icons.items()}
