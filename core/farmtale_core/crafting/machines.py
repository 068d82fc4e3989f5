"""Machines: furniture that holds one batch, and turns it into something else in time."""

from collections.abc import Sequence

import attrs

from farmtale_core.building.furniture import Furniture
from farmtale_core.crafting.by_hand import CRAFT, CraftReason
from farmtale_core.crafting.events import MachineEmptied, MachineFinished, MachineStarted
from farmtale_core.crafting.ingredients import Ingredients, ingredients_for
from farmtale_core.crafting.surroundings import nearest
from farmtale_core.crafting.tables import Recipe, machine_minutes, machines_of, products, recipes_of
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import (
    Cause,
    all_fit,
    carries,
    own_slots,
    stow,
    take_plainest,
    totals,
)
from farmtale_core.rules.location import Location
from farmtale_core.rules.placing import ContentsChanged, reaches_thing
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.keys import saved_as
from farmtale_core.schema.kinds import MINUTE, ItemId, Natural, Refusal, Tile
from farmtale_core.state.goods import Stack
from farmtale_core.state.state import State
from farmtale_core.story.conditions import all_hold

_DONE = Alarm(Phase.WORLD, "machine")


@frozen
class Batch:
    """It has its products from the start, so that a changed recipe spoils nothing under way."""

    products: tuple[Stack, ...]
    ingredients: tuple[Stack, ...] = ()
    due_second: Natural | None = None
    """None once it is ready."""


@frozen
class Machine(Furniture):
    batch: Batch | None = attrs.field(default=None, metadata=saved_as("batches"))

    @property
    def is_ready(self) -> bool:
        return self.batch is not None and self.batch.due_second is None

    def suits(self, pack: Pack) -> bool:
        return super().suits(pack) and self.item in machines_of(pack)

    def begin(self, world: World, level: str, x: int, y: int) -> None:
        start_by_itself(world, world.location(level), (x, y))

    def due_second(self, world: World) -> int | None:
        return self.batch.due_second if self.batch else None

    def offer(self, world: World, x: int, y: int, held: Stack) -> Command | None:
        wanted = not self.batch and recipes_for(world.pack, self, held.item)
        return Fill(x, y, held.item) if wanted else None

    def use(self, world: World, x: int, y: int) -> Command | None:
        return Empty(x, y) if self.is_ready else None

    def contents(self) -> Sequence[Stack]:
        if not (batch := self.batch):
            return ()
        return batch.products if batch.due_second is None else batch.ingredients


@frozen
class Fill(Command):
    """Start the machine's recipe that takes this item."""

    x: int
    y: int
    item: ItemId

    def check(self, world: World) -> Refusal | None:
        if not carries(world, self.item):
            return Reason.NO_ITEM
        if not reaches_thing(world, self.x, self.y, world.pack.reach["machine"]):
            return Reason.OUT_OF_REACH
        if not isinstance(machine := world.here.thing_at(self.x, self.y), Machine):
            return Reason.BAD_TARGET
        if machine.batch:
            return CraftReason.OCCUPIED
        if not (recipes := recipes_for(world.pack, machine, self.item)):
            return Reason.BAD_TARGET
        if not (known := [it for it in recipes.values() if all_hold(it.when, world)]):
            return CraftReason.NOT_KNOWN
        if not any(self._has_near(world, it) for it in known):
            return CraftReason.NOTHING_NEAR
        return None if self._choice(world, machine) else Reason.NO_ITEM

    def perform(self, world: World) -> None:
        tile, machine = world.here.expect(Machine, self.x, self.y)
        choice = self._choice(world, machine)
        assert choice
        name, recipe, (used, first) = choice
        taken = [
            lot
            for item, count in used.items()
            for lot in take_plainest(world, item, count, Cause.STORE)
        ]
        ingredients = tuple(Stack(goods, count) for goods, count in taken)
        _announce(world, world.here, tile, ingredients, 1, Cause.STORE)
        _start(
            world,
            world.here,
            tile,
            name,
            Batch(tuple(products(world.pack, recipe, first)), ingredients),
        )

    def _choice(self, world: World, machine: Machine) -> tuple[str, Recipe, Ingredients] | None:
        """The first recipe that is known and can be supplied, with the items that it would use."""
        for name, recipe in recipes_for(world.pack, machine, self.item).items():
            if all_hold(recipe.when, world) and self._has_near(world, recipe):
                if found := ingredients_for(world, recipe, totals(world.player.slots)):
                    return name, recipe, found
        return None

    def _has_near(self, world: World, recipe: Recipe) -> bool:
        tile = world.here.anchor_of(self.x, self.y)
        return not recipe.near or bool(nearest(world.here, *tile, recipe.near))


@frozen
class Empty(Command):
    """Take a machine's finished batch into the bag."""

    x: int
    y: int

    def check(self, world: World) -> Refusal | None:
        if not reaches_thing(world, self.x, self.y, world.pack.reach["machine"]):
            return Reason.OUT_OF_REACH
        if not isinstance(machine := world.here.thing_at(self.x, self.y), Machine):
            return Reason.BAD_TARGET
        if not (batch := machine.batch):
            return CraftReason.NOTHING_INSIDE
        if batch.due_second is not None:
            return CraftReason.NOT_READY
        fits = all_fit(world.pack, world.player.slots, own_slots(world), batch.products)
        return None if fits else Reason.BAG_FULL

    def perform(self, world: World) -> None:
        tile, machine = world.here.expect(Machine, self.x, self.y)
        world.here.update(tile, attrs.evolve(machine, batch=None))
        world.emit(MachineEmptied(world.tick, world.here.name, *tile, machine.item))
        _announce(world, world.here, tile, machine.contents(), -1, CRAFT)
        for stack in machine.contents():
            stow(world, stack.goods, stack.count, CRAFT)
        start_by_itself(world, world.here, tile)


def recipes_for(pack: Pack, machine: Machine, item: str) -> dict[str, Recipe]:
    """Those that take the item, each with the item in place of the first query that it meets."""
    found = {}
    for name, recipe in machines_of(pack)[machine.item].items():
        if met := next((it for it in recipe.takes if item in pack.items_matching[it]), None):
            found[name] = recipe.with_item(met, item)
    return found


def start_by_itself(world: World, location: Location, tile: Tile) -> None:
    """An idle machine begins the first of its known recipes that takes nothing."""
    machine = location.thing_at(*tile)
    if isinstance(machine, Machine) and not machine.batch:
        for name, recipe in machines_of(world.pack)[machine.item].items():
            if recipe.takes or not all_hold(recipe.when, world):
                continue
            source = nearest(location, *tile, recipe.near) if recipe.near else None
            if source or not recipe.near:
                batch = Batch(tuple(products(world.pack, recipe, source)))
                _start(world, location, tile, name, batch)
                return


def working(state: State) -> list[tuple[str, Tile, Machine, int]]:
    """Each machine that is at work, with its level, its tile and the second at which it is due."""
    return [
        (level, tile, it, it.batch.due_second)
        for level, land in sorted(state.levels.items())
        for tile, it in sorted(land.placed.items())
        if isinstance(it, Machine) and it.batch and it.batch.due_second is not None
    ]


def set_timers(world: World) -> None:
    for level, tile, _, due_second in working(world.state):
        if due_second <= world.state.second:  # a script has set the calendar past it
            _finish(world, level, tile)
        else:
            world.set_calendar_timer(due_second, _DONE, _finish, level, tile)


def _start(world: World, location: Location, tile: Tile, recipe: str, batch: Batch) -> None:
    _, machine = location.expect(Machine, *tile)
    minutes = machine_minutes(world.stats, recipes_of(world.pack)[recipe])
    due_second = world.state.second + minutes * MINUTE
    location.update(tile, attrs.evolve(machine, batch=attrs.evolve(batch, due_second=due_second)))
    world.set_calendar_timer(due_second, _DONE, _finish, location.name, tile)
    world.emit(MachineStarted(world.tick, location.name, *tile, recipe, machine.item))


def _finish(world: World, level: str, tile: Tile) -> None:
    location = world.location(level)
    machine = location.land.placed.get(tile)
    if not isinstance(machine, Machine) or not (batch := machine.batch):
        return
    if batch.due_second is not None and batch.due_second <= world.state.second:
        location.update(tile, attrs.evolve(machine, batch=Batch(batch.products)))
        _announce(world, location, tile, batch.ingredients, -1, CRAFT)
        _announce(world, location, tile, batch.products, 1, CRAFT)
        world.emit(MachineFinished(world.tick, level, *tile))


def _announce(
    world: World, location: Location, tile: Tile, stacks: Sequence[Stack], sign: int, cause: str
) -> None:
    for it in stacks:
        world.emit(
            ContentsChanged(world.tick, location.name, *tile, it.item, sign * it.count, cause)
        )
