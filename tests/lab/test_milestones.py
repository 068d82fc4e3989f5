"""A run that never reaches a milestone gives no day for it, in any output."""

import csv
from pathlib import Path

import attrs
import pytest

from farmtale_sim.lab import Setup, compare, run_experiment, subject, sweep, tune
from farmtale_sim.lab.estimates import Estimate
from farmtale_sim.lab.output.charts import draw
from farmtale_sim.lab.output.page import HeatMap
from farmtale_sim.lab.output.studies import comparison_page, experiments_page, tuning_page
from farmtale_sim.lab.output.sweeps import sweep_page
from farmtale_sim.lab.subject import Run
from tests.lab.dice import Dice

LAST_DAY = 10
IDLE = ["--days=1", "--runs=2", "--workers=1", "--set=bot.plots=0", "--json", "--csv=out.csv"]
NEVER = {"reached": 0, "at_least": 2}
"""All that one day of play can say."""


@attrs.frozen
class Race(Dice):
    """Seed N arrives on day a + N, if the run lasts that long."""

    def run(self, pack, seed):
        day = self.a + seed
        return Run({"score": day}) if day <= LAST_DAY else Run(unreached={"score": LAST_DAY + 1})


@pytest.fixture
def race(monkeypatch):
    monkeypatch.setitem(subject.SUBJECTS, "race", f"{__name__}:Race")
    return lambda a=0: Setup(values={"a": a}, subject_name="race")


def csv_values(**where):
    with Path("out.csv").open() as file:
        return [row["value"] for row in csv.DictReader(file) if where.items() <= row.items()]


def test_a_sweep_gives_a_bound_and_a_share_in_place_of_a_mean(race):
    result = sweep(race(), ["a=1,9,50"], runs=4)
    assert [point.metrics["score"].mean for point in result.points] == [2.5, None, None]
    assert sweep_page("", result).tables[0].texts() == [
        ["1", "2.50", "100%"],
        ["9", ">= 10.25", "50%"],  # days 9 and 10, and two that are 11 or later
        ["50", "never", "0%"],
    ]


def test_a_chart_draws_no_bound_but_shows_the_share_that_got_there(race):
    page = sweep_page("", sweep(race(), ["a=1,2,9,50"], runs=4))
    days, shares = page.charts
    assert (days.x, days.y) == ([1, 2], [2.5, 3.5])
    assert (shares.x, shares.y) == ([1, 2, 9, 50], [100, 100, 50, 0])
    assert page.answer[0] == "score goes from 2.5 to never, highest at a=50."


def test_a_heat_map_leaves_a_bound_blank(race):
    page = sweep_page("", sweep(race(), ["a=1,9", "idle=0"], runs=4))
    heat = next(chart for chart in page.charts if isinstance(chart, HeatMap))
    assert heat.cells == {("1", "0"): 2.5, ("9", "0"): None}
    assert b">2.5<" in draw(heat)


def test_what_is_never_reached_is_not_ranked_or_said_to_stay_the_same(race):
    result = sweep(race(), ["a=20,50", "idle=0,1"], runs=1)
    page = sweep_page("", result)
    assert (result.ranking, page.charts) == ({}, [])
    assert page.answer == ["score is never reached, at any point: add --days."]


@pytest.mark.parametrize(
    ("a", "b", "verdict", "said"),
    [
        (1, 9, "higher", "is higher in B. It is reached in 100% of A's runs and 50% of B's"),
        (50, 1, "lower", "is lower in B. It is reached in 0% of A's runs and 100% of B's"),
        (9, 50, "unknown", "cannot be compared"),
        (9, 9, "unknown", "cannot be compared"),
        (20, 50, "never", "never reached"),
    ],
)
def test_compare_says_only_what_holds_however_late_the_rest_would_be(race, a, b, verdict, said):
    result = compare(race(a), race(b), runs=4)
    found, page = result.differences["score"], comparison_page("", result)
    assert (found.verdict, found.change, page.charts) == (verdict, None, [])
    assert (found.low is None, found.high is None) == (a != 1, b != 1)
    assert said in page.answer[0]


@pytest.mark.parametrize(
    ("assertion", "ok", "shown"),
    [
        ("score <= 20", False, ">= 10.25"),
        ("score = 10", False, ">= 10.25"),
        ("score >= 10", True, ">= 10.25"),
        ("score >= 11", False, ">= 10.25"),
        ("score.least = 9", True, "9"),
        ("score.most <= 11", False, ">= 11"),
        ("change.score = 0", False, "unknown"),
    ],
)
def test_an_assertion_holds_only_if_it_would_however_late(race, write, assertion, ok, shown):
    text = "claim = 'So.'\nsubject = 'race'\nruns = 4\nset.a = 9\nchange.idle = 1\n"
    verdict = run_experiment(Path(write("e.toml", f"{text}assert = ['{assertion}']")))
    assert verdict.ok == ok
    assert experiments_page([verdict]).tables[0].rows[0][2] == shown


@pytest.mark.parametrize(("target", "met"), [("affords.axe=2", False), ("affords.axe>1", True)])
def test_never_is_late_enough_for_a_target_but_is_no_day(target, met):
    result = tune(Setup(values={"days": 1}), ["items.axe.price=99999"], [target], 1, runs=1)
    page = tuning_page("", result, None)
    assert (result.met, result.best.means) == (met, {"affords.axe": Estimate(2, 0)})
    assert (page.tables[1].texts(), page.charts) == ([[target, "never", "never"]], [])


def test_json_and_csv_of_a_sweep_hold_no_day(sim):
    words = ["sweep", "--vary=items.axe.price=1,99999", "--metric=affords.axe", *IDLE]
    cheap, dear = sim(*words).json["points"]
    assert (cheap["metrics"], cheap["unreached"]) == ({"affords.axe": 1}, {})
    assert (dear["metrics"], dear["unreached"]) == ({"affords.axe": None}, {"affords.axe": NEVER})
    assert csv_values() == ["1", "1", "", ""]


def test_json_and_csv_of_a_comparison_hold_no_day(sim):
    words = ["compare", "--b=items.axe.price=99999", "--metric=affords.axe", *IDLE]
    found = sim(*words).json["metrics"]["affords.axe"]
    assert (found["b"], found["change"], found["unreached"]) == (None, None, {"b": NEVER})
    assert csv_values(side="B") == ["", ""]


def test_json_and_csv_of_a_tuning_hold_no_day(sim):
    found = sim("tune", "--vary=items.axe.price=99999", "--target=affords.axe=2", *IDLE).json
    assert found["metrics"] == found["recheck"] == {"affords.axe": None}
    assert found["unreached"] == {"affords.axe": NEVER}
    assert csv_values() == [""]


def test_json_and_csv_of_a_simulation_hold_no_day(sim):
    found = sim("simulate", "--set=items.axe.price=99999", *IDLE).json
    assert (found["metrics"]["affords.axe"], found["unreached"]["affords.axe"]) == (None, NEVER)
    assert csv_values(measure="affords.axe") == ["", ""]
    assert found["metrics"]["task.farm_caretaker"] == 0  # the scenario begins with it finished


def test_json_and_csv_of_an_experiment_hold_no_day(sim, write):
    text = "claim = 'So.'\nruns = 1\nassert = ['affords.axe <= 5']\n"
    file = write("e.toml", text + "set = { days = 1, items.axe.price = 99999 }")
    (check,) = sim("experiment", file, "--json", "--csv=out.csv").json["results"][0]["checks"]
    assert check == {"assert": "affords.axe <= 5", "value": None, "ok": False, **NEVER}
    assert csv_values() == [""]
