"""Icons of the island's harvest, goods and tools, 16x16, and the covers of the eleven books."""

from art.entry import Entry, still
from art.grid import grid, grids
from art.pixels import Sprite, blit, centred, recolour

ICONS = ("island_harvest", "island_goods", "island_tools")
# Each cover's colours, light to dark, and its marks of wear.
BOOKS = {
    "soil": ("kjih", ("corner", "stain")),
    "water": ("CBAA", ("stain", "ribbon")),
    "harvest": ("xwqp", ("scuff", "patch")),
    "orchard": ("YRXp", ("corner", "ribbon")),
    "poultry": ("EDCB", ("scuff", "corner")),
    "flock": ("7543", ("patch", "stain")),
    "pantry": ("zyxw", ("stain", "scuff")),
    "kitchen": ("srqp", ("stain", "patch", "ribbon")),
    "timber": ("3221", ("scuff", "ribbon")),
    "forge": ("HG##", ("patch", "corner")),
    "market": ("QPGA", ("scuff", "corner", "ribbon")),
}
WEAR = {
    "corner": (18, 1),
    "scuff": (17, 18),
    "stain": (6, 19),
    "patch": (1, 17),
    "ribbon": (15, 27),
}


def book(name: str) -> Sprite:
    colours, wear = BOOKS[name]
    art = grid("island_book/cover")
    for mark in wear:
        blit(art, grid(f"island_book/{mark}"), *WEAR[mark])
    art = recolour(art, "srqp", colours)
    blit(art, centred(grid(f"island_emblems/{name}"), 15, 15), 6, 8)
    return art


def sprites() -> dict[str, Entry]:
    icons = {name: found[0] for file in ICONS for name, found in grids(file).items()}
    return {
        **{f"item.{name}": still(centred(icon, 16, 16)) for name, icon in icons.items()},
        **{f"book.{name}": still(book(name)) for name in BOOKS},
    }
