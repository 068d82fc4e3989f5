"""Every claim in experiments/ still holds."""

from pathlib import Path

import pytest

from farmtale_sim.lab import Workers, run_experiment

FILES = sorted((Path(__file__).parents[2] / "experiments").glob("*.toml"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_claim_holds(file):
    with Workers() as workers:
        verdict = run_experiment(file, workers)
    assert verdict.ok, [(target.text, value) for target, value in verdict.checks]
