from pathlib import Path

import pytest

from farmtale_core.storage.logs import Expect, Log
from farmtale_sim.testing import replay_tests

REPLAYS = Path(__file__).parent.parent / "replays"

test_replays = replay_tests(REPLAYS)


@pytest.mark.parametrize("log", sorted(REPLAYS.rglob("*.jsonl")), ids=lambda log: log.stem)
def test_a_recording_has_a_baseline_and_ends_with_what_it_achieved(log):
    *_, (_, last) = Log.open(log).lines()
    assert isinstance(last, Expect)
    assert Log.open(log).header.baseline
