"""The Dark Forest as a subject of the lab."""

import pytest

from farmtale_core import load_pack
from farmtale_core.forest.tables import forest_tables

SHORT = ["--set=forest.stages=40", "--runs=3", "--workers=1"]


def test_a_sweep_measures_the_expeditions_that_the_forest_command_plays(sim):
    swept = sim("sweep", "--vary=mode=sync,async", "--set=strategy=rush", *SHORT, "--json").json
    played = sim("forest", "--mode=sync,async", "--strategy=rush", *SHORT, "--json").json
    for point, row in zip(swept["points"], played["results"], strict=True):
        assert point["metrics"] == pytest.approx({n: row[n] for n in point["metrics"]}, abs=0.05)


@pytest.mark.parametrize("other", ["--b=forest.stages=4", "short"])
def test_a_difference_only_in_the_forest_is_played_in_the_forest(sim, write, other):
    write("long/pack.toml", 'extend = "classic"\nforest.stages = 6')
    write("short/pack.toml", 'extend = "classic"\nforest.stages = 4')
    found = sim("compare", other, "--pack=long", "--set=strategy=lurk", "--runs=2", "--json").json
    assert (found["metrics"]["stages"]["a"], found["metrics"]["stages"]["b"]) == (6, 4)


def test_the_forest_can_be_tuned(sim):
    words = ["--vary=forest.stages=3,4,5", "--target=stages=4", "--set=strategy=lurk", "--runs=1"]
    assert sim("tune", *words).exit_code == 0
    assert forest_tables(load_pack("tuned")).forest.stages == 4


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("sweep --vary=strategy=rush,carful", "did you mean 'careful'?"),
        ("sweep --vary=mode=sync,asinc", "did you mean 'async'?"),
        ("sweep --vary=mode=sync,async --metric=survivl", "did you mean 'survival'?"),
        ("compare --b=mode=sync --subject=forest --days=3", "days is for the farm"),
        ("simulate --set=difficulty=hard", "difficulty is for the forest"),
    ],
)
def test_a_slip_is_named_before_any_run(sim, words, said):
    result = sim(*words.split())
    assert result.exit_code == 2
    assert said in result.stderr
