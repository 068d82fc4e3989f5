"""Getting energy back: food and sleep."""

from collections.abc import Iterator

from farmtale_core.pack.pack import Pack
from farmtale_core.rules.calendar import next_time
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.rules.energy import change_energy, energy, watch_thresholds
from farmtale_core.rules.event import Event
from farmtale_core.rules.inventory import Cause, Only, carried, take
from farmtale_core.rules.quality import grade_of
from farmtale_core.rules.stats import FOOD_PERCENT, Stats
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.work import spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.kinds import ItemId, Quality
from farmtale_core.state.goods import Goods

_WAKING = Alarm(Phase.ARRIVAL, "waking")
EATING = "eat"
"""The kind of its conversions."""


@define
class Ate(Event):
    item: ItemId
    energy_units: int


@define
class MealChanged(Event):
    """A food began to help or, with none, wore off."""

    item: ItemId | None


@define
class FellAsleep(Event):
    pass


@define
class WokeUp(Event):
    energy_units: int = 0
    """What the night gave back."""


@frozen
class Eat(Command):
    """Eat one of a carried food, if energy would rise or it would begin to help."""

    waits = True
    item: ItemId
    quality: Quality | None = None

    def check(self, world: World) -> Reason | None:
        if not carried(world, self.item, Only(self.quality)):
            return Reason.NO_ITEM
        if world.stats.work["eat"].needs_energy and not energy(world):
            return Reason.EXHAUSTED
        if (restore := world.pack.items[self.item].restore) is None:
            return Reason.BAD_TARGET
        if world.pack.items[self.item].helps and world.player.meal != self.item:
            return None
        return None if restore and energy(world) < world.stats.energy_max else Reason.NOT_HUNGRY

    def perform(self, world: World) -> None:
        [(goods, _)] = take(world, self.item, 1, Cause.EAT, Only(self.quality))
        before = energy(world)
        after = change_energy(world, nourishment(world.pack, world.stats, goods))
        world.emit(Ate(world.tick, self.item, after - before))
        spend_effort(world, "eat")
        if world.pack.items[self.item].helps:
            _change_meal(world, self.item)


def nourishment(pack: Pack, stats: Stats, goods: Goods) -> int:
    """The energy that eating one gives, in units."""
    percents = grade_of(pack, goods.quality).energy_percent * stats.of(FOOD_PERCENT, goods.item)
    return (pack.items[goods.item].restore or 0) * percents // 10_000


def _change_meal(world: World, item: str | None) -> None:
    if world.player.meal != item:
        world.player.meal = item
        world.emit(MealChanged(world.tick, item))
        world.refresh_stats()


def sleep_until(world: World, time: int) -> None:
    now = world.state.second
    world.go_away(world.tick + next_time(now, time) - now)
    world.set_timer(world.away_until_tick, _WAKING, _wake)
    world.emit(FellAsleep(world.tick))


def _wake(world: World) -> None:
    player, missing = world.player, world.stats.energy_max - energy(world)
    player.fatigue_units = player.winded_units = player.wounds = 0
    world.emit(WokeUp(world.tick, missing))
    _change_meal(world, None)
    watch_thresholds(world)


def conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    work = stats.work["eat"]
    for name, item in pack.items.items():
        if item.restore:
            takes = Amounts({name: 1}, energy_units=work.energy, ticks=work.busy_ticks)
            gives = Amounts(energy_units=nourishment(pack, stats, Goods(name)))
            yield Conversion(kind=EATING, subject=name, takes=takes, gives=gives)
