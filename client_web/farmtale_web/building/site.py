"""Every file of the site. All that the page loads are named for their content."""

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from string import Template

from farmtale_client.designer import given_logs
from farmtale_client.paint.frame import QUAD_SIZE
from farmtale_client.paint.viewport import LAYOUT
from farmtale_client.session.crash_log import CRASHES
from farmtale_core.storage import zips
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves import mornings
from farmtale_presentation.languages import languages_of
from farmtale_web.building import contents
from farmtale_web.building.bundles import Files, bundle_of, compiled, gzipped, zip_of
from farmtale_web.building.cover import cover_pictures, cover_words
from farmtale_web.building.font import font_for
from farmtale_web.building.licences import licences
from farmtale_web.building.supplies import PACKAGE, check_node, node_modules

STATIC = PACKAGE / "static"
PAGE, WORKER, LICENCES = "index.html", "offline.js", "licences.txt"
_RUNTIME = {  # as `.js`, since some hosts do not know `.mjs` for a script
    "pyodide.js": "pyodide/pyodide.mjs",
    "pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    "png.js": "@jsquash/png/codec/pkg/squoosh_png.js",
    "png.wasm": "@jsquash/png/codec/pkg/squoosh_png_bg.wasm",
    "gif.js": "gifenc/dist/gifenc.esm.js",
}
_UNFILLED = '{ version: "", files: {} }'
_TEXTS = ".ftl", ".toml", ".script"


def build_site(packs: Sequence[str] = (), spare: Files | None = None) -> Files:
    """`spare` holds the files of more packs, which only logs name."""
    check_node()
    source = PackChoice(packs).source()
    source.build()
    mods, names = contents.mods(source) if packs else ({}, [])
    mods |= spare or {}
    pictures, modules, files = cover_pictures(source.folders), node_modules(), Files()

    def add_folder(name: str, members: Files) -> str:
        folder = f"{name}-{_hash(bundle_of(members))}"
        files.update({f"{folder}/{path}": it for path, it in members.items()})
        return folder

    def add(name: str, content: bytes) -> str:
        """Not as `.gz`, which some hosts would have the browser unzip on the way."""
        packed = gzipped(content)
        files[path := f"{name}-{_hash(packed)}.bin"] = packed
        return path

    stdlib, libraries, game = compiled(
        contents.standard_library(),
        contents.libraries(languages_of(source.folders)),
        contents.game(),
    )
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes())
    site = {
        "wasm": add("python", (modules / "pyodide/pyodide.asm.wasm").read_bytes()),
        "stdlib": add("stdlib", zip_of(stdlib)),
        "bundles": [add("libraries", bundle_of(libraries)), add("game", bundle_of(game | mods))],
        "font": add(
            "font", font_for(it for path, it in (game | mods).items() if path.endswith(_TEXTS))
        ),
        "bytes": sum(map(len, files.values())),
        "runtime": add_folder(
            "runtime", {k: (modules / v).read_bytes() for k, v in _RUNTIME.items()}
        ),
        "lock": {"info": lock["info"], "packages": {}},
        "home": contents.HOME,
        "passedOver": ["mods", CRASHES, mornings.CACHE],
        "packs": names,
        "layout": LAYOUT,
        "quadBytes": QUAD_SIZE * 4,
        "mostLogBytes": given_logs.MOST_BYTES,
        "mostFileBytes": zips.MAX_BYTES,
    }
    own = [
        it for it in find_files(STATIC, "*") if it.suffix in (".js", ".css") and it.name != WORKER
    ]
    page = add_folder("page", {it.name: it.read_bytes() for it in own} | pictures)
    scripts = (it for it in sorted(files) if it.endswith(".js"))
    unloaded = "cover.js", "synthesiser.js"
    preloads = [
        f'<link rel="modulepreload" href="{it}">' for it in scripts if not it.endswith(unloaded)
    ]
    values = cover_words() | {
        "page": page,
        "licences_file": LICENCES,
        "preloads": "\n    ".join(preloads),
        "site": json.dumps(site).replace("<", "\\u003c"),
    }
    return files | _entrances(values, files) | {LICENCES: licences(mods)}


def _entrances(values: dict[str, str], files: Files) -> Files:
    """The page and its service worker, which checks each other file against its hash."""
    page, worker = ((STATIC / it).read_text(encoding="utf-8") for it in (PAGE, WORKER))
    hashes = {
        it: f"sha256-{b64encode(sha256(files[it]).digest()).decode()}" for it in sorted(files)
    }
    version = _hash(json.dumps([page, values, hashes]).encode())
    return {
        PAGE: Template(page).substitute(values, version=version).encode(),
        WORKER: worker.replace(
            _UNFILLED, json.dumps({"version": version, "files": hashes})
        ).encode(),
    }


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]
