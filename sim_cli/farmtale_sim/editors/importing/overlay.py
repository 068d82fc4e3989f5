"""The files of an overlay pack: what differs from the pack below, with names and art."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import tomli_w
from PIL import Image

from farmtale_core.storage.packs import BUNDLED
from farmtale_sim.editors.drawing import TILE_PIXELS
from farmtale_sim.editors.images import png_of

Data = dict[str, Any]


def extend_name(below: Path, folder: Path) -> str:
    """How a pack in `folder` names the one that it extends."""
    if below.parent == BUNDLED:
        return below.name
    try:
        return Path(os.path.relpath(below.resolve(), folder.resolve())).as_posix() + "/"
    except ValueError:  # on another drive
        return below.resolve().as_posix()


def rules_file(extend: str, old: Data, new: Data, levels: list[str]) -> bytes:
    """Everything but the levels, which replace those below whole."""
    kept = {name: it for name, it in old["levels"].items() if name not in levels}
    rest = new | {"levels": {name: new["levels"][name] for name in kept}}
    removals = [".".join(path) for path in _lost(old, rest)]
    head: Data = {"extend": extend} | ({"remove": removals} if removals else {})
    return tomli_w.dumps(head | _gained(old, rest)).encode()


def _lost(old: Data, new: Data) -> Iterator[tuple[str, ...]]:
    for key, value in old.items():
        if key not in new:
            yield (key,)
        elif isinstance(value, dict) and isinstance(new[key], dict):
            yield from ((key, *path) for path in _lost(value, new[key]))


def _gained(old: Data, new: Data) -> Data:
    found: Data = {}
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key, {}), dict):
            if inner := _gained(old.get(key, {}), value):
                found[key] = inner
        elif old.get(key) != value:
            found[key] = value
    return found


def level_file(name: str, level: Data) -> bytes:
    """Laid out like the bundled levels: a line for each object, exit and key."""
    table = f"levels.{name}"
    simple: Data = {key: level[key] for key in ("indoors", "region", "grid") if key in level}
    text = f"[{table}]\n" + tomli_w.dumps(simple, multiline_strings=True)
    if objects := level.get("objects"):
        text += "objects = [\n" + "".join(f"    {_inline(it)},\n" for it in objects) + "]\n"
    for key in ("exits", "legend"):
        lines = "".join(f"{_inline(k)} = {_inline(it)}\n" for k, it in level.get(key, {}).items())
        text += f"\n[{table}.{key}]\n{lines}" if lines else ""
    for layer in level.get("art", ()):
        ordered = dict(reversed(layer.items()))
        text += f"\n[[{table}.art]]\n" + tomli_w.dumps(ordered, multiline_strings=True)
    return text.encode(errors="replace")


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(it)}" for key, it in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False)


def fluent_file(messages: dict[str, str]) -> bytes:
    """Each text stays text, whatever braces or line breaks it has."""
    texts = {key: " ".join(text.split()) for key, text in messages.items()}
    lines = (key + " = " + re.sub("[{}]", r'{"\g<0>"}', it) + "\n" for key, it in texts.items())
    return "".join(lines).encode(errors="replace")


def sheet_files(sprite: str, image: Image.Image) -> dict[Path, bytes]:
    frames, rows = (side // TILE_PIXELS for side in image.size)
    cut = {"x": 0, "y": 0, "width": TILE_PIXELS, "height": TILE_PIXELS}
    index = {"sprites": {sprite: cut | {"frames": frames, "rows": rows}}}
    stem = Path("art", sprite.replace(".", "-"))
    return {
        stem.with_suffix(".png"): png_of(image),
        stem.with_suffix(".toml"): tomli_w.dumps(index).encode(),
    }
