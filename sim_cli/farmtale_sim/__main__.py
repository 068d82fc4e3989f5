"""Starts `farmtale-sim`."""

import atexit
import gc
import io
import sys


def main() -> None:
    # Importing and loading a pack make many objects that live for ever. Looking for garbage
    # among them, then and on the way out, would be a sixth of a short run.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    from farmtale_sim.cli.program import program

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    program(prog_name="farmtale-sim")


if __name__ == "__main__":
    main()
