"""The title screen's logo and the layers of its backdrop."""

from art.entry import Entry, still, strip
from art.front import landscape
from art.front.logo import logo
from art.grid import frames


def sprites() -> dict[str, Entry]:
    corner = landscape.OVERHANG, 0
    return {
        "title.sea": strip([landscape.sea(phase) for phase in range(4)], corner),
        "title.sky": still(landscape.sky(), corner),
        "title.hills": still(landscape.hills(), corner),
        "title.meadow": still(landscape.meadow(), corner),
        "title.flowers": still(landscape.flowers(), corner),
        "title.clouds": still(landscape.clouds(), (0, 0)),
        "title.gull": strip(frames("scenery/gull")),
        "title.logo": still(logo()),
    }
