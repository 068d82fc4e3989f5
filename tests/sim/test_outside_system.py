"""A system from another package needs no code in the CLI. The wishing well is the example.

A process that has loaded a system keeps it, so each group of calls has a process of its own.
"""

import csv
import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path
from types import SimpleNamespace

import pytest

pytestmark = pytest.mark.slow

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "wishing_well"
INSTALLED = "wishing_well" in entry_points(group="farmtale.systems").names
CALLER = """
import json, multiprocessing, sys
from click.testing import CliRunner
from farmtale_sim.cli.program import program
from farmtale_sim.fuzz import campaign

campaign.EPISODE_COMMANDS = 400
multiprocessing.set_start_method("spawn")  # so that no worker inherits the loaded system
for line in sys.stdin:
    words, typed = json.loads(line)
    done = CliRunner().invoke(program, words, typed, catch_exceptions=False)
    print(json.dumps([done.exit_code, done.stdout, done.stderr]), flush=True)
"""
WELL = ("--pack", "well")
WISH = {"cmd": "wish", "x": 15, "y": 14}
PLAY = [
    {"farmtale": 1, "pack": "well", "scenario": "well"},
    {"cmd": "build", "x": 15, "y": 14, "item": "wishing_well"},
    WISH,
    WISH,
    {"expect": {"refused": "still_wishing", "wishes_granted": 0, "money": 90}},
]
WAIT = [{"cmd": "advance_time", "minutes": 5}, {"expect": {"wishes_granted": 1}}]


def write_log(path, lines):
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    return path


def start(folder, paths):
    """Yields a function that calls `farmtale-sim`, always in one and the same other process."""
    shutil.copytree(EXAMPLE / "village_well", folder / "well")
    write_log(folder / "play.jsonl", PLAY + WAIT)
    paths = [*map(str, paths), *filter(None, [os.environ.get("PYTHONPATH")])]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(paths), "FARMTALE_HOME": str(folder / "home")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", CALLER], cwd=folder, env=env, **pipes) as process:

        def call(*words, typed=None, code=0):
            print(json.dumps([list(map(str, words)), typed]), file=process.stdin, flush=True)
            exit_code, out, errors = json.loads(process.stdout.readline())
            assert exit_code == code, out + errors
            if "--json" in words:
                return list(map(json.loads, out.splitlines())) if typed else json.loads(out)
            return SimpleNamespace(out=out, errors=errors)

        call.folder = folder
        yield call


@pytest.fixture(scope="module")
def sim(tmp_path_factory):
    folder = tmp_path_factory.mktemp("with_the_well")
    info = folder / "site" / "farmtale_wishing_well-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(
        "Metadata-Version: 2.1\nName: farmtale-wishing-well\nVersion: 1\n"
    )
    offer = "[farmtale.systems]\nwishing_well = wishing_well.system:SYSTEM\n"
    (info / "entry_points.txt").write_text(offer)
    yield from start(folder, [] if INSTALLED else [info.parent, EXAMPLE])


@pytest.fixture(scope="module")
def sim_without(tmp_path_factory):
    """Where the package is installed, the pack asks for a system of another name."""
    for call in start(tmp_path_factory.mktemp("without"), []):
        file = call.folder / "well" / "pack.toml"
        if INSTALLED:
            file.write_text(file.read_text().replace('["wishing_well"]', '["wishing_pond"]'))
        yield call


def test_a_log_runs_and_expects_its_summary_key_and_its_refusal(sim):
    result = sim("run", "play.jsonl", "--laws", "--json")
    assert (result["wishes_granted"], result["failed_expects"]) == (1, [])
    assert result["refusals"] == [{"line": 4, "reason": "still_wishing"}]


def test_the_schema_has_its_keys_only_for_a_pack_that_needs_it(sim):
    with_it, without = sim("pack", "schema", "well").out, sim("pack", "schema").out
    well = json.loads(with_it)["properties"]["wells"]["additionalProperties"]["properties"]
    assert well["gold"]["description"] == "What a wish costs."
    assert "wishes_granted" in with_it
    assert "wish" not in without


def test_a_script_sees_its_thing_and_is_offered_its_command(sim):
    asked = [{"play": line, "allowed": True, "observe": True} for line in PLAY[1:3]]
    typed = "".join(f"{json.dumps(line)}\n" for line in asked)
    built, wished = sim("console", *WELL, "--scenario", "well", "--json", typed=typed)
    assert WISH in built["allowed"]
    assert "wish" not in [it["cmd"] for it in wished["allowed"]]
    [well] = [it for it in wished["observation"]["things"] if it["kind"] == "well"]
    assert (well["name"], well["ready_in_seconds"]) == ("wishing_well", 300)


def test_the_pack_is_checked_and_shown(sim):
    assert sim("pack", "check", "well", "--json")["problems"] == []
    assert sim("pack", "show", "well", "--json")["wells"]["wishing_well"]["gold"] == 10
    assert "[wells.wishing_well]" in sim("pack", "show", "well").out


def test_the_check_runs_the_systems_own_and_takes_its_condition_as_possible(sim):
    pack = sim.folder / "faulty"
    pack.mkdir()
    (pack / "pack.toml").write_text("""extend = "../well"
        wells.apple = { gold = 1, minutes = 1, gifts = [] }
        chains.unlucky = { when = [{ not = { wishes_granted = 1 } }], steps = [{ give_gold = 1 }] }
    """)
    (problem,) = sim("pack", "check", pack, "--json", code=1)["problems"]
    assert (problem["key"], problem["cause"]) == ("wells.apple", "'apple' is not furniture")


def test_its_commands_and_events_are_listed_only_for_a_pack_that_needs_it(sim):
    assert "wish X Y\n    Throw gold" in sim("commands", *WELL).out
    assert "wish_granted" in sim("commands", *WELL, "--events", "--json")["events"]
    assert "wish" not in sim("commands", "--json")["commands"]


def test_its_table_goes_to_a_spreadsheet_and_back(sim):
    sim("pack", "export", "well", "-o", "sheets")
    assert sim("pack", "verify", "sheets", "well", "--json")["differences"] == []
    with (sim.folder / "sheets" / "wells.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["id", "gifts"], ["wishing_well", '{ item = "wood" }']])
    sim("pack", "import", "sheets", "well", "-o", "edited")
    pack = sim("pack", "show", "edited", "--json")
    (gift,) = pack["wells"]["wishing_well"]["gifts"]
    assert (gift["item"], gift["count"], gift["percent"]) == ("wood", 1, 100)
    assert (pack["needs"], pack["items"]["wishing_well"]["width"]) == (["wishing_well"], 2)


def test_a_level_with_a_well_goes_to_an_editor_and_back(sim):
    objects = [{"furniture": "wishing_well", "x": 15, "y": 14}]
    pack = sim.folder / "built"
    pack.mkdir()
    (pack / "pack.toml").write_text("""extend = "../well"
        levels.sandbox.objects = [{ furniture = "wishing_well", x = 15, y = 14 }]
    """)
    sim("level", "export", "sandbox", "--pack", pack, "-o", "maps/sandbox.tmj")
    sim("level", "import", "maps/sandbox.tmj", "--pack", pack, "-o", "imported")
    back = sim("pack", "show", "imported", "--json")
    (well,) = back["levels"]["sandbox"]["objects"]
    assert objects[0].items() <= well.items()
    assert back["needs"] == ["wishing_well"]


def test_a_replay_notices_a_dearer_wish_and_the_log_shrinks(sim):
    log = write_log(
        sim.folder / "kept.jsonl", [*PLAY[:2], {"cmd": "select", "slot": 1}, WISH, *WAIT]
    )
    sim("replay", log, "--approve")
    sim("replay", log)
    dearer = ("--set", "wells.wishing_well.gold=11")
    assert "wells.wishing_well.gold" in sim("replay", log, *dearer, code=1).out
    sim("shrink", log, *dearer, "-o", "small.jsonl")
    lines = (sim.folder / "small.jsonl").read_text().splitlines()
    assert [json.loads(it)["cmd"] for it in lines if '"cmd"' in it] == ["build", "wish"]


def test_a_well_that_is_moved_still_grants_its_wish(sim):
    moved = {"cmd": "relocate", "x": 15, "y": 14, "to_x": 14, "to_y": 15}
    write_log(sim.folder / "moved.jsonl", [*PLAY, moved, *WAIT])
    result = sim("run", "moved.jsonl", "--laws", "--json")
    assert (result["wishes_granted"], len(result["refusals"])) == (1, 1)


def test_the_fuzzer_reaches_its_command_its_timer_and_its_chain(sim):
    words = ("--scenario", "well", "--commands", 2400, "--workers", 2)
    result = sim("fuzz", *WELL, *words, "--json")
    assert result["failures"] == []
    missed = {name for names in result["never_reached"].values() for name in names}
    assert "new_year" in missed
    assert not missed & {"wish", "still_wishing", "wish_granted", "chains.third_time_lucky.steps.0"}


def test_the_console_takes_its_command(sim):
    typed = "build 15 14 wishing_well\nwish 15 14\n:help\n"
    said = sim("console", *WELL, "--scenario", "well", typed=typed).out
    assert "wish_made" in said
    assert "wish X Y" in said


def test_a_wish_comes_true_after_its_save_is_loaded(sim):
    sim("run", write_log(sim.folder / "first.jsonl", PLAY), "--save", "slot")
    rest = write_log(sim.folder / "rest.jsonl", [PLAY[0], *WAIT])
    loaded = sim("run", rest, "--load", "slot", "--json")
    assert loaded["digest"] == sim("run", "play.jsonl", "--json")["digest"]
    sim("saves", "export", "slot", "history.jsonl", *WELL)
    sim("replay", "history.jsonl")


def test_several_workers_play_as_one_does(sim):
    words = ("simulate", *WELL, "--scenario=well", "--bot=random", "--days=1", "--runs=2", "--json")
    two = sim(*words, "--workers=2")
    assert (two["failed"], ["wishes_granted" in run for run in two["runs"]]) == (0, [True, True])


def test_the_audit_knows_what_the_well_gives_and_what_it_costs(sim):
    def found(percent):
        gifts = f'wells.wishing_well.gifts=[{{ item = "pearl", percent = {percent} }}]'
        pearl = 'items.pearl={ kind = "find", price = 1, sell_price = 40 }'
        words = ("--set", gifts, "--set", pearl, "--set", "crops={}", "--scenario", "well")
        findings = sim("audit", *WELL, *words, "--json", code=1)["findings"]
        return {(it["kind"], it["subject"]): it["evidence"] for it in findings}

    never, even, paying = found(0), found(25), found(50)
    assert never.keys() - even.keys() == {
        ("unobtainable_item", "pearl"),
        ("never_pays", "wishing_well"),
    }
    assert paying.keys() - even.keys() == {("arbitrage", "wishing_well")}
    assert "costs 10 gold and brings in 20.0" in paying["arbitrage", "wishing_well"]


@pytest.mark.parametrize(
    "call",
    [
        "pack check well", "pack show well", "pack export well", "commands --pack well",
        "run play.jsonl", "run play.jsonl --save slot", "replay play.jsonl", "fuzz --pack well",
        "shrink play.jsonl", "console --pack well", "simulate --pack well", "audit --pack well",
    ],
)  # fmt: skip
def test_without_the_package_there_is_one_clear_message(sim_without, call):
    result = sim_without(*call.split(), code=2)
    said = result.out + result.errors
    assert said.count("no installed package offers the system 'wishing_") == 1
    assert "install it with pip" in said


def test_its_timing_events_are_no_outcomes(sim):
    header = PLAY[0] | {"hold": "outcomes", "set": {"wells.wishing_well.gifts": []}}
    write_log(sim.folder / "paced.jsonl", [header, *PLAY[1:3], WAIT[0]])
    sim("replay", "paced.jsonl", "--approve")
    assert "1 passed" in sim("replay", "paced.jsonl", "--set", "wells.wishing_well.minutes=50").out
