"""The limit and the optimizer where crops grow by the minute. A watering lasts for 49 of them."""

import pytest

from tests.lab.generated_packs import yard
from tests.lab.test_limit import most
from tests.lab.test_optimizer import JAR, bought, play
from tests.lab.test_optimizer_in_odd_yards import open_on, second_crop

GAIN = 30 - 10
"""On one carrot."""
RAIN = {"rain": {"percent": {"spring": 100}, "weather": "rain", "otherwise": "clear"}}
"""On every day but the first."""
MARKET = open_on(0) | {"shops.everything.opens": "09:00", "shops.everything.closes": "12:00"}
SPOUT = {
    "items.spout": {"kind": "furniture", "price": 10, "sell_price": 0, "waters": 3},
    "levels.yard.objects": [
        {"furniture": "bed_1", "x": 0, "y": 0},
        {"furniture": "spout", "x": 2, "y": 2},
    ],
}


def growing(minutes, gold=1000, energy=40, tools=("hoe", "sprinkler")):
    start = yard(1, 1, gold, [])["scenarios.yard"] | {"items": [{"item": it} for it in tools]}
    values = {"soil.growth": "wet_minutes", "crops.carrot.stages": [minutes]}
    return values | {"scenarios.yard": start, "energy.max": energy}


def sent(run, name):
    return sum(it.cmd == name for it in run.commands)


def test_the_limit_passes_what_a_watering_has_left_over_to_the_next_crop():
    """Each takes its share of a watering, and a harvest. Tilling takes less than half a point."""
    found = most(2, growing(33, energy=10)).profit
    assert found == pytest.approx(20 / (33 / 49 + 1) * GAIN, rel=0.02)


@pytest.mark.parametrize("water", [RAIN, SPOUT], ids=["rain", "spout"])
def test_with_no_can_the_limit_is_one_watering_for_each_plot_at_each_of_four_midnights(water):
    assert most(5, growing(2 * 49, tools=["hoe"]) | water).profit == 6 * 4 / 2 * GAIN


def test_the_can_adds_to_the_rain():
    """Of 20 points, 6 till. With 6 waterings from the rain, the rest do for 20 / 3 crops."""
    found = most(2, growing(2 * 49, energy=10) | RAIN).profit
    assert found == pytest.approx(20 / 3 * GAIN, abs=0.01)


def test_a_seed_that_is_bought_after_the_rain_may_find_the_soil_still_wet():
    """It rains on the second day alone, and the shop opens on the third."""
    rain = {"rain": RAIN["rain"] | {"dry_days": {"spring": [3, 4]}}, "soil.soaked": 51 + 48 * 60}
    assert most(4, growing(60, tools=["hoe"]) | rain | open_on(2, 3)).profit >= 6 * GAIN


def test_the_limit_says_that_it_leaves_out_digging_up_seeds_where_that_pays():
    for back, says_so in ((1, False), (2, True)):
        found = most(2, growing(60) | {"crops.carrot.unripe_seeds_back": back})
        assert any("digging up" in it for it in found.leaves_out) == says_so


def test_a_crop_may_be_sown_on_the_chance_of_rain():
    """Each of three days has one chance in four, and one wet day ripens all six."""
    showers = {"rain": RAIN["rain"] | {"percent": {"spring": 25}}}
    sowing_once = 6 * (30 * (1 - 0.75**3) - 10)
    assert most(4, growing(49, tools=["hoe"]) | showers).profit >= sowing_once > 0


def test_rain_waters_only_a_crop_whose_own_seed_has_been_paid_for():
    """The gold buys one carrot seed, or enough wheat for every plot. Two wet days on six plots
    would be enough for a whole carrot."""
    weed = {"items.wheat_seed.price": 1, "crops.wheat.stages": [9999]}
    values = growing(10 * 49, gold=10, tools=["hoe"]) | RAIN | weed
    assert 0 < most(3, values, stock=["wheat_seed"]).profit < GAIN


@pytest.mark.slow
class TestTheOptimizer:
    def test_spreads_a_crop_over_days_if_it_takes_more_than_one_day_s_energy(self):
        """A week has 56 points. A crop takes 13 waterings, a sowing and a harvest."""
        run = play(growing(600, energy=8), days=7)
        assert run.metrics["harvests"] == 3
        assert run.metrics["profit"] >= 3 * GAIN - 10

    def test_resows_a_plot_while_it_is_still_wet(self):
        run = play(growing(30, energy=100), days=2, size=(1, 1))
        assert sent(run, "water") < 0.7 * run.metrics["harvests"]

    @pytest.mark.parametrize("water", [RAIN, SPOUT], ids=["rain", "spout"])
    def test_leaves_crops_to_be_watered_for_nothing(self, water):
        """The can alone would do for 10 crops."""
        run = play(growing(3 * 49, energy=4) | water, days=10)
        assert run.metrics["harvests"] >= 16

    def test_eats_one_harvest_to_grow_the_next_and_sells_enough_to_buy_more_seed(self):
        """One night's energy grows five crops. Six plots hold 70 a day."""
        food = {"crops.carrot.yield": 3, "items.carrot.restore": 3, "items.carrot.sell_price": 8}
        run = play(growing(2 * 49, gold=10, energy=20) | food, days=4)
        assert run.metrics["harvests"] > 200

    def test_buys_a_whole_plant_where_a_part_of_one_would_take_all_its_energy(self):
        plant = {"crops.carrot.regrow": 3 * 49, "items.carrot_seed.price": 60}
        run = play(growing(3 * 49, energy=4) | plant, days=10)
        assert bought(run, "carrot_seed") == 1
        assert run.metrics["harvests"] >= 8

    def test_on_the_last_day_waters_nothing_that_cannot_ripen_in_time(self):
        """Seventeen hours hold one harvest of a plant that takes ten, and a meal is cheap."""
        plant = {"crops.carrot.regrow": 12 * 49, "items.carrot.restore": 40}
        run = play(growing(12 * 49, energy=100) | plant, days=1)
        assert (run.metrics["harvests"], sent(run, "water")) == (6, 6 * 12)

    def test_grows_food_and_what_it_feeds_side_by_side_from_a_poor_start(self):
        """Wheat is worth little but as food, and carrots pay for its seed."""
        wheat = second_crop(seed_price=6, sell_price=3) | {"crops.wheat.stages": [49]}
        wheat |= {"crops.wheat.yield": 3, "items.wheat.restore": 4}
        values = growing(4 * 49, gold=20, energy=20) | wheat
        run = play(values, days=4, stock=["wheat_seed"], size=(6, 3))
        on_sleep_alone = 4 * 20 / 5 * GAIN
        assert run.metrics["profit"] > 12 * on_sleep_alone

    def test_buys_no_seed_of_which_it_could_grow_only_a_part(self):
        assert not bought(play(growing(600, energy=2), days=3), "carrot_seed")

    def test_between_meals_it_sows_for_nothing(self):
        """A crop takes a watering and a harvest, and half a point more if sown with any left."""
        food = {"crops.carrot.yield": 2, "items.carrot.restore": 3, "items.carrot.sell_price": 9}
        run = play(growing(49, energy=6) | food, days=2)
        energy = 3 * sent(run, "eat") + 2 * 6 - 6
        assert energy / run.metrics["harvests"] < 2.25

    def test_sells_food_that_it_meant_to_eat_when_it_has_no_gold_for_seed(self):
        """The first wheat takes all its gold, and is worth more eaten once carrots can be had."""
        wheat = second_crop(seed_price=25, sell_price=18) | {"crops.wheat.stages": [3 * 49]}
        wheat |= {"crops.wheat.yield": 3, "items.wheat.restore": 4}
        carrot = {"items.carrot_seed.price": 30, "items.carrot.sell_price": 100}
        run = play(growing(6 * 49, gold=25) | wheat | carrot, days=4, stock=["wheat_seed"])
        assert bought(run, "carrot_seed") > 10

    def test_keeps_every_plot_sown_with_a_crop_that_takes_days_on_soil_that_dries_slowly(self):
        """A watering lasts for a day, and a crop takes four. A day's energy waters them all."""
        slow = {"soil.soaked": 50 + 1 + 24 * 60}
        run = play(growing(4 * 24 * 60, energy=14) | slow, days=14)
        assert run.metrics["harvests"] == 6 * 3

    def test_in_short_days_waters_all_its_plots_although_none_ripens_that_day(self):
        """Two hours hold three waterings, and a crop takes nine."""
        run = play(growing(9 * 49, energy=26), days=10, hours=2)
        assert run.metrics["harvests"] >= 6 * 2

    def test_keeps_the_food_that_it_lives_on_out_of_its_machines(self):
        """One night's energy grows five crops."""
        food = {"crops.carrot.yield": 2, "items.carrot.restore": 4, "items.carrot.sell_price": 6}
        values = growing(2 * 49, energy=20) | food | JAR
        run = play(
            values | {"recipes.pickles": JAR["recipes.pickles"] | {"minutes": 120}},
            days=3,
            stock=["jar"],
            size=(6, 3),
        )
        assert run.metrics["harvests"] > 150

    def test_breaks_off_its_work_for_the_last_market(self):
        """It buys for a week on the first Monday, and sells on the second."""
        run = play(growing(8 * 60, gold=200, energy=100) | MARKET, days=10)
        assert run.metrics["profit"] == 20 * GAIN

    def test_buys_no_seed_that_would_ripen_after_the_shop_has_shut_for_good(self):
        """The shop is open for three hours, and the player is up two hours before."""
        assert not bought(play(growing(4 * 60) | MARKET, days=1), "carrot_seed")
        assert play(growing(60) | MARKET, days=1).metrics["profit"] >= 6 * GAIN

    def test_spends_none_of_its_last_takings_on_seed(self):
        """Each crop pays for three more, so the plan orders far more than the gold ever buys."""
        run = play(growing(60, gold=10) | MARKET, days=1)
        assert bought(run, "carrot_seed") == run.metrics["harvests"] > 1
