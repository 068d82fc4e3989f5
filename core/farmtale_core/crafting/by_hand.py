"""Making things on the spot: by hand, at furniture such as a stove, or to order in a shop."""

from enum import StrEnum, auto
from typing import Annotated

from farmtale_core.containers.fetching import withdraw
from farmtale_core.crafting.events import Crafted
from farmtale_core.crafting.ingredients import ingredients_for
from farmtale_core.crafting.surroundings import at_hand, nearest, pantry
from farmtale_core.crafting.tables import Near, Recipe, RecipeId, products, recipes_of
from farmtale_core.pack.steps import Unlock
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.ground import give
from farmtale_core.rules.inventory import change_money, take_plainest
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import MINUTE, Range, Refusal
from farmtale_core.story import effects
from farmtale_core.story.conditions import all_hold
from farmtale_core.trade.shops import check_counter

CRAFT = "craft"
"""The cause of ingredients being used up, and of what they become."""


class CraftReason(StrEnum):
    NOT_KNOWN = auto()
    NEEDS_MACHINE = auto()
    ALREADY_OWNED = auto()
    NOTHING_NEAR = auto()
    OCCUPIED = auto()
    NOT_READY = auto()
    NOTHING_INSIDE = auto()


@frozen
class Craft(Command):
    """Make a recipe so many times from what is at hand: all of it, or nothing."""

    waits = True
    recipe: RecipeId
    count: Annotated[int, Range(1, 999)] = 1

    def check(self, world: World) -> Refusal | None:
        recipe = recipes_of(world.pack)[self.recipe]
        if not all_hold(recipe.when, world):
            return CraftReason.NOT_KNOWN
        if recipe.needs_machine:
            return CraftReason.NEEDS_MACHINE
        if recipe.unlock and (self.count > 1 or recipe.unlock in world.state.story.abilities):
            return CraftReason.ALREADY_OWNED
        if not ingredients_for(world, recipe, at_hand(world), self.count):
            return Reason.NO_ITEM
        if recipe.gold * self.count > world.player.money:
            return Reason.NO_MONEY
        return check_place(world, recipe)

    def perform(self, world: World) -> int:
        recipe = recipes_of(world.pack)[self.recipe]
        found = ingredients_for(world, recipe, at_hand(world), self.count)
        assert found
        world.emit(Crafted(world.tick, self.recipe, self.count, recipe.at, recipe.shop))
        change_money(world, -recipe.gold * self.count, CRAFT)
        for item, count in found.used.items():
            _use_up(world, item, count)
        for stack in products(world.pack, recipe, found.made_of, self.count):
            give(world, stack.goods, stack.count, CRAFT)
        if recipe.unlock:
            effects.perform(Unlock(recipe.unlock), world)
        return recipe.minutes * self.count * MINUTE


def check_place(world: World, recipe: Recipe) -> Refusal | None:
    """Whether the player stands where the recipe can be made."""
    here, (x, y) = world.here, world.player.tile
    if recipe.at and not nearest(here, x, y, Near(recipe.at, world.pack.reach["machine"])):
        return Reason.OUT_OF_REACH
    if recipe.near and not nearest(here, x, y, recipe.near):
        return CraftReason.NOTHING_NEAR
    return check_counter(world, recipe.shop) if recipe.shop else None


def _use_up(world: World, item: str, count: int) -> None:
    """From the bag first, and then from chests."""
    count -= sum(number for _, number in take_plainest(world, item, count, CRAFT))
    for tile in pantry(world) if count else ():
        count -= sum(it.count for it in withdraw(world, world.here, tile, item, count, CRAFT))
