"""`farmtale-sim run`."""

from pathlib import Path
from typing import Any

import click

from farmtale_core.storage.baselines import event_data
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_sim.cli.options import json_option, pack_options, print_json
from farmtale_sim.replay.playing import Playthrough, Unmet
from farmtale_sim.wording import event_text, summary_text


@click.command()
@click.argument("log", type=click.Path(path_type=Path))
@click.option("--events", "show_events", is_flag=True, help="List every event.")
@pack_options
@json_option
def run(log: Path, show_events: bool, choice: PackChoice, as_json: bool) -> None:
    """Play a log and show where it ends.

    Exits 1 if an `expect` line fails. Refused commands are listed, and are no failure.
    """
    opened = Log.open(log)
    play = Playthrough.begin(opened, opened.pack_source(choice).build())
    lists: dict[str, list[dict[str, Any]]] = {"refusals": [], "failed_expects": [], "events": []}
    failed = False

    def report(key: str, data: dict[str, Any], text: str) -> None:
        if as_json:
            lists[key].append({"line": play.line, **data})
        else:
            click.echo(f"line {play.line}: {text}")

    for step in play:
        if isinstance(step, Unmet):
            failed = True
            report("failed_expects", {"mismatches": step.mismatches}, step.text())
            continue
        for data in map(event_data, step[1] if show_events else ()):
            report("events", data, event_text(data))
        if play.refused and (as_json or not show_events):
            report("refusals", {"reason": play.refused}, f"refused ({play.refused})")

    summary = play.timeline.game.summary()
    if as_json:
        print_json(summary | {k: v for k, v in lists.items() if k != "events" or show_events})
    else:
        click.echo(summary_text(summary))
    raise click.exceptions.Exit(int(failed))
