"""Crafting: recipes, made by hand, at furniture, in a shop, or slowly in a machine."""

from farmtale_core.crafting.conversions import MAKING, MAKING_AND_SELLING
from farmtale_core.crafting.ingredients import ingredients_for
from farmtale_core.crafting.machines import Machine, recipes_for, working
from farmtale_core.crafting.surroundings import at_hand, nearest, pantry
from farmtale_core.crafting.tables import (
    HintedRecipe,
    Recipe,
    machine_minutes,
    machines_of,
    products,
    recipes_of,
)
from farmtale_core.crafting.workplaces import Workplace

__all__ = [
    "MAKING", "MAKING_AND_SELLING", "HintedRecipe", "Machine", "Recipe", "Workplace", "at_hand",
    "ingredients_for", "machine_minutes", "machines_of", "nearest", "pantry", "products",
    "recipes_for", "recipes_of", "working",
]  # fmt: skip
