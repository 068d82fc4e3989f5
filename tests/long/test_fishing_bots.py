"""The built-in bots take up the rod and the pots on the island."""

from collections import Counter

import pytest

from farmtale_core import Game, load_pack
from farmtale_core.api.data import DAY
from farmtale_sim.bots.casual import Casual
from farmtale_sim.bots.optimizer import Optimizer


@pytest.mark.parametrize(
    ("bot", "days"), [(Casual(1), 84), (Optimizer(1, hours=12, livelihood="shore"), 48)]
)
def test_a_bot_fishes_and_hauls_pots(bot, days):
    game, seen = Game.new(load_pack("island"), "farm", seed=3), Counter()
    bot.end_tick = days * DAY
    for command in bot.play(game):
        seen.update(event.kind for event in game.apply(command))
        if game.state.tick >= bot.end_tick or (seen["fish_landed"] > 20 and seen["pot_hauled"] > 3):
            break
    assert seen["fish_landed"] > 20
    assert seen["pot_hauled"] > 3
