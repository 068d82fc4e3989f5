"""More cases of quiet reviews, beside those of the quick suite."""

from tests.sim.conftest import CARROT, make_older
from tests.sim.conftest import carrot as carrot
from tests.sim.conftest import sim as sim
from tests.sim.conftest import write_log as write_log
from tests.sim.test_quiet_reviews import TIMING, failure
from tests.sim.test_quiet_reviews import edit as edit
from tests.sim.test_quiet_reviews import held as held


def test_it_shrinks_to_a_log_that_fails_by_outcome(sim, held):
    change = *TIMING, "--set", "crops.carrot.yield=2"
    assert sim("shrink", held, *change).exit_code == 0
    assert failure(sim, held.with_suffix(".min.jsonl"))["cause"] == "pack_changed"


def test_force_brings_an_older_baseline_up_to_date(sim, carrot):
    before = carrot.with_suffix(".baseline").read_bytes()
    make_older(carrot)
    assert "play is unchanged" in sim("replay", carrot, "--approve", "--force").stdout
    assert carrot.with_suffix(".baseline").read_bytes() == before


def test_an_older_baseline_finds_its_level_in_the_pack_that_is_extended(sim, write_log, edit):
    edit("")
    sim("replay", log := write_log(*CARROT, pack="mod"), "--approve")
    make_older(log)
    edit('levels.sandbox.objects = [{tree = "small", x = 11, y = 10}]')
    found = failure(sim, log)
    assert found["cause"] == "pack_changed"
    assert found["pack_changes"][0]["key"] == "levels.sandbox.tiles.11,10"


def test_a_bots_log_is_approved_after_a_change_of_pace(sim, tmp_path):
    sim(
        "simulate",
        "--pack",
        "seasons",
        "--bot",
        "diligent",
        "--days",
        1,
        "--runs",
        1,
        "--logs",
        tmp_path,
    )
    change = "--set", "actions.hoe.busy_ticks=37"
    codes = [sim("replay", tmp_path, *change, *it).exit_code for it in ([], ["--approve"], [])]
    assert codes == [1, 0, 0]
