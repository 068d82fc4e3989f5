"""More cases of `replay --repair`, beside those of the quick suite."""

import json

import pytest

from tests.sim.conftest import make_older
from tests.sim.conftest import sim as sim
from tests.sim.conftest import write_log as write_log
from tests.sim.test_repair import DAY, SLOWER, TREE, deeds, files
from tests.sim.test_repair import day as day


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        (SLOWER, "2 lines"),
        (TREE, "2 lines"),
        (("--set", "people.trader.schedule.0.y=20"), "3 lines"),
        (("--set", "crops.carrot.stages=[10, 20, 45]"), "1 line"),
        (("--set", 'shops.everything={stock=["carrot_seed"], opens="09:00"}'), "1 line"),
    ],
)
def test_the_same_deeds_happen_again_and_the_old_files_are_kept(sim, day, change, lines):
    before, meant = files(day), deeds(day)
    result = sim("replay", day, "--repair", *change)
    assert f"repaired {lines}, and kept the old log as play.jsonl.bak" in result.stdout
    assert (result.exit_code, deeds(day)) == (0, meant)
    assert {name: files(day)[f"{name}.bak"] for name in before} == before
    assert '"refused"' not in day.with_suffix(".baseline").read_text()
    assert sim("replay", day.parent, *change).exit_code == 0


def test_a_second_repair_keeps_both_old_logs(sim, day):
    first = day.read_bytes()
    sim("replay", day, "--repair", *SLOWER)
    second = day.read_bytes()
    sim("replay", day, "--repair", "--set", "people.trader.schedule.0.y=20")
    assert [files(day)[name] for name in ("play.jsonl.bak", "play.jsonl.bak1")] == [first, second]


def test_an_expect_line_is_waited_for_but_not_until_tomorrow(sim, write_log):
    grown = {"expect": {"plots": [{"stage": 3}]}}
    sim("replay", log := write_log(*DAY[:8], grown), "--approve")
    assert sim("replay", log, "--repair", "--set", "crops.carrot.stages.2=45").exit_code == 0
    sim("replay", log := write_log(*DAY[:5], {"expect": {"time": "07:03:45"}}), "--approve")
    assert 'got "07:05:00"' in sim("replay", log, "--repair", *SLOWER).stdout


def test_an_older_baseline_serves_or_says_what_it_lacks(sim, write_log, tmp_path):
    (pack := tmp_path / "mod").mkdir()
    level = 'extend = "classic"\nlevels.sandbox.objects = [{tree = "small", x = 18, y = %d}]'
    (pack / "pack.toml").write_text(level % 3)
    sim("replay", log := write_log(*DAY, pack="mod"), "--approve")
    make_older(log)
    (pack / "pack.toml").write_text(level % 10)
    said = sim("replay", log, "--repair").stdout
    assert "knows only a hash of levels.sandbox" in said
    assert "--approve --force on the old pack first" in said
    (pack / "pack.toml").write_text(level % 3)
    assert sim("replay", log, "--repair", *TREE).exit_code == 0


def test_a_log_keeps_its_byte_order_mark_and_line_endings(sim, day):
    day.write_bytes(b"\xef\xbb\xbf" + day.read_bytes().replace(b"\n", b"\r\n").rstrip())
    assert sim("replay", day, "--repair", *SLOWER).exit_code == 0
    text = day.read_bytes()
    assert (text[:3], text.count(b"\n")) == (b"\xef\xbb\xbf", text.count(b"\r\n"))
    assert json.loads(text.splitlines()[2])["cmd"] == "walk_to"


def test_a_dialogue_that_the_clock_now_opens_sooner_is_read_sooner(sim, write_log):
    bell = {"when": [{"time": "07:04:30"}], "steps": [{"play": "trader"}]}
    lines = *DAY[:2], DAY[4], {"cmd": "advance_time", "minutes": 5}, {"cmd": "skip"}
    sim("replay", log := write_log(*lines, DAY[5], set={"chains.bell": bell}), "--approve")
    assert "the deeds have the same outcomes" in sim("replay", log, "--repair", *SLOWER).stdout
    assert log.read_text().index("skip") < log.read_text().index("hoe")


def test_a_crop_that_needs_another_watering_is_named(sim, day):
    result = sim("replay", day, "--repair", "--set", "crops.carrot.stages=[10, 20, 60]")
    assert "the crop needs another watering" in result.stdout
