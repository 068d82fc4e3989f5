"""`replay --repair` rewrites walking and waiting, and hides nothing."""

import pytest

from farmtale_core import commands as c
from farmtale_core.farming import harvest, soil

NOTE = '#refused out_of_reach {"cmd": "hoe", "x": 30, "y": 10}'
DAY = [  # on lines 2 to 15
    {"cmd": "buy", "item": "carrot_seed"},
    {"cmd": "move", "dx": 1, "dy": 0, "ticks": 225},
    NOTE,
    "# the far plot",
    {"cmd": "hoe", "x": 26, "y": 10},
    {"cmd": "sow", "x": 26, "y": 10, "item": "carrot_seed"},
    {"cmd": "water", "x": 26, "y": 10},
    {"cmd": "advance_time", "minutes": 31},
    {"cmd": "hoe", "x": 26, "y": 10},
    {"cmd": "pick_up"},
    {"cmd": "move", "dx": -1, "dy": 0, "ticks": 195},
    {"cmd": "talk", "npc": "trader"},
    {"cmd": "skip"},
    {"cmd": "sell", "item": "carrot"},
]
SLOWER = "--set", "movement.walk_ticks_per_tile=20"
TREE = "--set", 'levels.sandbox.objects=[{tree="small", x=18, y=10}]'


@pytest.fixture
def day(sim, write_log):
    log = write_log(*DAY, debug=False)
    assert "0 refused" in sim("replay", log, "--approve").stdout
    return log


def files(log):
    return {path.name: path.read_bytes() for path in log.parent.iterdir() if path.is_file()}


def deeds(log):
    lines = log.read_text(encoding="utf-8-sig").splitlines()
    return [it for it in lines if not any(w in it for w in ("move", "walk_to", "advance_time"))]


def test_a_log_that_passes_is_left_alone(sim, day):
    before = files(day)
    assert "needs no repair" in sim("replay", day, "--repair").stdout
    assert files(day) == before


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (
            "items.carrot_seed.price=101",
            ":2: cannot be repaired: `buy carrot_seed` is refused (no_m",
        ),
        pytest.param(
            "crops.carrot.stages=[10, 20, 60]",
            ":10: cannot be repaired: `hoe 26 10` no longer gives",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_what_cannot_be_repaired_is_named_and_nothing_is_written(sim, day, change, said):
    before = files(day)
    result = sim("replay", day, "--repair", "--approve", *SLOWER, "--set", change)
    assert (result.exit_code, files(day)) == (1, before)
    assert said in result.stdout


def test_other_outcomes_are_reported_and_fail_until_they_are_approved(sim, day):
    change, baseline = (*SLOWER, "--set", "crops.carrot.yield=2"), files(day)["play.baseline"]
    result = sim("replay", day, "--repair", *change)
    assert (result.exit_code, files(day)["play.baseline"]) == (1, baseline)
    for part in ("Repaired 2 lines", ":10: `hoe 26 10` had another outcome", "items.carrot: 2 → 1"):
        assert part in result.stdout
    result = sim("replay", day, *change)
    assert result.exit_code == 1
    assert "on line 10 `hoe 26 10` had another outcome" in result.stdout
    assert sim("replay", day, "--approve", *change).exit_code == 0
    assert sim("replay", day, *change).exit_code == 0


def test_an_expect_line_is_never_rewritten_or_approved_away(sim, write_log):
    sim("replay", log := write_log(*DAY, {"expect": {"items": {"carrot": 2}}}), "--approve")
    before = files(log)
    result = sim("replay", log, "--repair", "--approve", "--set", "crops.carrot.yield=2")
    assert (result.exit_code, files(log)) == (1, before)
    assert "items.carrot: expected 2, got 1" in result.stdout


SLOW_GROWTH = soil, "_soil_rates", lambda *_: (70, 1, 49)
SHORT_STEPS = c.Move, "perform", lambda move, _: move.ticks
NO_FRUIT = harvest, "drop_from_table", lambda *_: None


@pytest.mark.parametrize("bug", [SHORT_STEPS, NO_FRUIT, SLOW_GROWTH])
@pytest.mark.parametrize("change", [(), TREE])
def test_a_planted_bug_still_fails_though_it_could_be_walked_or_waited_out(
    sim, day, monkeypatch, bug, change
):
    before = files(day)
    monkeypatch.setattr(*bug)
    result = sim("replay", day, "--repair", *change)
    assert (result.exit_code, files(day)) == (1, before)
    assert "so the code changed" in result.stdout


def test_a_change_of_code_that_was_meant_is_repaired_with_approve(sim, day, monkeypatch):
    monkeypatch.setattr(*SHORT_STEPS)
    assert "the deeds have the same outcomes" in sim("replay", day, "--repair", "--approve").stdout
    assert sim("replay", day).exit_code == 0


def test_a_log_with_no_baseline_or_other_commands_is_not_guessed_at(sim, day, write_log):
    write_log(*DAY[:-1], debug=False)
    assert "its deeds are not its baseline's" in sim("replay", day, "--repair").stdout
    day.with_suffix(".baseline").unlink()
    assert "and it has none" in sim("replay", day, "--repair").stdout


def test_a_repair_keeps_the_baseline_and_names_the_change_and_the_new_end(sim, day):
    before = files(day)
    result = sim("replay", day, "--repair", "--set", "actions.sow.busy_ticks=20")
    assert (result.exit_code, files(day)["play.baseline.bak"]) == (0, before["play.baseline"])
    for part in (
        "pack: actions.sow.busy_ticks: 18 → 20",
        "final tick ",
        "only with `--set actions",
    ):
        assert part in result.stdout
    assert "as it was" not in result.stdout


def test_a_log_that_lost_deeds_is_not_repaired_even_with_approve(sim, day, write_log):
    before = files(write_log(*DAY[:2], debug=False))
    result = sim("replay", day, "--repair", "--approve")
    assert (result.exit_code, files(day)) == (1, before)
    assert "its deeds are not its baseline's" in result.stdout
    assert "with --repair" not in result.stdout


def test_a_second_repair_says_what_to_do_and_approval_keeps_the_baseline(sim, day):
    change, before = ("--repair", *SLOWER, "--set", "crops.carrot.yield=2"), files(day)
    sim("replay", day, *change)
    assert "it has already been repaired" in sim("replay", day, *change).stdout
    assert sim("replay", day, *change, "--approve").exit_code == 0
    assert files(day)["play.baseline.bak"] == before["play.baseline"]


def tile_after(sim, log, lines, *change):
    (start := log.with_name("start.jsonl")).write_text("\n".join(lines))
    return sim("run", start, "--json", *change).json["tile"]


@pytest.mark.parametrize(
    "rest", [[], [{"expect": {"money": 100}}], [{"cmd": "give", "item": "apple"}]]
)
def test_the_last_walk_ends_on_its_old_tile_though_nothing_needs_it(sim, write_log, rest):
    sim("replay", log := write_log(DAY[1], *rest), "--approve")
    assert sim("replay", log, "--repair", *SLOWER).exit_code == 0
    assert tile_after(sim, log, log.read_text().splitlines(), *SLOWER) == [10 + 225 // 15, 10]


def test_a_refused_attempt_is_still_made_from_its_old_tile(sim, write_log):
    back = {"cmd": "move", "dx": -1, "dy": 0, "ticks": 225}
    sim(
        "replay",
        log := write_log(DAY[1], NOTE, back, {"cmd": "hoe", "x": 11, "y": 10}),
        "--approve",
    )
    assert sim("replay", log, "--repair", *SLOWER).exit_code == 0
    lines = log.read_text().splitlines()
    assert tile_after(sim, log, lines[: lines.index(NOTE)], *SLOWER) == [10 + 225 // 15, 10]
