"""Replaying real play, with every line held to its baseline."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.benchmarks import cold_replay

ROUNDS = 5
ISLAND_YEAR = Path(__file__).parents[2] / "replays" / "island_year.jsonl"


def sim(*words):
    command = [sys.executable, "-m", "farmtale_sim", *map(str, words)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def copy_log(log, to):
    for suffix in (".jsonl", ".baseline"):
        shutil.copy(log.with_suffix(suffix), to.with_suffix(suffix))
    return to


@pytest.fixture(scope="module")
def two_years(tmp_path_factory):
    folder = tmp_path_factory.mktemp("seasons")
    play = ("--pack", "seasons", "--bot", "diligent", "--days", 224, "--runs", 1)
    sim("simulate", *play, "--workers", 1, "--logs", folder)
    (log,) = folder.glob("*.jsonl")
    sim("replay", log, "--approve")
    return log


def against_json(log):
    """The ratio of the best rounds, and its detail."""
    empty = log.with_name("empty.jsonl")
    empty.write_text(log.read_text(encoding="utf-8").splitlines()[0] + "\n")
    sim("replay", empty, "--approve")
    command = [sys.executable, cold_replay.__file__, log, empty]
    rounds = [json.loads(subprocess.check_output(command)) for _ in range(ROUNDS)]
    ours, theirs, lines = map(min, zip(*rounds, strict=True))
    return ours / theirs, f"{ours / lines * 1e6:.0f} µs for each of {lines:,} lines"


def test_two_seasons_years_against_json(two_years, target):
    ratio, detail = against_json(two_years)
    target("two seasons years of diligent against json.loads", ratio, at_most=35, detail=detail)


def test_the_island_year_against_json(target, tmp_path):
    ratio, detail = against_json(copy_log(ISLAND_YEAR, tmp_path / "year.jsonl"))
    target("the island year against json.loads", ratio, at_most=50, detail=detail)


def test_a_folder_on_two_cores_against_one(two_years, race, target, tmp_path):
    """The whole command, by the wall clock: it needs two idle cores."""
    for number in range(16):
        copy_log(two_years, tmp_path / f"{number}.jsonl")
    reports = set()

    def replay(workers):
        return lambda: reports.add(sim("replay", tmp_path, "--workers", workers))

    two, one = race(replay(2), replay(1), rounds=3)
    assert len(reports) == 1
    detail = f"{two:.1f} s against {one:.1f} s"
    target("a folder on two cores against one", one / two, at_least=1.7, detail=detail)
