"""Files of a pack that lie where nothing reads them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import Problem, keys_of
from farmtale_core.storage.finding import find_files, real_path
from farmtale_core.storage.packs import RULE_FOLDERS, rule_files
from farmtale_core.storage.toml import read_toml
from farmtale_presentation.languages import tag_of

_IN_USE = ("art", "looks", "sound", "lab")
_FLAT = ("art", "looks", "sound/tunes", "sound/effects")
_DEEP = (*RULE_FOLDERS, "locales", "sound")


def stray_files(folder: Path) -> Iterator[Problem]:
    for path, cause in _strays(folder):
        yield Problem(cause, file=str(path))


def _strays(folder: Path) -> Iterator[tuple[Path, str]]:
    for file in sorted({*find_files(folder, "*/*.toml")} - {*rule_files(folder)}):
        keys = _keys(file)
        in_use = file.parent.name.lower() in _IN_USE or "extend" in keys
        if not in_use and keys & keys_of(Pack).keys():
            yield file, "is not read: rules go at the top, in levels/ or in story/"
    for file in find_files(folder, "*.script"):
        yield file, "is not read: a script goes in story/"
    for name in _FLAT:
        for file in find_files(folder, f"{name}/*/**/*.toml", stay_inside=True):
            if name != "art" or _keys(file) & {"sprites", "like"}:  # art has sources, too
                yield file, f"is not read: it goes straight in {name}/"
    for name in _DEEP:
        for path in find_files(folder, f"{name}/**/*", stay_inside=True):
            if path.is_dir() and not real_path(path).is_relative_to(real_path(folder)):
                yield path, "is not read: it is a link that leads out of the pack"
    for path in find_files(folder, "locales/*"):
        if path.is_dir() and not tag_of(path.name):
            yield path, "is not read: name it by its language's tag, such as en, ja or pt-BR"
        elif path.suffix.lower() in (".ftl", ".ttf", ".otf", ".ttc"):
            yield path, "is not read: it goes in the folder of its language"


def _keys(file: Path) -> set[str]:
    with suppress(BadInput):
        return set(read_toml(file))
    return set()
