"""What the player can see of a catch. It tells nothing of what is to come, nor which fish it is."""

from typing import NamedTuple

from farmtale_core.fishing.fight import FINE, line_and_strain, move_of, next_change, rates
from farmtale_core.fishing.state import line_in
from farmtale_core.fishing.tables import SNAP, fishing_tables
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile


class FightSeen(NamedTuple):
    manner: str
    turn: int
    """How many moves it has made before this one."""
    move: str
    pulling: bool
    """The fish takes line unless it is held."""
    out: float
    strain: float
    red: float
    par_left: float
    """These four are shares, from 0 to 1."""
    rising: float
    """What each tick adds to the strain."""
    reeling: bool
    clean: bool


class LineSeen(NamedTuple):
    tile: Tile
    ticks: int
    """Since the cast."""
    biting: bool
    fight: FightSeen | None


def sight_of(world: World) -> LineSeen | None:
    if not (line := line_in(world.state)):
        return None
    pack, tick, tables, seen = world.pack, world.tick, fishing_tables(world.pack), None
    if fight := line.fight:
        fish, (out, strain) = tables.fishes[line.fish], line_and_strain(pack, line, fight, tick)
        move = move_of(pack, fish, fight.turn)
        seen = FightSeen(
            fish.manner,
            fight.turn,
            move,
            tables.fish_moves[move].takes > 0,
            out / (fish.line * FINE),
            strain / (SNAP * FINE),
            tables.angling.red / SNAP,
            max(0, fight.par_tick + 1 - tick) / max(1, fight.par_tick + 1 - fight.hooked_tick),
            rates(pack, line, fight).strain / (SNAP * FINE),
            not fight.slack,
            not fight.strained,
        )
    return LineSeen((line.x, line.y), tick - line.cast_tick, line.biting and not fight, seen)


def still_ticks(world: World) -> int:
    """How long until something happens on the line. A program may wait this long in one command,
    where a person would watch every tick; it is not to be acted on."""
    line = line_in(world.state)
    return next_change(world.pack, line) - world.tick if line else 0
