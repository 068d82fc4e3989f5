"""Sweeps, comparisons, tuning and experiments."""

from pathlib import Path
from random import Random

import pytest
from scipy import stats

from farmtale_core import BadInput, load_pack
from farmtale_core.farming.tables import crops_of
from farmtale_sim.lab import Setup, compare, simulate, subject, sweep, write_overlay
from farmtale_sim.lab.estimates import Estimate
from farmtale_sim.lab.output.sweeps import sweep_page
from farmtale_sim.lab.parsing import Factor, Target
from farmtale_sim.lab.running_stats import RunningStats


@pytest.fixture
def dice(monkeypatch):
    monkeypatch.setitem(subject.SUBJECTS, "dice", "tests.lab.dice:Dice")
    return Setup(subject_name="dice")


@pytest.mark.parametrize(
    ("values", "grid"),
    [
        ("1,2,5", [1, 2, 5]),
        ("1..3", [1, 2, 3]),
        ("0..100", [0, 25, 50, 75, 100]),
        ("0.1..0.3:0.1", [0.1, 0.2, 0.3]),
        ("[1,2],[3]", [[1, 2], [3]]),
        ("casual, diligent", ["casual", "diligent"]),
    ],
)
def test_values_to_vary(values, grid):
    assert Factor.parse(f"x={values}").grid() == grid


@pytest.mark.parametrize("text", ["x", "x=", "=1", "x=5..1", "x=1..5:0", "x=1,,2", "x=,"])
def test_values_that_make_no_sense(text):
    with pytest.raises(BadInput):
        Factor.parse(text)


@pytest.mark.parametrize(
    ("text", "inside", "outside"),
    [("x=3", 3.4, 3.5), ("x = 3.0", 3.04, 3.1), ("x>3", 3.1, 3), ("x<=3", 3, 4), ("x=2..4", 4, 5)],
)
def test_targets(text, inside, outside):
    assert Target.parse(text).met_by(Estimate(inside))
    assert not Target.parse(text).met_by(Estimate(outside))


def test_a_grid_gives_each_value_its_exact_share_of_the_variance(dice):
    result = sweep(dice, ["idle=0,1", "b=0,5", "a=0,1"], runs=2)
    assert list(result.ranking) == ["a", "b", "idle"]
    assert list(result.ranking.values()) == pytest.approx([100 / 125, 25 / 125, 0])


def test_a_sample_estimates_the_same_shares(dice):
    result = sweep(dice, ["idle=0.0..1.0", "b=0.0..5.0", "a=0.0..1.0"], samples=150, runs=1)
    assert result.ranking == pytest.approx({"a": 0.8, "b": 0.2, "idle": 0}, abs=0.12)


def test_a_value_that_does_nothing_stays_under_the_noise_floor(dice):
    vary = ["idle=0.0..1.0", "b=0.0..5.0", "a=0.0..1.0"]
    result = sweep(dice, vary, samples=64, runs=1)
    assert result.ranking["idle"] < result.noise_floor < result.ranking["a"]
    said = sweep_page("", result).answer
    assert "a matters most." in said
    assert said[-1].startswith("Not told from noise:")
    assert "idle" in said[-1]
    with pytest.raises(BadInput, match="at least 64"):
        sweep(dice, vary, samples=63)


def test_nothing_matters_most_when_all_is_luck(dice):
    result = sweep(dice, ["idle=0.0..1.0", "stream=0..100000"], samples=64, runs=1)
    assert max(result.ranking.values()) > 0
    said = " ".join(sweep_page("", result).answer)
    assert "No value stands above the noise floor" in said
    assert "matters most" not in said


def test_a_sweep_says_why_it_has_no_ranking(own_bot):
    bot = own_bot("assert game.pack.items['axe'].price != 20\nyield c.AdvanceTime(days=1)")
    result = sweep(Setup(values={"bot": bot, "days": 1}), ["items.axe.price=10,20"], runs=1)
    said = sweep_page("", result).answer[-1]
    assert "no run finished at 1 point, such as items.axe.price=20." in said


def test_the_interval_is_student_s_on_paired_seeds(dice):
    found = compare(dice, dice.changed({"stream": 1}), runs=12).differences["score"]
    a, b = ([Random(f"{stream}/{seed}").random() for seed in range(12)] for stream in (0, 1))
    assert (found.low, found.high) == pytest.approx(stats.ttest_rel(b, a).confidence_interval())
    assert found.verdict == "noise"


def test_pairing_shows_a_change_far_smaller_than_the_luck(dice):
    assert compare(dice, dice.changed({"b": -0.01}), runs=3).differences["score"].verdict == "lower"


def test_compare_says_what_differs_and_what_does_not(sim):
    words = ["--days=2", "--runs=3", "--metric=gold", "--metric=goals"]
    said = sim("compare", "--bot=diligent", "--b", "trade.sell_percent=50", *words).stdout
    assert "gold is lower in B" in said
    assert "goals is the same on every seed" in said


def test_a_tuned_overlay_hits_the_target(sim):
    play = ["--days=5", "--runs=2"]
    words = ["tune", "--vary=items.axe.price=100..1500:50", "--target=affords.axe=3", *play]
    assert sim(*words).exit_code == 0
    found = sim("simulate", "--pack=tuned", *play, "--json").json
    assert 2.5 <= found["metrics"]["affords.axe"] < 3.5
    assert "already exists" in sim(*words).stderr


def test_a_target_out_of_reach_fails_and_writes_nothing(sim, tmp_path):
    words = ["--vary=energy.max=30,40", "--target=gold>99999", "--days=1", "--runs=1"]
    assert sim("tune", *words).exit_code == 1
    assert not (tmp_path / "tuned").exists()


def test_an_overlay_holds_a_change_to_one_place_in_a_list(tmp_path, write):
    write("base/pack.toml", 'extend = "classic"')
    write_overlay(Setup("base", {"crops.carrot.stages.2": 45}), tmp_path / "deep" / "over")
    assert crops_of(load_pack(tmp_path / "deep" / "over"))["carrot"].stages == (10, 20, 45)


@pytest.mark.parametrize(
    ("assertion", "code", "said"),
    [
        ("crops.pumpkin.seed_price = 7", 0, "0 failed"),
        ("change.gold < 0", 0, "0 failed"),
        ("gold.least > 99999", 1, "FAIL"),
        ("gld > 1", 2, "e.toml:5: assert.0: unknown metric 'gld'; did you mean 'gold'?"),
    ],
)
def test_an_experiment_passes_or_fails_by_its_assertions(sim, write, assertion, code, said):
    text = "claim = 'So.'\nruns = 3\nchange.scenarios.farm.money = 0\n"
    text += "set = { days = 1, 'bot.plots' = 0, items.pumpkin_seed.price = 7 }\n"
    result = sim("experiment", write("e.toml", f"{text}assert = ['{assertion}']"))
    assert result.exit_code == code
    assert said in result.output


def test_an_assertion_about_a_change_needs_one(sim, write):
    result = sim("experiment", write("e.toml", "claim = 'So.'\nassert = ['change.gold > 0']"))
    assert result.exit_code == 2
    assert "e.toml:2: assert.0: change.gold needs a [change] table" in result.stderr


def test_an_experiment_sets_its_means_against_the_best_rival_s(sim, write, own_bot):
    """A bot that does nothing but let time pass ends with the gold that it began with."""
    idler = own_bot("while True: yield c.AdvanceTime(minutes=600)")
    text = f"""claim = 'So.'
        runs = 1
        assert = ['lead.gold = 1.50', 'share.poor.gold = 0.25', 'share.rich.gold = 1.00']
        set = {{ days = 1, bot = '{idler}', scenarios.farm.money = 6000 }}
        rivals.poor.scenarios.farm.money = 1000
        rivals.rich.scenarios.farm.money = 4000
    """
    assert sim("experiment", write("e.toml", text)).exit_code == 0
    assert sim("experiment", write("e.toml", text.replace("= 6000", "= 4000"))).exit_code == 1


def test_a_lead_needs_rivals(sim, write):
    result = sim("experiment", write("e.toml", "claim = 'So.'\nassert = ['lead.gold > 1']"))
    assert result.exit_code == 2
    assert "lead.gold needs [rivals]" in result.stderr


def test_a_mean_of_whole_numbers_does_not_drift_off_its_target():
    for seed in range(50):
        tally, values = RunningStats(), Random(seed).sample(range(13), 13)
        for value in values:
            tally.add(value)
        assert tally.mean == 6
        assert tally.deviation == pytest.approx(stats.tstd(values))


@pytest.mark.parametrize(("vary", "warned"), [("b=0,0.01", True), ("a=0,1", False)])
def test_a_sweep_warns_of_a_gap_that_luck_could_make(dice, vary, warned):
    said = " ".join(sweep_page("", sweep(dice, [vary], runs=10)).answer)
    assert ("could be luck" in said) == warned


def test_profit_is_charged_for_seeds_but_not_for_goals():
    result = simulate(Setup("seasons", {"days": 8}), runs=1, seed=1)
    flows = result.flows("gold")
    seeds = sum(gold for name, gold in flows.items() if gold < 0 and name.endswith("_seed"))
    assert max(seeds, flows["buy furniture"]) < 0
    assert result.metrics["profit"].mean == result.metrics["income"].mean + seeds


def test_a_grid_that_may_be_all_luck_names_no_winner(dice):
    said = " ".join(sweep_page("", sweep(dice, ["idle=0,1", "stream=1,2"], runs=8)).answer)
    assert ("could be luck" in said, "matters most" in said) == (True, False)


@pytest.mark.parametrize("metric", ["gold_per_day", "crops.carrot.gold_per_day"])
def test_a_figure_of_crops_is_not_taken_for_a_misspelt_metric(metric):
    with pytest.raises(BadInput, match="`crops --set`"):
        sweep(Setup(), ["items.carrot.price=1,2"], [metric])


@pytest.mark.parametrize(
    "words",
    [
        ["compare", "--b", "bot=mine.py:Mine"],
        ["sweep", "--vary", "bot=casual,mine.py:Mine"],
        ["simulate", "--set", "bot=mine.py:Mine"],
    ],
)
def test_a_bots_file_needs_no_quotes_after_any_option(sim, own_bot, words):
    own_bot('pathlib.Path("played").touch()\nyield c.AdvanceTime(days=1)')
    assert sim(*words, "--days=1", "--runs=2", "--workers=1").exit_code == 0
    assert Path("played").exists()
