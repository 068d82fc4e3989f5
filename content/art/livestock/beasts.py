"""The goat, who has opinions, the sheep, who has none, and the cat, who owns the place."""

from art.livestock.rig import BLINK, GLAD, Breed, Pose

CHEWING, GRINDING, BUTTING = 2, 3, 4
BITING, MUNCHING = 2, 3
LICKING, LICKED, WIPING = range(3)
REARING = 5  # legs
SEATED = 1  # body
FOUR_STEPS = (
    Pose("side", legs=1, tail=1, nod=(0, 1)),
    Pose("side", legs=2, sway=(0, -1), nod=(0, 1)),
    Pose("side", legs=3, tail=2, nod=(0, 1)),
    Pose("side", legs=4, sway=(0, -1), nod=(0, 1)),
)
PLOD = (
    Pose("down", legs=1, nod=(0, 1)),
    Pose("down", sway=(0, -1)),
    Pose("down", legs=2, nod=(0, 1)),
    Pose("down", sway=(0, -1)),
)

GOAT = Breed(
    kind="goat",
    shadow=8,
    stand_ins="WKJIONFEMLGA",
    coats=("WKJIWKWKKJGG", "edcbedWKbbaa", "WKJIHGWJHG##"),  # white, tan, pied
    places={
        "side": {"legs": (-9, -5), "tail": (-11, -13), "body": (-9, -11), "head": (-1, -19)},
        "down": {"legs": (-4, -5), "body": (-6, -12), "head": (-7, -19)},
        "up": {"legs": (-4, -5), "head": (-7, -19), "body": (-6, -12), "tail": (-2, -10)},
        "sleep": {"body": (-10, -8), "head": (-1, -13)},
    },
    walk_side=FOUR_STEPS,
    walk_down=PLOD,
    busy=(
        Pose("side", CHEWING),
        Pose("side", GRINDING, tail=1),
        Pose("side", CHEWING),
        Pose("side", BUTTING, sway=(-1, 1), nod=(0, 2), tail=1),
        Pose("side", BUTTING, legs=REARING, nod=(2, 3), leap=(2, -2), tail=2),
        Pose("side", BLINK, legs=1, leap=(1, 0)),
    ),
    happy=(
        Pose("down", GLAD, sway=(0, 1)),
        Pose("down", GLAD, legs=1, nod=(-1, 0), leap=(0, -3)),
        Pose("down", GLAD, legs=2, nod=(1, 0), leap=(0, -4)),
        Pose("down", GLAD, leap=(0, -1)),
    ),
    in_basket=0,
)

SHEEP = Breed(
    kind="sheep",
    shadow=9,
    stand_ins="WKJIONMPFEDGA",
    # Cream, black-faced, brown.
    coats=("WKJIvut#KYuGG", "WKJIGG#WKJIGG", "kjihWKJ#mlkaa"),
    places={
        "side": {"legs": (-8, -4), "body": (-10, -14), "tail": (-11, -10), "head": (1, -16)},
        "down": {"legs": (-4, -4), "body": (-8, -15), "head": (-8, -16)},
        "up": {"legs": (-4, -4), "head": (-8, -19), "body": (-8, -15), "tail": (-3, -8)},
        "sleep": {"body": (-11, -13), "head": (-1, -12)},
    },
    walk_side=FOUR_STEPS,
    walk_down=PLOD,
    busy=(
        Pose("side", BLINK, nod=(1, 3)),
        Pose("side", BITING, nod=(1, 5)),
        Pose("side", BITING, nod=(0, 4), tail=1),
        Pose("side", BITING, nod=(1, 5), tail=2),
        Pose("side", MUNCHING, nod=(1, 2)),
        Pose("side", MUNCHING, nod=(1, 1)),
    ),
    happy=(
        Pose("down", GLAD, sway=(0, 1)),
        Pose("down", GLAD, legs=1, sway=(-1, 0), leap=(0, -2)),
        Pose("down", GLAD, sway=(0, 1)),
        Pose("down", GLAD, legs=2, sway=(1, 0), leap=(0, -2)),
    ),
    in_basket=0,
)

CAT = Breed(
    kind="cat",
    shadow=6,
    stand_ins="WKJILONMPGA",
    coats=("xxwqwWK##pp", "GGG#GWKJz##", "JIHGHWK##GG"),  # ginger, black and white, grey
    places={
        "side": {"legs": (-7, -3), "tail": (-8, -11), "body": (-6, -6), "head": (0, -12)},
        "down": {"tail": (2, -7), "legs": (-3, -3), "body": (-5, -6), "head": (-5, -12)},
        "up": {"legs": (-3, -3), "head": (-5, -14), "body": (-4, -8), "tail": (-3, -8)},
        "wash": {"body": (-8, -7), "head": (-3, -13), "paw": (2, -10)},
        "sleep": {"body": (-8, -7), "head": (-2, -9)},
    },
    walk_side=(
        Pose("side", legs=1, tail=1, nod=(0, 1)),
        Pose("side", legs=2),
        Pose("side", legs=3, tail=2, nod=(0, 1)),
        Pose("side", legs=4),
    ),
    walk_down=(
        Pose("down", legs=1, tail=1),
        Pose("down", sway=(0, -1)),
        Pose("down", legs=2, tail=2),
        Pose("down", sway=(0, -1)),
    ),
    busy=(
        Pose("wash", LICKED, paw=1),
        Pose("wash", LICKING, nod=(0, 1)),
        Pose("wash", LICKED),
        Pose("wash", LICKING, nod=(0, 1)),
        Pose("wash", WIPING, paw=2, nod=(0, 1)),
        Pose("wash", WIPING, paw=0, nod=(0, 2)),
    ),
    happy=(
        Pose("down", GLAD, SEATED, tail=1),
        Pose("down", GLAD, SEATED, nod=(-1, -1)),
        Pose("down", GLAD, SEATED, tail=2),
        Pose("down", GLAD, SEATED, nod=(1, -1)),
    ),
    in_basket=3,
)
