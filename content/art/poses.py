"""Alf's poses as tables: where his hands are, and what they hold, in each frame.

Positions are in the 16x25 box of people.py. Left is derived from right.
"""

from dataclasses import dataclass

from art.entry import Point

STAND, STRIDE, OTHER_STRIDE, LEAP, OTHER_LEAP, CROUCH, SEATED = range(7)
BITE, CHEW, SMILE = range(3)


@dataclass(frozen=True)
class Pose:
    near: Point  # the hand that holds the tool: seen from the front or back, the one on the right
    far: Point
    aim: str = ""  # a compass point, "ahead" for foreshortened, or "level" and "pour" for the can
    legs: int = STAND
    lean: Point = (0, 0)  # of the head
    lift: int = 0
    behind: bool = False  # the body hides the tool
    trail: tuple[int, int] | None = None  # from and to, in degrees clockwise from east
    face: int | None = None
    raised: bool = False  # the arms go up round the head, bent at the elbow


def strike(aim: str, near: Point, far: Point, lean: Point, trail: tuple[int, int]) -> list[Pose]:
    """The blow, and the same pose held as its trail clears."""
    settled = (lean[0], max(lean[1] - 1, 1))
    return [Pose(near, far, aim, STRIDE, lean, trail=trail), Pose(near, far, aim, STRIDE, settled)]


OVERHEAD_BLOW = {
    "down": [
        Pose((14, 17), (2, 19), "ne"),
        Pose((17, 12), (2, 18), "n", lean=(0, -1)),
        *strike("ahead", (9, 22), (6, 22), (0, 2), (-50, 70)),
    ],
    "up": [
        Pose((14, 17), (3, 18), "ne", lean=(0, 1)),
        Pose((17, 15), (2, 17), "e", lean=(1, 1)),
        # Beside the hat, which would hide a blow struck straight ahead.
        Pose((16, 10), (4, 15), "n", STRIDE, (-2, 2), behind=True, trail=(20, -65)),
        Pose((16, 11), (4, 15), "n", STRIDE, (-2, 2), behind=True),
    ],
    "right": [
        Pose((12, 17), (11, 18), "ne"),
        Pose((2, 14), (4, 15), "nw", lean=(-1, 0), behind=True),
        *strike("e", (12, 19), (13, 19), (2, 2), (-95, -5)),
    ],
}
SLASH = {
    "down": [
        Pose((15, 16), (2, 18), "ne", lean=(1, 0)),
        Pose((12, 21), (2, 17), "se", STRIDE, (0, 1), trail=(-30, 45)),
        Pose((5, 21), (1, 17), "sw", STRIDE, (-1, 2), trail=(20, 135)),
        Pose((3, 20), (2, 17), "w", STRIDE, (-1, 1)),
    ],
    "up": [
        Pose((14, 18), (2, 18), "e", lean=(1, 0)),
        Pose((14, 11), (2, 18), "ne", STRIDE, (0, 1), behind=True, trail=(15, -50)),
        Pose((3, 9), (2, 18), "nw", STRIDE, (-1, 1), behind=True, trail=(-30, -135)),
        Pose((1, 15), (2, 18), "w", STRIDE, (-1, 1), behind=True),
    ],
    "right": [
        Pose((2, 15), (11, 18), "nw", lean=(-1, 0), behind=True),
        Pose((13, 15), (3, 18), "ne", STRIDE, (1, 1), trail=(-115, -45)),
        Pose((14, 18), (2, 17), "e", STRIDE, (2, 1), trail=(-80, 5)),
        Pose((12, 20), (2, 17), "se", STRIDE, (1, 2)),
    ],
}
WATER = {
    "down": [
        Pose((13, 18), (2, 19), "level"),
        *(Pose((12, 19 + n % 2), (2, 19), "pour", lean=(0, 1 + n % 2)) for n in range(3)),
    ],
    "up": [
        Pose((16, 17), (2, 18), "level", behind=True),
        *(Pose((16, 13 + n % 2), (2, 18), "pour", lean=(0, 1), behind=True) for n in range(3)),
    ],
    "right": [
        Pose((13, 16), (11, 18), "level"),
        *(Pose((15, 15 + n % 2), (12, 18), "pour", STRIDE, (1, 1)) for n in range(3)),
    ],
}
SOW = {
    "down": [
        Pose((10, 18), (5, 19)),
        Pose((11, 21), (2, 20), legs=STRIDE, lean=(0, 2)),
        Pose((8, 24), (2, 20), legs=STRIDE, lean=(0, 4)),
        Pose((13, 20), (2, 19), lean=(0, 1)),
    ],
    "up": [
        Pose((12, 18), (3, 18)),
        Pose((15, 15), (2, 19), legs=STRIDE, lean=(0, 2)),
        Pose((15, 12), (1, 19), legs=STRIDE, lean=(0, 3)),
        Pose((14, 18), (2, 19), lean=(0, 1)),
    ],
    "right": [
        Pose((4, 19), (11, 18)),
        Pose((12, 19), (4, 19), legs=STRIDE, lean=(1, 2)),
        Pose((15, 22), (3, 18), legs=STRIDE, lean=(2, 3)),
        Pose((11, 19), (5, 19), lean=(1, 1)),
    ],
}
EAT = {
    "down": [
        Pose((10, 17), (5, 17), face=BITE),
        Pose((10, 14), (5, 14), lean=(0, -1), face=BITE),
        Pose((10, 18), (5, 18), lean=(0, 1), face=CHEW),
        Pose((9, 20), (2, 19), face=CHEW),
    ],
    "up": [
        Pose((13, 16), (2, 16)),
        Pose((13, 14), (2, 14), lean=(0, -1)),
        Pose((13, 17), (2, 17), lean=(0, 1)),
        Pose((12, 19), (2, 19)),
    ],
    "right": [
        Pose((12, 17), (12, 17), face=BITE),
        Pose((13, 15), (14, 14), lean=(-1, 0), face=BITE),
        Pose((11, 18), (11, 18), lean=(0, 1), face=CHEW),
        Pose((9, 19), (9, 19), face=CHEW),
    ],
}
PET = {
    "down": [
        Pose((12, 21), (2, 20), legs=STRIDE, lean=(0, 2)),
        Pose((10, 26), (2, 22), legs=CROUCH, lean=(0, 4), face=SMILE),
        Pose((11, 23), (2, 22), legs=CROUCH, lean=(0, 3), face=SMILE),
        Pose((10, 26), (2, 22), legs=CROUCH, lean=(0, 4), face=SMILE),
    ],
    "up": [
        Pose((15, 17), (2, 20), legs=STRIDE, lean=(0, 2)),
        Pose((17, 15), (2, 22), legs=CROUCH, lean=(-1, 4)),
        Pose((17, 12), (2, 22), legs=CROUCH, lean=(-1, 3)),
        Pose((17, 15), (2, 22), legs=CROUCH, lean=(-1, 4)),
    ],
    "right": [
        Pose((12, 19), (9, 19), legs=STRIDE, lean=(1, 2)),
        Pose((16, 20), (10, 20), legs=CROUCH, lean=(1, 3), face=SMILE),
        Pose((17, 17), (10, 20), legs=CROUCH, lean=(0, 3), face=SMILE),
        Pose((17, 20), (10, 20), legs=CROUCH, lean=(1, 3), face=SMILE),
    ],
}
SIT = [
    Pose((12, 19), (3, 19), legs=SEATED, lean=(0, 1)),
    Pose((12, 19), (3, 19), legs=SEATED, lean=(0, 2), face=SMILE),
]
RUN_AWAY_OR_TOWARD = [
    Pose((11, 17), (1, 18), legs=LEAP, lean=(0, 1), lift=2),
    Pose((13, 19), (2, 19), legs=STRIDE, lean=(0, 2)),
    Pose((14, 18), (4, 17), legs=OTHER_LEAP, lean=(0, 1), lift=2),
    Pose((13, 19), (2, 19), legs=OTHER_STRIDE, lean=(0, 2)),
]
RUN = {
    "down": RUN_AWAY_OR_TOWARD,
    "up": RUN_AWAY_OR_TOWARD,
    "right": [
        Pose((3, 17), (14, 17), legs=LEAP, lean=(2, 1), lift=1),
        Pose((8, 19), (9, 18), lean=(1, 1)),
        Pose((13, 17), (2, 17), legs=OTHER_LEAP, lean=(2, 1), lift=1),
        Pose((8, 19), (9, 18), lean=(1, 1)),
    ],
}
RAISED_HANDS = {"down": ((17, 7), (-2, 7)), "up": ((17, 7), (-2, 7)), "right": ((1, 7), (16, 7))}


def carrying(*steps: tuple[int, int]) -> dict[str, list[Pose]]:
    return {
        facing: [
            Pose((near[0], near[1] + dip), (far[0], far[1] + dip), "", legs, (0, dip), raised=True)
            for legs, dip in steps
        ]
        for facing, (near, far) in RAISED_HANDS.items()
    }


# Each animation's tool, and its poses by facing.
Actions = dict[str, tuple[str, dict[str, list[Pose]]]]
ACTIONS: Actions = {
    "run": ("", RUN),
    "hoe": ("hoe", OVERHEAD_BLOW),
    "chop": ("axe", OVERHEAD_BLOW),
    "water": ("can", WATER),
    "swing": ("sword", SLASH),
    "sow": ("", SOW),
    "eat": ("", EAT),
    "carry_idle": ("", carrying((STAND, 0), (STAND, 1))),
    "carry_walk": ("", carrying((STRIDE, 1), (STAND, 0), (OTHER_STRIDE, 1), (STAND, 0))),
}
CHORES: Actions = {"mine": ("pickaxe", OVERHEAD_BLOW), "pet": ("", PET)}
