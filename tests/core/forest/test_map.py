"""What the map seed decides, and what rooms hold."""

from collections import Counter

import pytest

from farmtale_core import BadInput
from farmtale_core.forest.graph import each, graph_of
from farmtale_core.forest.mapmaking import drawn, make_map
from farmtale_core.forest.searching import stash
from farmtale_core.forest.state import expedition_in
from farmtale_core.forest.tables import forest_tables
from farmtale_core.forest.world import ForestWorld
from tests.core.forest.clearing import embark
from tests.core.play import pack_with, play, sandbox


def test_every_map_has_its_rooms_round_a_sealed_centre(classic):
    maps = set()
    for seed in range(30):
        rooms, starts = make_map(classic, forest_tables(classic).forest, seed)
        rows = drawn(classic, forest_tables(classic).forest, rooms)
        assert Counter("".join(rows)) == {"#": 25, "W": 7, "B": 9 + 2, "S": 4, ".": 178}
        assert {row[5:10] for row in rows[5:10]} == {"#####"}
        fixed = [
            room
            for room, key in graph_of(forest_tables(classic).forest.grid).marks.items()
            if key == "P"
        ]
        assert sorted(rows[y][x] for x, y in fixed) == [".", ".", ".", "B", "B"]
        assert sorted(starts) == sorted((x, y) for x, y in fixed if rows[y][x] == ".")
        maps.add(tuple(rows))
    assert len(maps) == 30


def test_the_run_seed_decides_everything_but_the_map():
    trips = []
    for seed in range(8):
        play(game := sandbox(), f"embark sync map_seed=5 seed={seed}")
        trips.append(expedition_in(game.state))
    assert all((it.rooms, it.exits) == (trips[0].rooms, trips[0].exits) for it in trips)
    assert len({it.rovers[0].room for it in trips}) > 1
    assert [it.monster for it in trips[0].rovers] == [False] * 3 + [True] * 2


def test_distance_is_walked_round_the_centre(classic):
    assert graph_of(forest_tables(classic).forest.grid).distances((4, 7))[10, 7] == 3 + 6 + 3


def finds_by_kind(toml=""):
    forest, found = ForestWorld(embark(toml=toml).world), {}
    for forest.trip.seed in range(20):
        for kind, rooms in forest.trip.rooms.items():
            found.setdefault(kind, set()).update(*(stash(forest, room) for room in each(rooms)))
    return found


def test_each_kind_of_room_holds_its_own_things_up_to_its_tier():
    assert finds_by_kind() == {
        "warehouse": {"long_knife", "revolver", "bullets", "silencer"},
        "bedroom": {"revolver", "bullets"},
        "secret": {"revolver", "bullets", "silencer"},
    }
    capped = finds_by_kind("forest_rooms.warehouse.top_tier = 1")
    assert capped["warehouse"] == {"long_knife", "bullets"}


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ('forest.grid = "PPP#."', "room 4,0 is cut off"),
        ('forest.grid = "PPP ."', "row 1 has 1 rooms"),
        ('forest.grid = "PPPx"', "unknown character 'x'"),
        ("forest.spare_starts = 5", "must leave the player one"),
        ("forest_rooms.secret.count = 500", "only 54 rooms are free"),
        ('forest_rooms.secret.holds = ["wood"]', "'wood' needs a row in forest_gear"),
        ("forest_gear.swrod = {}", "did you mean 'sword'"),
    ],
)
def test_a_forest_that_cannot_be_played_is_bad_input(toml, cause):
    with pytest.raises(BadInput, match=cause):
        pack_with(toml)
