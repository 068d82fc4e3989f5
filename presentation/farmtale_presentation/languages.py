"""The languages that packs bring: their tags, their names, their Fluent files and their fonts."""

import re
from collections.abc import Sequence
from pathlib import Path

from babel import Locale, UnknownLocaleError

import farmtale_content
from farmtale_core import BadInput
from farmtale_core.api.data import unknown
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.packs import files_in, script_files
from farmtale_core.storage.scripts import read_script

INTERFACE = Path(farmtale_content.__file__).parent
ENGLISH = "en"
OWN_LANGUAGES = (ENGLISH, "zh-CN")
"""The interface and the bundled packs are whole in these, and have no others."""
_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")


def tag_of(name: str) -> str | None:
    """`PT_br` as it is usually written, `pt-BR`. None for what is no language tag."""
    if not _TAG.fullmatch(plain := name.lower().replace("_", "-")):
        return None
    first, *rest = plain.split("-")
    return "-".join([first, *({2: it.upper(), 4: it.title()}.get(len(it), it) for it in rest)])


def locale_of(language: str) -> Locale | None:
    """What Unicode's tables know of a language, such as its name and its plurals."""
    try:
        return Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return locale_of(language.rpartition("-")[0]) if "-" in language else None


def not_bundled(folders: Sequence[Path]) -> list[Path]:
    return [folder for folder in folders if not folder.is_relative_to(INTERFACE)]


def languages_in(folder: Path) -> list[str]:
    """Those in which one pack has a Fluent file or a line of script."""
    names = {it.name for it in find_files(folder, "locales/*") if it.is_dir()}
    tags = {tag for tag in map(tag_of, names) if tag and find_locale_files([folder], tag)}
    return sorted(tags.union(*(texts_by_language(file) for file in script_files(folder))))


def languages_of(folders: Sequence[Path]) -> list[str]:
    """Those that a player of these packs can choose."""
    added = {tag for folder in not_bundled(folders) for tag in languages_in(folder)}
    return [*OWN_LANGUAGES, *sorted(added.difference(OWN_LANGUAGES))]


def chosen_language(name: str, folders: Sequence[Path]) -> str:
    """The language that an option names, which the packs must have."""
    if (tag := tag_of(name)) not in (languages := languages_of(folders)):
        raise BadInput(f"{unknown('language', name, languages)} (a pack can add one)")
    return str(tag)


def nearest_language(name: str, languages: Sequence[str]) -> str | None:
    """`pt-BR` itself, or else `pt`, or else any other kind of Portuguese."""
    tag = tag_of(name) or ""
    family = tag.partition("-")[0]
    kin = sorted(it for it in languages if it.partition("-")[0] == family)
    return tag if tag in kin else next(iter(kin), None)


def texts_by_language(script: Path) -> dict[str, dict[str, str]]:
    return {tag_of(name) or name: texts for name, texts in read_script(script).texts.items()}


def find_locale_files(folders: Sequence[Path], language: str) -> list[Path]:
    """A language's Fluent files, those that take precedence last: in a pack, the least deep."""
    packs = (files_in(folder, f"{_folder_of(language)}/**/*.ftl") for folder in folders)
    return [file for files in packs for file in sorted(files, key=lambda it: -len(it.parts))]


def find_fonts(folders: Sequence[Path], language: str) -> list[Path]:
    """Those that lie in a language's folders, the topmost pack's first."""
    pattern = f"{_folder_of(language)}/*.[ot]t[fc]"
    return [file for folder in not_bundled(folders)[::-1] for file in files_in(folder, pattern)]


def _folder_of(language: str) -> str:
    return f"locales/{language.replace('-', '[-_]')}"
