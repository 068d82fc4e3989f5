"""The guild, what an expedition costs and pays, and saves made in the middle of one."""

import pytest

from farmtale_core import BadInput, Game
from farmtale_core.forest import screen
from farmtale_core.pack.staging import Ask
from farmtale_core.refit import refit
from farmtale_core.trade.shops import stock
from tests.core.forest.clearing import ME, SURE, embark, rover, view
from tests.core.play import carried, line_showing, only, pack_with, play, refused, reloaded, see


def at_the_desk(classic):
    play(game := Game.new(classic, "forest", debug=True), "talk clerk; skip")
    return game


@pytest.mark.parametrize("mode", [(0, "polling"), (1, "sync"), (2, "async")])
@pytest.mark.parametrize("level", [(0, "easy"), (1, "normal"), (2, "hard")])
def test_the_clerk_starts_the_expedition_that_was_chosen(classic, mode, level):
    game = at_the_desk(classic)
    play(game, f"choose 0; choose {mode[0]}; choose {level[0]}; next")
    assert (view(game).mode, view(game).difficulty) == (mode[1], level[1])
    play(game := reloaded(game), "leave")
    assert (line_showing(game), see(game, "level")) == ("clerk-escaped", "guild")


def test_the_last_option_is_always_the_way_out(classic):
    for name, dialogue in classic.dialogues.items():
        if name.startswith("clerk") and isinstance(ask := dialogue.steps[-1], Ask):
            assert ask.options[-1].goto is None
    play(game := at_the_desk(classic), "choose 0; choose 0; choose 3")
    assert see(game, "in_dialogue", "forest") == (False, None)


def test_nobody_sets_out_before_stage_8(classic):
    play(game := Game.new(classic, "forest", debug=True), "set_stage 7; talk clerk")
    assert line_showing(game) == "clerk-too-soon"


def test_getting_out_brings_the_finds_home_and_charges_the_time():
    game = embark(bring="give bullets count=5; give bandage")
    rover(game, ME).bag |= {"revolver": 1, "bullets": 2, "bandage": 2}
    rover(game, ME).wounds = game.state.player.wounds = 30
    play(game, "go 0 -1" if view(game).room[1] else "go 0 1")
    assert refused(game, "leave") == "out_of_reach"
    (x, y), (to_x, to_y) = view(game).room, view(game).came_from
    play(game, f"go {to_x - x} {to_y - y}; leave")
    # The loan goes back, and it was one of the guild's bandages that was used.
    kept = [carried(game, it) for it in ("revolver", "bullets", "bandage", "lamp")]
    assert (kept, see(game, "time", "health")) == ([1, 2, 1, 0], ("07:15:00", 70))
    assert see(game, "forest")["finds"] == {"revolver": 1}
    assert "revolver" not in stock(game.world, "everything")
    play(game, "sell revolver; sleep")
    assert see(game, "health") == 100


def test_falling_loses_the_finds_and_nothing_that_was_brought():
    game = embark(at=(0, 0), bring="give sword; give bullets count=5")
    before = see(game, "items")
    play(game, "discard sword")
    rover(game, ME).bag["revolver"] = 1
    rover(game, ME).wounds = 99
    monster = rover(game, 3)
    monster.room, monster.stance = (0, 0), rover(game, ME).stance
    play(game, "attack")
    assert screen.outcome(game.world).outcome == "fell"
    assert see(game, "items", "health", "time") == (before, 10, "11:10:00")


def test_lurking_for_ever_wins_nothing():
    game = embark()
    before = see(game, "items")
    (ended,) = only("expedition_ended", play(game, "advance_time days=1"))
    assert (ended.outcome, ended.stages, ended.tick) == ("lost", 40, 40 * 300)
    assert see(game, "items") == before


def test_the_story_waits_until_the_player_is_back():
    chain = '[chains.t_call]\nwhen = [{ event = "stage_began" }]\nsteps = [{ play = "t_hello" }]'
    game = embark(toml=SURE + chain)
    play(game, "lurk")
    assert not see(game, "in_dialogue")
    play(game, "leave")
    assert line_showing(game) == "t-hello"


def test_no_chain_can_release_the_calendar_in_the_forest():
    chain = '[chains.t_go]\nwhen = [{ event = "stage_began" }]\nsteps = [{ hold_calendar = false }]'
    play(game := embark(toml=SURE + chain), "advance_time 600")
    assert see(game, "time") == "07:00:00"


def test_a_walk_ends_where_a_chain_starts_an_expedition():
    chain = '[chains.t_go]\nwhen = [{ in_area = "t_patch" }]\nsteps = [{ expedition = "sync" }]'
    play(game := Game.new(pack_with(chain), "t_start"), "move 1 0 900")
    assert (see(game, "tile"), view(game).stage) == ([7, 3], 1)


def reopened(game, toml):
    pack = pack_with(toml)
    snapshot, notices = refit(pack, game.snapshot(), {})
    return Game.restore(pack, snapshot), notices


def test_a_save_goes_on_under_new_numbers():
    play(game := embark("async hard"), "advance_time 200")
    game, notices = reopened(game, "forest = { stage_ticks = 60, stages = 1 }")
    assert (view(game).ticks_left, notices) == (60, [])
    assert only("expedition_ended", play(game, "lurk"))


def test_a_save_whose_forest_is_gone_opens_outside_with_its_finds():
    game = embark(at=(14, 14))
    rover(game, ME).bag["revolver"] = 1
    tiny = 'forest.grid = "PPP"\n[forest_rooms]\nbedroom.count=0\nwarehouse.count=0\nsecret.count=0'
    with pytest.raises(BadInput, match="expedition"):
        Game.restore(pack_with(tiny), game.snapshot())
    game, notices = reopened(game, tiny)
    play(game, "pick_up; advance_time 60")
    assert (carried(game, "revolver"), see(game, "time"), len(notices)) == (1, "07:01:00", 1)
