"""Follows a page of the manual, top to bottom, in a copy of the checkout.

A comment on the line before a block says how: `file: NAME` saves it, `exits N` expects that exit
code, and `output` must appear in what the last block printed (`...` stands for anything). `slow`
leaves a block, and its `output`, to tests/long/test_slow_docs.py. Otherwise `sh` and `python`
blocks must succeed. A block that starts the game runs a line at a time on a virtual screen, and
each window is closed once it shows a picture. `run.py test` and `run.py bench` only collect their
tests, or these would run themselves without end.
"""

import os
import re
import shutil
import subprocess
import sys
import textwrap
import time
from pathlib import Path
from tempfile import TemporaryFile

from PIL import ImageGrab

from tests.client.desktop import SIZE, virtual_screen

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^(?: *<!-- ([^\n]*) -->\n)? *```(\w+)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
RUNNERS = {"sh": ["bash", "-e", "-c"], "python": [sys.executable, "-c"]}
GAME = re.compile(r"^(farmtale|python3 run\.py play)( |$)", re.MULTILINE)
SUITE = re.compile(r"^python3 run\.py (test|bench)\b", re.MULTILINE)
PATIENCE_SECONDS = 600  # `run.py play` installs everything first
COLOURS_OF_A_PICTURE = 30


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def follow(page, tmp_path, slow=False):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    if not any(language in RUNNERS for _, language, _ in blocks):
        return
    folder = tmp_path / "farmtale"
    shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "node_modules")
    )
    environment = {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "FARMTALE_HOME": str(tmp_path / "home"),
    }
    printed = ""
    for how, language, code in blocks:
        code = textwrap.dedent(code)
        if how.startswith("file: "):
            file = folder / how.removeprefix("file: ")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(code, encoding="utf-8")
        elif how == "slow" and not slow:
            printed = None
        elif how == "output":
            pattern = ".*?".join(re.escape(part.strip()) for part in code.split("..."))
            assert printed is None or re.search(pattern, printed, re.DOTALL), printed
        elif language in RUNNERS:
            if not slow:  # the same program, less the minute that setting up a .venv takes
                code = code.replace("python3 run.py sim", "farmtale-sim")
            code = SUITE.sub(r"\g<0> --collect-only -q", code)
            run = _run_on_a_screen if GAME.search(code) else _run
            status, printed = run(RUNNERS[language], code, folder, environment)
            printed = re.sub(r" +\n", "\n", printed)
            expected = 0 if how in ("", "slow") else int(how.removeprefix("exits "))
            assert status == expected, code + printed


def _run(runner, code, folder, environment):
    done = subprocess.run(
        [*runner, code], cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )
    return done.returncode, done.stdout + done.stderr


def _run_on_a_screen(runner, code, folder, environment):
    with TemporaryFile("w+", encoding="utf-8") as output:
        for line in code.splitlines():
            with virtual_screen(*SIZE) as screen:
                process = subprocess.Popen(
                    [*runner, f"exec {line}"],
                    cwd=folder,
                    env=screen | environment,
                    stdout=output,
                    stderr=output,
                )
                try:
                    status = _close_once_drawn(process, screen["DISPLAY"])
                finally:
                    process.kill()
            if status:
                break
        output.seek(0)
        return status, output.read()


def _close_once_drawn(process, display):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None:
        assert time.monotonic() < deadline, f"{process.args} neither ended nor drew anything"
        if ImageGrab.grab(xdisplay=display).getcolors(COLOURS_OF_A_PICTURE) is None:
            process.terminate()
            break
        time.sleep(0.2)
    return process.wait(PATIENCE_SECONDS)
