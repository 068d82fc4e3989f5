"""The real program under other keyboard layouts and on scaled screens."""

import signal
import subprocess
import sys

import pytest

from tests.client.desktop import SIZE, Player, need, virtual_screen

pytestmark = pytest.mark.slow

W, ONE, FIVE, SHIFT = 25, 10, 14, 50  # X's numbers for the keys in those places
TELLING_LETTERS = """
import os, pathlib, pyglet
from farmtale_client import __main__ as program

def run(shell, loop, run=program._run):
    told = pathlib.Path(os.environ["FARMTALE_HOME"], "up.txt")
    letters = lambda _: told.write_text(shell.ctx.inputs.letters["w"], "utf-8")
    pyglet.clock.schedule_interval(letters, 0.2)
    run(shell, loop)

program._run = run
program.main()
"""
DRAGGED = """
import pyglet
from farmtale_client import __main__ as program

def drag(seconds):
    (window,), gl = pyglet.app.windows, pyglet.gl
    def flip():
        pixel = (gl.GLubyte * 3)()
        gl.glReadPixels(400, 300, 1, 1, gl.GL_RGB, gl.GL_UNSIGNED_BYTE, pixel)
        print("stale" if tuple(pixel) == (255, 0, 255) else "drawn")
        gl.glClearColor(1, 0, 1, 1)  # what a buffer holds after a flip is not defined
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
    window.flip, pyglet.app.platform_event_loop.set_timer = flip, lambda *_: None
    for _ in range(3):
        pyglet.app.event_loop._blocking_timer()
    pyglet.app.exit()

pyglet.clock.schedule_once(drag, 0)
program.main()
"""


def run(environment, *command, text=None):
    need(command[0])
    subprocess.run(command, env=environment, input=text, text=True, check=True)


def test_keys_go_by_their_place_and_hints_follow_the_layout(tmp_path):
    told, program = tmp_path / "up.txt", (sys.executable, "-c", TELLING_LETTERS)
    with (
        virtual_screen(*SIZE) as environment,
        Player(environment, tmp_path / "play.jsonl", program=program) as player,
    ):
        player.begin()
        player.key("F12")  # the layout is that of the device which was used last
        for layout, letter in (("fr", "Z"), ("ru", "Ц"), ("us", "W")):
            run(environment, "setxkbmap", layout)
            player.sees("select", slot=4, nudge=lambda: player.key(FIVE))
            player.sees("select", slot=0, nudge=lambda: player.key(f"{SHIFT}+{ONE}"))
            player.xdotool("keydown", W)
            player.sees("move", dy=-1, nudge=lambda: player.key("Shift_R"))
            player.xdotool("keyup", W)
            player.until(lambda it=letter: told.exists() and told.read_text("utf-8") == it, letter)
        assert player.end(signal.SIGTERM)[0] == 0


def test_a_key_that_was_saved_by_its_letter_still_does_its_job(tmp_path):
    (tmp_path / "settings.toml").write_text('[bindings]\nslot_3 = ["z"]\nslot_4 = ["user_key(b)"]')
    with virtual_screen(*SIZE) as environment:
        run(environment, "setxkbmap", "fr")
        with Player(environment, tmp_path / "play.jsonl") as player:
            player.begin()
            player.sees("select", slot=2, nudge=lambda: player.key(W))
            player.sees("select", slot=3, nudge=lambda: player.key(ONE + 1))


@pytest.mark.parametrize(
    ("dpi", "work_area", "size"),
    [("144", None, "1440x810"), ("120.5", "0,0,1920,840", "960x540")],
)
def test_on_a_scaled_screen_the_window_fits_the_work_area(dpi, work_area, size):
    opening = "from farmtale_client.gl.display import open_window as w\n"
    opening += "print(*w().get_framebuffer_size(), sep='x')"
    with virtual_screen(1920, 1080) as environment:
        run(environment, "xrdb", "-nocpp", text=f"Xft.dpi: {dpi}\n")
        if work_area:
            name = "_NET_WORKAREA"
            run(environment, "xprop", "-root", "-f", name, "32c", "-set", name, work_area)
        printed = subprocess.check_output([sys.executable, "-c", opening], env=environment)
    assert printed.decode().strip() == size


def test_every_flip_is_drawn_in_the_loop_that_windows_runs_during_a_drag(tmp_path):
    with (
        virtual_screen(*SIZE) as environment,
        Player(environment, tmp_path / "play.jsonl", program=(sys.executable, "-c", DRAGGED)) as it,
    ):
        _, out, err = it.end()
    assert out.count("drawn") >= 3, err
    assert "stale" not in out
