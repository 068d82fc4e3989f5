import pytest

from farmtale_core.farming.forecast import waterings_left
from farmtale_core.farming.soil import is_wet
from farmtale_core.farming.state import plots_in
from farmtale_core.farming.tables import crops_of
from farmtale_core.rules.conversions import average
from farmtale_core.rules.ground import roll
from tests.core.play import carried, only, play, plot, refused, sandbox, see, yard

CROPS = ["carrot", "tomato", "eggplant", "cabbage", "wheat", "pumpkin", "cucumber"]
SLOW = "crops.carrot.stages = [20, 40, 60]"
DAILY = 'soil.growth = "watered_days"\ncrops.carrot.stages = [1, 3]'


def plant(game, crop="carrot", tile="11 10"):
    """Leaves the clock at 07:00:54."""
    play(game, f"give {crop}_seed; hoe {tile}; sow {tile} {crop}_seed; water {tile}")
    return game


def test_the_hoe_makes_a_dry_plot_and_has_no_use_for_an_empty_one(game):
    play(game, "hoe 11 10")
    assert plot(game, "x", "y", "crop", "moisture", "growth") == (11, 10, None, 0, 0)
    assert refused(game, "hoe 11 10") == "bad_target"


@pytest.mark.parametrize(
    ("level", "stand", "tile"),
    [("t_lane", "2 2", "3 2"), ("t_yard", "2 2", "1 1"), ("t_isle", "0 0", "-1 0")],
)
def test_the_hoe_needs_ground_that_is_tillable_and_free(outdoors, level, stand, tile):
    play(outdoors, f"teleport {level} {stand}")
    assert refused(outdoors, f"hoe {tile}") == "bad_target"


def test_water_soaks_a_plot_sown_or_not_and_nothing_else(game):
    assert refused(game, "water 11 10") == "bad_target"
    play(game, "hoe 11 10; water 11 10; advance_time minutes=5; water 11 10")
    assert plot(game, "moisture", "growth") == (100, 0)


def test_sowing_needs_an_empty_plot_and_uses_one_seed(game):
    play(game, "give carrot_seed count=3")
    assert refused(game, "sow 11 10 carrot_seed") == "bad_target"
    play(game, "hoe 11 10; sow 11 10 carrot_seed")
    assert refused(game, "sow 11 10 carrot_seed") == "bad_target"
    assert (carried(game, "carrot_seed"), plot(game, "crop")) == (2, "carrot")


def test_soil_changes_when_the_clock_reaches_a_whole_minute(game):
    play(plant(game), "advance_time 5")
    assert plot(game, "moisture", "growth") == (100, 0)
    play(game, "advance_time 1")
    assert plot(game, "moisture", "growth") == (99, 1)


@pytest.mark.parametrize(
    ("minutes", "moisture", "growth"), [(48, 52, 48), (49, 51, 49), (50, 50, 49), (101, 0, 49)]
)
def test_one_watering_gives_49_minutes_of_growth(minutes, moisture, growth):
    game = plant(sandbox(SLOW))
    play(game, f"advance_time minutes={minutes}")
    assert plot(game, "moisture", "growth") == (moisture, growth)
    assert is_wet(game.world, plots_in(game.world.here.land)[11, 10]) == (moisture > 50)


@pytest.mark.parametrize(("minutes", "waterings"), [(49, 0), (50, 1), (98, 1), (99, 2)])
def test_a_crop_needs_a_watering_for_each_49_minutes_beyond_its_wet_soil_s(minutes, waterings):
    game = plant(sandbox(f"crops.carrot.stages = [{minutes}]"))
    for _ in range(2):
        assert waterings_left(game.world, plots_in(game.world.here.land)[11, 10]) == waterings
        play(game, "advance_time hours=1")


def test_a_seed_gains_nothing_from_wet_minutes_before_it_was_sown(game):
    play(game, "give carrot_seed; hoe 11 10; water 11 10; advance_time minutes=30")
    play(game, "sow 11 10 carrot_seed; advance_time hours=5")
    assert plot(game, "growth", "stage") == (19, 1)


@pytest.mark.parametrize(
    ("minutes", "stage"), [(9, 0), (10, 1), (19, 1), (20, 2), (29, 2), (30, 3), (45, 3)]
)
def test_stages_are_totals_and_growth_stops_when_ripe(game, minutes, stage):
    events = play(plant(game), f"advance_time minutes={minutes}")
    assert plot(game, "stage", "growth") == (stage, min(minutes, 30))
    assert [event.tick for event in only("crop_grew", events)] == [600, 1200, 1800][:stage]


@pytest.mark.parametrize("crop", CROPS)
def test_a_ripe_crop_drops_3_fruit_and_2_seeds_and_leaves_its_plot(game, crop):
    events = play(plant(game, crop), "advance_time minutes=30; hoe 11 10")
    assert see(game, "ground") == {crop: 3, f"{crop}_seed": 2}
    assert {(event.x, event.y) for event in only("items_fell", events)} == {(11, 10)}
    assert plot(game, "crop", "growth", "stage", "moisture") == (None, 0, 0, 70)
    play(game, "advance_time days=9")
    assert see(game, "ground") == {crop: 3, f"{crop}_seed": 2}


def test_a_crop_one_tick_short_of_ripe_gives_one_seed_and_never_ripens(game):
    play(plant(game), f"advance_time {1800 - 54 - 1}; hoe 11 10")
    assert see(game, "ground") == {"carrot_seed": 1}
    assert not only("crop_grew", play(game, "advance_time hours=1"))


def test_a_regrowing_crop_stays_and_ripens_again(outdoors):
    play(plant(outdoors, "t_bean", "5 4"), "advance_time minutes=20; hoe 5 4")
    play(outdoors, "advance_time minutes=3")
    assert plot(outdoors, "crop", "stage") == ("t_bean", 1)
    play(outdoors, "advance_time minutes=1; hoe 5 4")
    assert see(outdoors, "ground") == {"t_bean": 4}
    play(outdoors, "hoe 5 4")
    assert plot(outdoors, "crop") is None


def test_regrowth_may_take_longer_than_the_first_growth():
    game = plant(sandbox("crops.carrot = { stages = [5], regrow = 12 }"))
    events = play(game, "advance_time minutes=5; hoe 11 10; advance_time minutes=20")
    assert [event.tick // 60 for event in only("crop_grew", events)] == [5, 17]


def test_counting_watered_days_a_crop_grows_at_each_midnight_after_a_watering():
    game = plant(sandbox(DAILY))
    play(game, f"water 11 10; advance_time {17 * 3600 - 102 - 1}")
    assert plot(game, "growth", "moisture") == (0, 100)
    play(game, "advance_time 1")
    assert plot(game, "growth", "stage", "moisture") == (1, 1, 0)
    play(game, "advance_time days=5")
    assert plot(game, "growth") == 1
    play(game, "water 11 10; advance_time days=1", times=3)
    assert plot(game, "growth", "stage") == (3, 2)


def test_staying_and_leaving_give_the_same_farm():
    stays, leaves = plant(yard(), tile="5 4"), plant(yard(), tile="5 4")
    play(stays, "advance_time minutes=25")
    play(leaves, "teleport t_isle 1 1; advance_time minutes=25; teleport t_yard 5 3")
    assert see(stays, "plots") == see(leaves, "plots")
    assert plot(leaves, "growth") == 25


def test_brush_takes_one_stroke_of_the_hoe_and_leaves_tillable_ground_even_on_a_floor(outdoors):
    play(outdoors, "teleport t_hut 2 2; give fence")
    assert refused(outdoors, "chop 3 1") == refused(outdoors, "build 3 1 fence") == "bad_target"
    play(outdoors, "hoe 3 1")
    assert see(outdoors, "plots", "ground") == ([], {})
    play(outdoors, "build 3 1 fence; chop 3 1; hoe 3 1")
    assert plot(outdoors, "x", "y") == (3, 1)


def test_a_sprinkler_soaks_what_is_within_its_reach_at_midnight():
    game = sandbox()
    play(game, "give t_spray; hoe 11 11; hoe 10 11; build 12 10 t_spray; set_time 23 minute=59")
    play(game, "advance_time 60")
    assert [(it["x"], it["moisture"]) for it in see(game, "plots")] == [(10, 0), (11, 100)]


def test_a_chance_of_one_in_five_rolled_again_gives_a_quarter_more():
    game = sandbox("crops.carrot.extra_percent = 20")
    table, rolls = crops_of(game.pack)["carrot"].ripe_drops, 8000
    fruit = sum(roll(game.state, table, "harvest")[0][1] for _ in range(rolls))
    assert average(table)["carrot"] == 3.25
    assert fruit / rolls == pytest.approx(3.25, abs=0.02)
