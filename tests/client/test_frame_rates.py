"""However fast or unevenly frames come, the recording replays to the client's own state."""

import pytest
from click.testing import CliRunner

from farmtale_client.control.pacer import Pacer
from farmtale_core.api.game import Goods
from farmtale_sim.cli.program import program as sim
from tests.client.stage import Stage, replayed


def buy_seed(stage):
    shop = stage.open_shop()
    stage.click(shop.cells()[Goods("wheat_seed")])
    stage.tap("space", "escape")


def work(slot):
    return lambda stage: (stage.tap(slot), stage.click_tile(11, 10))


SCRIPT = [
    (0.2, buy_seed),
    (0.5, work("1")),
    (0.9, work("4")),  # while still busy
    (2.0, work("2")),
    (6.0, work("1")),
    (8.0, lambda stage: (stage.press("s"), stage.press("lshift"))),
    (8.7, lambda stage: stage.press("d")),
    (9.3, lambda stage: (stage.release("s"), stage.release("lshift"))),
    (10.0, lambda stage: stage.release("d")),
]


@pytest.mark.parametrize("fps", [24, 60, 144])
def test_play_with_stalls_replays_to_the_clients_digest(fps, tmp_path):
    log = tmp_path / "play.jsonl"
    stage = Stage(overrides={"crops.wheat.stages": [1, 2]}, record=log, debug=False)
    script, stalls, now = list(SCRIPT), [(1.2, 0.2), (3.0, 0.9), (8.3, 0.4)], 0.0
    while now < 11:
        seconds = stalls.pop(0)[1] if stalls and now >= stalls[0][0] else 1 / fps
        now += seconds
        stage.update(seconds)
        while script and now >= script[0][0]:
            script.pop(0)[1](stage)
    stage.playthrough.close()

    assert replayed(log).digest() == stage.summary["digest"]
    assert stage.summary["items"]["wheat"] == 3
    assert stage.summary["tile"][0] > 12
    assert len(log.read_text().splitlines()) < 50, "held keys and waits merge into few lines"
    verdict = CliRunner().invoke(sim, ["replay", str(log)])
    assert verdict.exit_code == 0, verdict.output


@pytest.mark.parametrize("fps", [24, 60, 144])
def test_a_real_second_is_sixty_ticks(fps):
    pacer = Pacer()
    assert sum(pacer.ticks_in(1 / fps) for _ in range(fps * 100)) == 6000


def test_a_long_stall_costs_a_quarter_of_a_second(stage):
    stage.update(30)
    assert stage.summary["tick"] == 15
