"""A dialogue panel on its own, with a canvas and a sound that remember what they were asked."""

from functools import cache
from typing import NamedTuple

import attrs

from farmtale_client.dialogue.panel import DialoguePanel
from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import BODY, Canvas
from farmtale_client.paint.colours import INK, PLAIN
from farmtale_client.paint.viewport import Rect, Viewport
from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_client.systems.table import SYSTEMS
from farmtale_client.world.camera import Camera
from farmtale_client.world.tiles import feet_at
from farmtale_core import commands as c
from farmtale_core.storage.logs import PackChoice


class Ear:
    def __init__(self):
        self.blips, self.voices, self.events = [], [], []
        self.blip, self.voice = self.blips.append, self.voices.append
        self.stage_event = self.events.append


class Text(NamedTuple):
    words: str
    rect: Rect


class Sketch(Canvas):
    """Lists text and pictures with their places. Text is measured but not rasterised."""

    def __init__(self, ctx):
        super().__init__([], ctx.atlas, ctx.lettering, ctx.viewport.scale)
        self.texts, self.pictures, self.fills = [], [], []

    def text(self, text, x, y, size=BODY, colour=INK, align=0.0, letters=None):
        width = self.measure(text, size)
        if text:
            self.texts.append(
                Text(text[:letters], Rect(x - width * align, y - size / 2, width, size))
            )

    def stretch(self, name, rect, frame=0, tint=PLAIN):
        self.pictures.append((name, rect, tint))

    def box(self, name, rect, tint=PLAIN):
        self.pictures.append((name, rect, tint))

    def fill(self, rect, colour):
        self.fills.append(rect)

    @property
    def words(self):
        return [text.words for text in self.texts]

    def of(self, prefix):
        return [picture for picture in self.pictures if picture[0].startswith(prefix)]


@cache
def _ctx(folders, language):
    return Context.load(SYSTEMS, folders, language)


class Theatre:
    """Plays these steps as the trader's dialogue. A key with no wording shows as itself."""

    def __init__(self, steps, style="box", language="en", size=(1440, 810)):
        overrides = {"dialogues.trader": {"steps": steps, "style": style}}
        self.playthrough = Playthrough(Start(PackChoice(None, overrides), "sandbox"))
        shared, self.ear = _ctx(tuple(self.playthrough.folders), language), Ear()
        self.ctx = attrs.evolve(
            shared,
            sound=self.ear,
            viewport=Viewport(*size),
            inputs=type(shared.inputs)(),
            settings=attrs.evolve(shared.settings),
        )
        self.camera, player = Camera(self.ctx.viewport), self.playthrough.world.player
        self.camera.follow(self.playthrough.world, feet_at(player.x, player.y), 0)
        self.panel = self.new_panel()
        assert self.playthrough.attempt(c.Talk("trader")) is None

    def new_panel(self):
        return DialoguePanel(self.ctx, self.playthrough, self.camera)

    @property
    def line(self):
        scene = self.playthrough.game.state.scene
        return scene and scene.history[-1].key

    def run(self, seconds):
        for _ in range(round(seconds * 50)):
            self.panel.update(1 / 50)

    def press(self, *actions):
        for action in actions:
            self.panel.press(action)

    def point(self, rect):
        self.ctx.inputs.point(*(n * self.ctx.viewport.scale for n in rect.centre))
        self.panel.point()

    def look(self, panel=None):
        sketch = Sketch(self.ctx)
        (panel or self.panel).draw(sketch)
        return sketch
