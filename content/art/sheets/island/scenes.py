"""The things that people's scenes are about, and the hall by day."""

from art.entry import Entry, single, still
from art.grid import grid
from art.pixels import placed
from art.scenes.hall import hall

ON_THE_GROUND = "name_board", "manuscript", "tomato_pot", "seaweed", "ledgers", "grey_bun"
ON_THE_BARREL = 27
"""The wren is placed on the tile in front of its barrel, and drawn so many pixels higher."""


def sprites() -> dict[str, Entry]:
    fish, wren = grid("island_scenes/fish"), grid("island_scenes/tin_wren")
    row = placed(29, 12, *((fish, 4 * n, n % 2) for n in range(7)))
    return {
        **{f"prop.{name}": single(grid(f"island_scenes/{name}"), 6) for name in ON_THE_GROUND},
        "prop.seven_fish": single(row),
        "prop.tin_wren": still(wren, (4, wren.shape[0] + ON_THE_BARREL)),
        "background.hall_day": still(hall(broken=False, by_day=True)),
    }
