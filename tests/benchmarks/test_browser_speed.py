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
app.shell.play(play := Playthrough(Resumed(book, Timeline(game))))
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
def on_the_late_farm(browser, site):
    with hosted(site) as url, new_profile(browser) as profile:
        tab = Tab(profile, url)
        tab.do(PLAY.format(roomy=ROOMY, state=json.dumps(late_farm().snapshot())))
        tab.run(0)  # the first frame takes no time
        yield tab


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


def test_a_frame_on_the_late_farm_is_cheap(on_the_late_farm, window, target):  # noqa: F811
    """Each side's own thread, which leaves out the threads that fill pixels."""
    tab, tools = on_the_late_farm, instruments(on_the_late_farm.page)
    rulebook = Rulebook.of(PackChoice("island", ROOMY))
    client = Client(window, Playthrough(Resumed(rulebook, Timeline(late_farm()))))
    ours, theirs = [], []
    for key, _ in zip(cycle("dsaw"), range(8)):
        tab.page.keyboard.down(key)
        start = reading(tools, "ThreadTime")
        tab.page.evaluate(f"step({FRAMES_TO_A_ROUND}, {FRAME_SECONDS})")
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
    detail = f"{ours * 1e3:.2f} ms against {theirs * 1e3:.2f} ms"
    target("a frame in the page, against the desktop's", ours / theirs, at_most=3, detail=detail)
    assert (tab.digest, tab.panel, tab.errors) == (client.play.game.digest(), "", [])


def test_memory_is_flat_over_100_level_changes(on_the_late_farm, target):
    """Python's memory has room to spare, which could hide a leak, so objects are counted too."""
    tab, tools = on_the_late_farm, instruments(on_the_late_farm.page)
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
        python = tab.page.evaluate("farmtale.python._module.HEAP8.length")
        return python + reading(tools, "JSHeapUsedSize"), tab.ask("len(gc.get_objects())")

    (before, objects), (after, objects_after) = held_after(tab.ask("len(spots)")), held_after(100)
    detail = f"{before / 1e6:.0f} MB, then {after / 1e6:.0f} MB"
    target("the page's memory after 100 level changes", after / before, at_most=1.1, detail=detail)
    detail = f"{objects:,}, then {objects_after:,}"
    target("its Python objects after them", objects_after / objects, at_most=1.1, detail=detail)
