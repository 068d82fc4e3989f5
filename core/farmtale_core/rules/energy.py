"""Energy: the fatigue that work leaves, the breath that running takes, and rest.

Energy is the maximum less fatigue (which makes the ceiling) less what running has taken.
"""

from bisect import bisect_right
from enum import StrEnum, auto

from farmtale_core.rules.event import Event
from farmtale_core.rules.timers import NEVER, Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import POINT

_BREATH, _REST = Alarm(Phase.BREATH, "breath"), Alarm(Phase.REST, "rest")


class Strain(StrEnum):
    WORK = auto()
    RUN = auto()


@define
class Exhausted(Event):
    """Energy fell to 0."""

    cause: Strain


@define
class EnergyPassed(Event):
    """Energy crossed a value that the story is waiting for."""

    energy_units: int


def ceiling(world: World) -> int:
    return world.stats.energy_max - world.player.fatigue_units


def energy(world: World) -> int:
    player = world.player
    room = world.stats.energy_max - player.fatigue_units
    return room - winded(world) if player.winded_units else room


def winded(world: World) -> int:
    player = world.player
    rested_ticks = max(0, world.state.tick - player.rest_from_tick)
    return max(0, player.winded_units - rested_ticks * _rest_rate(world))


def _rest_rate(world: World) -> int:
    return POINT // world.pack.energy.rest_ticks_per_point


def _run_rate(world: World) -> int:
    return POINT // world.pack.energy.run_ticks_per_point


def change_energy(world: World, units: int) -> int:
    """Move energy and its ceiling together, neither past its bounds. Returns the new energy."""
    player, most = world.player, world.stats.energy_max
    top = min(most, max(0, ceiling(world) + units))
    now = min(top, max(0, energy(world) + units))
    player.fatigue_units, player.winded_units = most - top, top - now
    if player.winded_units:
        player.rest_from_tick = max(player.rest_from_tick, world.state.tick)
    return now


def run_status(world: World) -> tuple[bool, int]:
    """Whether a player who tries to run does, and for how many ticks that stays so."""
    player, tick = world.player, world.state.tick
    if world.pack.movement.run_ability not in world.state.story.abilities or not ceiling(world):
        return False, NEVER
    if tick < player.pant_until_tick:
        return False, player.pant_until_tick - tick
    if not (left := energy(world)):
        return False, max(0, player.rest_from_tick - tick) + 1
    thresholds = world.pack.energy_thresholds
    if band := bisect_right(thresholds, left):
        left = min(left, left - thresholds[band - 1] + 1)
    return True, -(-left // _run_rate(world))


def run_for(world: World, ticks: int) -> None:
    """Pay for a run that starts now. No timer falls inside it."""
    player, rules, end = world.player, world.pack.energy, world.state.tick + ticks
    player.winded_units = min(ceiling(world), winded(world) + ticks * _run_rate(world))
    player.rest_from_tick = end + rules.rest_after_ticks
    if player.winded_units == ceiling(world):
        player.pant_until_tick = end + rules.pant_ticks
        world.set_timer(end, _BREATH, _out_of_breath)
    if world.pack.energy_thresholds:
        world.set_timer(end, _REST, watch_thresholds)


def _out_of_breath(world: World) -> None:
    world.emit(Exhausted(world.tick, Strain.RUN))


def stats_changed(world: World) -> None:
    """Call after changing anything that the player's stats depend on."""
    world.refresh_stats()
    watch_thresholds(world)


def watch_thresholds(world: World) -> None:
    """Announce the story's thresholds that energy has crossed, and await the next on the way up."""
    thresholds, now = world.pack.energy_thresholds, energy(world)
    band, before = bisect_right(thresholds, now), world.energy_band
    world.energy_band = band
    if before is not None and before != band:
        for threshold in thresholds[min(band, before) : max(band, before)]:
            world.emit(EnergyPassed(world.tick, threshold))
    if world.player.winded_units and band < len(thresholds) and thresholds[band] <= ceiling(world):
        rest_ticks = -((now - thresholds[band]) // _rest_rate(world))
        start = max(world.tick, world.player.rest_from_tick)
        world.set_timer(start + rest_ticks, _REST, watch_thresholds)
