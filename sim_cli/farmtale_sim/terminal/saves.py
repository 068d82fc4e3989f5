"""Opening the save that a command names. Commands that name none do not load the saves' code."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from farmtale_core.storage.logs import PackChoice

if TYPE_CHECKING:
    from farmtale_core.storage.saves.loading import Loaded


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
