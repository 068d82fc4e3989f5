"""The real program in a real window: a crop cycle by mouse, and losing focus to another window."""

import signal
import subprocess
import sys

import pytest

from farmtale_core.api.game import Goods
from tests.client.desktop import SIZE, Player, shows, twin, virtual_screen
from tests.client.stage import replayed


@pytest.fixture(scope="module")
def environment():
    with virtual_screen(*SIZE) as environment:
        yield environment


def test_a_crop_cycle_played_in_the_window_replays_to_its_digest(environment, tmp_path):
    log, layout = tmp_path / "play.jsonl", twin(SIZE)
    plot, shop = layout.pixel_of_tile(11, 10), layout.open_shop()
    with Player(environment, log, "--set", "crops.carrot.stages=[1, 2]") as player:
        player.begin()
        player.key("e")
        player.sees("talk", npc="trader")
        player.sees("next", nudge=lambda: player.click((5, 5)))
        ware = shop.cells()[Goods("carrot_seed")]
        player.click(layout.pixel_of(ware))
        player.click(layout.pixel_of(shop.layout.card.deal))
        player.sees("buy", item="carrot_seed")
        cream, corner = (255, 248, 230), layout.pixel_of(ware.part(4, 27, 0, 0))
        player.until(lambda: shows(player, corner, cream), "the chosen ware lit up")
        player.key("Escape")
        for key, cmd in (("1", "hoe"), ("4", "sow"), ("2", "water")):
            player.key(key)
            player.click(plot)
            player.sees(cmd, x=11, y=10)
        player.until(lambda: replayed(log).summary()["plots"][0]["stage"] == 2, "a ripe carrot")
        player.key("shift+1")
        player.click(plot)
        player.sees("hoe", x=11, y=10)
        player.sees("pick_up", auto=True)
        player.xdotool("click", 5)
        player.sees("select", slot=1)
        player.key("shift+1")
        player.sees("select", slot=0)
        player.xdotool("keydown", "Shift_L", "keydown", "s")
        player.sees("move", dx=0, dy=1, run=True)
        player.xdotool("keyup", "s", "keyup", "Shift_L")
        code, out, err = player.end(signal.SIGHUP)

    game = replayed(log)
    assert (code, out, err) == (0, f"Recorded: {log}\nDigest: {game.digest()}\n", "")
    tools = {"axe": 1, "hoe": 1, "sprinkler": 1}
    assert game.summary()["items"] == tools | {"carrot": 3, "carrot_seed": 2}
    assert game.summary()["money"] == 98
    subprocess.run([sys.executable, "-m", "farmtale_sim", "replay", log], check=True)


def test_losing_focus_pauses_the_window(environment, tmp_path):
    with Player(environment, tmp_path / "play.jsonl") as player:
        player.begin()
        parchment, pixel = (249, 223, 152), (172, 270)  # inside the pause menu's left edge
        player.key("2")
        player.sees("select")
        assert not shows(player, pixel, parchment)
        with Player(environment, tmp_path / "other.jsonl") as other:
            other.until(other.lines, "a second window")
        player.until(lambda: shows(player, pixel, parchment), "the pause menu")
