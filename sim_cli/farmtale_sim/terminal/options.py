"""Options and output that the commands share."""

import json
import os
import sys
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.overrides import parse_overrides
from farmtale_core.storage.packs import PACK_FILE, bundled_packs
from farmtale_core.storage.safe_output import unguarded

if TYPE_CHECKING:
    from farmtale_core.storage.saves.loading import Loaded

T = TypeVar("T")
TEXT_PATHS = ("bot", "scenario")
"""The lab's paths that are also options, and take their values as those do."""

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object and nothing else."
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


def find_save(slot: Path) -> Path:
    """From a folder, or a name in the user's saves."""
    from farmtale_core.storage.saves.slots import saves_folder

    is_name = not os.path.exists(slot) and os.path.isdir(saves_folder() / slot)  # noqa: PTH110, PTH112
    return saves_folder() / slot if is_name else slot


def open_save(slot: Path, choice: PackChoice) -> "Loaded":
    """What was mended is told on stderr."""
    from farmtale_core.storage.saves.loading import load_slot

    loaded = load_slot(slot := find_save(slot), choice)
    notes = [notice.text for notice in loaded.notices]
    if loaded.survey.others:
        notes.append("it also holds another line of play; `saves split` gives that its own save")
    for note in notes:
        click.echo(f"note: {slot}: {note}", err=True)
    return loaded


def print_json(data: dict[str, Any]) -> None:
    click.echo(json.dumps(data))


def with_progress(things: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    """Shows a bar on stderr while they are gone through, on a terminal only."""
    if not sys.stderr.isatty():
        return things
    return _with_bar(things, label, total)


def _with_bar(things: Iterable[T], label: str, total: int | None) -> Iterable[T]:
    from rich.console import Console
    from rich.progress import Progress

    # Output that rich redirected would reach the terminal unguarded.
    console = Console(file=unguarded(sys.stderr))
    with Progress(
        console=console, transient=True, redirect_stdout=False, redirect_stderr=False
    ) as bar:
        yield from bar.track(things, total, description=label)
