import pytest

from tests.core.play import carried, only, play, refused, sandbox, see, yard

PRICES = {
    "apple": (2, 1), "carrot": (3, 2), "tomato": (4, 3), "eggplant": (4, 3), "cabbage": (3, 2),
    "wheat": (2, 1), "pumpkin": (4, 3), "cucumber": (4, 3), "wood": (3, 2), "carrot_seed": (2, 1),
    "sword": (80, 64), "hoe": (35, 28), "sprinkler": (30, 24), "axe": (60, 48),
    "fence": (5, 4), "chest": (20, 16), "bed_1": (100, 80), "bed_2": (100, 80),
}  # fmt: skip


@pytest.mark.parametrize("item", PRICES)
def test_things_cost_their_price_and_sell_for_80_percent_rounded_down_per_unit(game, item):
    price, fetches = PRICES[item]
    play(game, f"buy {item}")
    assert see(game, "money") == 100 - price
    play(game, f"give {item} count=9; sell {item} 10")
    assert see(game, "money") == 100 - price + 10 * fetches


@pytest.mark.parametrize(
    ("setting", "gold"), [("price = 1", 1), ("sell_price = 7", 7), ("sell_price = 0", 0)]
)
def test_a_sale_pays_at_least_1_unless_the_item_has_its_own_sell_price(setting, gold):
    game = sandbox(f"items.axe.{setting}")
    play(game, "sell axe")
    assert see(game, "money") == 100 + gold


def test_a_purchase_is_paid_for_and_fits_whole_or_is_refused(game):
    play(game, f"give wheat count={36 * 64 - 49}")
    assert refused(game, "buy wheat 51") == "no_money"
    assert refused(game, "buy wheat 50") == "bag_full"
    play(game, "buy wheat 49")
    assert (see(game, "money", "ground"), carried(game, "wheat")) == ((2, {}), 36 * 64)


@pytest.mark.parametrize(("tile", "reason"), [("14 14", None), ("15 12", "out_of_reach")])
@pytest.mark.parametrize("line", ["buy wood", "sell axe", "talk trader"])
def test_trading_and_talking_reach_2_tiles(game, line, tile, reason):
    play(game, f"teleport sandbox {tile}")
    assert refused(game, line) == reason


def test_a_shop_sells_only_its_stock_but_buys_anything(outdoors):
    assert refused(outdoors, "sell axe 2") == "no_item"
    assert refused(outdoors, "buy sword 9") == "out_of_reach"
    play(outdoors, "teleport t_lane 7 1")
    assert refused(outdoors, "buy sword 9") == "bad_target"
    assert refused(outdoors, "sell axe") is None


@pytest.mark.parametrize(("tile", "shop"), [("4 3", "everything"), ("4 4", "t_stall")])
def test_the_nearest_shopkeeper_is_dealt_with(tile, shop):
    game = yard('people.t_elder.shop = "everything"')
    events = play(game, f"set_time 1; teleport t_yard {tile}; buy apple")
    assert [event.shop for event in only("bought", events)] == [shop]


def test_a_shop_whose_door_is_shut_does_not_trade():
    assert refused(sandbox('shops.everything.door = "t_hut"'), "buy wood") == "out_of_reach"
