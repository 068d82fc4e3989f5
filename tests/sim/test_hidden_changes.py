"""Neither a log held to outcomes nor a repair hides a change that no event tells of."""

import pytest

from farmtale_core.farming import commands as farming
from farmtale_core.farming import soil
from farmtale_core.rules import rest
from farmtale_core.rules.work import spend_effort
from farmtale_sim.replay import diagnosis
from tests.sim.conftest import CARROT
from tests.sim.test_repair import DAY, SLOWER, files

pytestmark = pytest.mark.slow

HOE, OTHER_HOE = ({"cmd": "hoe", "x": 11, "y": y} for y in (10, 11))
NIGHT = {"cmd": "advance_time", "hours": 24}
DOZING = {
    "doze": {"at": "02:00", "wake_at": "07:00", "home": {"level": "sandbox", "x": 10, "y": 10}}
}


@pytest.fixture(autouse=True)
def no_fresh_processes(monkeypatch):
    monkeypatch.setattr(diagnosis, "processes_disagree", lambda *_: False)


@pytest.fixture
def held(sim, write_log):
    def approved(*lines, **header):
        log = write_log(*lines, hold="outcomes", **header)
        assert "0 refused" in sim("replay", log, "--approve").stdout
        return log

    return approved


def free_work(world, action):
    before = world.player.fatigue_units
    spend_effort(world, action)
    world.player.fatigue_units = before


def test_work_that_costs_nothing_fails_at_its_line_though_a_night_wipes_the_trace(
    sim, held, monkeypatch
):
    log = held(HOE, NIGHT, set=DOZING)
    monkeypatch.setattr(farming, "spend_effort", free_work)
    said = sim("replay", log, *SLOWER).stdout
    assert ":2: `hoe 11 10` leaves the player with other energy" in said
    assert "energy: 39 → 40" in said


def test_a_sleep_that_leaves_some_fatigue_fails_at_the_next_deed(sim, held, monkeypatch):
    def wake_tired(world, wake=rest._wake):
        left = world.player.fatigue_units // 4
        wake(world)
        world.player.fatigue_units = left

    log = held(HOE, NIGHT, OTHER_HOE, set=DOZING)
    monkeypatch.setattr(rest, "_wake", wake_tired)
    assert ":4: `hoe 11 11` leaves the player with other energy" in sim("replay", log).stdout


def test_running_and_resting_may_differ_but_not_what_a_runner_pays_for_work(sim, held, monkeypatch):
    out, back = ({"cmd": "move", "dx": dx, "dy": 0, "ticks": 60, "run": True} for dx in (1, -1))
    walk = {"cmd": "walk_to", "x": 11, "y": 11}
    day = out, back, walk, HOE, OTHER_HOE
    log, evening = held(*day, NIGHT, set=DOZING), held(*day, name="evening.jsonl")
    slower = *SLOWER, "--set", "actions.hoe.busy_ticks=300"
    energies = {sim("run", evening, "--json", *it).json["energy"] for it in ((), slower)}
    assert len(energies) == 2
    assert sim("replay", log, *slower).exit_code == 0
    monkeypatch.setattr(farming, "spend_effort", free_work)
    assert ":6: `hoe 11 11` leaves the player with other energy" in sim("replay", log).stdout


@pytest.mark.parametrize(
    ("leak", "said"),
    [
        (lambda world: setattr(world.player, "wounds", 3), "player.wounds: unset → 3"),
        (lambda world: world.state.story.defeated.add("rival"), "story.defeated"),
        (lambda world: world.here.land.cleared.add((2, 2)), "levels.sandbox.cleared"),
    ],
)
def test_any_field_of_the_final_state_that_is_not_timing_is_held(
    sim, held, monkeypatch, leak, said
):
    log = held(*CARROT)
    monkeypatch.setattr(farming, "spend_effort", lambda it, act: (spend_effort(it, act), leak(it)))
    assert said in sim("replay", log, *SLOWER).stdout


def test_friendship_is_held_to_the_point_and_not_only_to_the_heart(sim, held):
    log = held({"cmd": "give", "item": "apple"}, pack="island", scenario="farm")
    baseline = log.with_suffix(".baseline")
    start, mark, end = baseline.read_text().partition('{"end":')
    friend = '"player":{"friendships":{"baker":{"points":1}},'
    baseline.write_text(start + mark + end.replace('"player":{', friend))
    assert "player.friendships.baker.points: 1 → unset" in sim("replay", log).stdout


def test_a_repair_asks_for_approval_when_the_pack_changes_the_energy_left(sim, held):
    before = files(log := held(*DAY))["play.baseline"]
    result = sim("replay", log, "--repair", "--set", "energy.max=500")
    assert (result.exit_code, files(log)["play.baseline"]) == (1, before)
    assert "energy: 40 → 500" in result.stdout


@pytest.mark.parametrize(
    "bug",
    [
        (farming, "spend_effort", free_work),
        (soil, "_soil_rates", lambda *_: (60, 2, 49)),  # it dries twice as fast, which is timing
    ],
)
def test_a_repair_writes_no_bug_into_the_baseline_of_a_log_held_to_outcomes(
    sim, held, monkeypatch, bug
):
    before = files(log := held(*DAY))
    monkeypatch.setattr(*bug)
    result = sim("replay", log, "--repair", *SLOWER)
    assert (result.exit_code, files(log)) == (1, before)
    assert "so the code changed" in result.stdout
