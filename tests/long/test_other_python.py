"""Set FARMTALE_OTHER_PYTHON to another Python that has this project's dependencies."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OTHER = os.environ.get("FARMTALE_OTHER_PYTHON")
pytestmark = pytest.mark.skipif(not OTHER, reason="FARMTALE_OTHER_PYTHON is not set")


def printed(python, *words):
    parts = ("core", "content", "presentation", "sim_cli")
    sources = os.pathsep.join(str(ROOT / part) for part in parts)
    env = os.environ | {"PYTHONPATH": sources}
    return subprocess.check_output([python, *words], env=env, text=True)


def test_it_is_another_version():
    assert printed(OTHER, "--version") != printed(sys.executable, "--version")


@pytest.mark.parametrize("log", sorted(ROOT.glob("replays/**/*.jsonl")), ids=lambda log: log.stem)
def test_digests_and_events_agree(log):
    ours, theirs = (
        json.loads(printed(python, "-m", "farmtale_sim", "run", log, "--events", "--json"))
        for python in (sys.executable, OTHER)
    )
    assert ours["digest"] == theirs["digest"]
    assert ours == theirs
