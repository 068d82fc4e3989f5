"""What the subcommands of `pack` share."""

from pathlib import Path
from typing import Any

import attrs
import click

from farmtale_core.api.data import Problem
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import PackSource, pack_names
from farmtale_sim.terminal.options import note_hidden_folders, problem_data

pack_argument = click.argument("names", metavar="[PACK]...", nargs=-1)
a_path = click.Path(path_type=Path)
rules_option = click.option(
    "--rules", "rules_only", is_flag=True, help="Ask for no art, sound or text."
)


def choice_of(names: tuple[str, ...], choice: PackChoice) -> PackChoice:
    if names and choice.pack not in (None, pack_names(names)):
        raise click.UsageError("give the pack once: as the argument, or with --pack")
    note_hidden_folders(names)
    return attrs.evolve(choice, pack=names or choice.pack)


def source_of(names: tuple[str, ...], choice: PackChoice) -> PackSource:
    return choice_of(names, choice).source()


def verdict_of(problems: list[Problem], notes: list[str]) -> dict[str, Any]:
    rows = list(map(problem_data, problems))
    return {"ok": not problems, "problems": rows, "notes": notes}
