"""`blank` has none of our things, and the lab works on a pack over it."""

import pytest
from click.testing import CliRunner

from farmtale_core import load_pack
from farmtale_sim.cli.program import program
from tests.lab.test_valley import VALLEY


def test_it_has_no_items_crops_or_story():
    tables = load_pack("blank").tables
    assert [
        it for it in ("items", "crops", "trees", "recipes", "chains", "tasks") if tables[it]
    ] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pack", "line", "said"),
    [
        ("blank", "simulate --days 1 --runs 1", "Profit: 0."),
        (VALLEY, "simulate --days 9 --runs 1", "crop potato"),
        (VALLEY, "crops", "from potato"),
    ],
)
def test_the_lab_runs_on_it(pack, line, said):
    result = CliRunner().invoke(program, [*line.split(), "--pack", str(pack)])
    assert (result.exit_code, said in result.stdout) == (0, True), result.output
