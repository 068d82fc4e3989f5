"""The workflow that the docs offer runs as written, on a pack and a log like its users'."""

import os
import re
import subprocess
import sys
from pathlib import Path

WORKFLOW = Path(__file__).parent.parent / "docs" / "examples" / "replay-workflow.yml"
LOG = """{"farmtale": 1, "pack": "../pack", "scenario": "sandbox"}
{"cmd": "hoe", "x": 11, "y": 10}
{"expect": {"energy": 49}}
"""


def test_its_steps_pass_until_the_pack_changes_play(tmp_path):
    steps = re.findall(r"run: (.*farmtale-sim.*)", WORKFLOW.read_text(encoding="utf-8"))
    for folder in ("pack", "replays"):
        (tmp_path / folder).mkdir()
    (tmp_path / "replays/hoe.jsonl").write_text(LOG)
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for most, codes in ((50, [0, 0]), (60, [0, 1])):
        (tmp_path / "pack/pack.toml").write_text(f'extend = "classic"\nenergy.max = {most}\n')
        assert [subprocess.call(["bash", "-c", it], cwd=tmp_path, env=env) for it in steps] == codes
    assert "expected 49, got 59" in (tmp_path / "replay.xml").read_text()
