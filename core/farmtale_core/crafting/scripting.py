"""What can be made here and now, and which machines can be filled or emptied."""

from collections.abc import Iterator

from farmtale_core.crafting.by_hand import Craft
from farmtale_core.crafting.machines import Empty, Fill, Machine
from farmtale_core.crafting.surroundings import at_hand
from farmtale_core.crafting.tables import Recipe, machines_of, recipes_of
from farmtale_core.crafting.workplaces import OpenRecipes, Workplace
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.world import World
from farmtale_core.trade.scripting import keeper_is_near


@per_pack
def _by_hand(pack: Pack) -> dict[str, Recipe]:
    return {name: it for name, it in recipes_of(pack).items() if not it.needs_machine}


@per_pack
def _begun_with(pack: Pack) -> dict[str | None, list[str]]:
    """The recipes that each item could be the first ingredient of; for None, those with none."""
    found: dict[str | None, list[str]] = {}
    for name, recipe in _by_hand(pack).items():
        for item in pack.items_matching[next(iter(recipe.takes))] if recipe.takes else (None,):
            found.setdefault(item, []).append(name)
    return found


@per_pack
def _inputs(pack: Pack) -> dict[str, list[str]]:
    """The items that each machine takes."""
    return {
        machine: sorted(
            {item for it in its.values() for q in it.takes for item in pack.items_matching[q]}
        )
        for machine, its in machines_of(pack).items()
    }


def _recipes(world: World, near: Nearby) -> Iterator[Command]:
    """Those for which enough of each ingredient is at hand."""
    pack = world.pack
    if not (begun_with := _begun_with(pack)):
        return
    held, recipes, matching = at_hand(world), _by_hand(pack), pack.items_matching
    in_shop = keeper_is_near(world, near)
    for name in sorted({name for item in (None, *held) for name in begun_with.get(item, ())}):
        recipe = recipes[name]
        if (recipe.shop and not in_shop) or recipe.gold > world.player.money:
            continue
        for query, count in recipe.takes.items():
            if sum([held[it] for it in matching[query] if it in held]) < count:
                break
        else:
            yield Craft(name)


def _machines(world: World, near: Nearby) -> list[tuple[int, int, Machine]]:
    return near.things(world, Machine, world.pack.reach["machine"])


def _fillings(world: World, near: Nearby) -> list[Command]:
    return [
        Fill(x, y, item)
        for x, y, machine in _machines(world, near)
        if not machine.batch
        for item in _inputs(world.pack)[machine.item]
        if item in near.carried
    ]


def _workplaces(world: World, near: Nearby) -> list[Command]:
    things = near.things(world, Workplace, world.pack.reach["machine"])
    return [OpenRecipes(x, y) for x, y, _ in things]


OFFERS: dict[type[Command], Offer] = {
    Craft: Offer(_recipes, among=_by_hand),
    OpenRecipes: Offer(_workplaces, at_thing=True),
    Fill: Offer(
        _fillings,
        among=lambda pack: (i for its in _inputs(pack).values() for i in its),
        at_thing=True,
    ),
    Empty: Offer(
        lambda world, near: [Empty(x, y) for x, y, _ in _machines(world, near)], at_thing=True
    ),
}
