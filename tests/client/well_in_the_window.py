"""Plays the example wishing well with keys and clicks alone, and exits with 1 if anything is amiss.

The client has no code for it. With docs/examples/wishing_well installed, from the project's root:

    python -m tests.client.well_in_the_window
"""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from farmtale_client.audio.sound import Sound
from farmtale_core.api.game import Goods
from farmtale_core.storage.saves.slots import list_slots
from tests.client.house import House
from tests.client.proofreading import Proof
from tests.client.stage import feet_of, pixel_of_tile, replayed

PACK = Path(__file__).parents[2] / "docs/examples/wishing_well/village_well"
FOOTPRINT = [(15, 13), (16, 13), (15, 14), (16, 14)]
FOOT = 16 * 16, 14 * 16 + 14
"""The middle of the footprint's last row, in art pixels."""
WELL, PROMPT = "furniture.wishing_well", "Make a wish"


class Speaker:
    """Stands in for the audio device, and for each of its channels."""

    playing = False

    def __init__(self):
        self.heard = []

    def start(self, clip, gain, loop):
        self.heard.append(clip.name)
        return self

    def set_gain(self, gain):
        pass

    def stop(self):
        pass

    def close(self):
        pass


def listen(house):
    speaker, ctx = Speaker(), house.ctx
    ctx.sound.close()
    ctx.sound = Sound(ctx.folders, True, speaker)
    ctx.sound.follow(house.playthrough.timeline)
    while any(ctx.sound.library.get(it) is None for it in ("water", "harvest")):
        time.sleep(0.05)
    return speaker


def buy(house):
    (trader,) = house.ctx.systems.characters(house.playthrough.world)
    gold = house.summary["money"]
    house.point(*pixel_of_tile(house, *trader.tile))
    house.tap("e", "k")
    house.run(0.5)
    for _ in range(10):
        if cell := house.panel.cells().get(Goods("wishing_well")):
            house.point(*(n * house.ctx.viewport.scale for n in cell.centre))
            house.tap("mouse_left", "space")
            break
        house.tap("wheel_down")
    assert not Proof.of(house).faults()
    house.tap("escape")
    house.run(0.5)
    assert house.summary["money"] == gold - 60


def build(house):
    house.tap("4")
    assert house.screen.hud.notices.line == "Wishing well"
    house.point(*pixel_of_tile(house, *FOOTPRINT[0]))
    house.run(0.1)
    unlit = house.draw().unlit
    assert feet_of(house, WELL, [unlit]) == [FOOT], "there is no preview"
    marked = [(x // 16, y // 16) for x, y in feet_of(house, "ui.aim", [unlit])]
    assert marked == FOOTPRINT
    house.tap("mouse_left")
    house.run(1)
    assert house.summary["built"] == [{"x": 15, "y": 13, "item": "wishing_well"}]
    assert feet_of(house, WELL, house.draw().standing) == [FOOT]


def wish(house):
    speaker, gold = listen(house), house.summary["money"]
    house.point(*pixel_of_tile(house, *FOOTPRINT[-1]))
    house.run(0.1)
    assert PROMPT in (proof := Proof.of(house)).said
    assert not proof.faults()
    house.tap("e")
    house.run(0.3)
    assert house.summary["money"] == gold - 10
    assert "water" in speaker.heard
    house.tap("e")
    assert house.screen.hud.notices.line == "The well is still thinking about the last one."
    assert house.summary["money"] == gold - 10


def save_and_leave(house, log):
    house.tap("escape")
    house.choose("pause-save", "pause-to-title")
    assert replayed(log).digest() == house.recorded[-1].digest
    return house.recorded[-1].digest


def collect(house):
    speaker = listen(house)
    house.run(6)
    assert house.summary["wishes_granted"] == 1
    assert "harvest" in speaker.heard
    house.press("s")
    house.run(0.3)
    house.release("s")
    house.tap("f")
    assert "apple" in [it.item for it in house.playthrough.world.player.slots.values()]


def main(home):
    os.environ |= {"FARMTALE_HOME": str(home), "LANGUAGE": "en"}
    house = House(str(PACK), home / "well.jsonl")
    try:
        house.begin("well")
        house.dismiss()
        buy(house)
        build(house)
        wish(house)
        digest = save_and_leave(house, home / "well.jsonl")
        assert len(list_slots()) == 1
        house.choose("title-continue")
        assert house.playthrough.game.digest() == digest
        assert feet_of(house, WELL, house.draw().standing) == [FOOT]
        collect(house)
        save_and_leave(house, home / "well-2.jsonl")
    finally:
        house.close()
        house.ctx.sound.close()
    print("The well was bought, built, wished at, saved, loaded and replayed, and gave its gift.")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
