"""Changing place: areas, exits, the boat, and being put somewhere."""

from farmtale_core.pack.layout import Doorway
from farmtale_core.pack.places import Dock, Spot
from farmtale_core.rules.calendar import is_within
from farmtale_core.rules.collision import centre
from farmtale_core.rules.command import DebugCommand, Reason
from farmtale_core.rules.event import Event
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.stats import CROSSING_PERCENT, stat
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.kinds import MINUTE, AreaId, DoorId, LevelId

_LANDING, _LEAVING = Alarm(Phase.ARRIVAL, "landing"), Alarm(Phase.ARRIVAL, "leaving")


@define
class Arrived(Event):
    """The player was put on a tile, by an exit, the boat or the story."""

    level: LevelId
    x: int
    y: int


@define
class LevelEntered(Event):
    level: LevelId


@define
class AreaEntered(Event):
    area: AreaId


@define
class AreaLeft(Event):
    area: AreaId


@define
class DoorTried(Event):
    """The player walked into an exit that is locked."""

    door: DoorId


@define
class JourneyBegan(Event):
    level: LevelId
    minutes: int


@frozen
class Teleport(DebugCommand):
    """Put the player on any open tile."""

    level: LevelId
    x: int
    y: int

    def check(self, world: World) -> Reason | None:
        return None if world.location(self.level).is_open(self.x, self.y) else Reason.BAD_TARGET

    def perform(self, world: World) -> None:
        arrive(world, self.level, self.x, self.y)


def arrive(world: World, level: str, x: int, y: int) -> None:
    player, location, tick = world.player, world.location(level), world.state.tick
    areas, changes_level = _areas_here(world), location is not world.here
    for hooks in world.systems.hooked(Hooks.before_arrival):
        hooks.before_arrival(world, level)
    x, y = location.nearest_open(x, y)
    world.here, player.level, player.x, player.y = location, level, centre(x), centre(y)
    player.pushed_ticks = 0
    world.emit(Arrived(tick, level, x, y))
    if changes_level:
        world.emit(LevelEntered(tick, level))
    announce_areas(world, areas)
    for hooks in world.systems.hooked(Hooks.after_arrival):
        hooks.after_arrival(world)


def _areas_here(world: World) -> tuple[str, ...]:
    layout = world.here.layout
    return layout.areas_at(*world.player.tile) if layout.areas else ()


def announce_areas(world: World, before: tuple[str, ...]) -> None:
    now = _areas_here(world)
    for area in before:
        if area not in now:
            world.emit(AreaLeft(world.tick, area))
    for area in now:
        if area not in before:
            world.emit(AreaEntered(world.tick, area))


def boat_sails_to(world: World, dock: Dock) -> bool:
    hours, calendar = dock.hours, world.pack.calendar
    return world.is_open(dock.door) and is_within(calendar, hours, world.state.second)


def sail(world: World, to: Dock) -> None:
    journey(world, to, to.minutes * stat(world, CROSSING_PERCENT) // 100)


def journey(world: World, to: Spot, minutes: int) -> None:
    """Take the player somewhere, with the time in between passing at once."""
    if not minutes:
        arrive(world, to.level, to.x, to.y)
        return
    world.go_away(world.tick + minutes * MINUTE)
    world.set_timer(world.away_until_tick, _LANDING, arrive, to.level, to.x, to.y)
    world.emit(JourneyBegan(world.tick, to.level, minutes))


def exit_ahead(world: World, x: int, y: int, dx: int, dy: int) -> Doorway | None:
    doorways = world.exits.doorways(world.here.name)
    return doorways.get((x + dx, y)) or doorways.get((x, y + dy))


def push(world: World, doorway: Doorway, ticks: int, stuck_ticks: int) -> int:
    """Lean on an exit for the last `stuck_ticks` of a span. Returns the span, perhaps cut short."""
    player, needed, now = world.player, world.pack.movement.exit_ticks, world.state.tick
    kept_on = stuck_ticks == ticks and player.pushed_until_tick == now
    pushed = player.pushed_ticks if kept_on else 0
    if world.is_open(doorway.door):
        pushed = min(pushed, needed - 1)  # it may have been unlocked while they leant on it
    if 0 < needed - pushed <= stuck_ticks:
        ticks -= stuck_ticks - (needed - pushed)
        world.set_timer(now + ticks, _LEAVING, _pass_through, doorway)
    player.pushed_ticks = min(needed, pushed + stuck_ticks)
    player.pushed_until_tick = now + ticks
    return ticks


def _pass_through(world: World, doorway: Doorway) -> None:
    if doorway.door and not world.is_open(doorway.door):
        world.emit(DoorTried(world.tick, doorway.door))
    else:
        arrive(world, doorway.to.level, doorway.to.x, doorway.to.y)
