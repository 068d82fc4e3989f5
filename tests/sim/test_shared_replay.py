"""A folder of logs is shared among processes, and nobody can tell from the report."""

import os
import signal
import time

import pytest

from farmtale_core.storage.output import Output
from farmtale_sim.replay.results import Result
from farmtale_sim.replay.sharing import WORTH_SHARING_BYTES, each_log
from tests.sim.conftest import CARROT


def test_the_report_is_that_of_one_process(sim, write_log, tmp_path):
    write_log(*CARROT, *[{"cmd": "advance_time", "ticks": 1}] * 2000, name="a_slow_one.jsonl")
    write_log(*CARROT, name="b.jsonl")
    edited = write_log(*CARROT, name="c.jsonl")
    assert sim("replay", tmp_path, "--approve", "--workers", 2).exit_code == 0
    edited.write_text(edited.read_text().replace("35", "36"))
    write_log("{", name="d.jsonl")
    write_log({"expect": {"money": -1}}, name="e.jsonl")

    one, two = (sim("replay", tmp_path, "--json", "--workers", count) for count in (1, 2))
    assert [it["ok"] for it in two.json["results"]] == [True, True, False, False, False]
    assert (two.exit_code, two.stdout, two.stderr) == (one.exit_code, one.stdout, one.stderr)


def process_of(log):
    return os.getpid()


@pytest.mark.parametrize(
    ("sizes", "is_shared"),
    [
        ([100] * 3, False),
        ([10**6, 100], False),
        ([WORTH_SHARING_BYTES] * 2, True),
        ([0] * 50, True),
    ],
)
def test_workers_start_only_where_they_save_time(sizes, is_shared, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    logs = [tmp_path / f"{n}.jsonl" for n in range(len(sizes))]
    for log, size in zip(logs, sizes, strict=True):
        log.write_bytes(b"\n" * size)
    assert (os.getpid() not in each_log(logs, process_of, Result.lost)) == is_shared


def die_on_b(log):
    if log.name == "b":
        os.kill(os.getpid(), signal.SIGKILL)
    return Result(log)


def test_a_log_that_kills_its_worker_is_named_and_the_rest_are_played(tmp_path):
    a, b, c = each_log([tmp_path / name for name in "abc"], die_on_b, Result.lost, workers=2)
    assert (a.ok, b.ok, c.ok) == (True, False, True)
    assert b.error.startswith(f"{tmp_path / 'b'}: its worker died")


def write_b_slowly(log):
    if log.name == "b":
        with Output() as output:
            output.open(log)
            (log.parent / "begun").touch()
            time.sleep(60)
    while not (log.parent / "begun").exists():
        time.sleep(0.01)


def test_stopping_leaves_no_half_written_file(tmp_path):
    results = each_log([tmp_path / "a", tmp_path / "b"], write_b_slowly, Result.lost, workers=2)
    next(results)
    assert len(list(tmp_path.iterdir())) == 2
    results.close()
    assert [it.name for it in tmp_path.iterdir()] == ["begun"]
