"""`farmtale-sim payback`."""

import attrs
import click

from farmtale_sim import lab
from farmtale_sim.lab import options
from farmtale_sim.lab.farm import DEFAULT_DAYS
from farmtale_sim.lab.output.destinations import Outputs
from farmtale_sim.lab.output.payback_page import payback_page
from farmtale_sim.terminal.text import counted


@click.command()
@click.option("--only", metavar="ID", multiple=True, help="Try only this. May be repeated.")
@options.play_options(runs=3, bot="optimizer")
@options.output_options
@options.worker_options
def payback(
    only: tuple[str, ...],
    setup: lab.Setup,
    runs: int,
    seed: int,
    outputs: Outputs,
    workers: lab.Workers,
) -> None:
    """Play farms with and without each tool, machine, animal and building, to see what repays."""
    found = lab.payback(setup, only, runs, seed, workers)
    with outputs.rows("investment", "measure", "value") as add_row:
        for name, it in found.items():
            figures = attrs.asdict(it)
            for what in ("days", "gain"):
                low, high = figures.pop(f"{what}_interval") or (None, None)
                figures |= {f"{what}_low": low, f"{what}_high": high}
            for measure, value in figures.items():
                add_row(name, measure, value)
    days = counted(setup.values.get("days", DEFAULT_DAYS), "day")
    title = f"What repays in {setup.label}: {counted(runs, 'pair')} of runs, of {days} or more"
    data = {"investments": {name: attrs.asdict(it) for name, it in found.items()}}
    outputs.finish(payback_page(title, found), data)
