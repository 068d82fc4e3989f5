"""The island's crops in four frames, their seed packets, and fertiliser on the soil."""

from art.entry import Entry, standing, still
from art.grid import grid, grids
from art.pixels import Sprite, blit, centred, placed, recolour
from art.sheets.crops import raised, sown

# The light and dark side of each crop's seeds.
SEEDS = {
    "potato": "gf",
    "pea": "87",
    "strawberry": "Rr",
    "scallion": "W7",
    "rapeseed": "zV",
    "tulip": "RX",
    "corn": "zx",
    "watermelon": "G#",
    "chilli": "rq",
    "sunflower": "KG",
    "rice": "Wg",
    "soybean": "gV",
    "grape": "QP",
    "beet": "Xq",
    "chrysanthemum": "YQ",
    "radish": "WJ",
    "clover": "64",
    "cucumber": "FE",
    "moonbell": "OM",
    "frostberry": "EC",
    "ginseng": "sq",
}
# Light, middle, dark and outline colours of the bands on each crop's packet.
BANDS = {
    "potato": "mlka",
    "pea": "7541",
    "strawberry": "YRXp",
    "scallion": "FEDA",
    "rapeseed": "8VTa",
    "tulip": "RXqp",
    "corn": "5431",
    "watermelon": "3221",
    "chilli": "rqpa",
    "sunflower": "DCBA",
    "rice": "NMLG",
    "soybean": "VUSa",
    "grape": "QQPA",
    "beet": "qppa",
    "chrysanthemum": "zyxp",
    "radish": "JIHG",
    "clover": "vutb",
    "moonbell": "QPA#",
    "frostberry": "QPA#",
    "ginseng": "QPA#",
}


def stages(crop: str) -> list[Sprite]:
    plants = [sown(SEEDS[crop]), *grids("island_crops")[crop]]
    if crop not in grids("island_trellises"):
        return plants
    trellis = grid(f"island_trellises/{crop}")
    height, width = trellis.shape
    return [
        placed(width, height, (trellis, 0, 0), (it, (width - it.shape[1]) // 2, height - len(it)))
        for it in plants
    ]


def packet(crop: str) -> Sprite:
    art = recolour(grid("packets/packet"), "srqp", BANDS[crop])
    blit(art, grid(f"island_packets/{crop}"), 3, 5)
    return centred(art, 16, 16)


def sprites() -> dict[str, Entry]:
    return {
        **{f"crop.{it}": standing([list(map(raised, stages(it)))], 4, sink=0) for it in SEEDS},
        **{f"item.{crop}_seed": still(packet(crop)) for crop in BANDS},
        **{f"soil.{name}": still(it[0], (8, 14)) for name, it in grids("island_soil").items()},
    }
