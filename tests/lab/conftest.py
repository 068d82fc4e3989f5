import textwrap
from pathlib import Path

import pytest

from tests.sim.conftest import sim as sim


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path / "home"))


@pytest.fixture
def write():
    def to(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(textwrap.dedent(text), encoding="utf-8")
        return name

    return to


@pytest.fixture
def own_bot(write):
    """A bot whose `play` has this body, which begins on line 6 of its file."""

    def with_body(body):
        head = "import os, pathlib\nfrom farmtale_core import commands as c\n"
        head += "from farmtale_sim.lab import Bot\nclass Mine(Bot):\n    def play(self, game):\n"
        return write("mine.py", head + textwrap.indent(textwrap.dedent(body), " " * 8)) + ":Mine"

    return with_body
