from farmtale_core.commands import WalkTo
from farmtale_core.playback.stepping import Stepper
from farmtale_core.playback.timeline import Timeline
from farmtale_core.shipping import daybook_of
from farmtale_core.trade import Shops
from tests.core.play import carried, holding, only, play, refused, reloaded, see, where_is


def test_a_shop_trades_only_in_its_hours_and_not_on_its_day_off():
    game = holding()
    play(game, "give wood 9; set_time 16 59; buy fence; advance_time minutes=1")
    assert {refused(game, it) for it in ("buy fence", "sell wood", "craft t_pouch")} == {
        "shop_shut"
    }
    play(game, "set_time 12 0 2")
    assert refused(game, "buy fence") == "shop_shut"
    play(game, "set_time 7 0 4; buy fence")


def test_a_round_takes_the_place_of_the_schedule_on_its_days():
    game = holding()
    play(game, "set_time 23 0 2; advance_time hours=2")
    assert where_is(game, "t_elder") == ("t_yard", (9, 5), False)
    play(game := reloaded(game), "set_time 8; advance_time hours=2")
    assert where_is(game, "t_elder") == ("t_lane", (3, 2), False)
    play(game, "advance_time hours=14; advance_time 30")
    assert where_is(game, "t_elder")[2]
    play(game, "advance_time hours=1")
    assert where_is(game, "t_elder") == ("t_yard", (4, 2), False)


def test_a_game_that_begins_on_such_a_day_begins_with_the_round():
    assert where_is(holding("[scenarios.t_start]\nday = 3"), "t_elder") == ("t_yard", (9, 5), False)


def test_at_night_the_boat_sails_away_from_a_dock_but_not_to_it():
    game = holding()
    play(game, "walk_to 2 2 t_isle; set_time 22; walk_to 5 3 t_yard")
    assert refused(game, "walk_to 2 2 t_isle") == "bad_target"


def test_whoever_is_up_at_two_dozes_off_and_wakes_late_at_home():
    game = holding()
    play(game, "hoe 5 4; teleport t_isle 2 2; set_time 1 59")
    assert only("dozed_off", play(game, "advance_time minutes=1"))
    assert see(game, "time", "level", "tile", "energy") == ("10:00:00", "t_yard", [2, 2], 40)


def test_work_that_was_waiting_is_not_done_in_the_place_of_waking():
    game = holding()
    play(game, "teleport t_isle 2 2; set_time 1 59; advance_time 50; hoe 1 1")
    assert refused(game, "hoe 3 3") == "out_of_reach"


def test_a_waiting_walk_is_dropped_on_waking_even_if_it_is_watched_in_steps():
    game = holding()
    play(game, "teleport t_isle 2 2; set_time 1 59; advance_time 50; hoe 1 1")
    watched, walk = Timeline(game.fork()), WalkTo(3, 3)
    stepper = Stepper(watched, walk)
    while not stepper.done:
        stepper.advance(7)
    assert game.apply(walk)[-1].reason == "out_of_reach"
    assert watched.game.digest() == game.digest()


def test_no_shop_is_seen_to_bid_for_a_keepsake():
    game = holding("[items.wood]\nkeepsake = true")
    play(game, "give wood; give fence")
    [shop] = game.observe().parts[Shops].shops
    assert {it.goods.item for it in shop.bids} & {"wood", "fence"} == {"fence"}


def test_a_keepsake_cannot_be_sold_and_stays_in_the_crate():
    game = holding("[items.wood]\nkeepsake = true")
    play(game, "give t_crate; walk_to 2 2; build 3 3 t_crate; give wood")
    assert refused(game, "sell wood") == "not_for_sale"
    play(game, "store 3 3 wood; sleep; fetch 3 3 wood")


def test_whoever_is_in_bed_by_then_wakes_as_usual():
    game = holding()
    assert not only("dozed_off", play(game, "walk_to 2 2; set_time 1 59; sleep"))
    assert see(game, "time") == "07:00:00"


def test_a_crossing_is_finished_before_dozing_off():
    game = holding()
    events = play(
        game, "teleport t_isle 2 2; set_time 1 55; walk_to 1 6 t_yard; advance_time minutes=5"
    )
    arrived, dozed = only("arrived", events)[1], only("dozed_off", events)[0]
    assert dozed.tick - arrived.tick == 5 * 60


def test_a_crate_pays_in_the_night_for_what_is_still_in_it():
    game = holding("[items.apple]\nsell_price = 10")
    play(
        game,
        "give t_crate; walk_to 2 2; build 3 3 t_crate; give apple 5; give apple 2 2; give wood",
    )
    play(game, "store 3 3 apple 7; fetch 3 3 apple 1; sell apple")
    assert refused(game, "store 3 3 wood") == "chest_full"
    events = play(game := reloaded(game), "sleep")
    assert [(it.count, it.gold) for it in only("shipped", events)] == [(4, 40), (2, 30)]
    assert see(game, "money") == 180
    assert not only("shipped", play(game, "sleep"))


def test_the_daybook_has_the_days_sales_spending_and_firsts():
    game = holding("[items.apple]\nsell_price = 10")
    play(game, "give t_crate; walk_to 2 2; build 3 3 t_crate; give apple 3; sleep; set_time 8 0 4")
    play(game, "buy fence 2; sell apple; store 3 3 apple 2; give_gold 7; give apple")
    play(game := reloaded(game), "sleep")
    day = daybook_of(game.state).yesterday
    assert [(item, it.count, it.gold) for item, it in day.sold.items()] == [("apple", 3, 30)]
    assert (day.received, day.spent, day.firsts) == (37, 10, ("fence",))


def test_something_made_to_order_takes_gold_and_goods_at_the_counter_and_only_once():
    game = holding()
    play(game, "give wood 2; walk_to 9 6")
    assert refused(game, "craft t_pouch") == "out_of_reach"
    play(game, "walk_to 5 3; craft t_pouch")
    assert (see(game, "money"), carried(game, "wood")) == (70, 1)
    assert refused(game, "craft t_pouch") == "already_owned"
    play(game, "lift 0; place 40")


def test_crafting_draws_on_the_bag_and_then_on_near_chests_plainest_first():
    game = holding()
    play(
        game, "turn_pages t_digging 2; give chest; give t_crate; build 4 4 chest; build 6 4 t_crate"
    )
    play(
        game,
        "give carrot 2 2; give carrot 1; store 4 4 carrot 3; give carrot 4; store 6 4 carrot 3",
    )
    assert refused(game, "craft t_stew 2") == "no_item"
    play(game, "walk_to 9 3")
    assert refused(game, "craft t_stew") == "no_item"
    play(game, "walk_to 5 3; craft t_stew")
    assert [it.quality for it in only("items_gained", play(game, "fetch 4 4 carrot"))] == [2]
    assert refused(game, "fetch 4 4 carrot") == "no_item"


def test_a_hives_honey_takes_after_the_flower_that_has_come_up_near_it():
    game = holding()
    play(game, "give t_hive; give t_vine_seed; hoe 6 4; sow 6 4 t_vine_seed; water 6 4")
    play(game, "build 4 4 t_hive; advance_time minutes=25; empty 4 4; advance_time minutes=25")
    play(game, "empty 4 4")
    assert carried(game, "t_bean") == 1
    assert only("sold", play(game, "sell t_nectar"))[0].gold == 50 * 80 // 100 + 7
