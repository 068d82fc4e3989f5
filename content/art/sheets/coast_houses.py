"""The buildings of the village and the farm."""

from art.coast import houses
from art.entry import Entry, standing


def sprites() -> dict[str, Entry]:
    return {
        "prop.farm_cabin": standing([houses.cabin()], sink=2),
        "prop.cottage_thatched": standing([houses.thatched_cottage()], sink=2),
        "prop.cottage_blue": standing([houses.blue_cottage()], sink=2),
        "prop.cottage_red": standing([houses.red_cottage()], sink=2),
        "prop.village_store": standing([houses.store()], sink=2),
        "prop.net_loft": standing([[houses.net_loft()]], sink=2),
        "prop.lighthouse": standing([[houses.lighthouse()]], 20, sink=5),
    }
