"""A playtest's files, and the window that its `--watch` commands open."""

import csv
import shlex
from pathlib import Path

import pytest

from farmtale_client.designer.recording import Recording
from farmtale_core.storage.logs import PackChoice
from farmtale_sim.terminal.text import game_time
from tests.client.stage import Stage
from tests.lab.test_playtest import TOO_FAR
from tests.sim.conftest import CARROT
from tests.sim.conftest import sim as sim
from tests.sim.conftest import write_log as write_log


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path / "home"))


def test_names_stay_text_in_the_csv_and_the_report(sim, write_log):
    write_log(*CARROT, TOO_FAR, name="=a&b.jsonl")
    result = sim("playtest", ".", "--runs", 0, "--csv", "out.csv", "--html", "out.html")
    assert "1. farmtale --watch '=a&b.jsonl' --line 9" in result.stdout
    rows = {it["measure"]: it for it in csv.DictReader(Path("out.csv").read_text().splitlines())}
    assert (rows["harvests"]["player"], rows["harvests"]["value"]) == ("'=a&b.jsonl", "1")
    page = Path("out.html").read_text()
    assert "=a&amp;b.jsonl" in page
    assert "Chart: sandbox: 0.6 hours in all" in page


def test_every_watch_command_opens_at_the_moment_that_was_reported(sim, write_log):
    write_log(*CARROT, {"cmd": "advance_time", "hours": 2}, {"cmd": "eat", "item": "pumpkin"})
    stage = Stage(record=Path("window.jsonl"))
    stage.playthrough.keep()
    for tile in ((14, 10), (11, 10), (9, 9)):
        stage.run(0.7)
        stage.click_tile(*tile)
    stage.run(0.7)
    stage.playthrough.close()
    players = sim("playtest", ".", "--runs", 0, "--stall-hours", 0.01, "--json").json["players"]
    assert [(len(it["refusals"]), bool(it["stalls"])) for it in players] == [
        (2, True),
        (1, True),
        (2, True),
    ]
    for moment in (it for player in players for it in (*player["stalls"], *player["refusals"])):
        _, _, file, _, line = shlex.split(moment["watch"])
        recording = Recording(Path(file), PackChoice())
        game = recording.history.at(recording.place_of(int(line))).game
        assert (game_time(game), [*game.state.player.tile]) == (moment["time"], moment["tile"])
        if "reason" in moment:
            shown = recording.refusals[int(line)]
            assert (shown.command.cmd, shown.reason) == (moment["command"], moment["reason"])


def test_two_workers_give_the_report_of_one(sim, write_log):
    for number in range(4):
        write_log(*CARROT[: 3 + number], TOO_FAR, name=f"{number}.jsonl")
    one, two = (sim("playtest", ".", "--runs", 2, "--json", "--workers", n).json for n in (1, 2))
    assert len(one["players"]) == 4
    assert one == two


def test_what_bots_begin_with_is_reached_at_the_start_and_on_no_day_0(sim, write_log):
    there = {"cmd": "teleport", "level": "farm", "x": 20, "y": 20}
    log = write_log({"cmd": "skip"}, there, scenario="new_game")
    said = sim("playtest", log, "--runs", 1, "--bot", "casual", "--scenario", "farm").stdout
    assert "The bots start from farm." in " ".join(said.split())
    [row] = [it for it in said.splitlines() if "place.farm" in it]
    assert row.split()[-2:] == ["1", "start"]
