"""A reader that stops early, as `head` does, gets no traceback."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize("line", ["commands", "crops --days 1"])
def test_a_closed_pipe_ends_the_program_quietly(line):
    words = [sys.executable, "-m", "farmtale_sim", *line.split()]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
