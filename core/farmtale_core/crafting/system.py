"""Crafting, as the kernel sees it."""

import attrs

from farmtale_core.crafting import events, scripting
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
from farmtale_core.crafting.tables import (
    MACHINE_MINUTES_PERCENT,
    HintedRecipe,
    RecipeTables,
    check_pack,
    machines_of,
)
from farmtale_core.crafting.workplaces import OpenRecipes, Workplace
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.rules.event import events_in
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.location import Location
from farmtale_core.rules.system import Overnight, System, Terms
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile


class CraftingHooks(Hooks):
    __slots__ = ()

    def before_calendar_goes_back(self, world: World, second: int) -> None:
        """A batch keeps the time that it has left."""
        for level, tile, machine, due_second in working(world.state):
            assert machine.batch
            batch = attrs.evolve(machine.batch, due_second=due_second - world.state.second + second)
            world.location(level).update(tile, attrs.evolve(machine, batch=batch))


@per_pack
def _self_starting(pack: Pack) -> set[str]:
    return {
        it
        for it, recipes in machines_of(pack).items()
        if not all(r.takes for r in recipes.values())
    }


def _self_starters(location: Location) -> tuple[Tile, ...]:
    machines = location.things(Machine).items()
    return tuple(tile for tile, it in machines if it.item in _self_starting(location.pack))


def _start_the_idle(world: World, location: Location) -> None:
    """A level's own hive was never built, and another's recipe may only now be known."""
    for tile in location.derived_from_built(_self_starters):
        start_by_itself(world, location, tile)


SYSTEM = System(
    "crafting",
    parts=(RecipeTables, HintedRecipe),
    placed=(Machine, Workplace),
    commands=(Craft, Fill, Empty, OpenRecipes),
    offers=scripting.OFFERS,
    events=events_in(events),
    timing_events=(events.MachineFinished,),
    terms=Terms(
        panels=("crafting",),
        reaches={"machine": 2, "pantry": 0},
        causes=(CRAFT,),
        reasons=tuple(CraftReason),
        stats=(MACHINE_MINUTES_PERCENT,),
    ),
    set_timers=set_timers,
    overnight=Overnight(
        _start_the_idle,
        lambda pack: bool(_self_starting(pack)),
        lambda world: world.levels_with(Machine),
    ),
    hooks=CraftingHooks(),
    check_pack=check_pack,
    conversions=conversions,
)
