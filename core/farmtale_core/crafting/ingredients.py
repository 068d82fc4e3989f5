"""Which of the items at hand a recipe would use."""

from collections.abc import Mapping
from typing import NamedTuple

from farmtale_core.crafting.tables import Recipe
from farmtale_core.rules.inventory import preferred, supply
from farmtale_core.rules.world import World


class Ingredients(NamedTuple):
    used: dict[str, int]
    made_of: str | None
    """The first ingredient, if any product's worth depends on it."""


def ingredients_for(
    world: World, recipe: Recipe, held: Mapping[str, int], times: int = 1
) -> Ingredients | None:
    """A first ingredient that sets a price is all of one item, or a dear one could price many."""
    if not recipe.takes:
        return Ingredients({}, None)
    choices: list[tuple[Recipe, str | None]] = [(recipe, None)]
    if any(world.pack.items[item].worth for item in recipe.makes):
        first = next(iter(recipe.takes))
        choices = [(recipe.with_item(first, item), item) for item in preferred(world, first, held)]
    for choice, made_of in choices:
        if used := supply(world, {query: n * times for query, n in choice.takes.items()}, held):
            return Ingredients(used, made_of)
    return None
