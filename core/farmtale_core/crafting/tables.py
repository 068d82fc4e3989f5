"""The pack's recipes."""

from collections import Counter
from collections.abc import Iterator
from math import prod
from typing import Annotated

import attrs

from farmtale_core.building.tables import check_furniture
from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.numbers import Reach
from farmtale_core.pack.pack import Pack, PackPart, per_pack
from farmtale_core.pack.scripts import Hint
from farmtale_core.rules.stats import Stat, Stats
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import AbilityId, Amount, Count, Gold, ItemId, ItemQuery, Names
from farmtale_core.state.goods import Goods, Stack
from farmtale_core.trade.tables import ShopId

RecipeId = Annotated[str, Names("recipes", "recipe")]
MOST_WAYS = 10_000
"""The most ways to fill a recipe's tags with items. The audit and the pack check look at each."""


MACHINE_MINUTES_PERCENT = Stat(
    "machine_minutes_percent", lambda _: 100, least=1, by_item=True, less_is_better=True
)
"""The share of a recipe's minutes that its machine takes."""


@frozen
class Near:
    item: ItemQuery
    """A crop that has come up, or furniture, by item or `#tag`. It is not used up."""
    tiles: Reach
    """Within so many tiles."""


@frozen
class Recipe:
    makes: dict[ItemId, Count] = attrs.Factory(dict)
    """How many it makes of each item."""
    takes: dict[ItemQuery, Count] = attrs.Factory(dict)
    """How many it takes of each item or `#tag`. The first is what a product with a `worth` is made
    of."""
    at: ItemId | None = None
    """The furniture that it needs. With none, it is made by hand."""
    minutes: Amount = 0
    """How long it takes, by the calendar. Furniture with a recipe that takes any is a machine."""
    when: tuple[Condition, ...] = ()
    """It is known while these hold."""
    near: Near | None = None
    """What must be near. A machine tries such recipes first. In one that takes nothing, the nearest
    is what a product with a `worth` is made of."""
    shop: ShopId | None = None
    """It is made to order, at this shop's counter while that is open."""
    gold: Gold = 0
    """The gold that crafting it costs too."""
    unlock: AbilityId | None = None
    """It gives this ability, and cannot be made by one who has it. With no `makes` it needs the
    text `recipe-ID` and the sprite `item.ID`."""

    @property
    def needs_machine(self) -> bool:
        return bool(self.at and self.minutes)

    def with_item(self, query: str, item: str) -> "Recipe":
        """The same, with that item alone in place of one of its queries."""
        takes = Counter[str]()
        for its_query, count in self.takes.items():
            takes[item if its_query == query else its_query] += count
        return attrs.evolve(self, takes=dict(takes))


@frozen
class RecipeTables(PackPart):
    recipes: dict[str, Recipe] = attrs.Factory(dict)
    """What can be crafted, cooked or made in a machine."""

    def conditions(self) -> Iterator[tuple[KeyPath, tuple[Condition, ...]]]:
        return ((("recipes", name), it.when) for name, it in self.recipes.items())


@frozen
class HintedRecipe(Part):
    holder = Hint
    recipe: RecipeId | None = None
    """The recipe whose needs are counted under the hint, until it has been made."""


def recipes_of(pack: Pack) -> dict[str, Recipe]:
    return pack.parts[RecipeTables].recipes


@per_pack
def machines_of(pack: Pack) -> dict[str, dict[str, Recipe]]:
    """Each machine's recipes: those that need something near, then the rest, by their ids."""
    found: dict[str, dict[str, Recipe]] = {}
    for name, recipe in sorted(recipes_of(pack).items(), key=lambda it: (not it[1].near, it[0])):
        if recipe.at and recipe.needs_machine:
            found.setdefault(recipe.at, {})[name] = recipe
    return found


def machine_minutes(stats: Stats, recipe: Recipe) -> int:
    return -(-recipe.minutes * stats.of(MACHINE_MINUTES_PERCENT, recipe.at or "") // 100)


def products(
    pack: Pack, recipe: Recipe, first_ingredient: str | None, times: int = 1
) -> list[Stack]:
    """Only what has a `worth` remembers its ingredient, so that all else stacks together."""
    return [
        Stack(
            Goods(item, made_of=first_ingredient if pack.items[item].worth else None), count * times
        )
        for item, count in sorted(recipe.makes.items())
    ]


def check_pack(pack: Pack) -> Iterator[Problem]:
    for name, recipe in recipes_of(pack).items():
        path = ("recipes", name)
        if not (recipe.makes or recipe.unlock):
            yield Problem("must make or unlock something", (*path, "makes"))
        if not (recipe.takes or recipe.gold or recipe.needs_machine):
            yield Problem("one that takes nothing needs a machine: give `at` and `minutes`", path)
        if recipe.needs_machine and (recipe.gold or recipe.unlock):
            yield Problem("a machine takes no `gold`, and can `unlock` nothing", path)
        if recipe.shop and recipe.at:
            yield Problem("is made either `at` furniture or in a `shop`", path)
        yield from check_furniture(pack, recipe.at, (*path, "at"))
        if prod(len(pack.items_matching.get(it, ())) for it in recipe.takes) > MOST_WAYS:
            cause = f"its tags may be filled in at most {MOST_WAYS:,} ways; use narrower ones"
            yield Problem(cause, (*path, "takes"))
    for machine, recipes in machines_of(pack).items():
        always: dict[frozenset[tuple[str, int]], str] = {}
        for name, recipe in recipes.items():
            if first := always.get(takes := frozenset(recipe.takes.items())):
                yield Problem(f"can never run, as {first!r} takes the same", ("recipes", name))
            elif not (recipe.when or recipe.near):
                always[takes] = name
        if len({bool(it.takes) for it in recipes.values()}) > 1:
            name = next(name for name, it in recipes.items() if not it.takes)
            cause = f"it would keep {machine!r} busy, so that nothing could ever be put in"
            yield Problem(cause, ("recipes", name))
