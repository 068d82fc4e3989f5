"""Which of the carried items a recipe would use."""

from typing import NamedTuple

from farmtale_core.crafting.tables import Recipe
from farmtale_core.rules.inventory import preferred, supply
from farmtale_core.rules.world import World


class Ingredients(NamedTuple):
    used: dict[str, int]
    made_of: str | None
    """The first ingredient, if any product's worth depends on it."""


def ingredients_for(world: World, recipe: Recipe, times: int = 1) -> Ingredients | None:
    """A first ingredient that sets a price is all of one item, or a dear one could price many."""
    choices: list[tuple[Recipe, str | None]] = [(recipe, None)]
    if any(world.pack.items[item].worth for item in recipe.makes):
        first = next(iter(recipe.takes))
        choices = [(recipe.with_item(first, item), item) for item in preferred(world, first)]
    for choice, made_of in choices:
        if used := supply(world, {query: n * times for query, n in choice.takes.items()}):
            return Ingredients(used, made_of)
    return None
