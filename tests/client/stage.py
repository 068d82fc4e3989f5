"""The whole client but for its window, driven through the same door as the real devices."""

from functools import cache

import attrs
import numpy as np

from farmtale_client.audio.sound import Sound
from farmtale_client.control.inputs import Inputs
from farmtale_client.framework.context import Context
from farmtale_client.framework.settings import Settings
from farmtale_client.paint.lettering import Lettering
from farmtale_client.paint.viewport import Rect, Viewport
from farmtale_client.screens.director import Director
from farmtale_client.screens.play import PlayScreen
from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import Timeline, commands
from farmtale_core.storage.logs import Expect, Log, PackChoice


@cache
def _loaded_context(language, pack=None):
    return Context.load(SYSTEMS, PackChoice(pack).source().folders, language)


def classic_context(settings, pack=None):
    """A fresh context that shares the art and wording, which are slow to read."""
    ctx = _loaded_context(settings.language, pack)
    ctx.atlas.patches.clear()
    own = {"inputs": Inputs(), "viewport": Viewport(), "sound": Sound(ctx.folders, False)}
    ctx = attrs.evolve(ctx, settings=settings, lettering=Lettering(ctx.atlas), **own)
    ctx.apply_settings()
    return ctx


class Hands:
    """Lets a test pass time in a director and press its controls."""

    frames_per_second = 10

    def run(self, seconds):
        for _ in range(round(seconds * self.frames_per_second)):
            self.update(1 / self.frames_per_second)

    def tap(self, *controls):
        for control in controls:
            self.press(control)
            self.release(control)


class Stage(Hands, Director):
    frames_per_second = 60

    def __init__(
        self, pack=None, overrides=None, language="en", record=None, debug=True, scenario="sandbox"
    ):
        start = Start(PackChoice(pack, overrides or {}), scenario, debug=debug)
        self.playthrough = Playthrough(start)
        if record:
            self.playthrough.record(record)
        ctx = classic_context(Settings(language))
        ctx.use_pack(self.playthrough.folders)
        self.left, self.played = [], []
        super().__init__(ctx, PlayScreen(ctx, self.playthrough, lambda: self.left.append(True)))
        self.playthrough.timeline.listeners.append(lambda entry, *_: self.played.append(entry))

    @property
    def summary(self):
        return self.playthrough.game.summary()

    @property
    def deeds(self):
        """All that was played, but for waiting."""
        return [entry for entry in self.played if not isinstance(entry, commands.AdvanceTime)]

    def arrange(self, *steps):
        for command in steps:
            assert self.playthrough.attempt(command) is None
        self.update(0)
        self.played.clear()

    def pixel_of_tile(self, x, y):
        return pixel_of_tile(self, x, y)

    def pixel_of(self, rect):
        return tuple(round(n * self.ctx.viewport.scale) for n in rect.centre)

    def click_tile(self, x, y):
        self.point(*self.pixel_of_tile(x, y))
        self.tap("mouse_left")

    def click(self, rect, button="mouse_left"):
        self.point(*self.pixel_of(rect))
        self.tap(button)

    def open_shop(self):
        self.tap("e", "e", "e")
        return self.screen.panel


def pixel_of_tile(director, x, y):
    spot = director.screen.view.camera.to_layout((x * 16 + 8, y * 16 + 8))
    return tuple(round(n * director.ctx.viewport.scale) for n in spot)


def quads_of(director, name, groups):
    """Those that show a sprite, among these lists of a frame's quads."""
    it = director.ctx.atlas[name]
    assert name in director.ctx.atlas
    sheet = Rect(it.u, it.v, it.width * it.frames, it.height * it.rows)
    return [tuple(quad) for group in groups for quad in group if sheet.holds(quad[4:6])]


def colours_in(picture):
    return len(np.unique(picture.copy().view(np.uint32)))


def feet_of(director, name, groups):
    """Where a sprite's anchor lies, each time that it is drawn."""
    x, y = director.ctx.atlas[name].anchor
    return [(quad[0] + x, quad[1] + y) for quad in quads_of(director, name, groups)]


def replayed(path):
    """The game after a log, played with no client."""
    log = Log.open(path)
    timeline = Timeline(log.start(log.pack_source(PackChoice()).build()))
    for _, line in log.lines():
        if not isinstance(line, Expect):
            timeline.play(line)
    return timeline.game
