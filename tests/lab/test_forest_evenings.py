"""The farming bots' evenings in the forest."""

from farmtale_core import Game, load_pack
from farmtale_core.api.data import DAY, HOUR
from farmtale_core.forest import screen
from farmtale_sim.bots.bot import carry_out
from farmtale_sim.bots.jobs.expeditions import clerk_of, spend_the_evening


def test_a_bot_waits_for_the_clerk_and_makes_one_trip_an_evening():
    game = Game.new(load_pack("island"), "farm", seed=1)
    carry_out(game, spend_the_evening(game))
    home = screen.outcome(game.world)
    assert (home.difficulty, home.timed) == ("easy", False)
    assert game.state.second % DAY >= 17 * HOUR + home.minutes * 60
    carry_out(game, spend_the_evening(game))
    assert screen.outcome(game.world) is home


def test_a_forest_with_no_daily_limit_is_no_part_of_a_farmers_day():
    assert clerk_of(load_pack("classic")) is None
    assert clerk_of(load_pack("island")) == "clerk"
