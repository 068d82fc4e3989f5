"""`farmtale-sim sweep`."""

from contextlib import ExitStack
from typing import Any

import click

from farmtale_core import BadInput
from farmtale_sim import lab
from farmtale_sim.lab import estimates, options
from farmtale_sim.lab.output.destinations import Outputs
from farmtale_sim.lab.output.sweeps import sweep_page
from farmtale_sim.lab.parsing import parse_factors
from farmtale_sim.lab.ranking import LEAST_SAMPLES
from farmtale_sim.lab.setup import MOST_RUNS
from farmtale_sim.lab.sweeping import Point
from farmtale_sim.terminal.text import counted

_KEPT = "finished runs are kept: the same command resumes the sweep"


@click.command()
@options.vary_option
@options.metric_option
@click.option(
    "--samples",
    type=click.IntRange(LEAST_SAMPLES, MOST_RUNS),
    help="Try this many spread-out points, and not the whole grid.",
)
@options.subject_option
@options.play_options(runs=3)
@options.output_options
@options.worker_options
def sweep(
    vary: tuple[str, ...],
    metrics: tuple[str, ...],
    samples: int | None,
    setup: lab.Setup,
    runs: int,
    seed: int,
    outputs: Outputs,
    workers: lab.Workers,
) -> None:
    """Play many values of the pack or the bot, and rank which matter.

    The ranking is by the first metric. If it is stopped, the same command resumes it.
    """
    paths = [factor.path for factor in parse_factors(vary)]
    with outputs.rows(*paths, "seed", "metric", "value") as add_row, ExitStack() as delivered:

        def keep(values: dict[str, Any], seed: int, found: dict[str, float | None]) -> None:
            for metric, value in found.items():
                add_row(*values.values(), seed, metric, value)

        try:
            result = lab.sweep(setup, vary, metrics, samples, runs, seed, workers, keep, delivered)
        except KeyboardInterrupt:
            click.echo(f"\n{_KEPT.capitalize()}.", err=True)
            raise
        points = [_data(point) for point in result.points]
        data = {"points": points, "ranking": result.ranking, "resumed": result.resumed}
        data |= {"noise_floor": result.noise_floor} | result.failures.data()
        size = f"{counted(len(points), 'point')}, {counted(runs, 'run')} each"
        try:
            outputs.deliver(sweep_page(f"A sweep of {setup.label}: {size}", result), data)
        except BadInput as error:
            raise BadInput(f"{error}; {_KEPT}") from None
    raise click.exceptions.Exit(int(bool(result.failures.count)))


def _data(point: Point) -> dict[str, Any]:
    means = {name: tally.estimate for name, tally in point.metrics.items()}
    return {
        "values": point.values,
        "metrics": estimates.values(means),
        "unreached": estimates.unreached(means),
    }
