import json

import pytest
from click.testing import CliRunner

from farmtale_sim.cli.program import program

SANDBOX = {"farmtale": 1, "scenario": "sandbox", "debug": True}
CARROT = [  # on lines 2 to 8
    {"cmd": "give", "item": "carrot_seed"},
    {"cmd": "hoe", "x": 11, "y": 10},
    {"cmd": "sow", "x": 11, "y": 10, "item": "carrot_seed"},
    {"cmd": "water", "x": 11, "y": 10},
    {"cmd": "advance_time", "minutes": 35},
    {"cmd": "hoe", "x": 11, "y": 10},
    {"cmd": "pick_up"},
]


@pytest.fixture
def sim():
    """Runs `farmtale-sim` in this process. An exception that escapes fails the test."""

    def run(*words):
        result = CliRunner().invoke(program, [str(word) for word in words], catch_exceptions=False)
        if "--json" in words and result.stdout:
            result.json = json.loads(result.stdout)
        return result

    return run


@pytest.fixture
def write_log(tmp_path):
    def write(*lines, name="play.jsonl", **header):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        texts = [x if isinstance(x, str) else json.dumps(x) for x in (SANDBOX | header, *lines)]
        path.write_text("\n".join(texts) + "\n", encoding="utf-8")
        return path

    return write


@pytest.fixture
def carrot(sim, write_log):
    """A log of one crop cycle, with its baseline."""
    log = write_log(*CARROT)
    assert sim("replay", log, "--approve").exit_code == 0
    return log


def make_older(log):
    """Its baseline becomes one of those that know levels and scripts only by their hashes."""
    baseline = log.with_suffix(".baseline")
    lines = baseline.read_text().splitlines(keepends=True)
    baseline.write_text("".join(it for it in lines if not it.startswith('{"rules":{"packed"')))
