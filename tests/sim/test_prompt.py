"""The console at a terminal."""

import os
import select
import subprocess
import sys

import pytest


def test_a_typed_line_is_played_and_remembered(tmp_path):
    keyboard, terminal = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "farmtale_sim", "console", "--scenario", "sandbox"]
    environment = os.environ | {"FARMTALE_HOME": str(tmp_path), "TERM": "xterm"}
    with subprocess.Popen(command, env=environment, stdin=terminal, stdout=terminal) as console:
        os.close(terminal)
        for shown, typed in (
            (b"10,10>", b"hoe 11 10\r"),
            (b"plot_made", b""),
            (b"10,10>", b"\x04"),
        ):
            screen = b""
            while shown not in screen:
                if not select.select([keyboard], [], [], 60)[0]:
                    console.kill()
                    pytest.fail(f"never saw {shown} in {screen}")
                screen += os.read(keyboard, 1)
            os.write(keyboard, typed)
        assert console.wait(60) == 0
    os.close(keyboard)
    assert "hoe 11 10" in (tmp_path / "console-history").read_text()
