"""People, assembled from the grids in grids/person_NAME.txt.

A villager has these grids, where FACING is down, up or right. person_trader.txt is a full example.

- `head_FACING` is about 16x15, and its last row meets the top of the body.
- `body_FACING` is 16x10, in three frames: standing, one stride and the other.
- `behind_FACING` and `front_FACING` are optional, as for a pack or long hair. They are centred,
  with their last row level with the soles.
- Any of them may have a `_left`. Otherwise the right is mirrored and lit again.

Positions are measured in a 16x25 box whose bottom row holds the soles. Each frame is drawn on
a larger stage and each animation cropped afterwards, so hats, packs and tools may stick out.
"""

from collections.abc import Sequence

import numpy as np

from art.entry import Entry, strip
from art.grid import grids
from art.pixels import Sprite, blank, blit

FACINGS = ("down", "up", "left", "right")
BOX_WIDTH, BOX_HEIGHT, NECK_Y, MARGIN = 16, 25, 15, 20
SHADOW = 6
# Skin and outline colours are left out: they carry the features, which must be mirrored.
MATERIALS = ("345678", "cdefg", "jklmn", "BCDEF", "qrs", "HIJKW", "PQ")
Layer = tuple[Sprite, int, int]


def turned(sprite: Sprite) -> Sprite:
    """Mirror the shape but not the light: each row of a material keeps its order of tones."""
    art = np.fliplr(sprite).copy()
    for keys in MATERIALS:
        tones = list(keys.encode())
        art[np.isin(art, tones)] = sprite[np.isin(sprite, tones)]
    return art


def part(person: str, name: str, facing: str) -> list[Sprite]:
    """The frames of one part, if the person has it. Left is turned from right unless drawn."""
    found = grids(f"person_{person}")
    if facing == "left" and f"{name}_left" not in found:
        return [relit(sprite, name) for sprite in part(person, name, "right")]
    return found.get(f"{name}_{facing}", [])


def relit(sprite: Sprite, name: str) -> Sprite:
    art = turned(sprite)
    if name == "head":  # a face and its hair are features, so only the top is relit
        art[-7:] = np.fliplr(sprite)[-7:]
    return art


def resting(sprite: Sprite, bottom: int, dx: int = 0) -> Layer:
    """A layer centred in the box, with its last row just above `bottom`."""
    return sprite, (BOX_WIDTH - sprite.shape[1]) // 2 + dx, bottom - sprite.shape[0]


def staged(layers: Sequence[Layer], lift: int = 0) -> Sprite:
    art = blank(BOX_WIDTH + 2 * MARGIN, BOX_HEIGHT + 2 * MARGIN)
    for sprite, x, y in layers:
        blit(art, sprite, MARGIN + x, MARGIN + y - lift)
    return art


def animation(stages: Sequence[Sprite]) -> Entry:
    """Crop stages to the smallest frame that holds them all and is centred on the feet."""
    feet_x, feet_y = MARGIN + BOX_WIDTH // 2, MARGIN + BOX_HEIGHT - 1
    ys, xs = np.nonzero(np.any(stages, axis=0))
    half = int(max(feet_x - xs.min(), xs.max() + 1 - feet_x, BOX_WIDTH // 2))
    top, bottom = int(ys.min()), int(max(ys.max(), feet_y)) + 1
    frames = [stage[top:bottom, feet_x - half : feet_x + half] for stage in stages]
    return strip(frames, (half, feet_y - top), SHADOW)


def figure(person: str, facing: str, body: int, dip: int, taller: int = 0) -> Sprite:
    """One frame, with the head and anything worn on the back lowered by `dip`."""
    layers = [resting(worn, BOX_HEIGHT + dip) for worn in part(person, "behind", facing)]
    layers.append(resting(part(person, "body", facing)[body], BOX_HEIGHT))
    layers.append(resting(part(person, "head", facing)[0], NECK_Y - taller + dip))
    layers += [resting(worn, BOX_HEIGHT + dip) for worn in part(person, "front", facing)]
    return staged(layers)


def villager(person: str, taller: int = 0) -> dict[str, Entry]:
    """Idling and walking in all four facings. A longer body needs its head `taller` px up."""
    cycles = {"idle": [(0, 0), (0, 1)], "walk": [(1, 1), (0, 0), (2, 1), (0, 0)]}
    return {
        f"person.{person}.{name}.{facing}": animation(
            [figure(person, facing, body, dip, taller) for body, dip in cycle]
        )
        for name, cycle in cycles.items()
        for facing in FACINGS
    }
