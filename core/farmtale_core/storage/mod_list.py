"""Which of the user's mods are on, and their order, as kept in `mods.toml`."""

from pathlib import Path

from farmtale_core.schema.classes import frozen
from farmtale_core.storage.home import home
from farmtale_core.storage.settings import load_settings, save_settings


@frozen
class ModList:
    """Mods go by the names of their folders and zips."""

    on: tuple[str, ...] = ()
    order: tuple[str, ...] = ()
    """A later one wins. Any that it lacks come last. Both keep a mod that is away for now."""
    left_alone: tuple[str, ...] = ()
    """The saves that the player chose to leave with their own mods, since these last changed."""


def mod_list_path() -> Path:
    return home() / "mods.toml"


def load_mod_list() -> tuple[ModList, str | None]:
    """Also returns what was wrong with the file, if anything."""
    return load_settings(ModList, mod_list_path())


def save_mod_list(mods: ModList) -> None:
    """Raises `BadInput` if the disk will not take it."""
    save_settings(mods, mod_list_path())
