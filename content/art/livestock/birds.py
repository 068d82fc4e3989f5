"""The hen, who is always busy, and the duck, who is vain."""

from art.livestock.rig import BLINK, GLAD, Breed, Pose

PECKING, SWALLOWING = 2, 3
TURNED, PREENING = 2, 3
FLAPPING = (
    Pose("down", GLAD, sway=(0, 1)),
    Pose("down", GLAD, body=1, leap=(0, -2)),
    Pose("down", GLAD, body=2, leap=(0, -3)),
    Pose("down", GLAD, body=1, leap=(0, -1)),
)

HEN = Breed(
    kind="hen",
    shadow=5,
    stand_ins="WKJIONMLG",
    coats=("WKJIWKWKG", "ddcbede2a", "HHGGJIWG#"),  # white, brown, speckled
    places={
        "side": {"legs": (-4, -3), "body": (-7, -12), "head": (-1, -14)},
        "down": {"legs": (-4, -3), "body": (-9, -11), "head": (-5, -14)},
        "up": {"legs": (-4, -3), "head": (-4, -14), "body": (-6, -9), "tail": (-4, -9)},
        "sleep": {"body": (-7, -9), "head": (-1, -10)},
    },
    walk_side=(
        Pose("side", legs=1, nod=(1, 1)),
        Pose("side", legs=2, nod=(-1, 0)),
        Pose("side", legs=3, nod=(1, 1)),
        Pose("side", legs=4, nod=(-1, 0)),
    ),
    walk_down=(
        Pose("down", legs=1, nod=(0, 1)),
        Pose("down", sway=(0, -1)),
        Pose("down", legs=2, nod=(0, 1)),
        Pose("down", sway=(0, -1)),
    ),
    busy=(
        Pose("side", nod=(1, 2)),
        Pose("side", PECKING, body=1, nod=(2, 5)),
        Pose("side", PECKING, body=1, nod=(2, 2)),
        Pose("side", PECKING, body=1, nod=(2, 5)),
        Pose("side", SWALLOWING),
        Pose("side", legs=2),
    ),
    happy=FLAPPING,
    in_basket=1,
)

DUCK = Breed(
    kind="duck",
    shadow=5,
    stand_ins="WKJIONFMELGA",
    coats=("WKJIWKWWKKGG", "JIHH43WdcC11", "mlkjkjmlkCaa"),  # white, mallard, khaki
    places={
        "side": {"legs": (-4, -3), "tail": (-8, -9), "body": (-6, -8), "head": (-3, -14)},
        "down": {"legs": (-5, -3), "body": (-9, -10), "head": (-5, -14)},
        "up": {"legs": (-5, -3), "head": (-5, -14), "body": (-6, -8), "tail": (-4, -7)},
        "sleep": {"body": (-7, -7), "head": (-3, -10)},
    },
    walk_side=(
        Pose("side", legs=1, tail=2, nod=(0, 1)),
        Pose("side", legs=2, tail=0, sway=(0, -1)),
        Pose("side", legs=3, tail=1, nod=(0, 1)),
        Pose("side", legs=4, tail=0, sway=(0, -1)),
    ),
    walk_down=(
        Pose("down", legs=1, sway=(-1, 0)),
        Pose("down", sway=(0, -1)),
        Pose("down", legs=2, sway=(1, 0)),
        Pose("down", sway=(0, -1)),
    ),
    busy=(
        Pose("side", TURNED),
        Pose("side", PREENING, body=1, nod=(0, 1)),
        Pose("side", PREENING, body=1, nod=(-1, 2)),
        Pose("side", BLINK, tail=1, sway=(1, 0)),
        Pose("side", BLINK, tail=2, sway=(-1, 0), nod=(1, 0)),
        Pose("side", tail=1),
    ),
    happy=FLAPPING,
    in_basket=2,
)
