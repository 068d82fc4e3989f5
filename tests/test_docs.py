"""Runs every page's examples, top to bottom, in a folder of its own.

A comment on the line before a block says how: `file: NAME` saves it, `exits N` expects that exit
code, `output` must appear in what the last block printed (`...` stands for anything), and
`not run: WHY` passes it over. `slow` leaves a block, and its `output`, to
tests/long/test_slow_docs.py. Otherwise `sh` and `python` blocks must succeed.
"""

import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(?: *<!-- ([^\n]*) -->\n)? *```(\w+)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
RUNNERS = {"sh": ["bash", "-e", "-c"], "python": [sys.executable, "-c"]}


def run_examples(page, tmp_path, slow=False):
    shutil.copytree(ROOT / "replays", tmp_path / "replays")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "FARMTALE_HOME": str(tmp_path / "home")}
    printed = ""
    for how, language, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        code = textwrap.dedent(code).replace("python3 run.py sim", "farmtale-sim")
        if how.startswith("file: "):
            file = tmp_path / how.removeprefix("file: ")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(code, encoding="utf-8")
        elif how == "slow" and not slow:
            printed = None
        elif how == "output":
            pattern = ".*?".join(re.escape(part.strip()) for part in code.split("..."))
            assert printed is None or re.search(pattern, printed, re.DOTALL), printed
        elif language in RUNNERS and not how.startswith("not run: "):
            done = subprocess.run(
                [*RUNNERS[language], code], cwd=tmp_path, env=env, capture_output=True, text=True
            )
            printed = re.sub(r" +\n", "\n", done.stdout + done.stderr)
            expected = 0 if how in ("", "slow") else int(how.removeprefix("exits "))
            assert done.returncode == expected, code + printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_do_what_the_page_says(page, tmp_path):
    run_examples(page, tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
