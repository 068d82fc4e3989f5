"""`casual` finds wild things as a player does, by going to look."""

import pytest

from farmtale_core import Game, load_pack
from farmtale_core.api.data import HOUR
from farmtale_core.api.game import carried
from farmtale_core.foraging import finds_in
from farmtale_sim.bots.pastimes.strolls import stroll
from farmtale_sim.bots.work import day

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def island():
    return load_pack("island")


def look_for(pack, item, seed):
    """The game after a stroll from the farm, and the commands that were sent from there."""
    game, from_the_farm = Game.new(pack, "farm", seed), []
    for command in stroll(day.new_farmhand(game), ["farm", "shore"], [item], False, 12 * HOUR):
        if game.state.player.level != "shore":
            from_the_farm.append(command)
        game.apply(command)
    return game, from_the_farm


def test_it_sets_out_alike_whatever_the_tide_has_left(island):
    strolls = [look_for(island, "sea_urchin", seed) for seed in range(6)]
    assert {bool(carried(game.world, "sea_urchin")) for game, _ in strolls} == {True, False}
    for game, from_the_farm in strolls:
        assert from_the_farm == strolls[0][1]
        assert game.state.player.level == "shore"
        assert "sea_urchin" not in finds_in(game.world, "shore").values()


def test_it_stays_at_home_for_what_is_out_of_season(island):
    assert look_for(island, "rosehip", 0)[1] == []
