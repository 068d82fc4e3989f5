"""Collect logs as pytest tests, in any project:

from pathlib import Path
from farmtale_sim.testing import replay_tests

test_replays = replay_tests(Path(__file__).parent / "replays")
"""

import warnings
from collections.abc import Callable, Mapping
from pathlib import Path

import pytest

from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import GivenPacks
from farmtale_sim.replay.results import Replayer, find_logs


def replay_tests(
    *paths: str | Path,
    pack: GivenPacks | None = None,
    overrides: Mapping[str, object] | None = None,
) -> Callable[[Path], None]:
    """A test function with one case per log. Finding no logs is an error, not a silent pass."""
    replayer = Replayer(PackChoice(pack, overrides or {}))

    @pytest.mark.parametrize("log", find_logs([Path(p) for p in paths]), ids=lambda log: log.stem)
    def test_replay(log: Path) -> None:
        result = replayer.check(log)
        if not result.ok:
            pytest.fail(result.text(), pytrace=False)
        if result.note:
            # Shown in pytest's summary, even in a project that makes errors of its warnings.
            with warnings.catch_warnings(action="always"):
                warnings.warn(result.text(), stacklevel=1)

    return test_replay
