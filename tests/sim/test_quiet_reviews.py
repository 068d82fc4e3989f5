"""A review shows what changed in play, and nothing else."""

import pytest

from farmtale_core.farming import commands as farming
from farmtale_core.farming import harvest
from farmtale_core.storage.logs import PackChoice
from farmtale_core.systems.loading import systems_of
from farmtale_sim.replay import diagnosis
from tests.sim.conftest import CARROT, make_older

WALK = {"cmd": "walk_to", "x": 11, "y": 11}
TALK = [{"cmd": "talk", "npc": "trader"}, {"cmd": "skip"}]
TIMING = "--set", "movement.walk_ticks_per_tile=20", "--set", "actions.hoe.busy_ticks=90"
PEAR = "--set", 'items.pear={kind="food", price=3, restore=1, number=5999}'


@pytest.fixture(autouse=True)
def no_fresh_processes(monkeypatch):
    monkeypatch.setattr(diagnosis, "processes_disagree", lambda *_: False)


@pytest.fixture
def held(sim, write_log):
    sim("replay", log := write_log(WALK, *CARROT, hold="outcomes"), "--approve")
    return log


@pytest.fixture
def edit(tmp_path):
    """Writes a pack beside the log, in place of the last."""
    (folder := tmp_path / "mod").mkdir()
    return lambda text: (folder / "pack.toml").write_text(f'extend = "classic"\n{text}')


def failure(sim, log, *words):
    return sim("replay", log, "--json", *words).json["results"][0]


def test_a_log_held_to_outcomes_passes_at_another_pace_and_needs_no_approval(sim, held):
    before = held.with_suffix(".baseline").read_bytes()
    assert sim("replay", held, *TIMING).exit_code == 0
    assert sim("replay", held, "--approve", *TIMING).exit_code == 0
    assert held.with_suffix(".baseline").read_bytes() == before


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ("crops.carrot.yield=2", 8),
        ("crops.carrot.stages=[10, 20, 40]", 8),
        ("actions.water.energy=2", 6),
        ("actions.sow.reach=0", 5),
    ],
)
def test_it_fails_at_the_line_whose_outcome_differs(sim, held, change, line):
    found = failure(sim, held, *TIMING, "--set", change)
    assert (found["line"], found["cause"]) == (line, "pack_changed")
    assert found["pack_changes"][0]["key"] == change.partition("=")[0]


def test_it_fails_on_a_bug_that_no_event_tells_of(sim, held, monkeypatch):
    def take_and_leak(world, *goods, take=farming.take):
        world.player.money += 1
        return take(world, *goods)

    monkeypatch.setattr(farming, "take", take_and_leak)
    assert "money: 100 → 101" in failure(sim, held)["message"]


def test_its_walking_may_be_edited_but_not_its_deeds(sim, held, write_log):
    write_log(*CARROT, hold="outcomes")
    assert sim("replay", held).exit_code == 0
    write_log(*CARROT[:-1], hold="outcomes")
    assert failure(sim, held)["cause"] == "log_changed"


def test_a_misspelt_hold_is_bad_input(sim, write_log):
    result = sim("replay", write_log(*CARROT, hold="outcome"))
    assert (result.exit_code, "outcomes" in result.stderr) == (2, True)


def test_every_event_that_is_set_aside_as_timing_exists():
    for system in systems_of(PackChoice().source().build()).all:
        assert set(system.events) >= set(system.timing_events)


def test_approving_unchanged_play_changes_no_byte_and_later_failures_are_explained(
    sim, carrot, monkeypatch
):
    baseline = carrot.with_suffix(".baseline")
    baseline.write_bytes(before := baseline.read_bytes().replace(b"\n", b"\r\n"))
    harmless = *PEAR, "--set", "levels.sandbox.objects=[]"
    assert "left alone" in sim("replay", carrot, "--approve", *harmless).stdout
    assert baseline.read_bytes() == before
    found = failure(sim, carrot, *harmless, "--set", "crops.carrot.yield=2")
    blamed = [it["key"] for it in found["pack_changes"][: -found["cleared"]]]
    assert (found["cause"], blamed) == ("pack_changed", ["crops.carrot.yield"])
    monkeypatch.setattr(harvest, "drop_from_table", lambda *_: None)
    assert failure(sim, carrot, *harmless)["cause"] == "pack_and_code_changed"


def test_a_level_edited_in_place_is_named_by_its_tile(sim, write_log, edit):
    objects = 'levels.sandbox.objects = [{tree = "small", x = 2, y = 2}%s]'
    edit(objects % "")
    sim("replay", log := write_log(*CARROT, pack="mod"), "--approve")
    edit(objects % ', {tree = "small", x = 11, y = 10}')
    found = failure(sim, log)
    (change,) = found["pack_changes"]
    assert (found["cause"], change["key"]) == ("pack_changed", "levels.sandbox.tiles.11,10")
    assert (change["old"].get("tree"), change["new"]["tree"]) == (None, "small")
    make_older(log)
    assert failure(sim, log)["cause"] == "pack_or_code_changed"


def test_a_script_edited_in_place_is_named_by_its_step(sim, write_log, edit):
    steps = 'dialogues.trader.steps = [{say = "trader-greeting"}, {set_flag = "%s"}]\nflags.%s = ""'
    edit(steps % ("met", "met"))
    sim("replay", log := write_log(*TALK, pack="mod"), "--approve")
    edit(steps % ("seen", "seen"))
    assert 'dialogues.trader.steps.1.set_flag: "met" → "seen"' in failure(sim, log)["message"]
    assert failure(sim, log)["cause"] == "pack_changed"
    assert "dialogues.trader.steps.1.set_flag" in sim("replay", log, "--approve").stdout


HINT = """
extend = "classic"
hints.water.when = [{ not = { lately = "%s", days = 1 } }]
movement.walk_ticks_per_tile = %d
"""


@pytest.fixture
def hinted(sim, write_log, tmp_path):
    """A log, and the file of its pack, in which a hint makes the state remember a watering."""
    (file := tmp_path / "mod" / "pack.toml").parent.mkdir()
    file.write_text(HINT % ("plot_watered", 15))
    sim("replay", log := write_log(WALK, *CARROT, pack="mod"), "--approve")
    return log, file


def test_what_a_hint_remembers_is_not_blamed_on_the_code(sim, hinted):
    log, file = hinted
    file.write_text(HINT % ("plot_watered", 16))
    assert sim("replay", log, "--repair").exit_code == 0


def test_a_changed_hint_fails_no_log(sim, hinted):
    log, file = hinted
    file.write_text(HINT % ("crop_sown", 15))
    assert sim("replay", log).stdout.startswith(f"ok   {log}\n")
