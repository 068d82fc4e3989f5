"""The orchard: trees that are planted once, and bear fruit in their season."""

from farmtale_core.orchard.tables import FruitKind, fruit_trees_of, saplings_of
from farmtale_core.orchard.trees import FruitTree

__all__ = [
    "FruitKind", "FruitTree", "fruit_trees_of", "saplings_of",
]  # fmt: skip
