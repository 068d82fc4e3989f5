"""What any pack with animals and machines needs: more of Alf's poses, particles and icons."""

from dataclasses import replace

from art.entry import Entry, still
from art.grid import grids
from art.people import animation
from art.pixels import Sprite, blank, blit, outlined, parse, recolour, rect
from art.poses import CHORES, SIT
from art.sheets.alf import acted, posed
from art.sheets.effects import particles

BUBBLE_TIP = (11, 23)


def icon_bubble() -> Sprite:
    """22x24, with room for a 16x16 icon whose top left is at (3, 2)."""
    art = blank(20, 22)
    for height, key in ((19, "J"), (18, "K")):
        for x, y in ((2, 0), (1, 1), (0, 2)):
            rect(art, x, y, 20 - 2 * x, height - 2 * y, key)
    blit(art, parse("JKKKKJ .JKKJ. ..KJ.. ...J.."), 7, 18)
    return recolour(outlined(art), "G", "a")


def sprites() -> dict[str, Entry]:
    seated = animation([posed("", "down", pose, frame) for frame, pose in enumerate(SIT)])
    return {
        **acted(CHORES),
        "person.alf.sit.down": replace(seated, shadow=0),  # the seat has its own
        **particles("chores_effects"),
        "ui.icon_bubble": still(icon_bubble(), BUBBLE_TIP),
        **{f"ui.{name}": still(found[0]) for name, found in grids("chores_icons").items()},
    }
