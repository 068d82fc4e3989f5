"""The world map, a landmark for each region, and the cloud that hides one."""

from art.entry import Entry, still
from art.front import chart


def sprites() -> dict[str, Entry]:
    return {
        "map.world": still(chart.world()),
        "map.silver_mist": still(chart.silver_mist()),
        "map.post_road": still(chart.post_road()),
        "map.village": still(chart.village()),
        "map.seagull_island": still(chart.seagull_island()),
        "map.cloud": still(chart.unknown()),
    }
