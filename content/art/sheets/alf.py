"""Alf: the villagers' idle and walk, and the poses of poses.py with arms and tools drawn in."""

import numpy as np

from art.entry import Entry, Point
from art.grid import frames, grid
from art.people import (
    BOX_HEIGHT,
    BOX_WIDTH,
    FACINGS,
    MARGIN,
    NECK_Y,
    Layer,
    animation,
    part,
    resting,
    staged,
    villager,
)
from art.pixels import Sprite, blit, grow, parse, placed, rect
from art.poses import ACTIONS, CROUCH, STAND, Actions, Pose

COMPASS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
# Where the hand closes on each tool's two frames.
GRIPS = {
    "hoe": ((2, 10), (2, 9)),
    "axe": ((2, 10), (2, 9)),
    "sword": ((3, 11), (2, 10)),
    "pickaxe": ((5, 10), (2, 10)),
}
SHOULDERS = {"down": ((12, 17), (3, 17)), "up": ((12, 17), (3, 17)), "right": ((7, 17), (9, 17))}
FACE_AT = {"down": (3, 10), "right": (9, 10)}
STREAM = ("F.. ... .E. F.. ... .EF", "... FE. ... ..F E.. ...", ".F. ... E.F ... .F. E.E")
SHOULDER_DIPS = {STAND: 0, CROUCH: 3}
REACH = 16


def arm(shoulder: Point, hand: Point, bent: bool) -> Sprite:
    """A stage with a 2 px limb on it, sleeved for its upper half."""
    art = staged([])
    for along in np.linspace(0, 1, 16):
        outward = 1 - (1 - along) ** 3 if bent else along
        x = round(shoulder[0] + (hand[0] - shoulder[0]) * outward) + MARGIN
        y = round(shoulder[1] + (hand[1] - shoulder[1]) * along) + MARGIN
        blit(art, parse("WW WK" if along < 0.5 else "vv vu"), x - (shoulder[0] > 8), y - 1)
    outline = grow(art > 0) & (art == 0)
    art[outline] = ord("b")
    return art


def swung(tool: str, aim: str, hand: Point) -> Layer:
    if aim == "ahead":
        sprite = grid(f"tools/{tool}_ahead")
        return sprite, BOX_WIDTH // 2 - sprite.shape[1] // 2, hand[1] - 1
    turns, slant = divmod(COMPASS.index(aim), 2)
    x, y = GRIPS[tool][slant]
    size = 2 * REACH + 1
    about_grip = placed(size, size, (frames(f"tools/{tool}")[slant], REACH - x, REACH - y))
    return np.rot90(about_grip, -turns), hand[0] - REACH, hand[1] - REACH


def watering(facing: str, pose: Pose, frame: int) -> list[Layer]:
    x, y = pose.near
    pouring = pose.aim == "pour"
    if facing == "down":
        can, spout = (frames("tools/can_ahead")[pouring], x - 5, y - 1), (x - 2, y + 8)
    elif facing == "up":
        can, spout = (frames("tools/can_away")[pouring], x - 3, y - 7), (x - 1, y - 12)
    else:
        can, spout = (frames("tools/can")[pouring], x - 4, y - 1), (x + 8, y + 7)
    return [can, (parse(STREAM[frame % 3]), *spout)] if pouring else [can]


def trail(start: int, end: int) -> Sprite:
    """A stage with the crescent that a swing leaves, thickest where the tool is now."""
    art = staged([])
    ys, xs = np.indices(art.shape)
    dx, dy = xs - MARGIN - 8.5, ys - MARGIN - 15.5
    along = (np.degrees(np.arctan2(dy, dx)) - start) / (end - start)
    depth = REACH + 1 - np.hypot(dx, dy)
    swept = (along > 0) & (along < 1) & (depth > 0)
    art[swept & (depth < 0.4 + 3.6 * along**2)] = ord("F")
    art[swept & (depth < 0.4 + 1.6 * along) & (along > 0.3)] = ord("W")
    return art


def posed(tool: str, facing: str, pose: Pose, frame: int) -> Sprite:
    side = "right" if facing == "left" else facing

    def faced(stage: Sprite) -> Sprite:
        return np.fliplr(stage) if facing == "left" else stage

    head = part("alf", "head", facing)[0].copy()
    if pose.face is not None:
        blit(faced(head), frames(f"person_alf/face_{side}")[pose.face], *FACE_AT[side])
    lean_x = -pose.lean[0] if facing == "left" else pose.lean[0]
    dip = SHOULDER_DIPS.get(pose.legs, 1)
    near, far = (
        faced(arm((x, y + dip), hand, pose.raised))
        for (x, y), hand in zip(SHOULDERS[side], (pose.near, pose.far), strict=True)
    )
    trunk = staged([resting(part("alf", "trunk", facing)[pose.legs], BOX_HEIGHT)])
    crown = staged([resting(head, NECK_Y + pose.lean[1], lean_x)])
    if pose.lean[1] < 0:  # a head thrown back would leave a gap above the collar
        rect(trunk, MARGIN + 5, MARGIN + NECK_Y - 1, 6, 1, "t")
    if tool == "can":
        held = faced(staged(watering(side, pose, frame)))
    else:
        held = faced(staged([swung(tool, pose.aim, pose.near)] if tool else []))

    if side == "up" or (pose.raised and side == "down"):
        stack = [far, near, trunk, crown]
    elif pose.behind or pose.raised:
        stack = [far, trunk, near, crown]
    else:
        stack = [trunk, crown, far, near] if side == "down" else [far, trunk, crown, near]
    stack.insert(0 if pose.behind else len(stack) - (side != "up"), held)
    if pose.trail:
        stack.insert(0, faced(trail(*pose.trail)))
    return staged([(layer, -MARGIN, -MARGIN) for layer in stack], pose.lift)


def acted(actions: Actions) -> dict[str, Entry]:
    entries = {}
    for action, (tool, by_facing) in actions.items():
        for facing in FACINGS:
            poses = by_facing["right" if facing == "left" else facing]
            stages = [posed(tool, facing, pose, frame) for frame, pose in enumerate(poses)]
            entries[f"person.alf.{action}.{facing}"] = animation(stages)
    return entries


def sprites() -> dict[str, Entry]:
    return villager("alf") | acted(ACTIONS)
