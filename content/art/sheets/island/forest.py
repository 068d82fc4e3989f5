"""The island's Dark Forest: gear and finds, foes that run off, and the glade."""

from art.easel import Easel
from art.entry import Entry, single, standing, still, strip, varied
from art.farmstead.parts import snowed_on
from art.grid import grid, grids
from art.pixels import Sprite, centred, recolour
from art.sheet import draw
from art.sheets.wildwood import PROWLING
from art.wildwood import glade, prowler, things

NOT_ITEMS = ("do.bandage", "mark.dead", "pebble", "bell", "comb")
BORROWED = {"reload": "pebbles", "attack": "staff", "light": "lantern"}
"""The buttons that wear an item's icon."""
FEET, HAND, GREAT_PAWS = (24, 40), (27, 31), (30, 50)
SWING = ((14, 14), (30, 11), (45, 27), (42, 37))
"""Where a weapon's far end is, in each frame of a blow."""


def staff(x: int, y: int, shod: bool) -> Sprite:
    easel = Easel(48, 44)
    butt = HAND[0] - (x - HAND[0]) // 4, HAND[1] - (y - HAND[1]) // 4
    easel.form(easel.tube("{},{} {},{}".format(*butt, x, y), 1.6, 1.9), "adef", 1)
    easel.form(easel.oval(x, y, 2.6, 2.6), "GIJK" if shod else "adef", 1)
    easel.form(easel.oval(*HAND, 2.2, 2.2), "buvv", 1)
    return easel.art


def sling(frame: int) -> Sprite:
    """Drawn back, and let go."""
    easel, pull = Easel(48, 44), (31, 28, 25, 40)[frame]
    easel.form(easel.tube("27,31 34,30", 1.9, 1.9), "buvv", 1)
    fork = easel.tube("35,32 35,26 32,21", 1.5, 1.3) | easel.tube("35,26 38,21", 1.5, 1.3)
    easel.form(fork, "adef", 1)
    easel.line(f"32,21 {pull},25 / 38,21 {pull},25", "n")
    easel.rect(pull - 1, 24, 2, 3, "r")
    return easel.art


def foes() -> dict[str, Entry]:
    """All face left. One that is beaten flees, and what it leaves is drawn in its place."""
    found, classic = {}, draw("wildwood")
    for pose, cycle in PROWLING.items():
        drawn = [glade.great_prowler(*each) for each in cycle]
        found[f"forest.great_prowler.{pose}"] = strip(drawn, GREAT_PAWS, 19)
        eyes = [prowler.eyes(it) * (Easel(60, 52).xs < 20) for it in drawn]
        found[f"forest.great_prowler.{pose}@glow"] = strip(eyes, GREAT_PAWS)
    return found | {
        "forest.great_prowler.flee": found["forest.great_prowler.walk"],
        "forest.prowler.flee": classic["forest.prowler.walk"],
        "forest.rival.flee": classic["forest.rival.walk"],
        "forest.prowler.dead": still(glade.paw_prints()),
        "forest.rival.dead": still(glade.dropped_cap()),
    }


def sprites() -> dict[str, Entry]:
    icons = {name: it[0] for name, it in grids("island_forest").items() if name not in NOT_ITEMS}
    stones = [glade.standing_stone(build) for build in range(3)]
    return {
        **{f"item.{name}": still(centred(it, 16, 16)) for name, it in icons.items()},
        **{f"forest.do.{name}": still(icons[item]) for name, item in BORROWED.items()},
        "forest.do.bandage": still(grid("island_forest/do.bandage")),
        "forest.mark.dead": still(grid("island_forest/mark.dead")),
        "forest.wield.staff": strip([staff(*end, False) for end in SWING], FEET),
        "forest.wield.shod_staff": strip([staff(*end, True) for end in SWING], FEET),
        "forest.wield.sling": strip([sling(frame) for frame in range(4)], (22, 36)),
        "forest.shot.sling": still(grid("island_forest/pebble")),
        **foes(),
        "prop.guild_back_door": still(glade.back_door(), (10, 28)),
        "prop.glade_bee_tree": standing([glade.bee_tree("summer")], 26, 4),
        "prop.glade_bee_tree@fall": standing([glade.bee_tree("fall")], 26, 4),
        "prop.glade_bee_tree@winter": standing([glade.bee_tree("winter")], 22, 4),
        "prop.glade_prowler": standing([[glade.asleep(0)] * 4 + [glade.asleep(1)] * 4], 26, 3),
        "prop.glade_stone": varied(stones, 7),
        "prop.glade_stone@winter": snowed_on(
            varied((recolour(it, "3457", "LMNO") for it in stones), 7)
        ),
        "prop.glade_toadstools": single(things.toadstools(), 8),
        "prop.glade_moonbells": single(glade.moonbells()),
        "forage.honey": single(grid("island_forest/comb"), 4),
        "forage.prowler_fur": single(icons["prowler_fur"], 4),
        "map.glade": still(glade.landmark()),
    }
