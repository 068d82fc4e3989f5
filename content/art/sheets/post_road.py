"""The props of the Old Post Road."""

from art.coast.shore import crag
from art.entry import Entry, moving, single, varied
from art.grid import frames, grid
from art.pixels import placed
from art.plants import greenery
from art.plants.trees import distant, large
from art.town import street, wayside

FLIGHT = ((2, 6), (4, 3), (7, 1), (10, 2), (12, 5), (10, 8), (7, 7), (4, 8))


def sprites() -> dict[str, Entry]:
    wings, rabbit = frames("town/butterfly"), frames("town/rabbit")
    props = {
        "signpost": single(wayside.signpost(), 6),
        "milestone": single(grid("town/milestone"), 7),
        "log": single(wayside.log(), 15),
        "campfire": moving(map(wayside.campfire, range(4))),
        "boulder": varied(map(crag, range(3)), 15),
        "rock": single(grid("town/rock"), 7),
        "reeds": single(grid("coast/reeds")),
        "cart": single(street.cart("hay"), 14),
        "oak": varied(map(distant, large()), 18),
        "maple": varied(map(greenery.maple, (3, 4)), 18),
        "birch": varied(map(greenery.birch, range(3)), 12),
        "flowers": varied(map(greenery.wildflowers, range(5))),
        "rabbit": moving((rabbit[index] for index in (0, 1, 0, 1, 0, 0, 2, 2)), 5),
        "butterfly": moving(placed(18, 26, (wings[n % 4], *at)) for n, at in enumerate(FLIGHT)),
    }
    return {f"prop.road_{name}": entry for name, entry in props.items()} | {
        "prop.flat_road_lily": varied(frames("coast/lily")),
    }
