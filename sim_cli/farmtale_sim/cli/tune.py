"""`farmtale-sim tune`."""

from pathlib import Path

import click

from farmtale_core import BadInput
from farmtale_sim import lab
from farmtale_sim.content.overlay_folder import check_folder, write_rules
from farmtale_sim.lab import estimates, options
from farmtale_sim.lab.output.destinations import Outputs
from farmtale_sim.lab.output.studies import tuning_page


@click.command()
@options.vary_option
@click.option(
    "--target",
    "targets",
    metavar="TARGET",
    multiple=True,
    required=True,
    help="As in affords.axe=3, 'gold>=500' or goals=4..6. May be repeated.",
)
@click.option(
    "--out", type=options.FOLDER, default="tuned", show_default=True, help="The overlay to write."
)
@click.option("--attempts", type=click.IntRange(1, 10_000), default=60, show_default=True)
@options.subject_option
@options.play_options(runs=6)
@options.output_options
@options.worker_options
def tune(
    vary: tuple[str, ...],
    targets: tuple[str, ...],
    out: Path,
    attempts: int,
    setup: lab.Setup,
    runs: int,
    seed: int,
    outputs: Outputs,
    workers: lab.Workers,
) -> None:
    """Find values that hit targets, and write them as an overlay. Exits 1 if none do."""
    if out.resolve() in [folder.resolve() for folder in setup.base.folders]:
        raise BadInput("is the pack being tuned; name another folder with --out").at(out)
    check_folder(setup.base, out, outputs.force)
    result = lab.tune(setup, vary, targets, attempts, runs, seed, workers)
    best = result.best
    written = None
    if result.met:
        with outputs.writing(out):
            written = _write(setup.changed(best.values), out, outputs.force)
    with outputs.rows("attempt", *best.values, "metric", "value", "reached") as add_row:
        for number, attempt in enumerate(result.attempts, 1):
            for metric, mean in attempt.means.items():
                add_row(number, *attempt.values.values(), metric, mean.value, mean.reached)
    data = {
        "met": result.met,
        "values": best.values,
        "overlay": written,
        "metrics": estimates.values(best.means),
        "unreached": estimates.unreached(best.means),
        "recheck": estimates.values(result.recheck.means),
        "recheck_unreached": estimates.unreached(result.recheck.means),
        **result.failures.data(),
    }
    outputs.finish(tuning_page(f"Tuning {setup.label}", result, written), data, ok=result.met)


def _write(setup: lab.Setup, out: Path, force: bool) -> str:
    written = write_rules(setup.base, setup.source.data, out, "tune", force)
    mixed = [f"{out} keeps its other keys, which the tuning did not play"] * written.mixed
    for note in written.notes + mixed:
        click.echo(f"note: {note}", err=True)
    return str(written.file)
