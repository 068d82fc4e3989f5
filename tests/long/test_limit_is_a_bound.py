"""No bot beats the limit on average, in any generated pack."""

from math import sqrt

import pytest

from farmtale_sim.bots.loading import BUILT_IN
from farmtale_sim.lab import Setup, limit, simulate
from farmtale_sim.lab.limits import economy
from tests.lab.generated_packs import FEATURES, GIVENS, SCENARIO, generate

DAYS, RUNS = 18, 4
MIXES = [(), *((it,) for it in FEATURES + GIVENS), GIVENS, FEATURES, FEATURES + GIVENS]


@pytest.mark.parametrize("seed", range(30))
def test_no_bot_beats_the_limit_beyond_its_luck(tmp_path, seed):
    assert_no_bot_beats_it(generate(tmp_path, seed, *MIXES[seed % len(MIXES)]), DAYS)


@pytest.mark.parametrize("seed", range(len(MIXES)))
def test_no_bot_beats_the_limit_where_crops_grow_by_the_minute(tmp_path, seed):
    assert_no_bot_beats_it(generate(tmp_path, seed, "minutes", *MIXES[seed]), DAYS // 3)


def assert_no_bot_beats_it(pack, days):
    most = limit(Setup(pack), SCENARIO, days).profit
    for bot in BUILT_IN:
        values = {"bot": bot, "scenario": SCENARIO, "days": days}
        runs = simulate(Setup(pack, values), 1 if bot == "random" else RUNS)
        profit = runs.metrics["profit"]
        assert runs.failures.lines() == []
        assert profit.mean - 3 * profit.deviation / sqrt(profit.count) <= most + 0.01, bot


@pytest.mark.parametrize("growth", [(), ("minutes",)])
@pytest.mark.parametrize("seed", range(12))
def test_pooling_days_never_lowers_the_limit(tmp_path, monkeypatch, seed, growth):
    setup = Setup(generate(tmp_path, seed, *growth, *MIXES[seed % len(MIXES)]))
    daily = limit(setup, SCENARIO, 40).profit
    monkeypatch.setattr(economy, "_MOST_DAILY_JOBS", 0)
    assert limit(setup, SCENARIO, 40).profit >= daily * (1 - 1e-6)
