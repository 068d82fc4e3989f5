"""A thousand expeditions in each mode, held to the laws."""

import os
from itertools import cycle, product

import pytest

from farmtale_core.forest.kinds import Difficulty, Mode
from farmtale_core.forest.tables import forest_tables
from farmtale_sim.forest.batches import Broken, ExpeditionPlan, play_all
from farmtale_sim.forest.strategies import STRATEGIES


@pytest.mark.parametrize("mode", Mode)
def test_a_thousand_expeditions_all_end_with_their_invariants_intact(classic, mode):
    kinds = cycle(product(Difficulty, STRATEGIES))
    plans = [ExpeditionPlan(mode, *next(kinds), seed, seed) for seed in range(1000)]
    results = list(play_all(classic, "forest", plans, os.cpu_count(), checks_laws=True))
    assert [it for it in results if isinstance(it, Broken)] == []
    assert all(it.stages <= forest_tables(classic).forest.stages for it in results)
    assert {it.outcome for it in results} == {"escaped", "fell", "lost"}
