"""A playtest of many logs needs little more memory than one of few."""

import json
import os
import tracemalloc
from contextlib import redirect_stdout
from pathlib import Path

from farmtale_sim.cli.program import program
from tests.sim.conftest import CARROT, SANDBOX

PLAY = [*CARROT, {"cmd": "walk_to", "x": 16, "y": 10}, {"cmd": "hoe", "x": 1, "y": 1}]


def test_memory_is_flat_in_the_number_of_logs(target, tmp_path):
    def peak(logs):
        (folder := tmp_path / str(logs)).mkdir()
        for seed in range(logs):
            lines = [SANDBOX | {"seed": seed}, *PLAY]
            (folder / f"{seed}.jsonl").write_text("\n".join(map(json.dumps, lines)))
        table = folder.with_suffix(".csv")
        words = [str(folder), "--runs", "1", "--workers", "1", "--json", "--csv", str(table)]
        tracemalloc.start()
        with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere):
            assert program.main(["playtest", *words], standalone_mode=False) == 0
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert table.read_text().count(",harvests,1") == logs
        return most

    peak(2)  # so that imports are not traced
    few, many = peak(100), peak(1000)
    detail = f"{many / 1e6:.2f} MB against {few / 1e6:.2f} MB"
    target("playtest's memory for ten times the logs", many / few, at_most=1.5, detail=detail)
