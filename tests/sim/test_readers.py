import pytest

from tests.sim.mutants import feed

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("reader", ["log", "baseline", "pack", "save"])
def test_mutated_files_give_only_clean_errors(sim, tmp_path, reader):
    codes, escaped = feed(sim, tmp_path, reader, rounds=12, seed=0)
    assert not escaped, escaped
    assert codes.keys() <= {0, 1, 2}


def test_half_a_character_is_refused_before_anything_tries_to_write_it(sim, write_log):
    result = sim("run", write_log({"expect": {"level": "\ud800"}}))
    assert (result.exit_code, "half of a character" in result.stderr) == (2, True)
    assert sim("run", write_log({"expect": {"time": "\U0001f955"}})).exit_code == 1
