"""Puts an animal together: a pose picks and moves its parts, and a coat gives them colours.

A part is the grid VIEW_PART. The side view faces right, and left is its mirror image.
Places are in pixels from the middle of the feet, whose lowest row is -1.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from art.entry import Entry, Point
from art.grid import grid, grids
from art.pixels import Sprite, blank, blit, outlined, placed, recolour, shift

STAGE, FEET = 48, (24, 36)
BLINK, GLAD = 1, 1  # heads, from the side and from the front
SHADED = ("WKOF", "JJNE")


@dataclass(frozen=True)
class Pose:
    """Which frame each part shows, and how far it is from its place."""

    view: str
    head: int = 0
    body: int = 0
    legs: int = 0
    tail: int = 0
    paw: int = 0
    nod: Point = (0, 0)  # of the head
    sway: Point = (0, 0)  # of all but the legs
    leap: Point = (0, 0)  # of the whole animal


@dataclass(frozen=True)
class Breed:
    kind: str
    shadow: int
    stand_ins: str  # the keys in its grids that a coat replaces; G and A are outlines
    coats: Sequence[str]
    places: Mapping[str, Mapping[str, Point]]  # each view's parts, back to front
    walk_side: Sequence[Pose]
    walk_down: Sequence[Pose]  # and up
    busy: Sequence[Pose]
    happy: Sequence[Pose]
    in_basket: int  # the row of the icon at which its head begins


def figure(breed: Breed, pose: Pose, suffix: str = "") -> Sprite:
    """A stage with the animal on it. Parts with `suffix` are used where there are any."""
    found, art = grids(f"island_{breed.kind}"), blank(STAGE, STAGE)
    for part, place in breed.places[pose.view].items():
        name = f"{pose.view}_{part}"
        drawings = found.get(name + suffix, found[name])
        moves = [FEET, place, pose.leap]
        moves += [pose.sway] * (part != "legs") + [pose.nod] * (part == "head")
        x, y = map(sum, zip(*moves, strict=True))
        layer = placed(STAGE, STAGE, (drawings[getattr(pose, part)], x, y))
        if part in ("head", "body"):  # a line of shade parts the two
            seam = shift(layer > 0, 0, 1 if part == "head" else -1)
            art[seam] = recolour(art, *SHADED)[seam]
        blit(art, layer, 0, 0)
    return outlined(art)[1:-1, 1:-1]


def in_coats(breed: Breed, stages: Sequence[Sprite]) -> Entry:
    """Stages cropped about the feet, with a row for each coat."""
    ys, xs = np.nonzero(np.any(stages, axis=0))
    x, y = FEET
    half, top = int(max(x - xs.min(), xs.max() + 1 - x)), int(ys.min())
    frames = [stage[top : max(ys.max(), y) + 1, x - half : x + half] for stage in stages]
    rows = [[recolour(frame, breed.stand_ins, coat) for frame in frames] for coat in breed.coats]
    return Entry(rows, (half, y - top), breed.shadow)


def animations(breed: Breed, suffix: str = "") -> dict[str, Entry]:
    cycles = {
        "idle.down": [Pose("down"), Pose("down", nod=(0, 1))],
        "idle.up": [Pose("up"), Pose("up", nod=(0, 1))],
        "idle.right": [Pose("side"), Pose("side", nod=(0, 1))],
        "walk.down": breed.walk_down,
        "walk.up": [replace(pose, view="up") for pose in breed.walk_down],
        "walk.right": breed.walk_side,
        "busy.right": breed.busy,
        "happy": breed.happy,
        "sleep": [Pose("sleep"), Pose("sleep", body=1)],
    }
    drawn = {name: [figure(breed, it, suffix) for it in poses] for name, poses in cycles.items()}
    for action in ("idle", "walk", "busy"):
        drawn[f"{action}.left"] = [np.fliplr(stage) for stage in drawn[f"{action}.right"]]
    return {
        f"animal.{breed.kind}{suffix}.{name}": in_coats(breed, drawn[name])
        for name in sorted(drawn)
    }


def icon(breed: Breed) -> Sprite:
    """The animal in its first coat, looking out of a basket."""
    head = grid(f"island_{breed.kind}/down_head")
    art = placed(
        14,
        14,
        (grid("island_basket/back"), 0, 8),
        (blank(7, 2, "K"), 3, 8),  # its chest
        (head, (14 - head.shape[1]) // 2, breed.in_basket),
        (grid("island_basket/front"), 0, 10),
    )
    return recolour(outlined(art), breed.stand_ins, breed.coats[0])
