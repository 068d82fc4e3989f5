"""Refusals in a repaired log, the line that is blamed, and what a failure advises."""

import pytest

from farmtale_sim.replay import diagnosis
from tests.sim.conftest import make_older
from tests.sim.test_repair import DAY, SHORT_STEPS, SLOWER, TREE, files
from tests.sim.test_repair import day as day

pytestmark = pytest.mark.slow

BELL = {"chains.bell": {"when": [{"time": "07:04:30"}], "steps": [{"play": "trader"}]}}
HOES = [{"cmd": "hoe", "x": 26, "y": y} for y in (9, 10, 11)]
INTERRUPTED = [DAY[1], *HOES, {"cmd": "skip"}]
"""The walk ends at 07:03:45 and a hoe takes 36 seconds, so the bell cuts off the third."""


@pytest.fixture(autouse=True)
def no_fresh_processes(monkeypatch):
    monkeypatch.setattr(diagnosis, "processes_disagree", lambda *_: False)


def approved(sim, log):
    assert sim("replay", log, "--approve", "--allow-refusals").exit_code == 0
    return log


@pytest.mark.parametrize("again", [[], HOES[-1:]])
@pytest.mark.parametrize("hold", ["ticks", "outcomes"])
def test_an_interrupted_command_that_would_now_go_through_becomes_a_comment(
    sim, write_log, hold, again
):
    log = approved(sim, write_log(*INTERRUPTED, *again, set=BELL, hold=hold))
    assert "the deeds have the same outcomes" in sim("replay", log, "--repair", *SLOWER).stdout
    assert '\n#refused in_dialogue {"cmd": "hoe", "x": 26, "y": 11}\n' in log.read_text()
    assert len(sim("run", log, "--json", *SLOWER).json["plots"]) == 2 + len(again)
    assert sim("replay", log, *SLOWER).exit_code == 0


def test_it_stays_a_command_where_a_wait_brings_the_interruption_back(sim, write_log):
    log = approved(sim, write_log(*INTERRUPTED, set=BELL))
    result = sim("replay", log, "--repair", "--set", "actions.hoe.busy_ticks=10")
    assert "repaired 1 line" in result.stdout
    assert "#refused" not in log.read_text()


def test_any_other_refusal_that_is_gone_is_a_change_and_is_blamed_for_what_follows(sim, write_log):
    far, nearer = {"cmd": "hoe", "x": 13, "y": 10}, {"cmd": "walk_to", "x": 12, "y": 10}
    before = files(log := approved(sim, write_log(far, nearer, far)))
    said = sim("replay", log, "--repair", "--set", "actions.hoe.reach=3").stdout
    assert ":2: cannot be repaired: `hoe 13 10` is no longer refused (out_of_reach)" in said
    assert "after which `hoe 13 10` on line 4" in said
    assert files(log) == before


def test_a_deed_that_must_wait_for_hours_is_blamed_for_what_it_makes_too_late(sim, write_log):
    hours = 'shops.everything={stock=["carrot_seed"], opens="12:00"}'
    lines = {"cmd": "give", "item": "apple"}, DAY[0], {"cmd": "hoe", "x": 11, "y": 10}
    morning = {"when": [{"time": "09:00"}], "steps": [{"take": "apple"}]}
    log = write_log(*lines, {"cmd": "eat", "item": "apple"}, set={"chains.thief": morning})
    said = sim("replay", approved(sim, log), "--repair", "--set", hours).stdout
    assert ":3: cannot be repaired: `buy carrot_seed` gives" in said
    assert "only 5 hours later, after which `eat apple` on line 5" in said


@pytest.mark.parametrize("hold", ["ticks", "outcomes"])
@pytest.mark.parametrize(
    ("change", "helps"),
    [
        (SLOWER[1], True),
        (TREE[1], True),
        ("people.trader.schedule.0.y=20", True),
        ("crops.carrot.stages=[10, 20, 45]", True),
        ("crops.carrot.yield=2", False),
        ("items.carrot_seed.price=101", False),
        ("energy.max=50", False),
        ('dialogues.trader.steps=[{say="trader-greeting"}, {say="trader-greeting"}]', False),
    ],
)
def test_repair_is_advised_only_where_it_helps(sim, write_log, hold, change, helps):
    log = approved(sim, write_log(*DAY, hold=hold))
    said = sim("replay", log, "--set", change).stdout
    assert ("--approve" in said, "--repair" in said) == (True, helps)
    assert (sim("replay", log, "--set", change, "--repair").exit_code == 0) == helps


def test_it_is_not_advised_after_a_change_of_code(sim, day, monkeypatch):
    monkeypatch.setattr(*SHORT_STEPS)
    said = sim("replay", day).stdout
    assert ("--approve" in said, "--repair" in said) == (True, False)


def test_a_baseline_that_has_only_hashes_says_how_to_get_more(sim, write_log, tmp_path):
    (file := tmp_path / "mod" / "pack.toml").parent.mkdir()
    level = 'extend = "classic"\nlevels.sandbox.objects = [{tree = "small", x = 18, y = %d}]'
    file.write_text(level % 3)
    make_older(log := approved(sim, write_log(*DAY, pack="mod")))
    file.write_text(level % 10)
    said = sim("replay", log).stdout
    assert ("--approve --force on the old pack" in said, "--repair" in said) == (True, False)
    file.write_text(level % 3)
    sim("replay", log, "--approve", "--force")
    file.write_text(level % 10)
    said = sim("replay", log).stdout
    assert ("tiles.18,10" in said, "--force" in said, "--repair" in said) == (True, False, True)


def test_a_reworded_line_is_no_outcome_but_one_that_went_is(sim, write_log, tmp_path):
    (script := tmp_path / "mod" / "story" / "chat.script").parent.mkdir(parents=True)
    (tmp_path / "mod" / "pack.toml").write_text(
        'extend = "classic"\npeople.trader.dialogue = "chat"'
    )
    script.write_text("== chat\ntrader: Helo.\ntrader: Goodbye.\n")
    talk = {"cmd": "talk", "npc": "trader"}, {"cmd": "next"}, {"cmd": "next"}
    log = approved(sim, write_log(*talk, pack="mod", hold="outcomes"))
    script.write_text("== chat\ntrader: Hello.\ntrader: Goodbye.\n")
    assert sim("replay", log).exit_code == 0
    script.write_text("== chat\ntrader: Goodbye.\n")
    assert sim("replay", log).exit_code == 1
