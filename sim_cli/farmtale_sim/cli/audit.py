"""`farmtale-sim audit`."""

from pathlib import Path

import click

from farmtale_core.storage.logs import PackChoice
from farmtale_sim import lab
from farmtale_sim.lab import options
from farmtale_sim.lab.logs import write_log
from farmtale_sim.lab.output.audit_page import audit_page
from farmtale_sim.lab.output.destinations import Outputs
from farmtale_sim.terminal.options import pack_options


@click.command()
@click.option("--scenario", default="farm", show_default=True, help="Where the player starts.")
@click.option(
    "--logs", type=options.FOLDER, help="Write a log here for each finding that play can show."
)
@pack_options
@options.output_options
def audit(scenario: str, logs: Path | None, choice: PackChoice, outputs: Outputs) -> None:
    """Look for flaws in the economy. Exits 1 on any that the pack does not accept."""
    setup = options.pack_setup(choice)
    findings, rows = lab.audit(setup, scenario), []
    with outputs.rows("kind", "subject", "evidence", "accepted", "log") as add_row:
        for it in findings:
            log = None
            if logs and it.proof and not it.accepted:
                name, proof = f"{it.kind}-{it.subject}", it.proof
                log = str(write_log(logs, name, proof.header, proof.lines, it.evidence))
            row = {"kind": it.kind, "subject": it.subject, "evidence": it.evidence}
            rows.append({**row, "accepted": it.accepted, "log": log})
            add_row(*rows[-1].values())
    data = {
        "findings": [row for row in rows if not row["accepted"]],
        "accepted": [row for row in rows if row["accepted"]],
    }
    page = audit_page(f"An audit of {setup.label}", findings, [row["log"] for row in rows])
    outputs.finish(page, data, ok=not data["findings"])
