"""Backgrounds for the lighthouse's flashbacks and the ending, 240x135."""

from art.entry import Entry, still
from art.scenes.cabin import cabin_two_bowls
from art.scenes.night_sea import ferry_rocks, lighthouse_night, quay_winter


def sprites() -> dict[str, Entry]:
    return {
        "background.lighthouse_night": still(lighthouse_night(great=False)),
        "background.lighthouse_beam": still(lighthouse_night(great=True)),
        "background.ferry_rocks": still(ferry_rocks()),
        "background.cabin_two_bowls": still(cabin_two_bowls()),
        "background.quay_winter": still(quay_winter()),
    }
