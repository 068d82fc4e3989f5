"""`Game.allowed` against `Game.check`."""

import pytest

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from farmtale_core.engine import listing
from tests.benchmarks.late_farm import do
from tests.scripting.wandering import check_the_list, new_game, states

WIDE_CHEST = {"items.chest.width": 3, "items.chest.height": 2}
STARTS = [("classic", "sandbox"), ("classic", "forest"), ("island", "new_game"), ("island", "farm")]


@pytest.mark.parametrize(("pack", "scenario"), STARTS)
def test_under_random_play_the_list_has_what_check_allows_and_nothing_else(pack, scenario):
    listed = set()
    for game in states(new_game(pack, scenario, seed=1), seed=1, count=6, every=30):
        listed |= check_the_list(game)
    assert len(listed) >= 4


@pytest.mark.parametrize(
    "command", [c.Hoe(11, 10), c.Eat("apple"), c.Build(11, 10, "chest"), c.Talk("trader")], ids=repr
)
def test_a_command_with_no_offer_is_guessed_from_its_fields(command, monkeypatch):
    game = new_game("classic", "sandbox")
    do(game, c.Give("apple"), c.Give("chest"), c.Hoe(11, 11), c.AdvanceTime(60))
    offered = {it for it in game.allowed() if it.cmd == command.cmd}
    [owner] = [it for it in game.world.systems.all if type(command) in it.commands]
    monkeypatch.delitem(owner.offers, type(command))
    monkeypatch.setattr(listing, "_known_proposers", lambda _: {})
    assert command in offered
    assert {it for it in game.allowed() if it.cmd == command.cmd} == offered


def test_work_is_judged_as_of_the_end_of_busy_time_even_across_a_timer():
    game = new_game("island", "farm")
    do(game, c.Teleport("farm", 26, 29), c.SetTime(1, 59), c.AdvanceTime(50), c.Hoe(26, 30))
    assert game.check(c.Water(26, 30))  # the player dozes off at 02:00
    assert c.Water(26, 30) not in game.allowed()
    assert c.Drop("hoe") in game.allowed()  # which does not wait
    check_the_list(game)


def test_a_dialogue_lists_its_answers_and_no_debug_command():
    game = new_game("island", "new_game")
    assert game.allowed() == [c.Next(), c.Skip()]


def test_the_boat_is_listed_at_the_dock():
    game = new_game("classic", "farm")
    while game.state.scene:
        game.apply(c.Skip())
    assert {it.level for it in game.allowed() if it.cmd == "walk_to"} == {"village", "town"}
    check_the_list(game)
    do(game, c.WalkTo(26, 29))
    assert not [it for it in game.allowed() if it.cmd == "walk_to"]


def test_a_large_piece_runs_away_from_the_player():
    game = Game.new(load_pack("classic", WIDE_CHEST), "sandbox", debug=True)
    do(game, c.Give("chest"))
    assert c.Build(6, 7, "chest") in game.allowed(aim=(8, 8))  # the player is at 10,10
    assert c.Build(11, 10, "chest") in game.allowed(aim=(11, 10))


def test_with_a_full_bag_only_what_stacks_can_be_bought_or_picked_up():
    game = new_game("classic", "sandbox")
    [trader] = [it for part in game.observe().parts.values() for it in getattr(part, "people", ())]
    do(game, c.Teleport("sandbox", trader.x, trader.y + 1), c.Give("carrot_seed"))
    do(game, c.Give("axe", game.observe().bag_slots - len(game.state.player.slots) + 1))
    assert [it for it in game.allowed() if it.cmd in ("buy", "pick_up")] == [c.Buy("carrot_seed")]
    check_the_list(game)
