"""Starts `farmtale-sim`."""

import atexit
import gc
import io
import sys

from farmtale_sim.collector import collect_seldom


def main() -> None:
    collect_seldom()
    atexit.register(gc.freeze)  # there is no need to look for garbage on the way out
    from farmtale_sim.cli.program import program

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    program(prog_name="farmtale-sim")


if __name__ == "__main__":
    main()
