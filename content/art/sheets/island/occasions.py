"""What is seen only at the close of a festival, or on the night of the ending."""

from dataclasses import replace

from art.cast import wuning
from art.dial import dial
from art.entry import Entry, still, strip
from art.lighthouse.rooms import lantern
from art.scenes import ending, festivals
from art.sheets.ui import DIAL_FRAMES


def sprites() -> dict[str, Entry]:
    hours = [24 * n / DIAL_FRAMES for n in range(DIAL_FRAMES)]
    dials = [(dial(hour), dial(hour, moon="full_moon")) for hour in hours]
    return {
        "background.kites_away": still(festivals.kites_away()),
        "background.full_moon": still(festivals.full_moon()),
        "background.fireworks": still(festivals.fireworks()),
        "background.overlook_beam": still(ending.overlook_beam()),
        "background.cabin_door": still(ending.cabin_tea(door_open=True)),
        "background.cabin_tea": still(ending.cabin_tea(door_open=False)),
        "actor.wuning.waiting": still(wuning.figure("neutral", replace(wuning.POSES["neutral"]))),
        # A level has it on the fourth tile of its first row.
        "prop.flat_lantern_unlit": still(lantern(mended=True, lit=False), (56, 14)),
        "prop.guest_asleep": strip([ending.guest_asleep(n // 2) for n in range(6)], (9, 46)),
        "ui.dial_full_moon": strip([full * (full != crescent) for crescent, full in dials]),
    }
