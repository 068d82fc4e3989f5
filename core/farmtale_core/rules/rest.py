"""Getting energy back: food and sleep."""

import attrs

from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.energy import energy, shift, watch_marks
from farmtale_core.rules.event import Event
from farmtale_core.rules.inventory import Cause, carries, take
from farmtale_core.rules.work import spend_effort
from farmtale_core.rules.world import Alarm, World
from farmtale_core.schema.kinds import ItemId


@attrs.define(repr=False)
class Ate(Event):
    item: str
    energy_units: int


@attrs.define(repr=False)
class FellAsleep(Event):
    pass


@attrs.define(repr=False)
class WokeUp(Event):
    energy_units: int = 0
    """What the night gave back."""


@attrs.frozen(repr=False)
class Eat(Command):
    """Eat one of a carried food, if energy would rise."""

    waits = True
    item: ItemId

    def check(self, world: World) -> Reason | None:
        if not carries(world, self.item):
            return Reason.NO_ITEM
        if world.pack.actions.eat.needs_energy and not energy(world):
            return Reason.EXHAUSTED
        if (restore := world.pack.items[self.item].restore) is None:
            return Reason.BAD_TARGET
        return None if restore and energy(world) < world.pack.energy.max else Reason.NOT_HUNGRY

    def perform(self, world: World) -> None:
        take(world, self.item, 1, Cause.EAT)
        before = energy(world)
        after = shift(world, world.pack.items[self.item].restore or 0)
        world.emit(Ate(world.tick, self.item, after - before))
        spend_effort(world, "eat", world.pack.actions.eat)


@attrs.frozen(repr=False)
class Sleep(Command):
    """Sleep in a bed nearby until morning."""

    waits = True

    def check(self, world: World) -> Reason | None:
        (x, y), reach = world.player.tile, world.pack.reach.bed
        for ty in range(y - reach, y + reach + 1):
            for tx in range(x - reach, x + reach + 1):
                if (item := world.here.furniture_at(tx, ty)) and world.pack.items[item].bed:
                    return None
        return Reason.OUT_OF_REACH

    def perform(self, world: World) -> None:
        sleep_until(world, world.pack.calendar.wake_at)


def sleep_until(world: World, time: int) -> None:
    now = world.state.second
    world.away_until_tick = world.tick + next_time(now, time) - now
    world.set_timer(world.away_until_tick, Alarm.ARRIVAL, _wake)
    world.emit(FellAsleep(world.tick))


def _wake(world: World) -> None:
    player, missing = world.player, world.pack.energy.max - energy(world)
    player.fatigue_units = player.winded_units = player.wounds = 0
    world.emit(WokeUp(world.tick, missing))
    watch_marks(world)
