"""Wuning, facing left: her figure on stage, and her portrait, which is cut from it."""

from art.cast.pose import HEIGHT, WIDTH, Arm, Pose, hand, leaning, sew
from art.easel import Easel
from art.grid import grid
from art.pixels import Sprite, shift

HAIR, SKIN, WOOL = "##GG", "buvv", "GPQQ"
HEAD_X, HEAD_Y = 8, 5
POSES = {
    "neutral": Pose(
        (Arm("22,52 17,70 22,70", "resting", (22, 69)),
         Arm("42,52 47,72 38,73", "resting", (33, 73), flipped=True)),
    ),
    "happy": Pose(
        (Arm("22,52 16,68 23,77", "resting", (27, 79)),
         Arm("42,52 50,67 54,55", "open", (55, 48))),
        lean=-2,
    ),
    "sad": Pose(
        (Arm("42,54 44,70 42,84", "hanging", (41, 90)),
         Arm("23,54 19,73 36,71", "resting", (41, 70))),
        lean=-1, nod=(-1, 3),
    ),
    "surprised": Pose(
        (Arm("22,51 15,66 10,58", "open", (8, 52), flipped=True),
         Arm("42,51 46,68 36,59", "raised", (33, 54))),
        lean=3, nod=(1, -1),
    ),
    "wry": Pose(
        (Arm("22,52 17,70 38,68", "resting", (43, 65)),
         Arm("42,52 48,73 26,72", "resting", (21, 68), flipped=True)),
        lean=2, nod=(-1, 0),
    ),
}  # fmt: skip


def back_hair() -> Sprite:
    easel = Easel(48, 72)
    easel.form(
        "7,17 12,4 25,1 38,4 43,17 41,34 43,48 42,64! 39,60! 37,66! 12,62! 9,63! 7,50 10,34", HAIR
    )
    easel.fill("13,24! 35,24! 37,62! 12,60!", "#")
    easel.line("39,22 39,38 41,52 40,58 / 9,40 7,50 8,57", "H")
    return easel.art


def head(mood: str) -> Sprite:
    easel = Easel(48, 72)
    easel.form("13,11 35,11 36,27 32,34 22,39 15,34 12,28", SKIN)
    hair = easel.area("27,11! 23,16 16,18 13,23! 13,34 15,43 12,52! 10,42 9,20 12,6 25,2 30,6")
    hair |= easel.area("26,3 37,5 41,18 39,34 40,46 36,58! 34,48 35,34 34,21 29,16 26,11!")
    easel.tint(shift(hair, 0, 2), "vu", "ut")
    easel.form(hair, HAIR, 1)
    easel.fill((easel.ys < 9) & easel.keyed("#") & shift(easel.art > 0, 0, 1) & hair, "G")
    easel.fill(hair & easel.oval(24, 13, 13, 7) & ~easel.oval(24, 15, 13, 6), "H")
    easel.line("16,9 19,7 21,7", "I")
    easel.line("27,4 27,10 / 24,7 21,13 16,16 / 18,6 14,13 12,20 / 30,7 34,14 37,22", "#")
    easel.line("37,28 37,38 38,46 / 11,24 11,34", "H", "G")
    easel.stamp(grid(f"portrait_wuning/{mood}"), 14, 20)
    easel.stamp(grid("portrait_wuning/clip"), 32, 16)
    return easel.art


def body(easel: Easel) -> None:
    easel.form("22,78! 42,78! 47,92 49,104! 15,104! 17,92", "1234", 5)
    easel.line("24,86 21,103 / 31,86 30,103 / 38,88 40,103", "2")
    easel.line("22,90 19,103 / 29,90 28,103", "4")
    easel.form("24,47! 40,47! 40,79! 23,79!", "HKWW")
    easel.block(23, 77, 16, 2, "abcd")
    easel.form("28,40! 35,40! 35,47 31,53 27,47", SKIN)
    easel.rect(28, 40, 7, 5, "t")
    easel.line("26,48 28,53 30,52 / 36,48 33,53 31,52 / 30,54 30,75", "J")
    easel.tint(easel.box(26, 54, 10, 23) & (easel.xs > 32), "W", "K")
    knit = easel.form("26,46! 26,58 27,70 25,87! 18,86! 22,71 19,60 19,49", WOOL, 1)
    knit |= easel.form("37,46! 34,58 34,70 36,88! 46,86! 42,71 45,60 45,49", WOOL, 4)
    easel.tint(knit & (easel.ys > 82) & (easel.xs % 2 == 0), "Q", "P")
    easel.line("38,77 42,77 / 38,77 38,81", "P")
    for y in (58, 64, 70, 76):
        easel.rect(24, y, 2, 2, "y")
        easel.rect(24, y, 1, 1, "z")


def sleeve(easel: Easel, arm: Arm) -> None:
    shoulder, elbow, wrist = arm.joints.split()
    upper, lower = f"{shoulder} {elbow}", f"{elbow} {wrist}"
    mask = easel.tube(upper, 3.4, 3.8) | easel.tube(lower, 3.8, 3)
    before = easel.art.copy()
    easel.shade(shift(mask, 0, 2) & easel.keyed("QWK"))
    easel.form(mask, WOOL)
    sew(easel, arm, before, WOOL[0])
    x, y = map(int, elbow.split(","))
    easel.line(f"{x - 1},{y - 4} {x + 1},{y - 2}", "P", "Q")


def figure(mood: str, pose: Pose) -> Sprite:
    easel = Easel(WIDTH, HEIGHT)
    x, y = HEAD_X + pose.nod[0], HEAD_Y + pose.nod[1]
    easel.stamp(back_hair(), x, y)
    body(easel)
    for arm in pose.arms:
        sleeve(easel, arm)
    easel.stamp(head(mood), x, y)
    if pose is POSES["neutral"]:
        easel.stamp(grid("portrait_wuning/mug"), 25, 61)
    for arm in pose.arms:
        hand(easel, arm)
    return leaning(easel.art, pose.lean)


def actor(mood: str) -> Sprite:
    return figure(mood, POSES[mood])


def portrait(mood: str) -> Sprite:
    at_rest = Pose((Arm("22,52 18,70 18,80"), Arm("42,52 46,70 46,80")))
    return figure(mood, at_rest)[HEAD_Y : HEAD_Y + 48, HEAD_X : HEAD_X + 48]
