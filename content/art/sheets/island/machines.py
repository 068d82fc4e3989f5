"""The machines: empty, at work and done."""

from art.entry import Entry, still, strip
from art.farmstead.machines import HEIGHT, WIDTH, machines
from art.farmstead.parts import icons
from art.sheets.night import only

ANCHOR, SHADOW = (WIDTH // 2, HEIGHT - 2), 7
FIRED = ("furnace", "smoker")


def sprites() -> dict[str, Entry]:
    found = {}
    for name, machine in machines().items():
        found[f"furniture.{name}"] = still(machine.idle, ANCHOR, SHADOW)
        found[f"furniture.{name}.working"] = strip(machine.working, ANCHOR, SHADOW)
        found[f"furniture.{name}.ready"] = still(machine.ready, ANCHOR, SHADOW)
        found |= icons("island_machines", name)
    for name in FIRED:
        found[f"furniture.{name}.working@glow"] = only(found[f"furniture.{name}.working"], "wxyz")
    return found
