"""`pack new`: the least that is a mod."""

from pathlib import Path

import tomli_w

from farmtale_core import BadInput
from farmtale_core.storage.output import write_file
from farmtale_core.storage.packs import BUNDLED, name_from, read_pack, rule_files
from farmtale_core.storage.packs.files import PACK_FILE
from farmtale_core.storage.packs.names import write_names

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


def start_pack(folder: Path, extends: tuple[str, ...]) -> Path:
    """Returns the file that it wrote. The folder may hold other things, but no rules."""
    try:
        below = read_pack(extends)
    except BadInput as error:
        raise error.at("--extend") from None
    if folder.resolve().is_relative_to(BUNDLED.resolve()):
        raise BadInput("is among the bundled packs; choose another folder").at(folder)
    if held := rule_files(folder):
        raise BadInput(f"already holds {held[0].name}; choose another folder").at(folder)
    name = folder.resolve().name.encode(errors="replace").decode()
    about = {"name": name, "version": "0.1.0", "author": "", "description": ""}
    extend = {"extend": write_names(name_from(folder, below.packs))}
    write_file(folder / PACK_FILE, tomli_w.dumps(about | extend) + _EXAMPLES)
    return folder / PACK_FILE
