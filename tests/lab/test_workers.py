import logging
import multiprocessing
import os
import sqlite3
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from farmtale_core import BadInput, load_pack
from farmtale_core.forest.kinds import Difficulty, Mode
from farmtale_core.storage.logs import Header
from farmtale_sim.forest import batches
from farmtale_sim.fuzz import campaign
from farmtale_sim.lab import Setup, Workers, resuming, simulate, sweep

COUNTED = """\
with open("ran", "a") as file:
    file.write(f"{game.state.seed} {game.pack.energy.max}\\n")
yield c.AdvanceTime(days=1)
"""
IDLE = "yield c.AdvanceTime(days=1)"
BROKEN = "raise ValueError"


def after(runs, act):
    def progress(things, label, total):
        for done, thing in enumerate(things, 1):
            yield thing
            if done == runs:
                act()

    return Workers(0, progress=progress)


def interrupt():
    raise KeyboardInterrupt


def runs_with(workers):
    runs = []
    with workers:
        simulate(Setup(values={"days": 1}), 5, workers=workers, on_run=lambda *it: runs.append(it))
    return runs


def test_any_workers_give_identical_runs():
    from distributed import LocalCluster

    alone = runs_with(Workers(0))
    assert runs_with(Workers(3)) == alone
    local = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": logging.ERROR}
    local["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, processes=False, protocol="tcp://", **local) as cluster:
        assert cluster.scheduler_address.startswith("tcp://127.0.0.1:")
        assert runs_with(Workers(cluster=cluster.scheduler_address)) == alone


def test_an_interrupted_sweep_resumes_without_repeating_a_run(own_bot):
    job = Setup(values={"bot": own_bot(COUNTED), "days": 1}), ["energy.max=10,20,30"]
    with pytest.raises(KeyboardInterrupt):
        sweep(*job, workers=after(4, interrupt))
    resumed = sweep(*job)
    ran = Path("ran").read_text().splitlines()
    assert (resumed.resumed, len(ran), len(set(ran))) == (4, 9, 9)
    afresh = sweep(*job)
    assert (afresh.resumed, afresh.points) == (0, resumed.points)


def test_a_sweep_begins_afresh_if_any_of_its_bots_was_edited(own_bot):
    job = Setup(values={"days": 1}), [f'bot="casual","{own_bot(IDLE)}","diligent"']
    with pytest.raises(KeyboardInterrupt):
        sweep(*job, runs=1, workers=after(2, interrupt))
    own_bot(BROKEN)
    result = sweep(*job, runs=1)
    assert (result.resumed, result.failures.count) == (0, 1)


def test_editing_a_bot_does_not_change_a_sweep_under_way(own_bot):
    setup = Setup(values={"bot": own_bot(IDLE), "days": 1})
    result = sweep(setup, ["energy.max=10,20"], runs=1, workers=after(1, lambda: own_bot(BROKEN)))
    assert result.failures.count == 0


def test_a_journal_is_not_shared_with_other_code(monkeypatch, write):
    paths = []
    for folder, code in (("old", "x = 1"), ("same", "x = 1"), ("new", "x = 2")):
        write(f"{folder}/rules/crops.py", code)
        monkeypatch.setattr(resuming, "_SOURCES", (Path(folder).resolve(),))
        paths.append(resuming.resume_path("one sweep"))
    assert paths[0] == paths[1] != paths[2]


def test_a_batch_of_expeditions_outlives_its_workers(monkeypatch):
    monkeypatch.setattr(batches, "_BATCH", 1)
    outings = [
        batches.ExpeditionPlan(Mode("sync"), Difficulty("easy"), "rush", n, n) for n in range(8)
    ]
    job = load_pack(), "forest", outings
    playing = batches.play_all(*job, workers=2, checks_laws=False)
    others = set(multiprocessing.active_children())
    first = next(playing)
    (set(multiprocessing.active_children()) - others).pop().kill()
    assert [first, *playing] == list(batches.play_all(*job, workers=1, checks_laws=False))


@pytest.mark.parametrize(("mark", "failed"), [("pathlib.Path('died').touch()", []), ("pass", [2])])
def test_a_dead_worker_s_run_is_tried_again_and_fails_only_if_it_dies_again(own_bot, mark, failed):
    body = f"if game.state.seed == 2 and not os.path.exists('died'):\n    {mark}\n    os._exit(9)\n"
    setup = Setup(values={"bot": own_bot(body + COUNTED), "days": 1})
    with Workers(2) as workers:
        result = simulate(setup, 8, workers=workers)
    assert [failure.seed for failure in result.failures.first] == failed
    assert result.finished == 8 - len(failed)


def test_a_full_disk_does_not_advise_deleting_a_sweeps_runs(tmp_path):
    with pytest.raises(BadInput, match="resumes"), resuming.open_finished_runs(tmp_path / "runs"):
        raise sqlite3.OperationalError("database or disk is full")
    assert (tmp_path / "runs").exists()


def test_windows_is_asked_for_no_more_workers_than_it_allows(monkeypatch):
    """`ProcessPoolExecutor` makes its check by `sys.platform`, so it makes it here too."""
    multiprocessing.Queue().close()  # so that its modules are loaded for the real system
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(ProcessPoolExecutor, "submit", lambda *_: interrupt())
    pack, header = load_pack(), Header(1, scenario="sandbox")
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(KeyboardInterrupt), Workers() as workers:
        next(workers.in_order([Setup().trial(0)]))
    with pytest.raises(KeyboardInterrupt):
        next(campaign.run_episodes(pack, header, 0, 10**6, 128))
