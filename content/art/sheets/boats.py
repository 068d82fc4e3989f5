"""The ferry and the fishing boats."""

from art.coast.boats import afloat, ferry, skiff
from art.entry import Entry, standing


def sprites() -> dict[str, Entry]:
    paints = [("pqr", "W"), ("234", "g"), ("IJK", "C")]
    return {
        "prop.ferry": standing([ferry()], sink=4),
        "prop.skiff_afloat": standing([afloat([skiff(*paint)]) for paint in paints], sink=4),
        "prop.skiff_ashore": standing([[skiff(*paint)] for paint in paints], 17, sink=2),
    }
