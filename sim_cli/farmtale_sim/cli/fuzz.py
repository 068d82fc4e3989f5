"""`farmtale-sim fuzz`."""

import os
import textwrap
from pathlib import Path

import attrs
import click

from farmtale_core.api.data import MAX_SEED
from farmtale_core.storage.logs import Header, PackChoice
from farmtale_core.storage.output import Output, free_name
from farmtale_sim.fuzz import campaign
from farmtale_sim.fuzz.failing_logs import write_fault
from farmtale_sim.terminal.options import json_option, pack_options, print_json, workers_option
from farmtale_sim.terminal.progress import with_progress
from farmtale_sim.terminal.saves import open_save
from farmtale_sim.terminal.text import counted

_MOST_LISTED = 25


@click.command()
@click.option("--scenario", default="new_game", show_default=True)
@click.option(
    "--load", type=click.Path(path_type=Path), metavar="DIR", help="Start from this save."
)
@click.option("--seed", type=click.IntRange(-MAX_SEED, MAX_SEED), default=0, metavar="N")
@click.option("--commands", type=click.IntRange(1, 10**9), default=20_000, show_default=True)
@workers_option
@click.option(
    "--out",
    type=click.Path(path_type=Path, file_okay=False),
    default="fuzz-failures",
    show_default=True,
    help="Where to put the shrunk log of each failure.",
)
@pack_options
@json_option
def fuzz(
    scenario: str,
    load: Path | None,
    seed: int,
    commands: int,
    workers: int | None,
    out: Path,
    choice: PackChoice,
    as_json: bool,
) -> None:
    """Play at random, checking the laws of the core. Exits 1 if any is broken."""
    if load:
        loaded = open_save(load, choice)
        pack, header = loaded.rulebook.pack, loaded.rulebook.header(loaded.timeline.game.snapshot())
    else:
        pack, header = choice.source().build(), Header.of(choice, scenario, seed, debug=False)
        header.start(pack)
    Output().check(free_name(out / "seed.jsonl"))
    episodes = campaign.run_episodes(pack, header, seed, commands, workers or os.cpu_count() or 1)
    played, reached, faults = 0, campaign.Reached(), dict[str, campaign.Fault]()
    for episode in with_progress(episodes, "Fuzzing", -(-commands // campaign.EPISODE_COMMANDS)):
        played += episode.commands
        reached |= episode.reached
        if fault := episode.fault:
            faults[fault.law] = min(
                faults.get(fault.law, fault), fault, key=lambda f: len(f.entries)
            )
    failures = []
    for fault in {
        it.law: it for it in (campaign.shrunk(pack, f) for f in faults.values())
    }.values():
        with Output() as output:
            write_fault(path := free_name(out / f"seed{seed}.jsonl"), fault, output)
        failures.append(attrs.asdict(fault, filter=lambda f, _: f.type is str))
        failures[-1] |= {"commands": len(fault.entries), "log": str(path)}
    missed = campaign.never_reached(pack, reached)
    if as_json:
        print_json({"commands": played, "failures": failures, "never_reached": missed})
    else:
        for kind, names in missed.items():
            more = f", and {len(names) - _MOST_LISTED} more" if len(names) > _MOST_LISTED else ""
            listed = f"{kind} never reached: {', '.join(names[:_MOST_LISTED]) or 'none'}{more}"
            click.echo(textwrap.fill(listed, 100, subsequent_indent="    "))
        for failure in failures:
            click.echo("FAIL {law}: {detail}\n    {log} ({commands} commands)".format(**failure))
        click.echo(f"{counted(played, 'command')}, {counted(len(failures), 'failure')}")
    raise click.exceptions.Exit(int(bool(failures)))
