"""Loading packs: folders or zips of TOML, each over those that it extends, under any overrides.

Nothing in them is ever run. The only code loaded is that of the systems which they `need`.
"""

from farmtale_core.storage.packs.files import RULE_FOLDERS, files_in, rule_files, script_files
from farmtale_core.storage.packs.merging import load_pack, read_pack
from farmtale_core.storage.packs.names import GivenPacks, PackNames, each_name, joined, pack_names
from farmtale_core.storage.packs.origins import Origin
from farmtale_core.storage.packs.places import (
    BUNDLED,
    bundled_packs,
    find_pack,
    find_packs,
    folder_name,
    name_from,
    names_of,
)
from farmtale_core.storage.packs.source import PackSource

__all__ = [
    "BUNDLED",
    "RULE_FOLDERS",
    "GivenPacks",
    "Origin",
    "PackNames",
    "PackSource",
    "bundled_packs",
    "each_name",
    "files_in",
    "find_pack",
    "find_packs",
    "folder_name",
    "joined",
    "load_pack",
    "name_from",
    "names_of",
    "pack_names",
    "read_pack",
    "rule_files",
    "script_files",
]
