"""The mailbox, the board of orders, and all that the lighthouse and people's stories leave."""

import numpy as np

from art import keepsakes as k
from art.entry import Entry, moving, single, standing, still, varied
from art.lighthouse import grounds
from art.rooms.parts import prop
from art.sheets.night import only
from art.snow import capped


def sprites() -> dict[str, Entry]:
    outdoors = {
        "mailbox": (grounds.mailbox(), 5),
        "order_board": (np.pad(grounds.order_board(), ((0, 0), (10, 0))), 10),  # clear of the door
        "lighthouse_bell": (grounds.bell(), 9),
        "picnic_table": (grounds.picnic_table(), 15),
        "long_table": (k.long_table(), 20),
        "mu_bench": (k.bench(), 14),
        "pip_hide": (k.hide(), 16),
        "sunset_sign": (k.sunset_sign(), 7),
    }
    found = {}
    for name, (art, shadow) in outdoors.items():
        found[name], found[f"{name}@winter"] = single(art, shadow), single(capped(art), shadow)
    for when, winter in (("", False), ("@winter", True)):
        found[f"lighthouse_garden{when}"] = varied(grounds.garden(n, winter) for n in range(4))
        found[f"window_boxes{when}"] = single(k.window_boxes(winter))
        found[f"guild_flowers{when}"] = single(k.flower_pot(winter), 5)
    found |= {
        "mailbox_flag": single(grounds.mailbox_flag()),
        "lit_buoy": moving(grounds.lit_buoy()),
        "spare_bed": prop(grounds.spare_bed()),
        "cabin_shelf": prop(k.book_shelf()),
        "twelfth_book": prop(k.twelfth_book()),
        "ferry_named": standing([k.named_ferry()], sink=4),
        "forge_chimes": Entry([[k.chimes(beat) for beat in range(6)]], (26, 46)),
        "clock_plaque": still(k.plaque(), (8, 18)),
    }
    found["lit_buoy@glow"] = only(found["lit_buoy"], "yz")
    return {f"prop.{name}": entry for name, entry in found.items()}
