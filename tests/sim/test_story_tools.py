from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from farmtale_core.console.shorthand import completions
from farmtale_sim.cli.program import program

PROLOGUE = Path(__file__).parents[2] / "replays" / "prologue.jsonl"


def test_story_shows_each_chain_at_a_line(sim):
    chains = {
        it["chain"]: it for it in sim("story", PROLOGUE, "--line", 3, "--json").json["chains"]
    }
    assert (chains["opening"]["state"], chains["opening"]["detail"]) == (
        "running",
        "step 2 of 3, in a dialogue",
    )
    assert chains["vow"]["unmet"] == [
        {"condition": "{ stage = 2 }", "value": 1},
        {"condition": '{ in_level = "hall" }', "value": "alf_room"},
    ]
    assert "opening: finished" in sim("story", PROLOGUE).stdout


def test_the_trace_has_starts_steps_and_blocks_even_after_going_back(sim):
    trace = sim("story", PROLOGUE, "--trace").stdout
    assert "line 1, tick 0: chain opening: started" in trace
    assert "chain plate: waits until tick" in trace
    assert "chain overlook: step 3 ran: { set_stage = 8 }" in trace


def test_the_story_graph_is_a_picture_of_every_chain(sim, tmp_path, classic):
    assert sim("story", "--graph", tmp_path / "story.svg").exit_code == 0
    labels = {it.text for it in ElementTree.parse(tmp_path / "story.svg").iter() if it.text}
    assert labels >= classic.chains.keys()


@pytest.fixture
def console(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(typed, *words):
        words = ["console", *(words or ("--scenario", "sandbox"))]
        return CliRunner().invoke(program, words, typed.replace("; ", "\n"), catch_exceptions=False)

    return run


def test_the_console_shows_events_lines_and_a_map(console):
    shown = console("hoe 11 10; talk trader").stdout
    assert "plot_made tick=0 x=11 y=10" in shown
    assert '" @ _' in shown
    assert "Pedlar: Seeds, tools" in shown


def test_debug_commands_are_saved_and_replayed_like_any_other(console, sim):
    typed = "set_stage 3; set_time 22 30; set_flag arrived; force_chain vow; skip; reset_chain vow"
    assert console(f"{typed}; give wood 9; :back; :save my play.jsonl").exit_code == 0
    assert sim("replay", "my play.jsonl").exit_code == 0
    summary = sim("run", "my play.jsonl", "--json").json
    assert (summary["story_stage"], summary["time"], summary["flags"]) == (
        3,
        "22:30:00",
        ["arrived"],
    )
    assert "wood" not in summary["items"]


def test_back_forward_and_restart_move_through_what_was_played(console):
    gold = ":state player.money"
    shown = console(f"give_gold 1; give_gold 10; :back; {gold}; :forward; {gold}; :restart; {gold}")
    assert [line for line in shown.stdout.splitlines() if line.isdigit()] == ["101", "111", "100"]


def test_every_colon_command_answers(console):
    shown = console(
        ":help; :help hoe; :state; :scene; :actors; :chains gift", "--scenario", "new_game"
    ).stdout
    for part in (
        ":restart",
        "Harvest a crop",
        "digest",
        "dialogue opening",
        "hall 9,4",
        "gift: waiting",
    ):
        assert part in shown


def test_the_console_goes_on_from_a_log(console):
    assert "stage 8" in console(":state", str(PROLOGUE)).stdout


def test_nothing_typed_is_evaluated(console, tmp_path):
    result = console("__import__('os').mkdir('made'); hoe 1+1 2; :state __class__; hoe 11 10")
    assert result.exit_code == 2
    assert result.stderr.count("error: stdin:") == 3
    assert "plot_made" in result.stdout
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("wa", ["walk_to", "water"]),
        ("sow 1 2 carrot_", ["carrot_seed"]),
        ("move 1 0 30 r", ["run"]),
        ("walk_to 1 2 level=sa", ["level=sandbox"]),
        ("force_chain open", ["opening"]),
    ],
)
def test_completion_knows_commands_fields_and_ids(classic, typed, offered):
    assert completions(typed, classic) == offered


def test_the_console_keeps_expect_lines_that_hold(console, tmp_path):
    shown = console(
        'hoe 11 10; {"expect": {"energy": 39}}; {"expect": {"energy": 1}}; :save a.jsonl'
    )
    assert "not kept" in shown.stdout
    console(":save b.jsonl", "a.jsonl")
    assert (tmp_path / "b.jsonl").read_text().splitlines()[2:] == ['{"expect": {"energy": 39}}']


def test_going_back_in_the_console_takes_a_refusal_back_too(console, sim):
    expects = '{"expect": {"refused": "bad_target"}}; {"expect": {"refused": null}}'
    shown = console(f"hoe 11 10; hoe 11 10; :back; {expects}; :save a.jsonl").stdout
    assert 'not kept, as it fails: refused: expected "bad_target"' in shown
    assert sim("replay", "a.jsonl").exit_code == 0


def test_saving_in_the_console_counts_the_refusals_that_it_keeps(console):
    shown = console("hoe 1 1; hoe 11 10; hoe 1 1; :back; :save a.jsonl").stdout
    assert "a.baseline, with 1 refused command\n" in shown


def test_the_console_does_not_let_through_what_its_log_had_refused(console, sim, write_log):
    give = {"cmd": "give", "item": "wood"}
    log = write_log(give, {"expect": {"refused": "debug_only"}}, debug=False)
    assert "debug commands are off" in console(":save a.jsonl", str(log)).stderr
    assert sim("replay", "a.jsonl").exit_code == 0
    assert "items_gained" in console("give wood", str(write_log(debug=False))).stdout


def test_a_console_script_is_read_as_a_log_is():
    script = b"\xef\xbb\xbfhoe 11 10\r\n# caf\xe9\r\n:save caf\xe9.jsonl\r\n"
    words = ["console", "--scenario", "sandbox"]
    result = CliRunner().invoke(program, words, script, catch_exceptions=False)
    assert "plot_made" in result.stdout
    assert result.stderr == "error: stdin:3: this is not UTF-8 text; save the file as UTF-8\n"
