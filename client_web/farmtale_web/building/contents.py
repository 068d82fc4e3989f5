"""Which files the page's Python is given: its standard library, other libraries, the game, mods."""

import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.metadata import Distribution, PackageNotFoundError, distribution, version
from pathlib import Path, PurePosixPath

from babel.core import get_global
from packaging.requirements import Requirement

from farmtale_core import BadInput
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.packs import BUNDLED, PackSource, folder_of, stem_of
from farmtale_presentation.languages import locale_of
from farmtale_web.building.bundles import Files, unzipped
from farmtale_web.building.pack_files import published_files
from farmtale_web.building.supplies import PACKAGE, node_modules, numpy_wheel

SITE_PACKAGES, HOME = "/lib/python3.14/site-packages", "/farmtale"
LIBRARIES = (
    *("attrs", "babel", "cattrs", "fluent.runtime", "platformdirs"),
    *("tomli", "tomli_w", "uniseg"),
)
"""Those that the game imports. They are pure Python, and so are taken as installed here."""
_IN_A_PAGE = {
    "python_version": "3.14",
    "python_full_version": "3.14.0",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "os_name": "posix",
    "extra": "",
}
_GAME_FILES = (".py", ".toml", ".script", ".ftl", ".png", ".wav")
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
    for library in with_requirements(LIBRARIES):
        for file in library.files or ():
            if wanted.fullmatch(path := file.as_posix()) and not path.startswith(".."):
                files[path] = file.read_binary()
    return _installed(files | _metadata("uniseg"))


def with_requirements(names: Iterable[str]) -> list[Distribution]:
    """A later version of a library may need others than today's does."""
    found, waiting = dict[str, Distribution](), list(names)
    while waiting:
        try:
            library = distribution(waiting.pop())
        except PackageNotFoundError as error:
            raise BadInput(f"the site needs {error.name}; install it with pip") from None
        if library.name in found:
            continue
        if not any(it.suffix == ".py" for it in library.files or ()):
            raise BadInput(f"the site needs {library.name}, which has no Python files to take")
        found[library.name] = library
        needs = map(Requirement, library.requires or ())
        waiting += (it.name for it in needs if not it.marker or it.marker.evaluate(_IN_A_PAGE))
    return [found[name] for name in sorted(found)]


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
    for file in find_files(PACKAGE, "locales/*/*.ftl"):  # under names that come last, and so win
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
        for file in published_files(folder):
            files[f"{place}/{file.relative_to(folder).as_posix()}"] = file.read_bytes()
    return files, [places.get(it.resolve(), it.name) for it in source.packs]


def _files_under(folder: Path, prefix: str) -> Iterator[tuple[str, bytes]]:
    for file in find_files(folder, "**/*"):
        path = str(PurePosixPath(prefix, *file.relative_to(folder).parts))
        if file.suffix in _GAME_FILES and "/." not in path and not _UNUSED.match(path):
            yield path, file.read_bytes()


def _metadata(name: str) -> Files:
    """For a package that asks its own version."""
    text = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version(name)}\n"
    return {f"{name}-{version(name)}.dist-info/METADATA": text.encode()}


def _installed(files: Files) -> Files:
    return {f"{SITE_PACKAGES}/{path}": it for path, it in files.items() if not _UNUSED.match(path)}
