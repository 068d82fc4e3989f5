"""The lab on a Dask cluster whose workers are processes of their own, all on loopback."""

import logging
import os
from pathlib import Path

import pytest
from distributed import LocalCluster

from farmtale_sim.lab import Setup, Workers, payback, simulate, sweep
from tests.lab.generated_packs import SCENARIO, generate

BOT = """\
import os, pathlib
from farmtale_sim.bots.casual import Casual

class Mine(Casual):
    def play(self, game):
        notes = pathlib.Path({notes!r})
        (notes / f"pid-{{os.getpid()}}").touch()
        if game.state.seed == 2 and (notes / "die").exists():
            (notes / "die").unlink()
            os._exit(9)
        yield from super().play(game)
"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address=None,
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path_factory.mktemp("dask")),
        silence_logs=logging.CRITICAL,
    ) as cluster:
        places = [cluster.scheduler_address, *cluster.scheduler_info["workers"]]
        assert [place.rpartition(":")[0] for place in places] == ["tcp://127.0.0.1"] * 3
        yield cluster.scheduler_address


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """The workers stay in another folder, so they cannot find a pack or a bot by its path."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path / "home"))


def runs_of(setup, workers):
    runs = []
    with workers:
        result = simulate(setup, 6, workers=workers, on_run=lambda *run: runs.append(run))
    assert (result.finished, result.failures.count) == (6, 0)
    return runs


@pytest.mark.parametrize("a_worker_dies", [False, True])
def test_ones_own_pack_and_bot_give_the_same_runs_there(address, tmp_path, a_worker_dies):
    Path("mine").mkdir()
    Path("mine/pack.toml").write_text('extend = "seasons"\nitems.carrot.sell_price = 17')
    Path("mine.py").write_text(BOT.format(notes=str(tmp_path)))
    setup = Setup("mine", {"bot": "mine.py:Mine", "days": 5})
    if a_worker_dies:
        Path("die").touch()
    there = runs_of(setup, Workers(cluster=address))
    players = {file.name for file in tmp_path.glob("pid-*")}
    assert len(players) >= 2
    assert f"pid-{os.getpid()}" not in players
    assert not Path("die").exists()
    assert there == runs_of(setup, Workers(0))


def test_a_sweep_of_the_forest_is_the_same_there(address):
    job = Setup(subject_name="forest"), ["forest_actors.prowler.damage=10,50"]
    with Workers(cluster=address) as workers:
        assert sweep(*job, workers=workers).points == sweep(*job).points


def test_paybacks_are_the_same_there_and_on_workers(address, tmp_path):
    setup = Setup(generate(tmp_path, 2, "animals"), {"scenario": SCENARIO, "days": 5})
    with Workers(cluster=address) as there, Workers(2) as here:
        found = [payback(setup, ["hen"], 2, workers=it) for it in (there, here, None)]
    assert found[0] == found[1] == found[2]
    assert found[0]["hen"].gain > 0
