"""A tile layer's data, in any of its encodings. Nothing is unpacked beyond the layer's own size."""

import struct
import zlib
from base64 import b64decode
from collections.abc import Sequence

from farmtale_core.api.data import unknown
from farmtale_sim.editors.tiled.records import Record

COMPRESSIONS = ("zlib", "gzip", "zstd")
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def read_gids(layer: Record, block: Record, count: int) -> Sequence[int]:
    """`block` is one chunk of the layer, or the layer itself."""
    data, encoding = block.fields.get("data", []), layer.text("encoding")
    gids: Sequence[int]
    if isinstance(data, list):
        gids = data
    elif encoding == "base64":
        gids = _unpacked(layer, block.text("data"), count)
    elif encoding == "csv":
        try:
            gids = [int(it) for it in block.text("data").replace(",", " ").split(None, count)]
        except ValueError:
            raise layer.error(f"its data must be {count:,} whole numbers") from None
    elif encoding:
        raise layer.error(unknown("encoding", encoding, ("csv", "base64")))
    else:
        gids = [tile.whole("gid") for tile in block.each("tiles")]
    if len(gids) != count:
        raise layer.error(f"its size needs {count:,} cells, but it has {len(gids):,}")
    if not all(type(gid) is int and 0 <= gid < 2**32 for gid in gids):
        raise layer.error("a cell must be a whole number of 32 bits")
    return gids


def _unpacked(layer: Record, text: str, count: int) -> Sequence[int]:
    try:
        data = b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise layer.error("its data is not valid base64") from None
    if compression := layer.text("compression"):
        if compression not in COMPRESSIONS:
            raise layer.error(unknown("compression", compression, COMPRESSIONS))
        expanded = (_unzstd if compression == "zstd" else _inflate)(data, 4 * count + 1)
        if expanded is None:
            raise layer.error(f"its data is not valid {compression}")
        data = expanded
    if len(data) != 4 * count:
        size = "more" if len(data) > 4 * count else "less"
        raise layer.error(f"its data unpacks to {size} than the {count:,} cells of its size")
    return struct.unpack(f"<{count}I", data)


def _inflate(data: bytes, most: int) -> bytes | None:
    stream = zlib.decompressobj(_ZLIB_OR_GZIP)
    try:
        found = stream.decompress(data, most)
    except zlib.error:
        return None
    return found if stream.eof or len(found) == most else None


def _unzstd(data: bytes, most: int) -> bytes | None:
    import zstandard

    try:
        return zstandard.ZstdDecompressor().stream_reader(data).read(most)
    except zstandard.ZstdError:
        return None
