"""`farmtale-sim experiment`."""

from pathlib import Path
from typing import Any

import click

from farmtale_core.storage.logs import PackChoice
from farmtale_sim import lab
from farmtale_sim.lab import options
from farmtale_sim.lab.estimates import Estimate
from farmtale_sim.lab.experiments import find_experiments
from farmtale_sim.lab.output.destinations import Outputs
from farmtale_sim.lab.output.studies import experiments_page
from farmtale_sim.lab.parsing import Target
from farmtale_sim.terminal.options import pack_options
from farmtale_sim.terminal.text import counted


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=Path)
@pack_options
@options.output_options
@options.worker_options
def experiment(
    paths: tuple[Path, ...], choice: PackChoice, outputs: Outputs, workers: lab.Workers
) -> None:
    """Check the assertions in TOML files, or folders of them. Exits 1 if any fails."""
    files, others = find_experiments(paths)
    if others:
        more = f" and {counted(len(others) - 1, 'other file')}" * (len(others) > 1)
        click.echo(f"note: passed over {others[0]}{more}, with no claim or assert", err=True)
    verdicts = [lab.run_experiment(f, workers, choice.pack, dict(choice.overrides)) for f in files]
    results = []
    with outputs.rows("file", "assertion", "value", "ok", "reached", "at_least") as add_row:
        for it in verdicts:
            checks = [_check_data(*check) for check in it.checks]
            for check in checks:
                add_row(str(it.file), *check.values())
            results.append(
                {"file": str(it.file), "ok": it.ok, "checks": checks} | it.failures.data()
            )
    outputs.finish(experiments_page(verdicts), {"results": results}, all(it.ok for it in verdicts))


def _check_data(target: Target, found: Estimate | None) -> dict[str, Any]:
    data = {"assert": target.text, "value": found and found.value, "ok": target.met_by(found)}
    return data | (
        found.data() if found and not found.exact else {"reached": None, "at_least": None}
    )
