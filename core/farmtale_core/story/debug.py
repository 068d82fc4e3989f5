"""Debug commands that steer the story. They are logged and replayed like any other."""

from farmtale_core.pack import steps
from farmtale_core.pack.conditions import DateParts
from farmtale_core.rules.command import DebugCommand, Reason
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import (
    HOUR,
    MINUTE,
    AbilityId,
    Amount,
    ChainId,
    Count,
    FlagId,
    FoeId,
    Gold,
    Hour,
    Minute,
)
from farmtale_core.story.effects import perform
from farmtale_core.story.events import ChainForced, ChainReset


@frozen
class SetFlag(DebugCommand):
    """Set or clear a flag."""

    flag: FlagId
    value: bool = True

    def perform(self, world: World) -> None:
        perform(steps.SetFlag(self.flag, self.value), world)


@frozen
class SetStage(DebugCommand):
    """Put the story at a stage."""

    stage: Amount

    def perform(self, world: World) -> None:
        perform(steps.SetStage(self.stage), world)


@frozen
class SetTime(DebugCommand):
    """Set the calendar, passing no ticks. Parts of the date that are not given stay."""

    hour: Hour
    minute: Minute = 0
    day: Count | None = None
    month: Count | None = None
    year: Count | None = None

    def check(self, world: World) -> Reason | None:
        months = len(world.pack.calendar.month_days)
        return None if (self.month or 1) <= months else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        date = DateParts(year=self.year, month=self.month, day=self.day)
        perform(steps.SetCalendar(self.hour * HOUR + self.minute * MINUTE, date), world)


@frozen
class GiveGold(DebugCommand):
    """Make gold from nothing."""

    gold: Gold

    def perform(self, world: World) -> None:
        perform(steps.GiveGold(self.gold), world)


@frozen
class ChainCommand(DebugCommand):
    chain: ChainId

    def check(self, world: World) -> Reason | None:
        record = world.state.story.chains.get(self.chain)
        return Reason.BAD_TARGET if record and record.running else None


@frozen
class ForceChain(ChainCommand):
    """Start a chain that is not running, whatever its conditions."""

    def perform(self, world: World) -> None:
        world.emit(ChainForced(world.tick, self.chain))


@frozen
class ResetChain(ChainCommand):
    """Forget that a chain ever ran, so that it fires again when its conditions hold."""

    def perform(self, world: World) -> None:
        world.state.story.chains.pop(self.chain, None)
        world.emit(ChainReset(world.tick, self.chain))


@frozen
class ResetChains(DebugCommand):
    """Forget every chain that is not running."""

    def perform(self, world: World) -> None:
        for name, record in sorted(world.state.story.chains.items()):
            if not record.running:
                ResetChain(name).perform(world)


@frozen
class Defeat(DebugCommand):
    """Count a foe as defeated."""

    foe: FoeId

    def perform(self, world: World) -> None:
        perform(steps.Defeat(self.foe), world)


@frozen
class Unlock(DebugCommand):
    """Give an ability."""

    ability: AbilityId

    def perform(self, world: World) -> None:
        perform(steps.Unlock(self.ability), world)


@frozen
class Signal(DebugCommand):
    """Raise a signal, as a script can."""

    signal: str

    def perform(self, world: World) -> None:
        perform(steps.Signal(self.signal), world)
