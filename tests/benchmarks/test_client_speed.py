"""The client's frames on a full farm at night, turn about with a bare pyglet loop's.

Cost is the CPU time of Python's threads, the saver's included. That leaves out the threads on
which a software renderer fills pixels. The window is small and zoomed right out, which puts more
of the farm in view than the usual one does.
"""

import gc
import sys
import threading
import time
import tracemalloc
from itertools import cycle, islice
from statistics import mean, median, quantiles

import pyglet
import pytest

from farmtale_client.framework.context import Context
from farmtale_client.interaction.intents import held_stack
from farmtale_client.screens.director import Director
from farmtale_client.screens.play import PlayScreen
from farmtale_client.session.playthrough import Playthrough, Resumed, Start
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import Timeline
from farmtale_core import commands as c
from farmtale_core.api.game import Goods, Stack
from farmtale_core.farming.state import plots_in
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.rulebook import Rulebook
from farmtale_core.storage.saves.saver import Saver
from tests.benchmarks.late_farm import ROOMY, late_farm

CROPS, PIECES, FRAMES, SIZE = 400, 200, 3000, (480, 270)
LATE_FRAMES, SHORE_FRAMES = 360, 1000
FRAME_SECONDS = 1 / 60
MIDDLE = 35, 22
CHOICE = PackChoice(None, {"energy.max": 1_000_000, "inventory.stack": 1000})


@pytest.fixture(scope="module")
def window():
    pyglet.options.headless, pyglet.options.debug_gl = True, False
    window = pyglet.window.Window(*SIZE)
    yield window
    window.close()


class Client:
    def __init__(self, window, play=None):
        from farmtale_client.gl.renderer import Renderer  # only once pyglet is headless

        self.play = play or Playthrough(Start(CHOICE, "sandbox", debug=True))
        if not play:
            self._fill_the_farm()
        self.ctx = ctx = Context.load(SYSTEMS, self.play.folders, "en")
        (ctx.viewport.width, ctx.viewport.height), ctx.settings.zoom = SIZE, 60
        self.screen = PlayScreen(ctx, self.play, lambda: None)
        self.director, self._renderer = Director(ctx, self.screen), Renderer(ctx.atlas)

    def frame(self):
        self.director.update(FRAME_SECONDS)
        frame = self.director.draw()
        self._renderer.draw(frame, self.ctx.viewport)
        return frame

    def attempt(self, command):
        """Play it, and pass over any scene that it starts."""
        reason = self.play.attempt(command)
        while self.play.game.state.scene:
            assert any(not self.play.attempt(it) for it in (c.Skip(), c.Next(), c.Choose(0)))
        return reason

    def _fill_the_farm(self):
        play, attempt = self.play, self.attempt
        layout = play.game.pack.layout("farm")
        tiles = [(x, y) for x in range(layout.width) for y in range(layout.height)]
        tiles.sort(key=lambda it: abs(it[0] - MIDDLE[0]) + abs(it[1] - MIDDLE[1]))
        attempt(c.Give("carrot_seed", CROPS))
        for x, y in tiles:
            if not attempt(c.Teleport("farm", x, y)) and not attempt(c.Hoe(x, y)):
                attempt(c.Sow(x, y, "carrot_seed"))
                attempt(c.Water(x, y))
            if self._crops() == CROPS:
                break
        items = play.game.pack.items
        kinds = [name for name, item in items.items() if item.kind.value == "furniture"]
        for item in islice(cycle([*kinds, *["candle"] * 8]), PIECES):
            attempt(c.Give(item))
            while True:
                x, y = tiles.pop(0)
                if not attempt(c.Teleport("farm", x + 1, y)) and not attempt(c.Build(x, y, item)):
                    break
        attempt(c.Teleport("farm", *play.world.here.nearest_open(*MIDDLE)))
        attempt(c.SetTime(21))
        assert (self._crops(), len(play.world.here.land.placed)) == (CROPS, PIECES)

    def _crops(self):
        return sum(bool(plot.crop) for plot in plots_in(self.play.world.here.land).values())


class BareLoop:
    def __init__(self, window, count):
        self._window, self._batch = window, pyglet.graphics.Batch()
        image = pyglet.image.SolidColorImagePattern((90, 160, 80, 255)).create_image(16, 16)
        self._sprites = [pyglet.sprite.Sprite(image, batch=self._batch) for _ in range(count)]

    def frame(self, number):
        self._window.clear()
        for index, sprite in enumerate(self._sprites):
            sprite.position = (index * 7 + number) % SIZE[0], index * 13 % SIZE[1], 0
        self._batch.draw()


def cpu_seconds():
    clocks = (time.pthread_getcpuclockid(thread.ident) for thread in threading.enumerate())
    return sum(map(time.clock_gettime, clocks))


def test_frames_are_cheap_and_even(window, target, tmp_path):
    client = Client(window)
    first = client.frame()
    sprites = sum(map(len, (*first.ground, *first.standing, first.unlit, first.interface)))
    saver = Saver.create(tmp_path / "slot", client.play.rulebook, client.play.timeline)
    ours, theirs, keys, key = [], [], cycle("dsaw"), "w"
    bare = BareLoop(window, sprites)
    try:
        for number in range(FRAMES):
            due, start = time.monotonic() + FRAME_SECONDS, cpu_seconds()
            if number % 90 == 0:
                client.director.release(key)
                client.director.press(key := next(keys))
            if number == FRAMES // 2:
                saver.snapshot()
                saver.thumbnail(client.screen.view.thumbnail())
            client.frame()
            if number % 10 == 0:
                before = time.thread_time()
                bare.frame(number)
                theirs.append(time.thread_time() - before)
                pyglet.gl.glEnable(pyglet.gl.GL_BLEND)
                start += time.thread_time() - before
            before = time.thread_time()
            pyglet.gl.glFinish()
            time.sleep(max(0.0, due - time.monotonic()))
            ours.append(cpu_seconds() - start - (time.thread_time() - before))
    finally:
        assert saver.close()
    assert client.play.world.here.name == "farm"
    assert client.screen.panel is None
    usual, slow = median(ours), quantiles(ours, n=1000, method="inclusive")[-1]
    detail = f"{usual * 1e3:.2f} ms against {median(theirs) * 1e3:.2f} ms for {sprites} sprites"
    target("a frame, against bare pyglet", usual / median(theirs), at_most=1, detail=detail)
    detail = f"{slow * 1e3:.2f} ms; the worst {max(ours) * 1e3:.2f} ms"
    target(
        "the 99.9th percentile frame, against the median", slow / usual, at_most=4, detail=detail
    )


@pytest.mark.parametrize("held", ["hoe", "cabbage", "iron_sprinkler"])
def test_frames_are_cheap_on_the_islands_late_farm(window, target, held):
    """The mean, since the animals are looked up on only one frame in six."""
    rulebook = Rulebook.of(PackChoice("island", ROOMY))
    client = Client(window, Playthrough(Resumed(rulebook, Timeline(late_farm()))))
    client.play.world.player.slots[client.play.world.player.chosen_slot] = Stack(Goods(held), 1)
    ours, theirs, keys, key = [], [], cycle("dsaw"), "w"
    first = client.frame()
    sprites = sum(map(len, (*first.ground, *first.standing, first.unlit, first.interface)))
    bare = BareLoop(window, sprites)
    for number in range(LATE_FRAMES):
        if number % 90 == 0:
            client.director.release(key)
            client.director.press(key := next(keys))
        start = time.thread_time()
        client.frame()
        ours.append(time.thread_time() - start)
        pyglet.gl.glFinish()
        if number % 10 == 0:
            start = time.thread_time()
            bare.frame(number)
            theirs.append(time.thread_time() - start)
            pyglet.gl.glEnable(pyglet.gl.GL_BLEND)
            pyglet.gl.glFinish()
    assert (client.play.world.here.name, client.screen.panel) == ("farm", None)
    assert held_stack(client.play.world).item == held
    usual, bares = mean(ours), mean(theirs)
    detail = f"{usual * 1e3:.2f} ms against {bares * 1e3:.2f} ms for {sprites} sprites"
    name = f"a frame on the late farm, holding {held}, against bare pyglet"
    target(name, usual / bares, at_most=1, detail=detail)


def test_frames_are_cheap_and_even_on_the_shore(window, target):
    """As the flood crosses the flats. The detail also gives the ratio with no sprites for water."""
    client = Client(window, Playthrough(Start(PackChoice("island"), "farm", debug=True)))
    for command in (c.AdvanceTime(1), c.SetTime(13, 20), c.Teleport("shore", 24, 13)):
        assert client.attempt(command) is None
    ours, theirs, keys, key = [], [], cycle("dsaw"), "w"
    first = client.frame()
    sprites = sum(map(len, (*first.ground, *first.standing, first.unlit, first.interface)))
    dry = sprites - sum(int((part[:, 7] == 1).sum()) for part in first.ground)
    bare = BareLoop(window, sprites)
    for number in range(SHORE_FRAMES):
        if number % 45 == 0:
            client.director.release(key)
            client.director.press(key := next(keys))
        start = time.thread_time()
        client.frame()
        ours.append(time.thread_time() - start)
        pyglet.gl.glFinish()
        if number % 10 == 0:
            start = time.thread_time()
            bare.frame(number)
            theirs.append(time.thread_time() - start)
            pyglet.gl.glEnable(pyglet.gl.GL_BLEND)
            pyglet.gl.glFinish()
    assert (client.play.world.here.name, client.screen.panel) == ("shore", None)
    usual, bares = mean(ours), mean(theirs)
    detail = f"{usual * 1e3:.2f} ms against {bares * 1e3:.2f} ms for {sprites} sprites"
    detail += f"; {usual / (bares * dry / sprites):.2f}× for the {dry} that are not water"
    target("a frame on the shore, against bare pyglet", usual / bares, at_most=1, detail=detail)
    slow = quantiles(ours, n=1000, method="inclusive")[-1]
    name, detail = "the shore's 99.9th percentile frame, against the median", f"{slow * 1e3:.2f} ms"
    target(name, slow / median(ours), at_most=4, detail=detail)


def test_memory_is_flat_over_100_level_changes(window, target):
    client = Client(window)
    pack = client.play.game.pack
    spots = [(name, *client.play.world.location(name).nearest_open(5, 5)) for name in pack.levels]

    def held_after(changes):
        for spot in islice(cycle(spots), changes):
            assert client.attempt(c.Teleport(*spot)) is None
            client.frame()
        gc.collect()
        sys._clear_type_cache()  # CPython's, of fixed size, which holds on to attribute names
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        before, after = held_after(2 * len(spots)), held_after(10 * len(spots))
    finally:
        tracemalloc.stop()
    detail = f"{before // 1024} KiB, then {after // 1024} KiB after {10 * len(spots)} changes"
    target("memory allocated in play", after / before, at_most=1.1, detail=detail)
