"""`pack new`: the least that is a mod."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

import tomli_w

from farmtale_core import BadInput
from farmtale_core.api.packs import needs_of
from farmtale_core.storage.output import Output
from farmtale_core.storage.packs import (
    BUNDLED,
    PACK_FILE,
    bundled_packs,
    read_pack,
    relative_names,
    rule_files,
    write_names,
)

_EXAMPLES = """
# Rules go below, or in any other .toml file in this folder. To see what there is to change,
# run `farmtale-sim pack show` on this folder. For example:
#
# [energy]
# max = 60
#
# A list that you set replaces the old one. To lengthen it, and leave room for other mods:
#
# [add]
# "shops.SHOP.stock" = ["ITEM"]
"""


def start_pack(
    folder: Path,
    extends: tuple[str, ...],
    editor_files: Callable[[Sequence[str]], dict[Path, str]],
    schema: Path,
) -> Path:
    """Returns its `pack.toml`. The folder may hold other things, which stay, but no rules.

    `editor_files` gives those for the systems that it needs, and `schema` is one of them.
    """
    try:
        below = read_pack(extends)
    except BadInput as error:
        raise error.at("--extend") from None
    if folder.resolve().is_relative_to(BUNDLED.resolve()):
        raise BadInput("is among the bundled packs; choose another folder").at(folder)
    if folder.name.lower() in bundled_packs():
        raise BadInput("is the name of a bundled pack; choose another").at(folder)
    if held := rule_files(folder):
        raise BadInput(f"already holds {held[0].name}; choose another folder").at(folder)
    name = folder.resolve().name.encode(errors="replace").decode()
    about = {"name": name, "version": "0.1.0", "author": "", "description": ""}
    extend = {"extend": write_names(relative_names(folder, below.packs))}
    directive = f"#:schema ./{schema.as_posix()}\n"
    with Output(within=folder) as output:
        output.write(folder / PACK_FILE, directive + tomli_w.dumps(about | extend) + _EXAMPLES)
        for path, text in editor_files(needs_of(below.data)).items():
            if not os.path.lexists(folder / path):
                output.write(folder / path, text)
    return folder / PACK_FILE
