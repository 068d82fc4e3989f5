"""Tools and abilities change the player's stats, and every rule reads the result."""

import pytest

from farmtale_core import BadInput, Reason
from tests.core.play import carried, only, pack_with, play, refused, reloaded, sandbox, see

HOES = """
[items.fine_hoe]
kind = "tool"
use = "hoe"
price = 500
modifiers = [{ stat = "hoe_energy", percent = -50 }, { stat = "hoe_reach", plus = 1 }]
[items.gilt_hoe]
kind = "tool"
use = "hoe"
price = 900
"""


def gifted(*modifiers):
    """A game in which `set_flag t_a` unlocks an ability with these modifiers."""
    return sandbox(
        f'[abilities]\ngift = ""\n[perks]\ngift = [{", ".join(modifiers)}]\n'
        '[chains.c]\nwhen = [{ flag = "t_a" }]\nsteps = [{ unlock = "gift" }]'
    )


def test_two_hoes_can_differ():
    game = sandbox(HOES)
    assert refused(game, "hoe 13 10") is Reason.OUT_OF_REACH
    play(game, "give fine_hoe; hoe 13 10")
    assert see(game, "energy") == 39.5
    play(game := reloaded(game), "hoe 12 10")
    assert see(game, "energy") == 39


@pytest.mark.parametrize(
    "change",
    [
        "drop fine_hoe",
        "give gilt_hoe",
        "give chest; build 10 11 chest; open_chest 10 11; quick_move 3",
    ],
)
def test_only_the_dearest_tool_that_is_carried_counts(change):
    game = sandbox(HOES)
    play(game, f"give fine_hoe; {change}")
    assert only("worked", play(game, "hoe 11 10"))[0].energy_units == 3600


def test_a_perk_raises_energy_by_its_plus_and_then_its_percent():
    game = gifted('{ stat = "energy_max", plus = 10 }', '{ stat = "energy_max", percent = 20 }')
    play(game, "hoe 11 10; set_flag t_a")
    assert see(game, "energy", "energy_ceiling") == (59, 59)
    play(game := reloaded(game), "sleep")
    assert see(game, "energy") == 60


def test_a_perk_makes_the_bag_larger():
    game = gifted('{ stat = "bag_slots", plus = 2 }')
    play(game, f"set_flag t_a; give wood {40 * 64}")
    assert carried(reloaded(game), "wood") == (39 + 2 - 3) * 64


def test_a_perk_speeds_walking():
    game = gifted('{ stat = "walk_ticks_per_tile", plus = -5 }')
    play(game, "set_flag t_a; move 1 0 30")
    assert see(game, "tile") == [13, 10]


def test_a_perk_raises_what_shops_pay():
    game = gifted('{ stat = "sales_percent", plus = 25 }')
    play(game, "set_flag t_a; sell axe")
    assert see(game, "money") == 100 + 60 * 80 // 100 * 125 // 100


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ('items.hoe.modifiers = [{ stat = "hoe_enrgy" }]', "did you mean 'hoe_energy'"),
        ('items.hoe.modifiers = [{ stat = "bag_slots", plus = 1 }]', "only a perk can change"),
        ('items.apple.modifiers = [{ stat = "hoe_energy" }]', "only a tool"),
        ('perks.run = [{ stat = "energy_max", plus = -1 }]', "can only be raised"),
    ],
)
def test_a_modifier_that_could_not_work_is_refused(toml, cause):
    with pytest.raises(BadInput, match=cause):
        pack_with(toml)
