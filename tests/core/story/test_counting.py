"""What the story counts, it counts rightly."""

import pytest

from farmtale_core import Game, load_pack
from farmtale_core.story.loops import StoryLoop
from tests.core.play import play


def sandbox(**chains):
    pack = load_pack("classic", {f"chains.{name}": chain for name, chain in chains.items()})
    return Game.new(pack, "sandbox", debug=True)


def test_events_of_the_same_moment_each_fire_a_repeating_chain():
    ripe = [{"event": "crop_grew", "where": {"stage": 3}}]
    game = sandbox(bounty={"when": ripe, "repeat": "always", "steps": [{"give_gold": 1}]})
    play(
        game,
        "give carrot_seed 2; hoe 11 10; hoe 11 11; sow 11 10 carrot_seed; sow 11 11 carrot_seed",
    )
    play(game, "advance_time 90; water 11 10; water 11 11")
    ticks = [
        event.tick for event in play(game, "advance_time hours=1") if event.kind == "money_changed"
    ]
    assert len(ticks) == 2
    assert ticks[0] == ticks[1]


def test_dialogues_that_never_give_the_player_back_are_stopped():
    again = {"when": [{"event": "scene_closed"}], "repeat": "always", "steps": [{"play": "doze"}]}
    with pytest.raises(StoryLoop, match="again → again"):
        play(sandbox(again=again), "talk trader" + "; skip" * 1100)


def test_what_spills_from_a_chest_is_not_collected_again():
    game = sandbox()
    play(game, "give chest; give pumpkin 5; build 11 10 chest; open_chest 11 10; quick_move 4")
    play(game, "chop 11 10; chop 11 10; chop 11 10; pick_up auto")
    assert game.summary()["items"]["pumpkin"] == game.state.story.collected["pumpkin"] == 5


def test_piles_on_one_tile_are_picked_up_oldest_first():
    game = sandbox()
    play(game, "give sword 34; give wood 128; drop wood 64; give apple; drop apple; drop wood 64")
    play(game, "pick_up")
    assert game.summary()["ground"] == {"wood": 64}
