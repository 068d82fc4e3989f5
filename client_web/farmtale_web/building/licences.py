"""The licences of all that the site ships, as one text."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import distribution

from farmtale_web.building.bundles import Files, unzipped
from farmtale_web.building.contents import LIBRARIES
from farmtale_web.building.supplies import PACKAGE, node_modules, numpy_wheel

FONT = "pylopdf-fonts-zh-cn"
_NOTICE = re.compile(r"(.*/)?(licen[cs]e|copying|notice|ofl)[^/]*", re.IGNORECASE)


def licences(mods: Files) -> bytes:
    rule = "=" * 80
    parts = (f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n\n" for name, text in _notices(mods))
    heading = "This site holds Farmtale and the works below, each under its own licence.\n\n"
    return (heading + "".join(parts)).encode("utf-8-sig")  # a host may name no encoding


def _notices(mods: Files) -> Iterator[tuple[str, str]]:
    for file in sorted((PACKAGE / "licences").iterdir()):  # npm's Pyodide comes without them
        yield file.stem, file.read_text(encoding="utf-8")
    for name, version in json.loads((PACKAGE / "package.json").read_bytes())[
        "dependencies"
    ].items():
        for file in sorted((node_modules() / name).rglob("LICENSE*")):
            yield f"{name} {version}: {file.name}", file.read_text(encoding="utf-8")
    for name in (*LIBRARIES, FONT):
        package = distribution(name)
        title = f"{name} {package.version}"
        own = (it for it in package.files or () if "docs" not in it.parts)
        found = [it for it in own if _NOTICE.fullmatch(it.as_posix())]
        yield from ((f"{title}: {it.name}", it.read_text(encoding="utf-8")) for it in found)
        if not found:
            said = [it for it in package.metadata.get_all("Classifier", []) if "License" in it]
            yield title, "\n".join([*said, "A licence's text that is missing here stands above."])
    for path, text in sorted((unzipped(numpy_wheel()) | mods).items()):
        if _NOTICE.fullmatch(path):
            yield path, text.decode(errors="replace")
