"""Films the README's GIF: three short shots of `island`, played by keys and mouse in the client.

Debug commands set each shot up. Usage: python docs/images/film.py [FILE]
"""

import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import farmyard
from PIL import Image
from retake import Sitting

import fair
from farmtale_client.framework.context import Context
from farmtale_client.gl.display import open_unseen_window
from farmtale_client.session.playthrough import Start
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import commands as c
from farmtale_core.fishing import sight_of
from farmtale_core.storage.logs import PackChoice
from farmtale_presentation.tiling import TILE_PIXELS

SIZE = 960, 540
FRAME_SECONDS = 0.1
MOST_BYTES = 2_000_000
Shot = Iterator[None]
"""Yields for each frame. Walking scrolls the whole picture, which costs a GIF the most."""


def wait(seconds: float) -> Shot:
    yield from [None] * round(seconds / FRAME_SECONDS)


def hold(it: Sitting, control: str, seconds: float) -> Shot:
    it.press(control)
    yield from wait(seconds)
    it.release(control)


def harvest(it: Sitting) -> Shot:
    next(farmyard.scenes(it))
    it.do(c.Teleport("farm", 34, 24))
    it.run(2)
    yield from wait(0.6)
    yield from hold(it, "a", 0.5)
    yield from wait(0.3)
    for x, y in (31, 24), (31, 23), (31, 22), (30, 24):
        left, top = it.screen.view.camera.to_layout(
            ((x + 0.5) * TILE_PIXELS, (y + 0.5) * TILE_PIXELS)
        )
        it.point(left * it.ctx.viewport.scale, top * it.ctx.viewport.scale)
        yield from hold(it, "mouse_left", 0.1)
        yield from wait(0.6)
    yield from wait(0.6)


def fishing(it: Sitting) -> Shot:
    it.do(c.SetTime(16), c.Teleport("farm", 11, 19), c.Move(0, -1, 1))
    farmyard.hold(it, "rod")
    it.run(8)
    it.draw()  # key hints are chosen only while the player is not busy
    it.tap("c")
    while not sight_of(it.game.world).biting:
        it.run(0.05)
    yield from wait(0.3)
    while sight := sight_of(it.game.world):
        fight = sight.fight
        eases = fight and (fight.pulling or fight.strain > fight.red - 0.15)
        (it.release if eases else it.press)("c")
        if fight and fight.turn > 0 and fight.out > 0.2:  # cut the middle of the fight
            it.run(FRAME_SECONDS)
        else:
            yield
    it.release("c")
    yield from wait(1.6)


def festival(it: Sitting) -> Shot:
    next(fair.scenes(it))
    yield from wait(1.6)


def in_one_palette(pictures: list[Image.Image]) -> list[Image.Image]:
    """So that a pixel which does not change is stored once."""
    samples = pictures[:: len(pictures) // 4]
    sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for row, picture in enumerate(samples):
        sheet.paste(picture, (0, SIZE[1] * row))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
    return [it.quantize(palette=palette, dither=Image.Dither.NONE) for it in pictures]


def main(file: Path) -> None:
    window = open_unseen_window()
    from farmtale_client.gl.offscreen import Offscreen  # importing it loads OpenGL

    ctx = Context.load(SYSTEMS, PackChoice("island").source().folders, "en")
    ctx.settings.way_arrows = ctx.settings.camera_shake = False
    ctx.viewport.width, ctx.viewport.height = SIZE
    sitting, frames = Sitting(ctx, Start(debug=True), quit=lambda: None), []
    camera = cache(Offscreen)  # one for each atlas, as a second would lack the lettering
    for shot in harvest, fishing, festival:
        pictures = []
        for _ in shot(sitting):
            sitting.run(FRAME_SECONDS)
            pictures.append(camera(ctx.atlas).picture(sitting.draw(), ctx.viewport))
        frames += in_one_palette(pictures)
    sitting.close()
    window.close()
    frames[0].save(file, append_images=frames[1:], duration=FRAME_SECONDS * 1000, loop=0)
    if file.stat().st_size > MOST_BYTES:
        sys.exit(f"{file} is too large")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["FARMTALE_HOME"] = home
        main(Path(sys.argv[1] if sys.argv[1:] else Path(__file__).with_name("island.gif")))
