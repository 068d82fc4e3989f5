"""What the command line refuses, and what it puts in a log's header."""

import os
import subprocess
import sys

import pytest

from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.overrides import parse_overrides
from tests.client.desktop import FARMTALE
from tests.client.stage import replayed


def refusal(*options):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    done = subprocess.run(
        [*FARMTALE, *options], env=environment, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--pack", "clasic"], "did you mean 'classic'"),
        (["--scenario", "sandbx"], "did you mean 'sandbox'"),
        (["--set", "energy.max"], "expected PATH=VALUE"),
    ],
)
def test_a_bad_option_gets_one_message(options, said):
    assert said in refusal(*options)


def test_a_broken_sheet_gets_one_message(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "pack.toml").write_text('extend = "classic"')
    (tmp_path / "art/own.toml").write_text("sprites.a = { x = 0, y = 0, width = 1, height = 1 }")
    (tmp_path / "art/own.png").write_text("not a picture")
    assert "own.png: cannot be read" in refusal("--pack", str(tmp_path))


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")
def test_no_display_gets_one_sentence_and_leaves_no_log(tmp_path):
    assert "needs a desktop" in refusal("--record", str(tmp_path / "play.jsonl"))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("folder", "named"), [("我的 pack", "../我的 pack"), ("logs/classic", "./classic")]
)
def test_a_header_names_its_pack_from_the_logs_folder(tmp_path, monkeypatch, folder, named):
    (tmp_path / folder).mkdir(parents=True)
    (tmp_path / folder / "pack.toml").write_text("extend = 'classic'\nscenarios.sandbox.money = 7")
    monkeypatch.chdir(tmp_path)
    choice = PackChoice(folder, parse_overrides(["energy.max=12.5"]))
    playthrough, log = Playthrough(Start(choice, "sandbox")), tmp_path / "logs/play.jsonl"
    playthrough.record(log)
    playthrough.close()
    assert Log.open(log).header.pack == named
    summary = replayed(log).summary()
    assert (summary["money"], summary["energy"]) == (7, 12.5)
