"""Getting energy back: food and sleep."""

from collections.abc import Iterator

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.rules.energy import energy, shift, watch_marks
from farmtale_core.rules.event import Event
from farmtale_core.rules.inventory import Cause, carries, take
from farmtale_core.rules.stats import ENERGY_MAX, stat
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.work import spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import ItemId

_WAKING = Alarm(Phase.ARRIVAL, "waking")


@attrs.define
class Ate(Event):
    item: ItemId
    energy_units: int


@attrs.define
class FellAsleep(Event):
    pass


@attrs.define
class WokeUp(Event):
    energy_units: int = 0
    """What the night gave back."""


@attrs.frozen
class Eat(Command):
    """Eat one of a carried food, if energy would rise."""

    waits = True
    item: ItemId

    def check(self, world: World) -> Reason | None:
        if not carries(world, self.item):
            return Reason.NO_ITEM
        if world.stats.work["eat"].needs_energy and not energy(world):
            return Reason.EXHAUSTED
        if (restore := world.pack.items[self.item].restore) is None:
            return Reason.BAD_TARGET
        return None if restore and energy(world) < stat(world, ENERGY_MAX) else Reason.NOT_HUNGRY

    def perform(self, world: World) -> None:
        take(world, self.item, 1, Cause.EAT)
        before = energy(world)
        after = shift(world, world.pack.items[self.item].restore or 0)
        world.emit(Ate(world.tick, self.item, after - before))
        spend_effort(world, "eat")


def sleep_until(world: World, time: int) -> None:
    now = world.state.second
    world.go_away(world.tick + next_time(now, time) - now)
    world.set_timer(world.away_until_tick, _WAKING, _wake)
    world.emit(FellAsleep(world.tick))


def _wake(world: World) -> None:
    player, missing = world.player, stat(world, ENERGY_MAX) - energy(world)
    player.fatigue_units = player.winded_units = player.wounds = 0
    world.emit(WokeUp(world.tick, missing))
    watch_marks(world)


def conversions(pack: Pack) -> Iterator[Conversion]:
    work = pack.actions["eat"]
    for name, item in pack.items.items():
        if item.restore:
            takes = Amounts({name: 1}, energy_units=work.energy, ticks=work.busy_ticks)
            gives = Amounts(energy_units=item.restore)
            yield Conversion(kind="eat", subject=name, takes=takes, gives=gives)
