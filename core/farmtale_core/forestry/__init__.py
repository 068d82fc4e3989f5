"""Forestry: trees and rocks, the blades that break them, and their growing back."""

from farmtale_core.forestry.commands import BLOWS
from farmtale_core.forestry.tables import TreeId, trees_of
from farmtale_core.forestry.trees import Tree, TreeMark, is_stump

__all__ = [
    "BLOWS", "Tree", "TreeId", "TreeMark", "is_stump", "trees_of",
]  # fmt: skip
