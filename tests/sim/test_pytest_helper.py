import subprocess
import sys

from tests.sim.conftest import CARROT


def test_another_project_collects_its_logs_as_tests(write_log, tmp_path):
    write_log(*CARROT, {"expect": {"items": {"carrot": 3}}}, name="logs/good.jsonl")
    write_log(*CARROT, {"expect": {"items": {"carrot": 9}}}, name="logs/bad.jsonl")
    (tmp_path / "test_logs.py").write_text(
        'from farmtale_sim.testing import replay_tests\ntest_replays = replay_tests("logs")\n'
    )
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-Werror::UserWarning"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert "1 failed, 1 passed" in done.stdout
    assert "good.jsonl: it has no baseline, so only its expect lines were checked" in done.stdout
    assert "test_replays[bad]" in done.stdout
    assert "items.carrot: expected 9, got 3" in done.stdout
