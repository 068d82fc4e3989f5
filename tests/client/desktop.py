"""The real program on a virtual screen, with xdotool for hands and its own log for eyes."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest
from PIL import ImageGrab

from tests.client.stage import Stage

PATIENCE_SECONDS = 60
SIZE = 960, 540  # the window shrinks to fit, and software rendering is quicker for it
FARMTALE = (sys.executable, "-m", "farmtale_client")


def need(*tools):
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        reason = f"this test needs {' and '.join(missing)}"
        (pytest.fail if "CI" in os.environ else pytest.skip)(reason)


@contextmanager
def virtual_screen(width, height):
    """Yields the environment of a program that is to use it."""
    need("Xvfb", "xdotool")
    read, write = os.pipe()
    options = f"-displayfd {write} -screen 0 {width}x{height}x24 -nolisten tcp -noreset"
    server = subprocess.Popen(["Xvfb", *options.split()], pass_fds=[write])
    try:
        os.close(write)
        with os.fdopen(read) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        yield os.environ | {"DISPLAY": f":{number}"}
    finally:
        server.terminate()
        server.wait()


class Player:
    def __init__(self, environment, log, *options, program=FARMTALE, scenario="sandbox"):
        self.environment, self.log, self._seen = environment, log, 0
        start = ["--scenario", scenario] if scenario else []
        self.process = subprocess.Popen(
            [*program, *start, "--record", str(log), "--no-audio", *options],
            env=environment | {"FARMTALE_HOME": str(log.parent), "LANGUAGE": "en"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def begin(self):
        """Wait for the first frame. With no window manager, keys go to where the pointer is."""
        self.until(self.lines, "the log's header")
        self.find_window()

    def find_window(self):
        def search():
            with suppress(subprocess.CalledProcessError):
                return self.xdotool("search", "--name", "^Farmtale$").split()

        self.until(search, "the window")
        self.window = search()[0]
        self.xdotool("mousemove", "--window", self.window, 5, 5)

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(
            command, env=self.environment, text=True, timeout=PATIENCE_SECONDS
        )

    def key(self, *keys):
        self.xdotool("key", *keys)

    def click(self, pixel, button=1):
        self.xdotool("mousemove", "--window", self.window, *pixel, "click", button)

    def lines(self):
        text = self.log.read_text(encoding="utf-8") if self.log.exists() else ""
        return [json.loads(line) for line in text.split("\n")[:-1] if line[0] != "#"]

    def until(self, condition, what, nudge=None):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert self.process.poll() is None, self.process.communicate()
            assert time.monotonic() < deadline, f"never saw {what}; log ends {self.lines()[-5:]}"
            if nudge:
                nudge()
            time.sleep(0.05)

    def sees(self, cmd, nudge=None, **fields):
        """Wait for a command later in the log than the last one seen."""
        wanted = {"cmd": cmd, **fields}.items()

        def found():
            for number, line in enumerate(self.lines()):
                if number > self._seen and wanted <= line.items():
                    self._seen = number
                    return True
            return False

        self.until(found, dict(wanted), nudge)

    def end(self, signal=None):
        """The exit code, and what was printed on stdout and on stderr."""
        if signal:
            self.process.send_signal(signal)
        out, err = self.process.communicate(timeout=PATIENCE_SECONDS)
        return self.process.returncode, out, err


def twin(size):
    """A client with no window, to ask where things lie in one of this size."""
    stage = Stage()
    stage.ctx.viewport.width, stage.ctx.viewport.height = size
    stage.update(0)
    return stage


def shows(player, pixel, colour):
    """Whether the window has this colour there. With no window manager it lies at 0,0."""
    return ImageGrab.grab(xdisplay=player.environment["DISPLAY"]).getpixel(pixel)[:3] == colour
