"""What all work has in common: it needs energy and reach, tires the player and takes time."""

from farmtale_core.rules.command import Reason
from farmtale_core.rules.energy import Exhausted, Strain, change_energy, energy, watch_thresholds
from farmtale_core.rules.event import Event
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define


@define
class Worked(Event):
    action: str
    busy_ticks: int
    energy_units: int = 0


def check_work(world: World, action: str, x: int, y: int) -> Reason | None:
    work = world.stats.work[action]
    if work.needs_energy and not energy(world):
        return Reason.EXHAUSTED
    return None if world.reaches(x, y, work.reach) else Reason.OUT_OF_REACH


def spend_effort(world: World, action: str) -> None:
    """At 0 energy, whatever work is still allowed costs nothing."""
    work = world.stats.work[action]
    player, tick, cost = world.player, world.state.tick, work.energy
    player.busy_until_tick = tick + work.busy_ticks
    if not player.winded_units and player.fatigue_units + cost < world.stats.energy_max:
        player.fatigue_units += cost
        world.emit(Worked(tick, action, work.busy_ticks, cost))
    else:
        before = energy(world)
        after = change_energy(world, -cost) if before else 0
        world.emit(Worked(tick, action, work.busy_ticks, before - after))
        if before and not after:
            world.emit(Exhausted(tick, Strain.WORK))
    if world.pack.energy_thresholds:
        watch_thresholds(world)
