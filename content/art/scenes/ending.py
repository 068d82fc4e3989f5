"""The night of the great lamp: the town's overlook, the cabin's door, and the guest bed."""

from art.easel import Easel
from art.lighthouse.grounds import spare_bed
from art.pixels import Sprite, parse
from art.rooms.parts import PALE_OAK
from art.scenes.cabin import cabin_two_bowls
from art.scenes.indoors import DARK_OAK, HEIGHT, WIDTH, pool
from art.scenes.night_sea import GLARE, glitter, moonlit, night
from art.scenes.overlook import terrace

LAMP = 62, 42
SLEEPER = """
    ..######..
    .#GGGG##y.
    #G##vv####
    ##vvvvvv##
    #vbbvvbbv#
    #RvvvvvvR#
"""


def overlook_beam() -> Sprite:
    """The beam comes straight at the terrace, and where it falls the stone is as by day."""
    easel, (x, y) = night(60, 90), LAMP
    easel.fill(f"{x - 24},61! {x - 12},55 {x + 6},54 {x + 22},61!", "#")
    easel.block(x - 2, y, 4, 14, "#LMM")
    easel.rect(x - 1, y + 5, 2, 3, "q")
    glitter(easel, x, 63, 84, 0.5)
    easel.form("-2,80! 40,76 100,82 170,72 242,66! 242,135! -2,135!", "1122")
    far, chequer = easel.xs - x, (easel.xs + easel.ys) % 2 == 0
    aside = abs(easel.ys - y - far * 0.2) / (abs(far) * 0.34 + 1) + 9 * (far < 0)
    beam = (aside < 1) | (aside < 1.15) & chequer
    easel.tint(beam, GLARE[0] + "12", GLARE[1] + "34")
    strength = (1 - aside**2) * (1 - far / 420)
    for least, key in ((0.3, "J"), (0.45, "g"), (0.7, "W")):
        easel.fill((strength > least + 0.1) | (strength > least) & chequer, key)
    easel.tint(pool(easel, x, y, 13, 12), "#AB", "BLM")
    easel.line(f"{x - 11},{y} {x + 11},{y} / {x},{y - 9} {x},{y + 5}", "g")
    easel.form(easel.oval(x, y, 3.4, 3.4), "zWWW")
    stone = Easel(WIDTH, HEIGHT)
    terrace(stone)
    stone.art[:-14], stone.art[-14:] = stone.art[14:].copy(), ord("J")
    easel.stamp(moonlit(stone.art), 0, 0)
    easel.stamp(stone.art * beam, 0, 0)
    return easel.art


def cabin_tea(door_open: bool) -> Sprite:
    """The great lamp is in the window. No tea is poured until the door is shut."""
    easel = Easel(WIDTH, HEIGHT)
    easel.stamp(cabin_two_bowls(poured=not door_open), 0, 0)
    glass = easel.box(100, 18, 40, 34) & easel.keyed("AB")
    aside = abs(easel.ys - 29.5) / (abs(easel.xs - 131.5) * 0.22 + 1)
    easel.fill(glass & (aside < 1.4), "L")
    easel.fill(glass & (aside < 0.9), "g")
    easel.form(easel.oval(132, 30, 2.6, 2.6), "zWWW")
    easel.block(2, 7, 62, 100, PALE_OAK)
    if door_open:
        easel.stamp(night(60, 160).art[:96, :54], 6, 11)
        easel.block(6, 98, 54, 9, "GHIJ")
        easel.form("60,10! 72,4! 72,116! 60,107!", DARK_OAK)
        easel.rect(68, 62, 2, 4, "y")
    else:
        for x in range(6, 60, 9):
            easel.block(x, 11, 9, 96, DARK_OAK)
        easel.rect(9, 60, 3, 4, "y")
    return easel.art


def guest_asleep(beat: int) -> Sprite:
    easel = Easel(18, 48)
    easel.stamp(spare_bed(), 0, 12)
    easel.stamp(parse(SLEEPER), 4, 21)
    easel.stamp(parse("WWWW ..W. .W.. WWWW"), 11 + beat, 8 - 3 * beat)
    return easel.art
