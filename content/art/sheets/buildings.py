"""Houses, stalls, walls and the bridge: all that is built out of doors."""

import numpy as np

from art.building.fittings import BLUE, RED
from art.building.materials import SLATE, TILES
from art.coast import houses as cottages
from art.coast import yard
from art.entry import Entry, hanging, moving, single, standing, still, varied
from art.sheet import draw
from art.town import houses, shops, street, terraces, wayside


def on_the_coast(winter: bool) -> dict[str, Entry]:
    return {
        "farm_cabin": standing([cottages.cabin(winter)], sink=2),
        "cottage_thatched": standing([cottages.thatched_cottage(winter)], sink=2),
        "cottage_blue": standing([cottages.blue_cottage(winter)], sink=2),
        "cottage_red": standing([cottages.red_cottage(winter)], sink=2),
        "village_store": standing([cottages.store(winter)], sink=2),
        "net_loft": standing([[cottages.net_loft(winter)]], sink=2),
        "lighthouse": standing([[cottages.lighthouse(winter)]], 20, sink=5),
        "village_stall": single(yard.stall(winter)),
        "village_well": standing([[yard.well(winter)]], 15, sink=3),
    }


def in_town(winter: bool) -> dict[str, Entry]:
    stock = {name: entry.rows[0][0] for name, entry in draw("furnishings").items()}
    walls = [terraces.wall(row, winter) for row in range(11)]
    return {
        "town_wuning_house": moving(houses.wuning(winter)),
        "town_guild": moving(houses.guild(winter)),
        "town_weaver": moving(houses.weaver(winter)),
        "town_lodging": moving(houses.lodging(winter)),
        "town_net_loft": moving(houses.net_loft(winter)),
        "town_bakery": moving(houses.shopfront(TILES, "fg", RED, "town/loaf", winter)),
        "town_fishmonger": moving(houses.shopfront(SLATE, "KW", BLUE, "town/fish", winter)),
        "town_clock_tower": single(houses.clock_tower(winter)),
        "town_forge": moving(shops.forge(winter)),
        "town_grocery": single(shops.grocer(winter)),
        "town_joinery": single(shops.joiner(stock, winter)),
        "town_notices": single(street.notice_board(winter), 13),
        "town_wall": varied(walls),
        # It runs on past the level's edge, as far as the camera sees.
        "town_wall_end": still(np.hstack([walls[row % 6] for row in range(2, 9)]), (56, 34)),
        "town_quay": Entry([[terraces.quay(row, winter)] for row in range(5)], (8, 18)),
        "flat_town_stairs": hanging(terraces.stairs(winter), 6),
    }


def by_the_road(winter: bool) -> dict[str, Entry]:
    return {
        "road_ruin": single(wayside.ruin(winter)),
        "road_wall": varied((wayside.broken_wall(seed, winter) for seed in range(4)), 8),
        "road_shrine": moving((wayside.shrine(frame, winter) for frame in range(2)), 16),
        "road_parapet": single(wayside.parapet(arched=False, winter=winter)),
        "road_arch": hanging(wayside.parapet(arched=True, winter=winter), 24),
        "flat_road_bridge": hanging(wayside.bridge_deck(winter), 6),
    }


def sprites(winter: bool = False) -> dict[str, Entry]:
    built = on_the_coast(winter) | in_town(winter) | by_the_road(winter)
    return {f"prop.{name}": entry for name, entry in built.items()}
