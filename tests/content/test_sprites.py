"""What the classic sheets must show: items told apart, and a winter that looks like one."""

from collections import Counter
from functools import cache

import numpy as np
import pytest

from art.entry import Entry
from art.pixels import keyed
from art.sheet import draw, sheet_names

PETALS, ICE_AND_SNOW = "RXY", "FLMNO"
OUTDOORS = ("buildings", "coast", "town", "post_road", "trees", "decals")
PINK_ALL_YEAR = {"prop.town_cat", "prop.quay_cat", "prop.road_rabbit", "prop.flat_shells"}
STOCKED_WITH_PAINTINGS = "prop.town_joinery"
OPEN_SEA, SOUTH_SHORE = 1 + 3 + 9 + 27, 1 + 3  # frames, by their thin corners


@cache
def everything() -> dict[str, Entry]:
    return {name: entry for sheet in sheet_names() for name, entry in draw(sheet).items()}


def in_winter(name: str) -> Entry:
    return everything().get(f"{name}@winter") or everything()[name]


def test_no_two_items_share_an_icon() -> None:
    icons = {name: it.block().tobytes() for name, it in everything().items() if "item." in name}
    uses = Counter(icons.values())
    assert len(icons) > 92
    assert [name for name, icon in icons.items() if uses[icon] > 1] == []


def test_nothing_out_of_doors_has_pink_flowers_in_winter() -> None:
    names = {name for sheet in OUTDOORS for name in draw(sheet)}
    pink = {name for name in names if keyed(in_winter(name).block(), PETALS).any()}
    assert pink == {*PINK_ALL_YEAR, STOCKED_WITH_PAINTINGS}


@pytest.mark.parametrize("wave", ["", "@wave1", "@wave2", "@wave3"])
def test_winter_ices_the_shore_and_leaves_the_sea_open(wave: str) -> None:
    name = f"ground.water{wave}"
    for warm, cold in zip(everything()[name].rows, in_winter(name).rows, strict=True):
        assert np.array_equal(cold[OPEN_SEA], warm[OPEN_SEA])
        ice, foam = (keyed(it[SOUTH_SHORE], ICE_AND_SNOW).sum() for it in (cold, warm))
        assert ice > 2 * foam
