"""What is caught, the tackle that catches it, and Alf at the water's edge."""

import numpy as np

from art.entry import Entry, moving, single, still, strip
from art.grid import frames, grid, grids
from art.people import FACINGS, animation
from art.pixels import Sprite, blank, blit, centred, ellipse, outlined, placed, recolour, rect
from art.poses import BITE, SMILE, STRIDE, Pose
from art.sheets.alf import posed

LEGENDS = ("magistrate", "late_ferry", "spare_moon")
# The rod is drawn by the game, so that it can bend. These are its outline, grip, shaft and rings.
RODS = {"rod": "adgS", "copper_rod": "a4ur", "iron_rod": "GCNz"}
# Winding up, casting, waiting, reeling (two frames) and straining.
ANGLING = {
    "down": [
        Pose((16, 13), (2, 18), lean=(0, -1)),
        Pose((11, 21), (8, 21), legs=STRIDE, lean=(0, 2)),
        Pose((11, 19), (7, 20)),
        Pose((11, 19), (7, 18), lean=(0, 1)),
        Pose((11, 19), (6, 21), lean=(0, 1)),
        Pose((11, 17), (8, 18), legs=STRIDE, lean=(-1, -1), face=BITE),
    ],
    "up": [
        Pose((17, 15), (2, 18), lean=(1, 1)),
        Pose((16, 13), (4, 16), legs=STRIDE, lean=(-1, 2)),
        Pose((15, 17), (3, 18)),
        Pose((15, 17), (2, 16), lean=(-1, 1)),
        Pose((15, 17), (3, 19), lean=(-1, 1)),
        Pose((16, 15), (3, 16), legs=STRIDE, lean=(-1, 2)),
    ],
    "right": [
        Pose((3, 14), (5, 16), lean=(-1, 0)),
        Pose((14, 18), (12, 19), legs=STRIDE, lean=(2, 2)),
        Pose((12, 19), (13, 18)),
        Pose((11, 17), (13, 18), legs=STRIDE),
        Pose((10, 20), (13, 18), legs=STRIDE),
        Pose((11, 17), (12, 16), legs=STRIDE, lean=(-2, 0), face=BITE),
    ],
}
# The fish in the gauge, by its move: its colours, whether it has turned away, the frames to a beat
# of its tail, and where it is in each frame. Blue is safe, yellow a warning and red a pull.
CALM, WARNING, PULLING = "ADEFW", "pxyzW", "pqrsv"
SWIMMING = {
    "rest": (CALM, False, 4, [(0, 0)] * 8),
    "sulk": ("AHIJK", False, 6, [(0, 3)] * 12),
    "shake": (WARNING, False, 1, [(-1, -1), (1, 1), (1, -1), (-1, 1)]),
    "rush": ("1578W", False, 1, [(1, 0), (2, 0)]),
    "run": (PULLING, True, 1, [(0, 0), (-1, 1), (0, 0), (-1, -1)]),
    "dive": (PULLING, True, 2, [(0, 3), (0, 4), (-1, 4), (-1, 3)]),
    "leap": (PULLING, True, 2, [(0, -n) for n in (4, 8, 11, 12, 11, 8, 4, 0)]),
}
SHOWING = Pose((17, 7), (-2, 7), face=SMILE, raised=True)


def ripple(step: int) -> Sprite:
    """A ring that widens and breaks up."""
    art, across = blank(22, 10), 4 + step * 2.2
    ring = ellipse(art, 11, 5, across, across * 0.45)
    ring &= ~ellipse(art, 11, 5, across - 1.3, across * 0.45 - 0.9)
    if step > 1:
        ring &= np.indices(art.shape)[1] % (6 - step) > 0
    art[ring] = ord("WFFE"[step])
    return art


def ink_print(fish: Sprite) -> Sprite:
    """A hanging scroll."""
    art = blank(16, 20)
    rect(art, 0, 1, 16, 18, "K")
    rect(art, 1, 2, 14, 16, "W")
    blit(art, centred(fish, 16, 16), 0, 2)
    for y in (0, 19):
        rect(art, 0, y, 16, 1, "c")
    rect(art, 13, 16, 2, 2, "r")
    return outlined(art)


def pot(waving: int | None) -> Sprite:
    """With a crab that waves from behind it, in one of two frames."""
    crab = [] if waving is None else [(grid("island_catch/crab")[:8], 0, waving)]
    return placed(16, 20, *crab, (centred(grid("island_catch/crab_pot"), 16, 16), 0, 5))


def swimmer(move: str) -> Entry:
    colours, away, beat, path = SWIMMING[move]
    bodies = [recolour(it, "ACDEF", colours) for it in frames("island_tackle/swimmer")]
    bodies = [np.fliplr(it) if away else it for it in bodies]
    steps = enumerate(path)
    return strip(
        [placed(19, 26, (bodies[n // beat % 2], 2 + x, 12 + y)) for n, (x, y) in steps], (9, 16)
    )


def leap() -> Entry:
    """Out of the water and back, nose first."""
    fish = recolour(grid("island_tackle/swimmer"), "CDEF", "LMNO")
    turned = [np.rot90(fish)] * 3 + [fish] * 2 + [np.rot90(fish, -1)] * 2 + [blank(1, 1)]
    tops = (17, 8, 3, 2, 2, 6, 15, 0)
    stages = (
        placed(22, 28, (it, 8 + n - it.shape[1] // 2, tops[n])) for n, it in enumerate(turned)
    )
    return strip(list(stages), (11, 27))


def draining(rows: int) -> Sprite:
    """A star that is lit for so many rows from its foot."""
    lit, art = frames("island_tackle/star")
    if rows:
        art[-rows - 1 - (rows == 7) :] = lit[-rows - 1 - (rows == 7) :]
    return art


def sprites() -> dict[str, Entry]:
    icons = {name: found[0] for name, found in grids("island_catch").items()}
    buoy = grid("island_tackle/buoy")
    angling = {
        f"person.alf.fish.{facing}": animation(
            [posed("", facing, it, 0) for it in ANGLING["right" if facing == "left" else facing]]
        )
        for facing in FACINGS
    }
    return {
        **{f"item.{name}": still(centred(icon, 16, 16)) for name, icon in icons.items()},
        **{
            f"furniture.{name}{hung}": single(ink_print(icons[name]))
            for name in LEGENDS
            for hung in ("", ".hung")
        },
        "furniture.crab_pot": single(pot(None), 6),
        "full.crab_pot": moving([pot(0), pot(1)], 6),
        "sunk.crab_pot": moving(placed(22, 12, (ripple(n), 0, 2), (buoy, 7, n)) for n in (0, 1)),
        **angling,
        "person.alf.show.down": animation([posed("", "down", SHOWING, 0)]),
        **{f"pole.{it}": strip([blank(1, 1, key) for key in RODS[it]], (0, 0)) for it in RODS},
        "fishing.thread": strip([blank(1, 1, key) for key in "Wzr"], (0, 0)),
        "fishing.float": strip(frames("island_tackle/float"), (3, 5)),
        "fishing.ripple": strip([ripple(step) for step in range(4)], (11, 5)),
        "fishing.bite": still(outlined(recolour(grid("island_tackle/bite"), "G", "r")), (4, 12)),
        "fishing.shadow": Entry(
            [(shadow := frames("island_tackle/shadow")), [np.fliplr(it) for it in shadow]], (6, 2)
        ),
        **{f"fishing.swimmer.{move}": swimmer(move) for move in SWIMMING},
        "fishing.above.leap": leap(),
        "fishing.star_left": strip([draining(rows) for rows in range(8)]),
        "ui.fish": still(grid("island_tackle/tab")),
        "fishing.creel": still(grid("island_tackle/creel")),
        "fishing.star": strip(
            [recolour(it, "zyxp", "OMLG") for it in frames("island_tackle/star")]
        ),
    }
