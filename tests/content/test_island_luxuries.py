"""The things that are left to save for can be bought, one after another, and each does its job."""

from farmtale_core import Game, load_pack
from farmtale_core import commands as c
from farmtale_core.crafting import recipes_of
from farmtale_sim.bots import errands, survey
from farmtale_sim.bots.bot import carry_out

IN_ORDER = ("long_handles", "ferry_sail", "post_boots", "warm_floor", "cloud_shoes")


def test_each_is_sold_once_the_last_is_owned_and_changes_the_players_stats():
    game = Game.new(load_pack("island"), "farm", debug=True)
    game.apply(c.Unlock("barn"))
    for name, later in zip(IN_ORDER, [*IN_ORDER[1:], None], strict=True):
        recipe = recipes_of(game.pack)[name]
        game.apply(c.GiveGold(recipe.gold))
        for item, count in recipe.takes.items():
            game.apply(c.Give(item, count))
        while not (open_today := dict(survey.shops_today(game)).get(recipe.shop)):
            carry_out(game, errands.sleep(game))
        carry_out(game, errands.reach_counter(game, recipe.shop, open_today.opens))
        before = game.world.stats
        assert not later or game.check(c.Craft(later))
        assert game.check(c.Craft(name)) is None
        game.apply(c.Craft(name))
        assert name in game.state.story.abilities
        assert game.world.stats != before
