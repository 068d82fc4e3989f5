"""The files of an overlay pack: what differs from the pack below, with names and art."""

import re
from pathlib import Path
from typing import Any

import tomli_w
from PIL import Image

from farmtale_core.storage.overlays import difference
from farmtale_core.storage.toml import inline_toml
from farmtale_presentation.tiling import TILE_PIXELS
from farmtale_sim.editors.images import png_of

Data = dict[str, Any]
_LAID_OUT = ("grid", "objects", "exits", "legend", "art")
_HEADING = """\
# Written by `farmtale-sim level import`, which replaces this file each time.
# Rules of your own can go in any other .toml file beside it.

"""


def rules_file(extend: Data, old: Data, new: Data, levels: list[str]) -> bytes:
    """Everything but the levels, which replace those below whole."""
    kept = {name: it for name, it in old["levels"].items() if name not in levels}
    rest = new | {"levels": {name: new["levels"][name] for name in kept}}
    return (_HEADING + tomli_w.dumps(extend | difference(old, rest))).encode()


def level_file(name: str, level: Data) -> bytes:
    """Laid out like the bundled levels: a line for each object, exit and key."""
    table = f"levels.{name}"
    text = f"[{table}]\n"
    text += "".join(
        f"{key} = {inline_toml(it)}\n" for key, it in level.items() if key not in _LAID_OUT
    )
    text += tomli_w.dumps({"grid": level["grid"]}, multiline_strings=True)
    text += _listed("objects", level.get("objects", []))
    for key in ("exits", "legend"):
        lines = "".join(
            f"{inline_toml(k)} = {inline_toml(it)}\n" for k, it in level.get(key, {}).items()
        )
        text += f"\n[{table}.{key}]\n{lines}" if lines else ""
    for layer in level.get("art", ()):
        ordered = {key: it for key, it in reversed(layer.items()) if key != "animations"}
        text += f"\n[[{table}.art]]\n" + tomli_w.dumps(ordered, multiline_strings=True)
        text += _listed("animations", layer.get("animations", []))
    return text.encode(errors="replace")


def _listed(key: str, rows: list[Data]) -> str:
    lines = "".join(f"    {inline_toml(it)},\n" for it in rows)
    return f"{key} = [\n{lines}]\n" if lines else ""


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
