"""The whole client but for its window, driven through the same door as the real devices."""

from functools import cache

import attrs

from farmtale_client.audio.sound import Sound
from farmtale_client.control.inputs import Inputs
from farmtale_client.kit import Kit
from farmtale_client.paint.lettering import Lettering
from farmtale_client.paint.screen import Screen
from farmtale_client.playthrough import Playthrough, Start
from farmtale_client.scenes.director import Director
from farmtale_client.scenes.play import PlayScene
from farmtale_client.settings import Settings
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import Timeline, commands
from farmtale_core.storage.logs import Expect, Log, PackChoice


@cache
def _loaded_kit(language):
    return Kit.load(SYSTEMS, PackChoice().source().folders, language)


def classic_kit(settings):
    """A fresh kit that shares the art and wording, which are slow to read."""
    kit = _loaded_kit(settings.language)
    kit.atlas.patches.clear()
    own = {"inputs": Inputs(), "screen": Screen(), "sound": Sound(kit.folders, False)}
    kit = attrs.evolve(kit, settings=settings, lettering=Lettering(kit.atlas), **own)
    kit.apply_settings()
    return kit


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

    def __init__(self, pack=None, overrides=None, language="en", record=None, debug=True):
        start = Start(PackChoice(pack, overrides or {}), "sandbox", debug=debug)
        self.playthrough = Playthrough(start)
        if record:
            self.playthrough.record(record)
        kit = classic_kit(Settings(language))
        kit.use_pack(self.playthrough.folders)
        self.left, self.played = [], []
        super().__init__(kit, PlayScene(kit, self.playthrough, lambda: self.left.append(True)))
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
        spot = self.scene.view.camera.to_layout((x * 16 + 8, y * 16 + 8))
        return tuple(round(n * self.kit.screen.scale) for n in spot)

    def pixel_of(self, rect):
        return tuple(round(n * self.kit.screen.scale) for n in rect.centre)

    def click_tile(self, x, y):
        self.point(*self.pixel_of_tile(x, y))
        self.tap("mouse_left")

    def click(self, rect, button="mouse_left"):
        self.point(*self.pixel_of(rect))
        self.tap(button)

    def open_shop(self):
        self.tap("e", "e", "e")
        return self.scene.panel


def replayed(path):
    """The game after a log, played with no client."""
    log = Log.open(path)
    timeline = Timeline(log.start(log.pack_source(PackChoice()).build()))
    for _, line in log.lines():
        if not isinstance(line, Expect):
            timeline.play(line)
    return timeline.game
