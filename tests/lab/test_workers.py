import logging
from pathlib import Path

import pytest

from farmtale_sim.lab import Setup, Workers, simulate, sweep

COUNTED = """\
with open("ran", "a") as file:
    file.write(f"{game.state.seed} {game.pack.energy.max}\\n")
yield c.AdvanceTime(days=1)
"""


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
    def stop_after_four(things, label, total):
        for _, thing in zip(range(4), things, strict=False):
            yield thing
        raise KeyboardInterrupt

    job = Setup(values={"bot": own_bot(COUNTED), "days": 1}), ["energy.max=10,20,30"]
    with pytest.raises(KeyboardInterrupt):
        sweep(*job, workers=Workers(0, progress=stop_after_four))
    resumed = sweep(*job)
    ran = Path("ran").read_text().splitlines()
    assert (resumed.resumed, len(ran), len(set(ran))) == (4, 9, 9)
    afresh = sweep(*job)
    assert (afresh.resumed, afresh.points) == (0, resumed.points)


@pytest.mark.parametrize(("mark", "failed"), [("pathlib.Path('died').touch()", []), ("pass", [2])])
def test_a_dead_worker_s_run_is_tried_again_and_fails_only_if_it_dies_again(own_bot, mark, failed):
    body = f"if game.state.seed == 2 and not os.path.exists('died'):\n    {mark}\n    os._exit(9)\n"
    setup = Setup(values={"bot": own_bot(body + COUNTED), "days": 1})
    with Workers(2) as workers:
        result = simulate(setup, 8, workers=workers)
    assert [failure.seed for failure in result.failures.first] == failed
    assert result.finished == 8 - len(failed)
