"""Starts `farmtale-sim`."""

import io
import sys

from farmtale_sim.cli.program import program


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    program(prog_name="farmtale-sim")


if __name__ == "__main__":
    main()
