"""Workplaces: furniture such as a stove, at which recipes are made on the spot."""

from farmtale_core.building.furniture import Furniture
from farmtale_core.building.tables import furnishing
from farmtale_core.containers.chests import Chest
from farmtale_core.crafting.events import RecipesOpened
from farmtale_core.crafting.tables import machines_of, recipes_of
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.placing import reaches_thing
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen


@per_pack
def _workplaces(pack: Pack) -> set[str]:
    """Furniture that has another use keeps that one, though recipes can still be made at it."""
    named = {it.at for it in recipes_of(pack).values() if it.at}
    items = (named & pack.items.keys()) - machines_of(pack).keys()
    plain = ((item, furnishing(pack, item)) for item in items if not Chest(item).capacity(pack))
    return {item for item, it in plain if it.solid and not (it.bed or it.inside)}


@frozen
class Workplace(Furniture):
    def suits(self, pack: Pack) -> bool:
        return super().suits(pack) and self.item in _workplaces(pack)

    def use(self, world: World, x: int, y: int) -> Command | None:
        return OpenRecipes(x, y)


@frozen
class OpenRecipes(Command):
    """Look at what can be made at a stove or the like. `craft` does not need it."""

    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        if not reaches_thing(world, self.x, self.y, world.pack.reach["machine"]):
            return Reason.OUT_OF_REACH
        thing = world.here.thing_at(self.x, self.y)
        return None if isinstance(thing, Workplace) else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        _, thing = world.here.expect(Workplace, self.x, self.y)
        world.emit(RecipesOpened(world.tick, thing.item))
