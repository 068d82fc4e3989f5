"""Which files the page's Python is given: its standard library, other libraries, the game, mods."""

import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.metadata import distribution, version
from pathlib import Path, PurePosixPath

from babel.core import get_global

from farmtale_core import BadInput
from farmtale_core.storage.packs import BUNDLED, PackSource, files_in, folder_of, stem_of
from farmtale_presentation.languages import locale_of
from farmtale_web.building.bundles import Files, unzipped
from farmtale_web.building.supplies import PACKAGE, node_modules, numpy_wheel

SITE_PACKAGES, HOME = "/lib/python3.14/site-packages", "/farmtale"
LIBRARIES = (
    *("attrs", "babel", "cattrs", "fluent.runtime", "fluent.syntax", "platformdirs", "pytz"),
    *("tomli", "tomli_w", "typing_extensions", "uniseg"),
)
"""Pure Python, so they are taken as they are installed here."""
GAME = ("core", "content", "presentation", "client", "web")
_UNUSED = re.compile(
    r"(_pyrepl|dbm|doctest|imaplib|mailbox|multiprocessing|pdb|pydoc|sqlite3|unittest|wsgiref|xml)"
    r"(rpc)?\b|numpy/(.*/)?(tests|testing|f2py|distutils|_examples|_pyinstaller|polynomial)/"
    r"|uniseg/docs/|farmtale_client/(gl|desktop)/|farmtale_web/(?!page/|__init__)|.*__pycache__"
)


def standard_library() -> Files:
    files = unzipped(node_modules() / "pyodide" / "python_stdlib.zip")
    return {path: it for path, it in files.items() if not _UNUSED.match(path)}


def libraries(languages: Iterable[str]) -> Files:
    """Of Babel's 30 MB of tables, only those of these languages."""
    tables = "|".join(locale_tables(languages))
    wanted = re.compile(rf".*\.py|babel/(global|locale-data/({tables}))\.dat")
    files = {p: it for p, it in unzipped(numpy_wheel()).items() if p.endswith((".py", ".so"))}
    for name in LIBRARIES:
        for file in distribution(name).files or ():
            if wanted.fullmatch(path := file.as_posix()) and not path.startswith(".."):
                files[path] = file.read_binary()
    return _installed(files | _metadata("uniseg"))


def locale_tables(languages: Iterable[str]) -> list[str]:
    """Each language's, and all that those inherit from: `nb` has its plurals from `no`."""
    names, parents = {"root"}, get_global("parent_exceptions")
    for name in (str(locale) for locale in map(locale_of, languages) if locale):
        while name and name not in names:
            names.add(name)
            name = parents.get(name) or name.rpartition("_")[0]
    return sorted(names)


def game() -> Files:
    files = _metadata("farmtale")
    for name in GAME:
        folder = Path(import_module(f"farmtale_{name}").__path__[0])
        files |= dict(_files_under(folder, folder.name))
    for file in PACKAGE.glob("locales/*/*.ftl"):  # under names that come last, and so win
        files[f"farmtale_content/locales/{file.parent.name}/~{file.name}"] = file.read_bytes()
    return _installed(files)


def mods(source: PackSource) -> tuple[Files, list[str]]:
    """Every pack that is not bundled, in the page's mods folder, and the page's `--pack`."""
    if needs := source.data.get("needs"):
        raise BadInput(f"a site cannot hold systems from other packages, such as {needs[0]!r}")
    files, places = Files(), dict[Path, str]()
    for pack in (layer.path for layer in source.layers if layer.path.parent != BUNDLED):
        place = f"{HOME}/mods/{stem_of(pack.resolve())}"
        if place.casefold() in (it.casefold() for it in places.values()):
            raise BadInput("another of the site's packs has this name; rename one").at(pack)
        places[pack.resolve()], folder = place, folder_of(pack)
        for file in _every_file(folder):
            files[f"{place}/{file.relative_to(folder).as_posix()}"] = file.read_bytes()
    return files, [places.get(it.resolve(), it.name) for it in source.packs]


def _every_file(pack: Path) -> list[Path]:
    """Of the kinds that a pack is read from, so that nothing else in its folder is published."""
    kinds = ("toml", "script", "ftl", "png", "wav", "[ot]t[fc]")
    notices = (f"{name}*" for name in ("licen[cs]e", "copying", "ofl"))
    patterns = (*(f"**/*.{kind}" for kind in kinds), *(f"**/{it}" for it in notices))
    return [file for pattern in patterns for file in files_in(pack, pattern)]


def _files_under(folder: Path, prefix: str) -> Iterator[tuple[str, bytes]]:
    for file in folder.rglob("[!.]*"):
        path = str(PurePosixPath(prefix, *file.relative_to(folder).parts))
        if not _UNUSED.match(path) and file.is_file():
            yield path, file.read_bytes()


def _metadata(name: str) -> Files:
    """For a package that asks its own version."""
    text = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version(name)}\n"
    return {f"{name}-{version(name)}.dist-info/METADATA": text.encode()}


def _installed(files: Files) -> Files:
    return {f"{SITE_PACKAGES}/{path}": it for path, it in files.items() if not _UNUSED.match(path)}
