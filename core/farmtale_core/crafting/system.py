"""Crafting, as the kernel sees it."""

import attrs

from farmtale_core.crafting import events
from farmtale_core.crafting.by_hand import CRAFT, Craft, CraftReason
from farmtale_core.crafting.conversions import conversions
from farmtale_core.crafting.machines import (
    Empty,
    Fill,
    Machine,
    set_timers,
    start_by_itself,
    working,
)
from farmtale_core.crafting.tables import RecipeTables, check_pack, recipes_of
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.event import events_in
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.location import Location
from farmtale_core.rules.system import Overnight, System, Terms
from farmtale_core.rules.world import World


class CraftingHooks(Hooks):
    __slots__ = ()

    def before_calendar_goes_back(self, world: World, second: int) -> None:
        """A batch keeps the time that it has left."""
        for level, tile, machine, due_second in working(world.state):
            assert machine.batch
            batch = attrs.evolve(machine.batch, due_second=due_second - world.state.second + second)
            world.location(level).update(tile, attrs.evolve(machine, batch=batch))


def _any_starts_by_itself(pack: Pack) -> bool:
    return any(not recipe.takes for recipe in recipes_of(pack).values())


def _start_the_idle(world: World, location: Location) -> None:
    """A level's own hive was never built, and another's recipe may only now be known."""
    for tile in location.things(Machine):
        start_by_itself(world, location, tile)


SYSTEM = System(
    "crafting",
    parts=(RecipeTables,),
    placed=(Machine,),
    commands=(Craft, Fill, Empty),
    events=events_in(events),
    terms=Terms(reaches={"machine": 2}, causes=(CRAFT,), reasons=tuple(CraftReason)),
    set_timers=set_timers,
    overnight=Overnight(_start_the_idle, _any_starts_by_itself),
    hooks=CraftingHooks(),
    check_pack=check_pack,
    conversions=conversions,
)
