import pytest

from tests.editors.test_fuzz import fuzz


@pytest.mark.parametrize("name", ["a.tscn", "b.tscn", "c.tmx", "d.tmj"])
def test_10_000_damaged_files_are_each_read_or_refused(tmp_path, name):
    assert 100 < fuzz(tmp_path, name, 10_000) < 10_000
