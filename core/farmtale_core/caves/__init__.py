"""Caves: levels whose rocks and ore change daily."""

from farmtale_core.caves.outcrops import outcrops_of

__all__ = [
    "outcrops_of",
]  # fmt: skip
