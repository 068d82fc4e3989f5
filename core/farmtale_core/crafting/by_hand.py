"""Making things on the spot: by hand, or at a piece of furniture such as a stove."""

from enum import StrEnum, auto
from typing import Annotated

import attrs

from farmtale_core.building.furniture import Furniture
from farmtale_core.crafting.events import Crafted
from farmtale_core.crafting.ingredients import ingredients_for
from farmtale_core.crafting.tables import RecipeId, products, recipes_of
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.ground import give
from farmtale_core.rules.inventory import take
from farmtale_core.rules.placing import reaches_thing
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import MINUTE, Range, Refusal
from farmtale_core.story.conditions import all_hold

CRAFT = "craft"
"""The cause of ingredients being used up, and of what they become."""


class CraftReason(StrEnum):
    NOT_KNOWN = auto()
    NEEDS_MACHINE = auto()
    OCCUPIED = auto()
    NOT_READY = auto()
    NOTHING_INSIDE = auto()


@attrs.frozen
class Craft(Command):
    """Make a recipe so many times from what is carried: all of it, or nothing."""

    waits = True
    recipe: RecipeId
    count: Annotated[int, Range(1, 999)] = 1

    def check(self, world: World) -> Refusal | None:
        recipe = recipes_of(world.pack)[self.recipe]
        if not all_hold(recipe.when, world):
            return CraftReason.NOT_KNOWN
        if recipe.needs_machine:
            return CraftReason.NEEDS_MACHINE
        if not ingredients_for(world, recipe, self.count):
            return Reason.NO_ITEM
        return Reason.OUT_OF_REACH if recipe.at and not _is_near(world, recipe.at) else None

    def perform(self, world: World) -> int:
        recipe = recipes_of(world.pack)[self.recipe]
        found = ingredients_for(world, recipe, self.count)
        assert found
        world.emit(Crafted(world.tick, self.recipe, self.count))
        for item, count in found.used.items():
            take(world, item, count, CRAFT)
        for stack in products(world.pack, recipe, found.made_of, self.count):
            give(world, stack.goods, stack.count, CRAFT)
        return recipe.minutes * self.count * MINUTE


def _is_near(world: World, item: str) -> bool:
    reach = world.pack.reach["machine"]
    pieces = world.here.things(Furniture).items()
    return any(it.item == item and reaches_thing(world, *tile, reach) for tile, it in pieces)
