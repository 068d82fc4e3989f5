"""Real installs: the lowest stated versions, pins without wheels, and a path that is not ASCII."""

import os
import re
import shutil
import signal
import subprocess
import sys
import venv

import pytest

from tests.client.desktop import SIZE, Player, need, virtual_screen
from tests.test_setting_up import ROOT, lowest, requirements

USING_EVERY_DEPENDENCY = [
    "tests/test_replays.py",
    "tests/test_frozen_formats.py",
    "tests/core/test_snapshot.py",
    "tests/core/storage/test_saver.py",
    "tests/core/storage/test_settings.py",
    "tests/sim/test_bad_input.py",
    "tests/sim/test_run.py",
    "tests/sim/test_story_tools.py",
    "tests/sim/test_prompt.py",
    "tests/editors/test_godot_text.py",
    "tests/editors/test_import.py",
    "tests/sheets/test_workbooks.py",
    "tests/lab/test_output.py",
    "tests/lab/test_studies.py",
    "tests/client/test_dialogue_text.py",
    "tests/client/test_drawing.py",
    "tests/client/test_keyboards.py",
    "tests/client/test_sound_making.py",
    "tests/client/test_desktops.py",
    "tests/long/test_cluster.py",
]


@pytest.fixture(autouse=True)
def only_what_is_installed(monkeypatch, tmp_path):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path / "home"))


def clone(folder):
    return shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))


def printed(*command, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
    text = done.stdout.decode(errors="replace")
    assert done.returncode == 0, text
    return text


def with_the_lowest(folder, *groups):
    """A Python in which the project is built and installed with these groups' lower bounds."""
    venv.create(folder / ".venv", with_pip=True)
    python = folder / ".venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    pip = python, "-m", "pip", "install", "--prefer-binary"
    printed(*pip, *(f"{it.name}=={lowest(it)}" for it in requirements("build", *groups)))
    printed(*pip, "--no-build-isolation", folder)
    return python


oldest_python = pytest.mark.skipif(
    sys.version_info[:2] != (3, 11), reason="old versions have no wheels for a newer Python"
)


@oldest_python
def test_the_programs_work_with_the_lowest_stated_versions(tmp_path):
    folder = clone(tmp_path / "farmtale")
    python = with_the_lowest(folder, "", "lab", "cluster", "test")
    printed(python, "-m", "pytest", "-q", "--tb=short", *USING_EVERY_DEPENDENCY, cwd=folder)


@oldest_python
def test_the_tools_work_with_the_lowest_stated_versions(tmp_path):
    folder = clone(tmp_path / "farmtale")
    python = with_the_lowest(folder, "check", "bench")
    printed(python, "-m", "ruff", "check", "run.py", cwd=folder)
    printed(python, "-m", "mypy", "run.py", cwd=folder)
    printed(python.with_name("lint-imports"), cwd=folder)
    printed(python, "-m", "build", "--wheel", "--no-isolation", cwd=folder)
    printed(python, "-c", "import crafter, pytest_benchmark")


def test_run_py_works_on_a_python_for_which_the_pins_have_no_wheels(tmp_path):
    """Set FARMTALE_NEW_PYTHON to Python 3.13 or later, which numpy 2.0 has no wheels for."""
    if not (python := os.environ.get("FARMTALE_NEW_PYTHON")):
        pytest.skip("FARMTALE_NEW_PYTHON is not set")
    pins = clone(tmp_path / "farmtale") / "constraints.txt"
    pins.write_text(re.sub(r"(?m)^numpy==.*", "numpy==2.0.2", pins.read_text()))
    said = printed(python, "run.py", "sim", "replay", "replays", cwd=pins.parent)
    assert "Trying the newest" in said


@pytest.mark.skipif(sys.platform != "linux", reason="it builds a locale with glibc's tool")
def test_a_clone_under_a_chinese_name_runs_in_a_gbk_locale(tmp_path):
    need("localedef")
    printed("localedef", "-i", "zh_CN", "-f", "GBK", tmp_path / "zh_CN.GBK")
    folder = clone(tmp_path / os.fsdecode("张三".encode("gbk")) / "farmtale")
    gbk = {"LOCPATH": str(tmp_path), "LC_ALL": "zh_CN.GBK", "PYTHONUTF8": "0"}
    run = sys.executable, folder / "run.py"
    for words in (("replay", folder / "replays"), ("crops", "--days", "1"), ("pack", "check")):
        printed(*run, "sim", *words, env=os.environ | gbk)
    assert "Trying the newest" not in printed(*run, "play", "--help", env=os.environ | gbk)
    with (
        virtual_screen(*SIZE) as screen,
        Player(screen | gbk, tmp_path / "play.jsonl", program=(*run, "play")) as player,
    ):
        player.begin()
        player.sees("select", slot=1, nudge=lambda: player.key("2"))
        assert player.end(signal.SIGINT)[0] == 0
