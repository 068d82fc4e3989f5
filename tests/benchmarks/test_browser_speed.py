"""The site in Chromium, against a bare Pyodide page and against the desktop."""

import gzip
import json
import time
from itertools import cycle
from statistics import mean

import pyglet
import pytest

from farmtale_client.session.playthrough import Playthrough, Resumed
from farmtale_core import Timeline
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.rulebook import Rulebook
from farmtale_web.building.site import build_site
from farmtale_web.building.supplies import node_modules, numpy_wheel
from tests.benchmarks.late_farm import ROOMY, late_farm
from tests.benchmarks.test_client_speed import FRAME_SECONDS, Client, window  # noqa: F401
from tests.browser.tab import Tab, chromium, hosted, new_profile

MOST_BYTES, ROUNDS, FRAMES_TO_A_ROUND = 25_000_000, 3, 60
BARE_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({ packages: [new URL("%s", location.href).href] });
python.runPython("import numpy");
performance.mark("title");
</script>"""
PLAY = """
from farmtale_client.session.playthrough import Playthrough, Resumed
from farmtale_core import Game, Timeline
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.rulebook import Rulebook
import json

book = Rulebook.of(PackChoice("island", {roomy}))
game = Game.restore(book.pack, json.loads({state!r}))
app.shell.play(play := Playthrough(Resumed(book, Timeline(game))), keep=True)
app.ctx.settings.zoom = 60
"""


@pytest.fixture(scope="module")
def site():
    return build_site()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def instruments(page):
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    return tools


def reading(tools, name):
    return next(
        it["value"] for it in tools.send("Performance.getMetrics")["metrics"] if it["name"] == name
    )


@pytest.fixture
def tab(browser, site):
    with hosted(site) as url, new_profile(browser) as profile:
        yield Tab(profile, url)


def go_to_the_late_farm(tab):
    tab.do(PLAY.format(roomy=ROOMY, state=json.dumps(late_farm().snapshot())))
    tab.run(0)  # the first frame takes no time


def store(tab):
    """As the page does twice a second."""
    tab.do("app.write_saves(); app._storage.when_kept(lambda: None)")
    tab.page.evaluate("""async () => {
      while (farmtale.app._storage.is_awaited) await new Promise((then) => setTimeout(then, 20));
    }""")


def test_the_site_is_small(site, target):
    packed = sum(min(len(it), len(gzip.compress(it))) for it in site.values())
    detail = f"{packed / 1e6:.1f} MB; {sum(map(len, site.values())) / 1e6:.1f} MB as it lies"
    target(
        "the whole site, compressed, against 25 MB", packed / MOST_BYTES, at_most=1, detail=detail
    )


def test_the_title_comes_soon(browser, site, target):
    """A first visit, with nothing cached, by the wall clock."""
    bare = {
        f"bare/{it.name}": it.read_bytes()
        for it in (node_modules() / "pyodide").iterdir()
        if it.is_file()
    }
    bare |= {f"bare/{numpy_wheel().name}": numpy_wheel().read_bytes()}
    bare |= {"bare/index.html": (BARE_PAGE % numpy_wheel().name).encode()}

    def visit(url):
        with new_profile(browser) as profile:
            tools = instruments(page := profile.new_page())
            page.goto(url)
            mark = "performance.getEntriesByName('title')[0]?.startTime"
            seconds = page.wait_for_function(mark, polling=100).json_value() / 1000
            return seconds, reading(tools, "ThreadTime")

    with hosted(site | bare) as url:
        rounds = [(visit(url), visit(f"{url}bare/")) for _ in range(ROUNDS)]
    (ours, our_cpu), (theirs, their_cpu) = (
        map(min, zip(*it, strict=True)) for it in zip(*rounds, strict=True)
    )
    detail = f"{ours:.1f} s against {theirs:.1f} s"
    detail += f"; in the page's CPU time, {our_cpu:.1f} s against {their_cpu:.1f} s"
    target("time to the title, against a bare page", ours / theirs, at_most=2, detail=detail)


def test_a_frame_on_the_late_farm_is_cheap(tab, window, target, monkeypatch):  # noqa: F811
    """Each side's own thread. The page saves on that, and the desktop does not.

    Chromium draws in another process, so the desktop is spared its software driver's drawing too.
    """
    monkeypatch.setattr(pyglet.gl, "glDrawArraysInstanced", lambda *_: None)
    go_to_the_late_farm(tab)
    tools = instruments(tab.page)
    rulebook = Rulebook.of(PackChoice("island", ROOMY))
    client = Client(window, Playthrough(Resumed(rulebook, Timeline(late_farm()))))
    ours, theirs = [], []
    for key, _ in zip(cycle("dsaw"), range(8)):
        tab.page.keyboard.down(key)
        start = reading(tools, "ThreadTime")
        for _ in range(2):
            tab.page.evaluate(f"step({FRAMES_TO_A_ROUND // 2}, {FRAME_SECONDS})")
            store(tab)
        ours.append((reading(tools, "ThreadTime") - start) / FRAMES_TO_A_ROUND)
        tab.page.keyboard.up(key)
        client.director.press(key)
        costs = []
        for _ in range(FRAMES_TO_A_ROUND):
            start = time.thread_time()
            client.frame()
            costs.append(time.thread_time() - start)
            pyglet.gl.glFinish()
        theirs.append(mean(costs))
        client.director.release(key)
    ours, theirs = mean(ours[2:]), mean(theirs[2:])  # both are warm by then
    snapshots = []
    for _ in range(ROUNDS):
        start = reading(tools, "ThreadTime")
        tab.do("app.shell.screen.autosave.take_picture(); play.saver.snapshot()")
        store(tab)
        snapshots.append(reading(tools, "ThreadTime") - start)
    detail = f"{ours * 1e3:.2f} ms against {theirs * 1e3:.2f} ms"
    detail += f"; a snapshot with its picture adds {min(snapshots) * 1e3:.0f} ms to the worst"
    target("a frame in the page, against the desktop's", ours / theirs, at_most=3, detail=detail)
    assert (tab.digest, tab.panel, tab.errors) == (client.play.game.digest(), "", [])


def test_memory_is_flat_over_100_level_changes(tab, target):
    """The whole has room to spare, which could hide a leak, so what is in use is counted too."""
    tab.do("import tracemalloc; tracemalloc.start()")
    go_to_the_late_farm(tab)
    tools = instruments(tab.page)
    tab.do("""
        import gc, itertools, sys
        from farmtale_core.commands import Choose, Next, Skip, Teleport
        spots = [(it, *play.world.location(it).nearest_open(5, 5)) for it in play.game.pack.levels]
        tour = itertools.cycle(spots)

        def go_on():
            assert play.attempt(Teleport(*next(tour))) is None
            while play.game.state.scene:
                assert any(not play.attempt(it) for it in (Skip(), Next(), Choose(0)))
    """)

    def held_after(changes):
        for _ in range(changes):
            tab.do("go_on()")
            tab.run(FRAME_SECONDS)
        tab.do("gc.collect()")
        tools.send("HeapProfiler.collectGarbage")
        heap = tools.send("Runtime.getHeapUsage")
        javascript = heap["usedSize"] + heap["backingStorageSize"]
        whole = tab.page.evaluate("farmtale.python._module.HEAP8.length") + javascript
        whole -= tab.ask("tracemalloc.get_tracemalloc_memory()")
        python = tab.ask("tracemalloc.get_traced_memory()[0]")
        return {"memory": whole, "Python in use": python, "JavaScript in use": javascript}

    before, after = held_after(tab.ask("len(spots)")), held_after(100)
    for part, held in after.items():
        name, ratio = f"the page's {part} after 100 level changes", held / before[part]
        detail = f"{before[part] / 1e6:.1f} MB, then {held / 1e6:.1f} MB"
        target(name, ratio, at_most=1.1, detail=detail)
    # A leak of 300 kB a level, on either side, would have been seen.
    tab.do("import numpy; leak = numpy.ones(30_000_000, 'uint8')")
    tab.page.evaluate("void (window.leak = new Uint8Array(30_000_000))")
    leaky = held_after(0)
    assert all(leaky[it] / before[it] > 1.1 for it in ("Python in use", "JavaScript in use"))
