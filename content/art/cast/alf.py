"""Alf on stage, facing right."""

from art.cast.hatted import straw_hat
from art.cast.pose import HEIGHT, WIDTH, Arm, Pose, hand, leaning, sew
from art.easel import Easel
from art.grid import grid
from art.pixels import Sprite, shift

SKIN, HAIR, SHIRT, DENIM = "buvv", "abcd", "bKWW", "ABCD"
HEAD_X, HEAD_Y = 8, 5
POSES = {
    "neutral": Pose(
        (Arm("43,53 47,69 47,81", "hanging", (47, 85)),
         Arm("21,53 15,69 23,64", "fist", (26, 61))),
    ),
    "happy": Pose(
        (Arm("43,53 53,68 46,77", "fist", (44, 79)),
         Arm("21,53 10,62 7,49", "open", (7, 43), flipped=True)),
        lean=1, nod=(0, -1),
    ),
    "sad": Pose(
        (Arm("42,55 47,69 42,75", "fist", (41, 76)),
         Arm("22,55 17,69 22,75", "fist", (23, 76))),
        lean=1, nod=(1, 3),
    ),
    "surprised": Pose(
        (Arm("43,51 52,65 57,57", "open", (57, 51)),
         Arm("21,51 14,66 11,57", "open", (10, 51), flipped=True)),
        lean=-3, nod=(-1, 0),
    ),
    "determined": Pose(
        (Arm("43,53 53,65 54,53", "fist", (54, 49)),
         Arm("21,53 9,67 18,77", "fist", (20, 79))),
        lean=2, nod=(1, 1),
    ),
}  # fmt: skip


def head(mood: str, bare: bool) -> Sprite:
    easel = Easel(48, 48)
    top = "10,11 18,6 24,7! 27,3! 28,7! 36,9" if bare else "13,16 24,14 35,16"
    easel.form(f"13,33! 9,24 {top} 40,20 37,28!", HAIR)
    easel.form("15,18! 36,18! 37,30 34,36 27,40 18,37 14,31", SKIN)
    easel.form(easel.oval(13, 29, 2.2, 3), SKIN, 1)
    easel.line("13,28 13,30", "t")
    bangs = easel.area(
        "13,17! 37,17! 38,24! 34,20! 33,22! 29,19! 27,23! 24,19! 21,22! 19,20! 16,28! 14,25!"
    )
    above = easel.art[:18].copy()
    easel.tint(shift(bangs, 0, 2), "vu", "ut")
    easel.form(bangs, "bccc", 1)
    easel.art[:18] = above
    easel.line("17,17 15,22 / 22,16 21,19 / 27,16 27,20 / 32,17 33,19", "d", "bc")
    if bare:
        easel.line("13,15 16,11 21,9 / 19,14 23,11 / 27,10 29,13", "d", "c")
        easel.line("25,11 24,18 / 31,11 35,18 / 19,16 18,19", "b", "c")
    else:
        easel.tint(~easel.oval(25, 25, 15, 8) & (easel.ys < 24), "cd", "bc")
    easel.stamp(grid(f"actor_alf/{mood}"), 18, 23)
    return easel.art


def body(easel: Easel) -> None:
    easel.form("19,49 32,46 45,49 44,64 43,80! 21,80! 20,64", SHIRT, 4)
    easel.form("28,41! 37,41! 37,50! 28,50!", "btut")
    legs = "44,75 47,90 46,104! 34,104! 33,94! 31,104! 18,104! 18,90 20,75"
    easel.form(f"24,73! 25,60! 41,60! 42,73! {legs}", DENIM, 4)
    easel.line("29,65 37,65! 37,70 33,72 29,70 29,65 / 22,76 43,76 / 33,78 33,92", "B")
    easel.line("30,66 36,66 / 22,93 22,97", "D")
    easel.line("26,78 25,83 20,85 / 39,78 40,83 44,85 / 27,92 31,94", "B")
    easel.block(23, 97, 5, 5, "Bdef")


def straps(easel: Easel) -> None:
    for x in (25, 38):
        easel.block(x, 49, 3, 12, DENIM)
        easel.block(x + 1, 60, 2, 2, "Axyz")
    easel.stamp(grid("actor_alf/kerchief"), 24, 45)


def limb(easel: Easel, arm: Arm) -> None:
    """A bare forearm and a sleeve rolled to the elbow; a raised forearm is in front."""
    shoulder, elbow, wrist = arm.joints.split()
    parts = [
        (easel.tube(f"{elbow} {wrist}", 3, 2.4), SKIN),
        (easel.tube(f"{shoulder} {elbow}", 4, 3.8), SHIRT),
    ]
    x, y = map(int, elbow.split(","))
    before = easel.art.copy()
    for mask, tones in parts[::-1] if arm.at[1] < y else parts:
        easel.form(mask, tones)
    sew(easel, arm, before, SHIRT[0])
    cuff = easel.oval(x, y, 6.5, 6.5) & ~easel.oval(x, y, 5.3, 5.3)
    easel.tint(cuff & parts[1][0], "WK", "JJ")


def doffed_hat(easel: Easel) -> None:
    brim = easel.form(easel.oval(32, 86, 17, 13), "befg", 3)
    easel.form(easel.oval(32, 87, 9.5, 8), "pqrs")
    crown = easel.form(easel.oval(32, 88, 7.5, 6), "qefg")
    weave = (easel.ys % 2 == 0) & ((easel.xs + easel.ys) % 4 < 2)
    easel.tint((brim | crown) & weave, "f", "e")


def actor(mood: str) -> Sprite:
    easel, pose = Easel(WIDTH, HEIGHT), POSES[mood]
    x, y = HEAD_X + pose.nod[0], HEAD_Y + pose.nod[1]
    far, near = pose.arms
    body(easel)
    limb(easel, far)
    limb(easel, near)
    straps(easel)
    if mood == "sad":
        doffed_hat(easel)
    else:
        easel.stamp(straw_hat(), x, y - 5 * (mood == "surprised"))
    easel.stamp(head(mood, bare=mood == "sad"), x, y)
    hand(easel, far)
    hand(easel, near)
    return leaning(easel.art, pose.lean)
