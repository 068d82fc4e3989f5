"""Options and output that the commands share."""

import json
import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from farmtale_core.api.data import Problem
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.overrides import parse_overrides
from farmtale_core.storage.packs import PACK_FILE, bundled_packs

TEXT_PATHS = ("bot", "scenario")
"""The lab's paths that are also options, and take their values as those do."""

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object and nothing else."
)
workers_option = click.option(
    "--workers", type=click.IntRange(1, 256), help="By default, one for each core."
)
force_option = click.option("--force", is_flag=True, help="Replace files that exist.")


def pack_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--pack` and `--set`, which reach the command as `choice`."""

    @click.option(
        "--pack",
        metavar="PACK",
        multiple=True,
        help="A bundled pack's name, a folder or a zip. Repeat it to combine packs; the last wins.",
    )
    @click.option(
        "--set",
        "settings",
        metavar="PATH=VALUE",
        multiple=True,
        help="Override one value of the pack, as in items.pumpkin.restore=12.",
    )
    @wraps(command)
    def with_choice(pack: tuple[str, ...], settings: tuple[str, ...], **others: Any) -> None:
        note_hidden_folders(pack)
        command(choice=PackChoice(pack, parse_overrides(settings, texts=TEXT_PATHS)), **others)

    return with_choice


def note_hidden_folders(names: tuple[str, ...]) -> None:
    """A bundled pack's name wins over a folder of that name, which its owner may not expect."""
    for name in names:
        if os.path.isfile(Path(name, PACK_FILE)) and name in bundled_packs():  # noqa: PTH113
            click.echo(
                f"note: {name} is the bundled pack; for the folder, write ./{name}", err=True
            )


def print_json(data: dict[str, Any]) -> None:
    click.echo(json.dumps(data))


def print_result(as_json: bool, data: dict[str, Any], text: str) -> None:
    click.echo(json.dumps(data) if as_json else text)


def problem_data(problem: Problem) -> dict[str, Any]:
    return {"file": problem.file, "line": problem.line, "key": problem.key, "cause": problem.cause}
