import time

import pytest

from farmtale_core.storage.packs import read_pack
from farmtale_sim.content.check import check_pack
from tests.sim.linked_chains import write_linked


@pytest.mark.parametrize("link", ["flags", "repeating", "stages"])
def test_checking_ten_times_the_linked_chains(tmp_path, target, link):
    """Less the time for a pack with none, which would hide the growth."""
    folders = [write_linked(tmp_path / str(count), link, count) for count in (0, 1000, 10_000)]

    def seconds(folder):
        begun = time.process_time()
        assert check_pack(read_pack(folder)) == []
        return time.process_time() - begun

    rounds = [list(map(seconds, folders)) for _ in range(3)]
    none, few, many = map(min, zip(*rounds, strict=True))
    detail = f"{few:.2f} s for 1,000, {many:.2f} s for 10,000"
    ratio = (many - none) / (few - none)
    target(f"pack check, ten times the linked {link}", ratio, at_most=15, detail=detail)
