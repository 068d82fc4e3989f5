"""`farmtale-sim compare`."""

from typing import Any

import click

from farmtale_core.storage.overrides import parse_overrides
from farmtale_sim import lab
from farmtale_sim.lab import estimates, options
from farmtale_sim.lab.comparison import Difference
from farmtale_sim.lab.output.destinations import Outputs
from farmtale_sim.lab.output.studies import comparison_page
from farmtale_sim.terminal.options import TEXT_PATHS


@click.command()
@click.argument("packs", metavar="[[PACK_A] PACK_B]", nargs=-1)
@click.option("--a", metavar="PATH=VALUE", multiple=True, help="Like --set, for A alone.")
@click.option("--b", metavar="PATH=VALUE", multiple=True, help="Like --set, for B alone.")
@options.metric_option
@options.subject_option
@options.play_options(runs=20)
@options.output_options
@options.worker_options
def compare(
    packs: tuple[str, ...],
    a: tuple[str, ...],
    b: tuple[str, ...],
    metrics: tuple[str, ...],
    setup: lab.Setup,
    runs: int,
    seed: int,
    outputs: Outputs,
    workers: lab.Workers,
) -> None:
    """Play A and B on the same seeds, and say which differences are more than noise.

    A side whose pack is not named plays --pack.
    """
    if len(packs) > 2 or not (packs or a or b):
        raise click.UsageError("name one or two packs, or give a difference with --a or --b")
    names, sides, labels = (setup.pack, setup.pack, *packs)[-2:], [], []
    for name, own, option in zip(names, (a, b), ("--a", "--b"), strict=True):
        values = parse_overrides(own, option, TEXT_PATHS)
        sides.append(lab.Setup(name, {**setup.values, **values}, setup.subject_name))
        labels.append(sides[-1].label + (f" with {', '.join(own)}" if own else ""))
    with outputs.rows("seed", "side", "metric", "value") as add_row:

        def keep(seed: int, metric: str, in_a: float | None, in_b: float | None) -> None:
            add_row(seed, "A", metric, in_a)
            add_row(seed, "B", metric, in_b)

        result = lab.compare(sides[0], sides[1], metrics, runs, seed, workers, keep)
    found = {name: _data(it) for name, it in result.differences.items()}
    data = {"pairs": result.pairs, "metrics": found, **result.failures.data()}
    page = comparison_page(f"A is {labels[0]}; B is {labels[1]}", result)
    outputs.finish(page, data, ok=not result.failures.count)


def _data(it: Difference) -> dict[str, Any]:
    sides = {"a": it.a, "b": it.b}
    gap = {"change": it.change, "low": it.low, "high": it.high, "verdict": it.verdict}
    return {**estimates.values(sides), **gap, "unreached": estimates.unreached(sides)}
