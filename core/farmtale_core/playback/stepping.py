"""Playing a long command a few ticks at a time, to the same end as playing it whole.

A move or a wait is simply split, which changes nothing. A `walk_to` cannot be written as shorter
commands, so its own spans of time are drawn from it as the ticks come due.
"""

from collections.abc import Iterator

import attrs

from farmtale_core.playback.timeline import Entry, Timeline
from farmtale_core.rules.clock import AdvanceTime
from farmtale_core.rules.command import Command
from farmtale_core.rules.movement import Move
from farmtale_core.rules.walking import WalkTo
from farmtale_core.rules.world import World

LONG = (Move, AdvanceTime, WalkTo)
Position = tuple[float, float]


class Stepper:
    def __init__(self, timeline: Timeline, entry: Entry) -> None:
        self._timeline, self._entry = timeline, entry
        self._walk: _Walk | None = None
        self._ticks_left: int | None = None
        """What is left of a move or a wait, once it has begun."""
        self.done = False

    @property
    def takes_time(self) -> bool:
        return isinstance(self._entry, LONG) or self._busy_ticks > 0

    @property
    def position(self) -> Position | None:
        """Where to draw the player, if the state has run ahead to the end of a span."""
        return self._walk.position(self._timeline.game.world) if self._walk else None

    def advance(self, ticks: int) -> int:
        """Play on for at most this long. Returns the ticks that were used."""
        timeline, entry = self._timeline, self._entry
        if self._walk:
            return self._stride(self._walk, ticks)
        if self._ticks_left and isinstance(entry, Move | AdvanceTime):
            return self._split(entry, self._ticks_left, ticks)
        if busy := self._busy_ticks:
            # A refusal may come of the wait itself, such as a doze, and then they cannot be split.
            self.done = isinstance(entry, Command) and bool(timeline.game.check(entry))
            timeline.play(entry if self.done else AdvanceTime(min(busy, ticks)))
            return min(busy, ticks)
        if isinstance(entry, LONG) and not timeline.game.check(entry):
            if isinstance(entry, WalkTo):
                self._walk = _Walk(entry.perform(timeline.game.world))
                return self._stride(self._walk, ticks)
            length = entry.ticks if isinstance(entry, Move) else entry.total_ticks
            return self._split(entry, length, ticks)
        timeline.play(entry)
        self.done = True
        return 0

    def settle(self) -> None:
        """Play on to the next state that is fit for a snapshot."""
        while self._walk and self._walk.owed and not self.done:
            self.advance(self._walk.owed)

    @property
    def _busy_ticks(self) -> int:
        """How long the game would wait before it carried the command out."""
        world, entry = self._timeline.game.world, self._entry
        state = world.state
        if not isinstance(entry, Command) or not entry.waits or state.scene or world.activity:
            return 0
        if entry.debug_only and not state.debug:
            return 0
        return max(0, world.player.busy_until_tick - state.tick)

    def _split(self, entry: Move | AdvanceTime, left: int, ticks: int) -> int:
        ticks, moving = min(left, ticks), isinstance(entry, Move)
        self._timeline.play(
            attrs.evolve(entry, ticks=ticks) if isinstance(entry, Move) else AdvanceTime(ticks)
        )
        self._ticks_left, world = left - ticks, self._timeline.game.world
        self.done = bool(not self._ticks_left or world.state.scene or (moving and world.activity))
        return ticks

    def _stride(self, walk: "_Walk", ticks: int) -> int:
        game, walk.allowed = self._timeline.game, ticks
        events = game.apply(_Onward(walk))
        self.done = bool(walk.arrived or game.state.scene or game.world.activity)
        used = ticks - walk.allowed
        # To whatever draws the player or sounds their steps, this is a held direction.
        seen = Move(*game.world.player.facing, used)
        for listener in self._timeline.listeners:
            listener(seen, events, game)
        return used


class _Walk:
    """A `walk_to` that is under way."""

    def __init__(self, spans: Iterator[int]) -> None:
        self.allowed = self.owed = 0
        """The ticks that may pass now, and those that the present span still needs."""
        self.arrived = False
        self._spans, self._span, self._origin = spans, 0, ("", 0, 0)

    def go_on(self, world: World) -> Iterator[int]:
        while self.allowed:
            if not self.owed:
                self._origin = world.player.level, world.player.x, world.player.y
                if (span := next(self._spans, None)) is None:
                    self.arrived = True
                    return
                self._span = self.owed = span
            ticks = min(self.owed, self.allowed)
            self.owed, self.allowed = self.owed - ticks, self.allowed - ticks
            yield ticks

    def position(self, world: World) -> Position | None:
        player, (level, x, y) = world.player, self._origin
        if not self.owed or level != player.level:
            return None
        short = self.owed / self._span
        return player.x + (x - player.x) * short, player.y + (y - player.y) * short


class _Onward(Command):
    """The next ticks of a walk, as something that a game can apply. It is never logged."""

    cmd = "onward"

    walk: _Walk

    def __init__(self, walk: _Walk) -> None:
        object.__setattr__(self, "walk", walk)  # commands are frozen

    def perform(self, world: World) -> Iterator[int]:
        return self.walk.go_on(world)
