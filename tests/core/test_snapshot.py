import copy

import pytest

from farmtale_core import BadInput, Game
from farmtale_core import commands as c
from tests.core.play import pack_with, play, plot, reloaded, yard

WAITING = 'chains.t_wait = { when = [], steps = [{ wait_ticks = 9999 }, { signal = "up" }] }'
YARD = ("levels", "t_yard")


@pytest.fixture(scope="module")
def saved():
    """With a crop, an open chest, a walker, a waiting chain and a choice on offer."""
    game = yard(WAITING)
    play(game, "give chest; give carrot_seed; build 6 4 chest; hoe 5 4; sow 5 4 carrot_seed")
    play(game, "water 5 4; open_chest 6 4; quick_move 0; drop axe; set_time 23 58")
    play(game, "advance_time 90; talk t_elder; next")
    return game.snapshot()


def changed(snapshot, path, value):
    table = snapshot = copy.deepcopy(snapshot)
    for key in path[:-1]:
        table = table[key]
    table[path[-1]] = value
    return snapshot


def paths_in(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from paths_in(value, (*path, key))


def test_a_snapshot_is_restored_whole(saved):
    assert Game.restore(pack_with(WAITING), saved).snapshot() == saved


@pytest.mark.parametrize("data", [None, [], "save", {}, {"format": 1}])
def test_what_is_no_snapshot_is_refused(classic, data):
    with pytest.raises(BadInput):
        Game.restore(classic, data)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("format",), 99),
        (("format",), True),
        (("colour",), 1),
        (("tick",), 1.5),
        (("tick",), -1),
        (("calendar_lead",), -(10**9)),
        (("player", "level"), "zzz"),
        (("player", "x"), 0),
        (("player", "x"), 10**30),
        (("player", "facing"), "5,0"),
        (("player", "money"), -1),
        (("player", "wounds"), 101),
        (("player", "fatigue_units"), 10**9),
        (("player", "chosen_slot"), 9),
        (("player", "open_chest"), "5,4"),
        (("player", "slots", "39"), {"item": "wood", "count": 1}),
        (("player", "slots", "5"), {"item": "zzz", "count": 1}),
        (("player", "slots", "5"), {"item": "wood", "count": 0}),
        ((*YARD, "plots", "12,0"), {}),
        ((*YARD, "plots", "5,4", "since_second"), 10**12),
        ((*YARD, "built", "2,2"), "apple"),
        ((*YARD, "chests", "2,2"), {"0": {"item": "wood", "count": 1}}),
        ((*YARD, "chests", "6,4", "16"), {"item": "wood", "count": 1}),
        ((*YARD, "chests", "6,4", "-1"), {"item": "wood", "count": 1}),
        (("people", "t_owl", "walk", "tiles"), []),
        (("people", "t_owl", "walk", "tiles"), ["8,1", "99,99"]),
        (("people", "t_owl", "walk", "start_tick"), 10**9),
        (("people", "t_owl", "station"), {"level": "t_lane", "tile": "99,99"}),
        (("story", "paused", 0, "wake_tick"), 1),
        (("story", "paused"), []),
        (("story", "chains"), {}),
        (("scene", "showing", "step"), 0),
        (("scene", "showing", "step"), 99),
        (("scene", "showing"), None),
        (("scene", "options"), [4]),
        (("scene", "thread", "calls"), []),
    ],
    ids=str,
)
def test_a_malformed_snapshot_is_refused(saved, path, value):
    with pytest.raises(BadInput):
        Game.restore(pack_with(WAITING), changed(saved, path, value))


def test_a_snapshot_with_any_one_value_changed_is_refused_or_can_be_played(saved):
    script = [c.Choose(0), c.Skip(), c.QuickMove(39), c.Close(), c.PickUp(), c.Move(1, 1, 500)]
    for path in paths_in(saved):
        for value in (None, 0, -7, 10**6, "0,0", [], {}):
            try:
                game = Game.restore(pack_with(WAITING), changed(saved, path, value))
            except BadInput:
                continue
            for command in script:
                tick = game.state.tick
                game.apply(command)
                assert game.state.tick >= tick, (path, value)
            assert reloaded(game).digest() == game.digest(), (path, value)


def test_a_level_that_was_only_looked_at_is_not_saved(outdoors):
    before = outdoors.digest()
    assert outdoors.check(c.WalkTo(2, 2, "t_isle")) is None
    assert "levels" not in outdoors.snapshot()
    assert outdoors.digest() == before


def test_a_crop_takes_the_stages_of_the_pack_that_it_is_restored_under(outdoors):
    play(outdoors, "give carrot_seed; hoe 5 4; sow 5 4 carrot_seed; water 5 4; advance_time 1300")
    game = Game.restore(pack_with("crops.carrot.stages = [5]"), outdoors.snapshot())
    assert plot(game, "stage", "growth") == (1, 5)
