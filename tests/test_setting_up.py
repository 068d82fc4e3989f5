"""run.py and the stated dependencies. tests/long/test_installing.py installs them for real."""

import os
import signal
import subprocess
import sys
import tomllib
import venv
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run

ROOT = Path(__file__).parent.parent
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
GROUPS = PYPROJECT["project"]["optional-dependencies"] | {
    "": PYPROJECT["project"]["dependencies"],
    "build": PYPROJECT["build-system"]["requires"],
}


def requirements(*groups):
    stated = (Requirement(text) for group in groups for text in GROUPS[group])
    return [it for it in stated if it.name != "farmtale"]


def lowest(requirement):
    return next((it.version for it in requirement.specifier if it.operator in (">=", "==")), None)


def test_every_dependency_has_a_lower_bound():
    assert [it.name for it in requirements(*GROUPS) if not lowest(it)] == []


def test_every_dependency_is_pinned_within_its_bounds():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    versions = {canonicalize_name(it.name): lowest(it) for it in pins}
    for it in requirements(*GROUPS.keys() - {"build"}):
        assert versions[canonicalize_name(it.name)] in it.specifier, it


@pytest.mark.parametrize("pins_have_wheels", [True, False])
def test_the_pins_are_never_compiled_and_give_way_to_versions_with_wheels(
    monkeypatch, tmp_path, pins_have_wheels
):
    installed = []

    def pip(command, **_):
        pinned = "constraints.txt" in command
        if "pip" in command and (pins_have_wheels or not pinned):
            installed.append((pinned, "--only-binary" in command or "--prefer-binary" in command))
        return int(pinned and not pins_have_wheels)

    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(subprocess, "call", pip)
    monkeypatch.setattr(subprocess, "run", lambda it, **_: SimpleNamespace(returncode=pip(it)))
    run.set_up("")
    assert installed == [(pins_have_wheels, True)]


def test_the_sources_are_found_from_a_folder_whose_name_is_not_in_the_locale(monkeypatch, tmp_path):
    clone = tmp_path / "张三"
    (clone / "core/farmtale_core").mkdir(parents=True)
    (clone / "core/farmtale_core/__init__.py").touch()
    venv.create(clone / ".venv", symlinks=os.name != "nt")
    (packages,) = clone.glob(".venv/[Ll]ib/**/site-packages")
    (packages / "_editable_impl_farmtale.pth").write_bytes(str(clone / "core").encode())
    python = clone / run.PYTHON.relative_to(run.ROOT)
    monkeypatch.setattr(run, "ROOT", clone)
    monkeypatch.setattr(run, "VENV", clone / ".venv")
    run.name_sources_in_ascii()
    in_ascii = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONPATH": ""}
    subprocess.run([python, "-c", "import farmtale_core"], env=os.environ | in_ascii, check=True)


SLOW_TO_SAVE = """
import signal, sys, time
try:
    print("playing", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(0.6)
    print("saved")
    sys.exit(7)
"""


@pytest.mark.skipif(os.name == "nt", reason="it stands in for a console with a process group")
def test_where_there_is_no_exec_ctrl_c_leaves_the_program_time_to_save():
    as_on_windows = (
        "import run, signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "run.WINDOWS = True; run.hand_over([sys.executable, '-c', sys.argv[1]])"
    )
    command = [sys.executable, "-c", as_on_windows, SLOW_TO_SAVE]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, process_group=0) as console:
        assert console.stdout.readline() == b"playing\n"
        os.killpg(console.pid, signal.SIGINT)
        assert (console.stdout.read(), console.wait()) == (b"saved\n", 7)
