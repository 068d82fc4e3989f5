"""`farmtale-sim shrink`."""

from pathlib import Path

import click

from farmtale_core import BadInput, Pack
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.packs import find_packs
from farmtale_core.storage.recorder import check_new_log
from farmtale_sim.fuzz.failing_logs import shrink_log
from farmtale_sim.terminal.options import force_option, json_option, pack_options, print_json
from farmtale_sim.terminal.text import counted


@click.command()
@click.argument("log", type=click.Path(path_type=Path))
@click.option("-o", "--out", type=click.Path(path_type=Path), help="By default NAME.min.jsonl.")
@click.option(
    "--was", metavar="PACK", multiple=True, help="The pack as it was when the baseline was made."
)
@force_option
@pack_options
@json_option
def shrink(
    log: Path,
    out: Path | None,
    was: tuple[str, ...],
    force: bool,
    choice: PackChoice,
    as_json: bool,
) -> None:
    """Cut a failing log down to the fewest commands that fail the same way."""
    opened = Log.open(log)
    check_new_log(out := out or log.with_suffix(".min.jsonl"), force)
    old = _old_pack(opened, was) if was else None
    if not (result := shrink_log(opened, choice, out, old, force)):
        raise BadInput("no command of this log fails, so there is nothing to shrink").at(log)
    if as_json:
        print_json({"log": str(out), "failure": result.what, "commands": result.after})
    else:
        click.echo(
            f"{result.what}\nwrote {out}: {counted(result.after, 'command')} of {result.before:,}"
        )


def _old_pack(log: Log, names: tuple[str, ...]) -> Pack:
    try:
        find_packs(names)
    except BadInput as error:
        raise error.at("--was") from None
    return log.pack_source(PackChoice(names)).build()
