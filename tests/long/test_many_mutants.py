import pytest

from tests.sim.conftest import sim  # noqa: F401
from tests.sim.mutants import feed


@pytest.mark.parametrize(
    ("reader", "rounds"), [("save", 1000), ("pack", 500), ("log", 500), ("baseline", 300)]
)
def test_mutated_files_give_only_clean_errors(sim, tmp_path, reader, rounds):  # noqa: F811
    codes, escaped = feed(sim, tmp_path, reader, rounds, seed=1)
    print(reader, dict(codes))
    assert not escaped, escaped
    assert {0, 2} <= codes.keys() <= {0, 1, 2}
