import pytest

from farmtale_sim.lab import Setup, measure_crops

# Stardew Valley's figures, and the gold per day that its wiki gives for them.
PUBLISHED = {
    "pumpkin": (100, 13, 0, 1, 320, 16.92),
    "artichoke": (30, 8, 0, 1, 160, 16.25),
    "sunflower": (200, 8, 0, 1, 80, -15.00),
    "cranberries": (240, 7, 5, 2, 75, 18.89),
    "grape": (60, 10, 3, 1, 80, 16.80),
}


def pumpkin_as(seed, days, regrow, count, sale, seeds_back=0):
    crop = {"stages": [days], "regrow": regrow, "yield": count, "seeds_back": seeds_back}
    values = {f"crops.pumpkin.{key}": value for key, value in crop.items()}
    return values | {"items.pumpkin_seed.price": seed, "items.pumpkin.sell_price": sale}


@pytest.mark.parametrize("name", PUBLISHED)
def test_gold_per_day_matches_the_published_figures(sim, name):
    *figures, gold_per_day = PUBLISHED[name]
    sets = [f"--set={path}={value}" for path, value in pumpkin_as(*figures).items()]
    found = sim("crops", "--pack", "seasons", "--days", 28, *sets, "--json").json
    assert found["crops"]["pumpkin"]["gold_per_day"] == pytest.approx(gold_per_day, abs=0.005)


def test_work_is_counted_from_the_first_sowing_to_the_last_harvest():
    values = pumpkin_as(100, 13, 0, 1, 320) | {"items.pumpkin.restore": 29}
    it = measure_crops(Setup("seasons", values))["pumpkin"]
    # Twice: a sowing for 0.5, 13 waterings and a harvest.
    assert (it.gold_per_energy, it.gold_per_action) == (440 / 29, 440 / 30)
    assert (it.energy_returned, it.days_to_ripen) == (2, 13)


def test_seeds_that_come_back_are_sown_and_the_rest_sold():
    it = measure_crops(Setup("seasons", pumpkin_as(10**6, 13, 0, 1, 5, seeds_back=2)))["pumpkin"]
    assert it.profit == 2 * 5 + 3 * 800_000 - 10**6


def test_a_crop_that_cannot_ripen_in_its_season_has_no_rate():
    it = measure_crops(Setup("seasons", pumpkin_as(1, 28, 0, 1, 9)), days=200)["pumpkin"]
    assert (it.harvests, it.gold_per_day) == (0, None)


def test_a_classic_harvest_pays_three_fruit_and_a_spare_seed():
    it = measure_crops(Setup(), days=1)["pumpkin"]
    assert it.profit == it.harvests * (3 * 3 + 1) + 1 - 2 == it.gold_per_day


@pytest.mark.parametrize(("pack", "notes"), [("seasons", 1), ("classic", 0)])
def test_a_price_that_a_sell_price_hides_is_pointed_out(sim, pack, notes):
    found = sim("crops", "--pack", pack, "--days=1", "--set=items.pumpkin.price=320", "--json").json
    assert found["crops"]["pumpkin"]["sale_price"] == (100 if notes else 320 * 4 // 5)
    assert ["set items.pumpkin.sell_price" in note for note in found["notes"]] == [True] * notes


def test_a_crop_whose_seed_is_sold_on_one_day_is_not_chosen(sim, write):
    write(
        "fair/pack.toml",
        """
        extend = "seasons"
        crops.saffron = { seed = "bulb", fruit = "saffron", stages = [4], yield = 1 }
        items.saffron = { kind = "material", price = 900 }
        items.bulb = { kind = "material", price = 5 }
        doors.fair.open = false
        shops.fair = { stock = ["bulb"], door = "fair" }
        people.pedlar = { schedule = [{ level = "farm", x = 21, y = 37 }], shop = "fair" }
        [chains]
        opens = { when = [{ date = { day = 13 } }], steps = [{ door = "fair", open = true }] }
        shuts = { when = [{ date = { day = 14 } }], steps = [{ door = "fair", open = false }] }
        """,
    )
    assert "when needed: saffron." in (told := sim("crops", "--pack=fair").stdout)
    assert "from pumpkin" in told
    assert (
        "from saffron"
        in sim(
            "crops", "--pack=fair", "--set=doors.fair.open=true", "--set=chains.shuts.steps=[]"
        ).stdout
    )


def test_every_crop_of_the_island_ripens_and_the_grocer_s_seeds_are_on_sale():
    crops = measure_crops(Setup("island"), days=28)
    assert all(it.harvests for it in crops.values())
    assert crops["pumpkin"].seed_on_sale  # though she has a day off each week
    assert crops["pea"].harvests == 7  # on a trellis: after 7 days, and then every 3
