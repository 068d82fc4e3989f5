"""A baseline's compressed copy of the levels, scripts and declared names that it was made under.

A hash tells that one of these changed. The copy tells how, and lets a replay put it back. A large
table is split by first letter, so that an edit changes one short line of the baseline.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import MAX_LINE_CHARS, parse_json

Tables = dict[str, dict[str, Any]]
_SMALL_TABLE_CHARS = 20_000


def pack_tables(tables: Tables) -> dict[str, str]:
    groups = defaultdict[str, dict[str, Any]](dict)
    for table, entries in tables.items():
        is_large = len(json.dumps(entries)) > _SMALL_TABLE_CHARS
        for name, entry in entries.items():
            groups[f"{table}/{name[:1]}" if is_large else table][name] = entry
    texts = {key: json.dumps(it, separators=(",", ":")) for key, it in sorted(groups.items())}
    return {
        key: b64encode(zlib.compress(text.encode())).decode()
        for key, text in texts.items()
        if len(text) < MAX_LINE_CHARS // 2
    }


def unpack_tables(packed: Mapping[str, Any]) -> Tables:
    """A damaged group is left out, and its entries are then known only by their hashes."""
    tables: Tables = {}
    for key, text in packed.items():
        try:
            data = zlib.decompressobj().decompress(b64decode(text), MAX_LINE_CHARS)
            entries = parse_json(data.decode())
        except (BadInput, TypeError, ValueError, zlib.error):
            continue
        tables.setdefault(key.partition("/")[0], {}).update(entries)
    return tables
