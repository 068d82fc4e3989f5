"""What stands in the streets of Silver Mist."""

import numpy as np

from art.entry import Entry, hanging, moving, single, still, strip, varied
from art.grid import frames, grid
from art.pixels import Sprite, parse, placed
from art.plants import greenery
from art.town import shops, street, terraces
from art.town.vista import vista


def afloat(duck: Sprite) -> Sprite:
    return placed(15, 9, (duck, 1, 0), (parse("FE...........EF .EFFEEFFFEEFFE."), 0, 6))


def sprites() -> dict[str, Entry]:
    pecking = [*frames("town/pigeon"), *frames("town/pigeon")[:2] * 2]
    props = {
        "fountain": moving(map(street.fountain, range(4))),
        "washing": moving(map(street.washing, range(4))),
        "sloop": moving(map(street.sloop, (0, 0, 1, 1))),
        "nets": single(street.nets()),
        "flower_cart": single(street.cart("flowers"), 14),
        "lamp": single(street.lamp(), 5),
        "bench": single(street.bench(), 13),
        "planter": varied(map(street.planter, range(5)), 7),
        "balustrade": single(terraces.balustrade()),
        "urn": single(terraces.pier(0)),
        "crate": single(shops.crate(), 8),
        "fruit": varied(map(shops.crate, ("qrs", "wxz", "457")), 8),
        "woodpile": single(shops.woodpile(), 14),
        "blossom": varied(map(greenery.blossom, (1, 2)), 18),
        "cypress": varied(map(greenery.cypress, (1, 2)), 8),
        "shrub": varied(map(greenery.shrub, range(3)), 11),
        "flowers": varied(map(greenery.flower_bed, range(5))),
        "cat": moving(frames("town/cat"), 6),
        "pigeon": Entry([pecking, [np.fliplr(it) for it in pecking[::-1]]], shadow=3),
        "duck": moving(afloat(frames("town/duck")[index]) for index in (0, 0, 0, 1, 1, 1)),
    }
    props["barrel"] = single(grid("coast/barrel"), 6)
    props["bollard"] = still(grid("town/bollard"), (4, 14))
    props["bunting"] = strip([street.bunting(frame) for frame in (0, 0, 1, 1)], (48, 38))
    props["parasol"] = single(street.parasol(), 14)
    # It runs on past the level's edge, as far as the camera sees.
    props["rail_end"] = still(np.hstack([terraces.balustrade()] * 5), (8, 16))
    for name in ("anvil", "telescope", "sack"):
        props[name] = single(grid(f"town/{name}"), 6)
    return {f"prop.town_{name}": entry for name, entry in props.items()} | {
        "prop.flat_town_mosaic": hanging(street.mosaic(), 4),
        "prop.flat_town_rug": hanging(shops.rug(), -2),
        "prop.flat_town_vista": hanging(vista()[:-12], 36),
    }
