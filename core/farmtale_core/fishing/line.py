"""A catch from the cast to its end. It always ends by itself, and a miss loses nothing."""

from enum import StrEnum, auto

from farmtale_core.fishing import events as e
from farmtale_core.fishing.catches import take_catch
from farmtale_core.fishing.fight import (
    FINE,
    line_and_strain,
    move_of,
    next_change,
    par_ticks,
    ticks_of,
)
from farmtale_core.fishing.state import Fight, FishingState, Line, line_in
from farmtale_core.fishing.tables import (
    BITE_WAIT_PERCENT,
    REEL_PERCENT,
    SNAP,
    STRAIN_PERCENT,
    fishing_tables,
)
from farmtale_core.fishing.waters import biting, water_at
from farmtale_core.rules.chance import draw, draw_weighted
from farmtale_core.rules.command import Command, Reason
from farmtale_core.rules.inventory import carries_tool
from farmtale_core.rules.stats import stat
from farmtale_core.rules.timers import Alarm, Phase
from farmtale_core.rules.work import check_work, spend_effort
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import Refusal
from farmtale_core.state.goods import Goods

FISHING = "fishing"
NIBBLE_GAP_TICKS = 50
"""At least this long lies between a nibble and whatever comes next."""
_CHANGE = Alarm(Phase.ACTIVITY, "line")


class FishingReason(StrEnum):
    NOT_WATER = auto()
    NOTHING_BITES = auto()
    POT_UNDER_WATER = auto()
    POT_EMPTY = auto()


@frozen
class Cast(Command):
    """Cast a line onto water. With `easy`, a bite lasts longer and the line never snaps."""

    waits = True
    x: int
    y: int
    easy: bool = False

    def check(self, world: World) -> Refusal | None:
        if not carries_tool(world, "cast"):
            return Reason.NO_TOOL
        if reason := check_work(world, "cast", self.x, self.y):
            return reason
        if not (water := water_at(world, self.x, self.y)):
            return FishingReason.NOT_WATER
        return None if biting(world, water) else FishingReason.NOTHING_BITES

    def perform(self, world: World) -> None:
        state, angling = world.state, fishing_tables(world.pack).angling
        water = water_at(world, self.x, self.y)
        assert water
        world.emit(e.LineCast(world.state.tick, self.x, self.y, water))
        spend_effort(world, "cast")
        fish = draw_weighted(world.state, "fishes", biting(world, water))
        wait = angling.wait_ticks + draw(state, "bites", angling.wait_spread_ticks + 1)
        settled = world.player.busy_until_tick
        bite = settled + max(1, wait * stat(world, BITE_WAIT_PERCENT) // 100)
        nibbles, tick = list[int](), bite
        for _ in range(draw(state, "bites", angling.most_nibbles + 1)):
            if (tick := tick - NIBBLE_GAP_TICKS - draw(state, "bites", NIBBLE_GAP_TICKS)) > settled:
                nibbles.insert(0, tick)
        luck = draw(state, "fights", 2**32)
        line = Line(self.x, self.y, fish, luck, world.state.tick, bite, tuple(nibbles), self.easy)
        world.player.parts[FishingState].line = line
        world.refresh_activity()
        set_timers(world)


@frozen
class Reel(Command):
    """Press the button: strike, and then reel until `slacken`. Before a bite, it ends the cast."""

    activity = FISHING

    def perform(self, world: World) -> None:
        line = line_in(world.state)
        assert line
        if line.fight:
            _set_slack(world, line, False)
        elif line.biting:
            _hook(world, line)
        else:
            miss(world, e.Miss.TOO_SOON)


@frozen
class Slacken(Command):
    """Let go of the button: the strain eases, and the fish may take line."""

    activity = FISHING

    def perform(self, world: World) -> None:
        line = line_in(world.state)
        assert line
        _set_slack(world, line, True)


def set_timers(world: World) -> None:
    if line := line_in(world.state):
        world.set_timer(next_change(world.pack, line), _CHANGE, _change)


def miss(world: World, why: e.Miss) -> None:
    world.emit(e.FishMissed(world.state.tick, why))
    _end(world)


def _end(world: World) -> None:
    world.player.parts[FishingState].line = None
    world.refresh_activity()


def _hook(world: World, line: Line) -> None:
    pack, tick, tables = world.pack, world.state.tick, fishing_tables(world.pack)
    fish, ease = tables.fishes[line.fish], tables.angling.easy_strain_percent if line.easy else 100
    line.fight = Fight(
        hooked_tick=tick,
        par_tick=tick + par_ticks(pack, fish, line.luck),
        since_tick=tick,
        turn_ends_tick=tick + ticks_of(pack, fish, line.luck, 0),
        out=fish.line * FINE,
        reel_percent=stat(world, REEL_PERCENT),
        strain_percent=fish.power * stat(world, STRAIN_PERCENT) * ease // 10_000,
    )
    world.emit(e.FishHooked(tick))
    set_timers(world)


def _catch_up(world: World, line: Line, fight: Fight) -> None:
    fight.out, fight.strain = line_and_strain(world.pack, line, fight, world.state.tick)
    fight.since_tick = world.state.tick


def _set_slack(world: World, line: Line, slack: bool) -> None:
    if (fight := line.fight) and fight.slack != slack:
        _catch_up(world, line, fight)
        fight.slack = slack
        set_timers(world)


def _change(world: World) -> None:
    if not (line := line_in(world.state)) or next_change(world.pack, line) > world.state.tick:
        return
    if line.fight:
        _fight_on(world, line, line.fight)
    elif line.biting:
        miss(world, e.Miss.TOO_LATE)
    elif line.nibble_ticks:
        line.nibble_ticks = line.nibble_ticks[1:]
        world.emit(e.FishNibbled(world.state.tick))
    else:
        line.biting = True
        world.emit(e.FishBit(world.state.tick))
    set_timers(world)


def _fight_on(world: World, line: Line, fight: Fight) -> None:
    pack, tick, tables = world.pack, world.state.tick, fishing_tables(world.pack)
    _catch_up(world, line, fight)
    if not fight.strained and fight.strain >= tables.angling.red * FINE:
        fight.strained = True
        world.emit(e.LineStrained(tick))
    if not fight.out:
        _land(world, line, fight)
    elif fight.strain >= SNAP * FINE and not line.easy:
        miss(world, e.Miss.SNAPPED)
    elif tick >= fight.hooked_tick + tables.angling.most_ticks:
        miss(world, e.Miss.SLIPPED)
    elif tick >= fight.turn_ends_tick:
        fish, fight.turn = tables.fishes[line.fish], fight.turn + 1
        fight.turn_ends_tick = tick + ticks_of(pack, fish, line.luck, fight.turn)
        world.emit(e.FishTurned(tick, move_of(pack, fish, fight.turn)))


def _land(world: World, line: Line, fight: Fight) -> None:
    """A clean catch is one grade better than plain, and a clean and swift one two."""
    tables, swift = fishing_tables(world.pack), world.state.tick <= fight.par_tick
    grades = len(world.pack.quality.grades) if world.pack.quality else 0
    quality = 0 if fight.strained else min(grades, 1 + swift)
    world.emit(e.FishLanded(world.state.tick, line.fish, not fight.strained, swift))
    take_catch(world, Goods(line.fish, quality), only_one=tables.fishes[line.fish].once)
    world.player.busy_until_tick = world.state.tick + tables.angling.landing_ticks
    _end(world)
