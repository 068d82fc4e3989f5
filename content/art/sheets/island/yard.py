"""What is built in the farmyard, the stove and the cushion, and the rocks."""

from dataclasses import replace

from art.entry import Entry, moving, single, strip, varied
from art.farmstead import yard
from art.farmstead.parts import icon, icons, snowed_on
from art.grid import frames
from art.pixels import placed
from art.sheet import draw
from art.sheets.night import only

FOOT = (8, 14)
SPRAYS = {"copper_sprinkler": (4, 16), "iron_sprinkler": (8, 22)}
"""How many jets each has, and how many pixels they reach."""
PATHS = {"stone_path": yard.stone_path, "plank_path": yard.plank_path}
LEFT_OUT_IN_THE_SNOW = ("scarecrow", "garden_lamp", "shipping_crate")


def sprinklers() -> dict[str, Entry]:
    found = {}
    for name, (jets, reach) in SPRAYS.items():
        body = yard.part(name)
        spray = [yard.spraying(body, jets, reach, beat) for beat in range(yard.SPRAY_FRAMES)]
        height, width = spray[0].shape
        found[f"furniture.{name}"] = single(body, 5)
        found[f"furniture.{name}.working"] = strip(spray, (width // 2, height - reach - 1))
        found[f"item.{name}"] = icon(body)
    return found


def ways() -> dict[str, Entry]:
    found = {}
    for name, painter in PATHS.items():
        tiles = [painter(sides) for sides in range(16)]
        found[f"furniture.{name}"] = Entry([tiles], FOOT, 0, "joins")
        found[f"furniture.{name}@winter"] = Entry([[*map(yard.dusted, tiles)]], FOOT, 0, "joins")
    leaves, post = frames("island_yard/gate_leaf"), yard.part("gate_post")
    across = [yard.gate_across(is_open) for is_open in (False, True)]
    return found | {
        "furniture.gate": Entry([[yard.gate(it) for it in leaves]], (10, 14), 4, "shut_open"),
        "furniture.gate.across": Entry([across], (14, 22), 3, "shut_open"),
        "item.gate": icon(placed(16, 16, (leaves[0], 2, 3), (post, -1, 0), (post, 13, 0))),
    }


def lamps() -> dict[str, Entry]:
    lamp = single(yard.part("garden_lamp"), 4)
    lantern = moving(map(yard.paper_lantern, range(8)), 4)
    return {
        "furniture.garden_lamp": lamp,
        "furniture.garden_lamp@glow": only(lamp, "efgW", "xyzW"),
        "furniture.paper_lantern": lantern,
        "furniture.paper_lantern@glow": only(lantern, "qrsu", "rxyW"),
        "item.paper_lantern": icon(yard.part("paper_lantern")),
    }


def sprites() -> dict[str, Entry]:
    crate = moving((yard.shipping_crate(is_open) for is_open in (False, True)), 15)
    found = sprinklers() | ways() | lamps()
    found |= {
        "furniture.scarecrow": single(yard.part("scarecrow"), 6),
        "furniture.shipping_crate": replace(crate, frames_are="shut_open"),
        "furniture.trough": single(yard.trough(full=False), 14),
        "furniture.trough.full": single(yard.trough(full=True), 14),
        "furniture.stove": draw("interiors")["prop.cabin_stove"],
        "furniture.stove@glow": draw("night")["prop.cabin_stove@glow"],
        "item.wool_cushion": icon(yard.part("wool_cushion")),
        "furniture.wool_cushion": single(yard.part("wool_cushion"), 7),
    }
    for name in LEFT_OUT_IN_THE_SNOW:
        found[f"furniture.{name}@winter"] = snowed_on(found[f"furniture.{name}"])
    for name in ("rock", "copper_rock", "iron_rock"):
        found[f"tree.{name}"] = rock = varied(frames(f"island_yard/{name}"), 7)
        found[f"tree.{name}@winter"] = snowed_on(rock)
    drawn = "stone_path plank_path garden_lamp scarecrow shipping_crate trough stove"
    return found | icons("island_yard", drawn)
