"""Everyone can show each mood, and mending the whole lighthouse leaves nothing derelict."""

import numpy as np
import pytest

from art.lighthouse.tower import tower
from art.sheet import draw

CAST = (
    *("wuning", "boatman", "shopkeeper", "grocer", "smith"),
    *("furniture_seller", "clerk", "pip", "baker", "clockkeeper"),
)


@pytest.mark.parametrize("person", CAST)
def test_each_of_the_cast_has_four_different_moods(person):
    faces = draw("villager_portraits") | draw("clerk") | draw("island.people")
    moods = ("neutral", "happy", "sad", "surprised")
    assert len({faces[f"portrait.{person}.{it}"].block().tobytes() for it in moods}) == 4


@pytest.mark.parametrize("when", ["", "@winter"])
def test_the_five_mended_storeys_hide_all_of_the_derelict_tower(when):
    sheet = draw("island.lighthouse")
    seen = sheet[f"prop.lighthouse{when}"].block()
    for floor in range(1, 6):
        storey = sheet[f"prop.lighthouse_storey_{floor}{when}"].block()
        assert storey.any()
        seen = np.where(storey > 0, storey, seen)
    assert np.array_equal(seen, tower(mended=True, winter=bool(when)))
