"""The page plays and draws as the desktop does. The same lines of Python run on both sides."""

from pathlib import Path

import numpy as np
import pytest

from farmtale_client.gl.display import open_unseen_window
from tests.browser.tab import SIZE, Tab, new_profile

REPLAYS = Path(__file__).parents[2] / "replays"
BOTH_SIDES = """
from pathlib import Path

from farmtale_client.designer.playback import Playback
from farmtale_client.designer.recording import Recording
from farmtale_client.framework.context import Context
from farmtale_client.paint.canvas import Canvas
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.viewport import Viewport
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import Timeline
from farmtale_core.storage.logs import Expect, Log, PackChoice


def digest_of(path):
    log = Log.open(Path(path))
    timeline = Timeline(log.start(log.pack_source(PackChoice()).build()))
    for _, line in log.lines():
        if not isinstance(line, Expect):
            timeline.play(line)
    return timeline.game.digest()


def moment(path, line, size):
    recording, frame = Recording(Path(path), PackChoice(), line), Frame()
    ctx = Context.load(SYSTEMS, recording.rulebook.source.folders, "en")
    ctx.viewport = Viewport(*size)
    # The two sides measure text a little differently, which would change the plates behind it.
    ctx.lettering.face.measure = lambda text, pixels: len(text) * pixels / 2
    playback = Playback(ctx, recording, len(recording))
    playback.replay_view.draw(frame, Canvas(frame.interface, ctx.atlas, ctx.lettering, 1))
    frame.interface[:] = [it for it in frame.interface if it[5] < ctx.atlas.spare_top]  # no text
    return ctx, frame
"""
exec(BOTH_SIDES, desktop := {})


@pytest.fixture(scope="module")
def tab(browser, url):
    with new_profile(browser) as profile:
        tab = Tab(profile, url)
        tab.do(BOTH_SIDES)
        yield tab


def given(tab, log):
    tab.page.evaluate(
        "(text) => farmtale.python.FS.writeFile('/tmp/log.jsonl', text)", log.read_text("utf-8")
    )
    return "/tmp/log.jsonl"


@pytest.mark.parametrize("log", sorted(REPLAYS.rglob("*.jsonl")), ids=lambda log: log.stem)
def test_a_log_gives_its_native_digest(tab, log):
    assert tab.ask(f"digest_of({given(tab, log)!r})") == desktop["digest_of"](log)


@pytest.fixture(scope="module")
def camera():
    window = open_unseen_window()
    from farmtale_client.gl.offscreen import Offscreen  # importing it loads OpenGL

    yield lambda ctx, frame: Offscreen(ctx.atlas).picture(frame, ctx.viewport)
    window.close()


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("sandbox_day", 117),
        ("prologue", 12),
        ("island_tide", 22),
        ("island_farm", 300),
        ("forest_sync", 40),
    ],
)
def test_a_moment_looks_as_it_does_on_the_desktop(tab, camera, tmp_path, name, line):
    log = REPLAYS / f"{name}.jsonl"
    expected = camera(*desktop["moment"](log, line, SIZE))
    tab.do(f"""
        ctx, frame = moment({given(tab, log)!r}, {line}, {SIZE})
        app.ctx.atlas, app.shell.draw = ctx.atlas, lambda: frame
    """)
    (drawn := tab.picture()).save(tmp_path / "browser.png")
    expected.save(tmp_path / "desktop.png")
    unlike = np.abs(np.asarray(drawn, int) - np.asarray(expected, int)).max(axis=2) > 2
    assert len(expected.getcolors(2**20)) > 20
    # Two drivers round a stray pixel differently. Any sprite holds a square of four.
    squares = unlike[1:, 1:] & unlike[1:, :-1] & unlike[:-1, 1:] & unlike[:-1, :-1]
    assert (unlike.sum() <= 40, squares.any()) == (True, False), tmp_path
