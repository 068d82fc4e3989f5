import subprocess
import sys
import tomllib

from tests.sim.conftest import CARROT

HOE = {"cmd": "hoe", "x": 11, "y": 10}


def test_run_prints_the_summary_and_lists_refusals_by_line(sim, write_log):
    result = sim("run", write_log("# a comment", HOE, "", HOE), "--json")
    assert result.exit_code == 0
    assert result.json["energy"] == 39
    assert result.json["refusals"] == [{"line": 5, "reason": "bad_target"}]


def test_a_failed_expect_exits_1(sim, write_log):
    result = sim("run", write_log(HOE, {"expect": {"energy": 40}}))
    assert result.exit_code == 1
    assert "line 3" in result.stdout
    assert "energy: expected 40, got 39" in result.stdout


def test_events_are_listed_on_request(sim, write_log):
    log = write_log(HOE)
    assert "line 2: plot_made tick=0 x=11 y=10" in sim("run", log, "--events").stdout
    first = sim("run", log, "--events", "--json").json["events"][0]
    assert first == {"line": 2, "event": "plot_made", "tick": 0, "x": 11, "y": 10}


def test_set_wins_over_the_header(sim, write_log):
    log = write_log(HOE, set={"energy.max": 10})
    assert sim("run", log, "--json").json["energy"] == 9
    assert sim("run", log, "--json", "--set", "energy.max=2.5").json["energy"] == 1.5


def test_a_header_can_start_from_a_snapshot(sim, write_log, classic):
    from farmtale_core import Game, parse_command

    game = Game.new(classic, "sandbox", debug=True)
    for line in CARROT[:4]:
        game.apply(parse_command(line))
    resumed = sim("run", write_log(*CARROT[4:], snapshot=game.snapshot()), "--json").json
    assert resumed == sim("run", write_log(*CARROT), "--json").json


def test_back_undoes_a_line_of_dialogue(sim, write_log):
    lines = [HOE, {"cmd": "next"}, {"back": 1}, {"cmd": "next"}, {"expect": {"in_dialogue": True}}]
    assert sim("run", write_log(*lines, set={"energy.max": 1})).exit_code == 0


def test_pack_show_gives_values_under_their_set_paths(sim):
    shown = sim("pack", "show", "classic", "--set", "items.pumpkin.restore=12.5", "--json").json
    assert shown["items"]["pumpkin"]["restore"] == 12.5
    assert shown["crops"]["carrot"]["yield"] == 3
    assert shown["energy"]["max"] == 40


def test_what_pack_show_prints_is_itself_that_pack(sim, tmp_path):
    text = sim("pack", "show", "classic").stdout
    assert tomllib.loads(text)["crops"]["carrot"]["stages"] == [10, 20, 30]
    (tmp_path / "pack.toml").write_text(text, encoding="utf-8")
    assert sim("pack", "show", tmp_path, "--json").json == sim("pack", "show", "--json").json


def test_the_command_reference_comes_from_the_definitions(sim):
    assert "move DX DY TICKS [run]" in sim("commands").stdout
    assert sim("commands", "--events", "--json").json["events"]["refused"] == ["tick", "reason"]


def test_a_run_imports_no_window_and_no_graph_library(write_log):
    words = [sys.executable, "-X", "importtime", "-m", "farmtale_sim", "run", write_log(HOE)]
    imported = subprocess.run(words, capture_output=True, text=True, check=True).stderr
    assert "farmtale_core.engine.game" in imported
    assert not any(name in imported for name in ("pyglet", "networkx", "numpy"))
