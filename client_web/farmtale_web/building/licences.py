"""The licences of all that the site ships, as one text."""

import json
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution

from farmtale_core.storage.finding import find_files
from farmtale_web.building.bundles import Files, unzipped
from farmtale_web.building.contents import LIBRARIES, with_requirements
from farmtale_web.building.pack_files import NOTICE
from farmtale_web.building.supplies import PACKAGE, node_modules, numpy_wheel

FONT = "pylopdf-fonts-zh-cn"
_SAID = "Author", "Home-page", "License", "License-Expression"


def licences(mods: Files) -> bytes:
    rule = "=" * 80
    parts = (f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n\n" for name, text in _notices(mods))
    heading = "This site holds Farmtale and the works below, each under its own licence.\n\n"
    return (heading + "".join(parts)).encode("utf-8-sig")  # a host may name no encoding


def _notices(mods: Files) -> Iterator[tuple[str, str]]:
    for file in find_files(PACKAGE, "licences/*"):  # npm's Pyodide comes without them
        yield file.stem, file.read_text(encoding="utf-8")
    from_npm = json.loads((PACKAGE / "package.json").read_bytes())["dependencies"]
    for name, version in from_npm.items():
        for file in find_files(node_modules() / name, "**/LICENSE*"):
            yield f"{name} {version}: {file.name}", file.read_text(encoding="utf-8")
    for package in (*with_requirements(LIBRARIES), distribution(FONT)):
        title = f"{package.name} {package.version}"
        own = (it for it in package.files or () if "docs" not in it.parts)
        found = [it for it in own if NOTICE.fullmatch(it.as_posix())]
        yield from ((f"{title}: {it.name}", it.read_text(encoding="utf-8")) for it in found)
        if not found:
            yield title, _as_it_says(package)
    for path, text in sorted((unzipped(numpy_wheel()) | mods).items()):
        if NOTICE.fullmatch(path):
            yield path, text.decode(errors="replace")


def _as_it_says(package: Distribution) -> str:
    """For one that comes without its licence's text, as Fluent's do."""
    about = package.metadata
    lines = [f"{key}: {about[key]}" for key in _SAID if key in about]
    lines += (it for it in about.get_all("Classifier", []) if it.startswith("License"))
    if any("Apache" in it for it in lines):
        lines.append('Its text is in the section "Apache-2.0".')
    return "\n".join(lines)
