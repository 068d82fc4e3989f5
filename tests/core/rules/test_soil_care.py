import pytest

from tests.core.play import holding, only, play, plot, refused, reloaded, see

PATCH = [(x, y) for x in (3, 4, 5) for y in (4, 5, 6)]


def ripe_bean(game, first=""):
    play(game, f"give t_bean_seed; hoe 5 4; {first}sow 5 4 t_bean_seed; water 5 4")
    play(game, "advance_time minutes=6")


def harvested(game, tile="5 4"):
    return [(it.item, it.count, it.quality) for it in only("items_fell", play(game, f"hoe {tile}"))]


def test_a_better_hoe_works_a_row_across_the_players_way_for_one_stroke():
    game = holding()
    play(game, "give t_big_hoe")
    assert {(it.x, it.y) for it in only("plot_made", play(game, "hoe 5 4"))} == {
        (4, 4),
        (5, 4),
        (6, 4),
    }
    assert {(it.x, it.y) for it in only("plot_made", play(game, "hoe 3 3"))} == {
        (3, 2),
        (3, 3),
        (3, 4),
    }
    assert see(game, "energy") == 38
    assert len(only("plot_made", play(game, "hoe 5 5 single"))) == 1


def test_a_better_hoe_harvests_only_what_is_ripe():
    game = holding()
    ripe_bean(game)
    play(game, "give t_big_hoe; give carrot_seed; hoe 4 4 single; sow 4 4 carrot_seed")
    events = play(game, "hoe 5 4")
    assert [(it.x, it.ripe) for it in only("crop_harvested", events)] == [(5, True)]
    assert not only("plot_made", events)


def test_a_better_can_soaks_a_patch_that_runs_away_from_the_player():
    game = holding()
    play(game, "walk_to 4 4; " + "; ".join(f"hoe {x} {y}" for x, y in PATCH) + "; hoe 3 3; hoe 6 4")
    play(game, "give t_big_can; walk_to 4 3")
    assert sorted((it.x, it.y) for it in only("plot_watered", play(game, "water 4 4"))) == PATCH


def test_a_better_axe_counts_for_several_blows_and_a_rock_needs_the_pickaxe():
    game = holding('[trees.t_bramble]\ntools = ["t_big_axe"]\nfall_hits = 2\nstump_hits = 3')
    play(game, "give t_big_axe; give t_pick")
    assert [it.hits for it in only("tree_hit", play(game, "chop 6 2"))] == [1, 2, 3]
    play(game, "walk_to 7 1")
    assert refused(game, "chop 8 1") == "no_tool"
    play(game, "mine 8 1", times=2)
    assert see(game, "ground")["t_stone"] == 3


def test_fertiliser_raises_the_quality_of_each_harvest_of_its_plant():
    plain, fed = holding(), holding()
    ripe_bean(plain)
    ripe_bean(fed, "give t_muck 2; fertilise 5 4 t_muck; ")
    assert harvested(plain) == [("t_bean", 2, 0)]
    assert harvested(fed) == [("t_bean", 2, 2)]
    assert refused(fed, "fertilise 5 4 t_muck") == "already_fertilised"
    play(fed, "advance_time minutes=5")
    assert harvested(reloaded(fed)) == [("t_bean", 2, 2)]


def test_fertiliser_goes_with_the_plant():
    game = holding()
    play(game, "give t_muck 2; give carrot_seed; hoe 5 4; fertilise 5 4 t_muck")
    play(game, "sow 5 4 carrot_seed; hoe 5 4; fertilise 5 4 t_muck")
    assert refused(game, "fertilise 5 4 hoe") == "bad_target"


@pytest.mark.parametrize(
    "order", ["fertilise 5 4 t_tonic; sow 5 4 {}", "sow 5 4 {}; fertilise 5 4 t_tonic"]
)
def test_speed_fertiliser_saves_its_share_of_the_growing(order):
    game = holding()
    play(game, f"give t_tonic; give carrot_seed; hoe 5 4; {order.format('carrot_seed')}")
    assert plot(game, "growth", "stage") == (15, 1)


def test_speed_fertiliser_never_ripens_a_crop_outright():
    game = holding()
    play(game, "give t_tonic; give carrot_seed; hoe 5 4; sow 5 4 carrot_seed; water 5 4")
    play(game, "advance_time minutes=20; fertilise 5 4 t_tonic")
    assert plot(game, "growth") == 29


@pytest.mark.parametrize(("tile", "quality"), [("3 4", 2), ("4 1", 0)])
def test_what_stands_near_a_plot_improves_its_crop(tile, quality):
    game = holding()
    play(game, f"give t_scarecrow; build {tile} t_scarecrow")
    ripe_bean(game)
    assert harvested(game) == [("t_bean", 2, quality)]


def test_a_trellis_is_in_the_way_for_as_long_as_its_crop_stands():
    game = holding()
    play(game, "give t_vine_seed 2; hoe 5 4; hoe 5 3")
    assert refused(game, "sow 5 3 t_vine_seed") == "bad_target"  # the player stands there
    play(game, "sow 5 4 t_vine_seed; water 5 4")
    assert refused(reloaded(game), "walk_to 5 4") == "bad_target"
    assert only("crop_withered", play(game, "set_time 23 59 31 5; advance_time minutes=2"))
    play(game, "walk_to 5 4")


def test_nothing_withers_where_every_season_suits():
    game = holding()
    play(game, "give t_vine_seed 2; set_time 12 0 1 7; hoe 5 4")
    assert refused(game, "sow 5 4 t_vine_seed") == "bad_target"
    play(game, "teleport t_shed 3 2; hoe 4 2; sow 4 2 t_vine_seed")
    assert not only("crop_withered", play(game, "advance_time hours=13"))


def test_quality_raises_the_price_and_the_energy_and_can_be_chosen():
    game = holding("[items.apple]\nsell_price = 10")
    play(game, "give apple 1 0; give apple 2 1; give apple 2 2")
    assert [only("sold", play(game, f"sell apple 1 {it}"))[0].gold for it in (2, 0, 1)] == [
        15,
        10,
        12,
    ]
    assert refused(game, "sell apple 1 0") == "no_item"
    play(game, "; ".join(f"hoe {x} {y}" for x in range(3, 8) for y in (3, 4, 5)))
    play(game, "eat apple 2")
    assert see(game, "energy") == 40 - 15 + 5 * 2


def test_a_meal_helps_until_the_player_wakes():
    game = holding()
    play(game, "give t_stew 2; eat t_stew")
    assert refused(game, "eat t_stew") == "not_hungry"
    game = reloaded(game)
    play(game, "hoe 5 4")
    assert see(game, "energy") == 39.5
    play(game, "walk_to 2 2; sleep; hoe 3 3")
    assert see(game, "energy") == 39
