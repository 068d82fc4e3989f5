"""The boatman on stage, in his oilskin. His head is his portrait's."""

from art.cast import townsfolk
from art.cast.pose import HEIGHT, WIDTH, Arm, Pose, hand, leaning, sew
from art.easel import Easel
from art.grid import grid
from art.pixels import Sprite, keyed, shift

OILSKIN = "pxyz"
POSES = {
    "neutral": Pose(
        (Arm("16,55 9,70 16,81"), Arm("48,55 55,70 54,76", "fist", (54, 79))),
    ),
    "happy": Pose(
        (Arm("16,55 8,68 16,76", "resting", (21, 78)), Arm("48,55 56,66 56,54", "open", (56, 47))),
        lean=-1, nod=(0, -1),
    ),
    "sad": Pose(
        (Arm("17,57 13,72 23,80", "resting", (28, 82)),
         Arm("47,57 51,72 41,80", "resting", (36, 82), flipped=True)),
        nod=(0, 3),
    ),
    "surprised": Pose(
        (Arm("16,54 8,68 8,60", "open", (8, 53), flipped=True),
         Arm("48,54 56,68 56,60", "open", (56, 53))),
        nod=(0, -2),
    ),
}  # fmt: skip


def coat(easel: Easel) -> None:
    easel.form("15,94! 49,94! 48,104! 16,104!", "1223", 4)
    easel.line("32,98 32,103", "1")
    easel.form("13,50 24,44 40,44 51,50 51,72 54,97! 32,99 10,97! 13,72", OILSKIN, 5)
    easel.line("33,52 34,75 33,98", "w")
    easel.line("17,88 15,95 / 22,62 21,72", "z")
    easel.line("26,90 25,97 / 42,90 43,97", "x")
    for y in (62, 71, 80, 89):
        easel.block(31, y, 5, 1, "accd")
    for x in (16, 40):
        easel.block(x, 82, 9, 2, "wxyz")
    easel.form(easel.both("15,39! 32,42! 32,54! 17,49!"), OILSKIN)


def sleeve(easel: Easel, arm: Arm) -> None:
    shoulder, elbow, wrist = arm.joints.split()
    mask = easel.tube(f"{shoulder} {elbow}", 5, 5) | easel.tube(f"{elbow} {wrist}", 5, 4)
    before = easel.art.copy()
    easel.shade(shift(mask, 0, 2) & easel.keyed("yz"))
    easel.form(mask, OILSKIN)
    sew(easel, arm, before, OILSKIN[0])


def head(mood: str) -> Sprite:
    art = townsfolk.boatman(mood)
    art[29:][keyed(art[29:], "wxyz")] = 0
    mouth = Easel(*art.shape).box(19, 0, 10, 36)
    art[29:][(keyed(art, "p") & ~mouth)[29:]] = 0
    return art


def actor(mood: str) -> Sprite:
    easel, pose = Easel(WIDTH, HEIGHT), POSES[mood]
    coat(easel)
    for arm in pose.arms:
        sleeve(easel, arm)
    easel.stamp(head(mood), 8 + pose.nod[0], 9 + pose.nod[1])
    if mood == "neutral":
        easel.stamp(grid("island_buildings/lantern"), 50, 82)
    for arm in pose.arms:
        hand(easel, arm)
    return leaning(easel.art, pose.lean)
