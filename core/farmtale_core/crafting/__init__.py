"""Crafting: recipes, made by hand, at a piece of furniture, or slowly in a machine."""

from farmtale_core.crafting.machines import Machine

__all__ = [
    "Machine",
]  # fmt: skip
