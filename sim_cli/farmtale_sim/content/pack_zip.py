"""`pack build`: a pack that passes its check, as one file to hand on."""

from pathlib import Path
from typing import NamedTuple

from farmtale_core import BadInput
from farmtale_core.api.data import Problem
from farmtale_core.storage.output import write_file
from farmtale_core.storage.packs import BUNDLED, read_pack
from farmtale_core.storage.packs.zipping import zipped
from farmtale_sim.content.check import check_pack, over_a_game
from farmtale_sim.content.overlaps import overlaps


class Built(NamedTuple):
    file: Path
    """It is not written if there are problems."""
    problems: list[Problem]
    notes: list[str]


def build_zip(folder: Path, out: Path | None, force: bool, rules_only: bool) -> Built:
    """Without `force`, the only file that it writes over is one with the very same bytes."""
    if not folder.is_dir():
        raise BadInput("is not a folder").at(folder)
    named = folder.resolve() if folder.name in ("", "..") else folder
    out = out or named.parent / f"{named.name}.zip"
    if out.suffix.lower() != ".zip":
        raise BadInput("a zip's name must end in .zip").at(out)
    notes: list[str] = []
    source = read_pack(over_a_game([folder], notes))
    below = {it.path.resolve(): it for it in source.layers[:-1] if it.path.parent != BUNDLED}
    carried = [it for it in below if it.is_dir() and it.is_relative_to(folder.resolve())]
    content = zipped(folder, carried)
    if not (problems := check_pack(source, notes, rules_only=rules_only)):
        write_file(out, content, force=force, ours=lambda it: it.read_bytes() == content)
    for path, layer in below.items():
        if path not in carried:
            notes.append(f"it extends {layer.name}, which its players need too, as {path.name}")
    return Built(out, problems, [*notes, *map(str, overlaps(source))])
