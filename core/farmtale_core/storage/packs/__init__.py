"""Loading packs: folders or zips of TOML, each over those that it extends, under any overrides.

Nothing in them is ever run. The only code loaded is that of the systems which they `need`.
Programs import from here, and from `conflicts`, `labels` and `zipping`, which loading does without.
"""

from farmtale_core.storage.packs.files import (
    PACK_FILE,
    RULE_FOLDERS,
    files_in,
    rule_files,
    script_files,
)
from farmtale_core.storage.packs.layers import BLANK, Layer, read_layer
from farmtale_core.storage.packs.lookup import (
    BUNDLED,
    bundled_packs,
    find_extended,
    find_pack,
    find_packs,
    mods_folder,
    option_names,
    relative_names,
    stem_of,
)
from farmtale_core.storage.packs.manifest import Manifest
from farmtale_core.storage.packs.merging import load_pack, read_pack
from farmtale_core.storage.packs.names import (
    CUSTOM,
    GivenPacks,
    PackNames,
    WrittenNames,
    each_name,
    joined,
    pack_names,
    write_names,
)
from farmtale_core.storage.packs.origins import MAX_LINES_FOUND, Origin, last_to_set
from farmtale_core.storage.packs.source import PackSource
from farmtale_core.storage.packs.unpacked import folder_of

__all__ = [
    "BLANK",
    "BUNDLED",
    "CUSTOM",
    "MAX_LINES_FOUND",
    "PACK_FILE",
    "RULE_FOLDERS",
    "GivenPacks",
    "Layer",
    "Manifest",
    "Origin",
    "PackNames",
    "PackSource",
    "WrittenNames",
    "bundled_packs",
    "each_name",
    "files_in",
    "find_extended",
    "find_pack",
    "find_packs",
    "folder_of",
    "joined",
    "last_to_set",
    "load_pack",
    "mods_folder",
    "option_names",
    "pack_names",
    "read_layer",
    "read_pack",
    "relative_names",
    "rule_files",
    "script_files",
    "stem_of",
    "write_names",
]
