"""`farmtale-sim experiment`."""

from pathlib import Path
from typing import Any

import click

from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_sim import lab
from farmtale_sim.cli.options import pack_options
from farmtale_sim.lab import options
from farmtale_sim.lab.estimates import Estimate
from farmtale_sim.lab.output.delivery import Outputs
from farmtale_sim.lab.output.studies import experiments_page
from farmtale_sim.lab.reading import Target


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=Path)
@pack_options
@options.output_options
@options.worker_options
def experiment(
    paths: tuple[Path, ...], choice: PackChoice, outputs: Outputs, workers: lab.Workers
) -> None:
    """Check the assertions in TOML files, or folders of them. Exits 1 if any fails."""
    files = [f for it in paths for f in (sorted(it.glob("*.toml")) if it.is_dir() else [it])]
    if not files:
        raise BadInput("there is no .toml file there").at(paths[0])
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
