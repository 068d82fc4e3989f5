"""`farmtale-sim experiment`."""

from pathlib import Path

import click

from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_sim import lab
from farmtale_sim.cli.options import pack_options
from farmtale_sim.lab import options
from farmtale_sim.lab.output.page import Page, Table, text
from farmtale_sim.wording import counted


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=Path)
@pack_options
@options.output_options
@options.worker_options
def experiment(
    paths: tuple[Path, ...], choice: PackChoice, outputs: options.Outputs, workers: lab.Workers
) -> None:
    """Check the assertions in TOML files, or folders of them. Exits 1 if any fails."""
    files = [f for it in paths for f in (sorted(it.glob("*.toml")) if it.is_dir() else [it])]
    if not files:
        raise BadInput("there is no .toml file there").at(paths[0])
    verdicts = [lab.run_experiment(f, workers, choice.pack, dict(choice.overrides)) for f in files]
    tables, results = [], []
    with outputs.rows("file", "assertion", "value", "ok") as add_row:
        for it in verdicts:
            checks = [(target.text, value, target.met_by(value)) for target, value in it.checks]
            for check in checks:
                add_row(str(it.file), *check)
            rows = [("ok" if ok else "FAIL", said, text(value)) for said, value, ok in checks]
            tables.append(Table(it.claim, ("", "assertion", "measured"), rows, str(it.file)))
            listed = [{"assert": said, "value": value, "ok": ok} for said, value, ok in checks]
            results.append(
                {"file": str(it.file), "ok": it.ok, "checks": listed} | it.failures.data()
            )
    failed = sum(not it.ok for it in verdicts)
    answer = [f"{counted(len(verdicts), 'experiment')}, {failed} failed."]
    lines = [line for it in verdicts for line in it.failures.lines()]
    outputs.finish(Page("Experiments", answer, tables, (), lines), {"results": results}, not failed)
