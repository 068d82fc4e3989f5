"""Plays commands while holding the game to the laws of the core."""

import json
import traceback
from pathlib import Path
from typing import Any, NoReturn

import attrs

from farmtale_core import Command, Event, Game, Timeline, parse_command
from farmtale_core.api.tools import Back, Entry, command_data, ledger, refusal
from farmtale_core.commands import AdvanceTime, Build, Move
from farmtale_sim.fuzz import invariants
from farmtale_sim.replay.differences import differences

Snapshot = dict[str, Any]
_CONTINUOUS = ("tick", "player", "format")
_SCRIPT_PLACES = (("story", "paused"), ("story", "queued"), ("story", "chains"))
"""What a script waits for may change with nothing to announce; what its steps do may not."""


class LawBroken(Exception):
    def __init__(self, law: str, detail: str) -> None:
        super().__init__(law, detail)
        self.law, self.detail = law, detail

    def __str__(self) -> str:
        return f"{self.law}: {self.detail}"


class LawChecker:
    def __init__(self, game: Game, rewinds: bool = True) -> None:
        self.timeline = Timeline(game, rewinds)
        self._holdings = ledger.holdings(game.world)
        self._shadow: Game | None = None
        """The game as it was last saved and restored, kept in step with the real one."""

    @property
    def game(self) -> Game:
        return self.timeline.game

    def play(self, entry: Entry, deep: bool = True) -> list[Event]:
        """Raises `LawBroken`. The laws that need whole snapshots are checked only if `deep`.

        An unknown id, or a `back` with nothing to take back, is `BadInput`: not the game's fault.
        """
        if isinstance(entry, Back):
            self.timeline.play(entry)
            self._holdings, self._shadow = ledger.holdings(self.game.world), None
            return []
        self.game.check_ids(entry)
        try:
            return self._play(entry, deep)
        except LawBroken:
            raise
        except Exception as error:
            raise _crash(error) from error

    def _play(self, command: Command, deep: bool) -> list[Event]:
        game, tick = self.game, self.game.state.tick
        before = game.fork() if deep else None
        reachable = (
            invariants.within_walk(game)
            if isinstance(command, Build) and not game.check(command)
            else set()
        )
        foreseen = game.check(command)
        if before:
            _same("check changes nothing", before, game)
        events = self.timeline.play(command)
        reason = refused.reason if (refused := refusal(events)) else None
        if foreseen != reason:
            _fail("check agrees with apply", f"check said {foreseen}, and apply {reason}")
        systems = game.world.systems
        causes = {it.cause for event in events for it in event.transfers() if it.cause}
        if strays := (causes - set(systems.causes)) | ({reason} - {None, *systems.reasons}):
            _fail("names are declared", f"no system's terms have {min(map(str, strays))!r}")
        for fault in invariants.quick_faults(game, tick, events):
            _fail("the state is sound", fault)
        if reachable and not game.state.scene and reachable - invariants.within_walk(game):
            _fail("nothing built traps the player", "a post or an arrival was cut off")
        held, self._holdings = self._holdings, ledger.holdings(game.world)
        if events or held != self._holdings:
            if imbalance := ledger.imbalance(game.world, held, events, self._holdings):
                _fail("items and gold balance", imbalance)
        if self._shadow and self._shadow.apply(command) != events:
            _fail("saving is invisible", "a restored game gave other events")
        if before:
            self._look_deeper(before, command, events)
        return events

    def _look_deeper(self, before: Game, command: Command, events: list[Event]) -> None:
        game, snapshot = self.game, self.game.snapshot()
        for fault in invariants.slow_faults(game):
            _fail("the state is sound", fault)
        if parse_command(json.loads(json.dumps(command_data(command)))) != command:
            _fail("a command survives its log", f"{command} reads back differently")
        if self._shadow:
            _same("saving is invisible", game, self._shadow, snapshot)
        saved = json.dumps(snapshot, sort_keys=True)
        self._shadow = Game.restore(game.pack, json.loads(saved, parse_float=_no_floats))
        _same("saving is invisible", game, self._shadow, snapshot)
        if not events:
            _announced(before.snapshot(), snapshot)
        if refusal(events):
            if waited := game.state.tick - before.state.tick:
                before.apply(
                    AdvanceTime(
                        min(waited, before.state.player.busy_until_tick - before.state.tick)
                    )
                )
            _same("a refusal changes nothing", before, game)
        elif parts := _halves(command):
            in_parts = [event for part in parts for event in before.apply(part)]
            if [event for event in in_parts if event.kind != "refused"] != events:
                _fail("splitting changes nothing", "the two parts gave other events")
            _same("splitting changes nothing", game, before, snapshot)
        else:
            before.apply(command)
            _same("a fork is the same game", game, before, snapshot)


def _crash(error: Exception) -> LawBroken:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{type(error).__name__} in {Path(frame.filename).name}:{frame.name}"
    return LawBroken(f"nothing raises ({where})", f"line {frame.lineno}: {error}")


def _halves(command: Command) -> list[Command]:
    if isinstance(command, Move) and command.ticks > 1:
        first = -(-command.ticks // 3)
        return [attrs.evolve(command, ticks=n) for n in (first, command.ticks - first)]
    if isinstance(command, AdvanceTime) and command.total_ticks > 1:
        first = -(-command.total_ticks // 3)
        return [AdvanceTime(n) for n in (first, command.total_ticks - first)]
    return []


def _announced(before: Snapshot, after: Snapshot) -> None:
    for difference in differences(before, after):
        if difference.path[:2] in _SCRIPT_PLACES:
            continue
        if difference.path[0] not in _CONTINUOUS or difference.path[1:2] == ("slots",):
            _fail("every change is announced", difference.text())


def _same(law: str, one: Game, other: Game, snapshot: Snapshot | None = None) -> None:
    """`snapshot` is that of `one`, if it has been taken."""
    if one.state != other.state:
        for difference in differences(snapshot or one.snapshot(), other.snapshot()):
            _fail(law, difference.text())


def _no_floats(text: str) -> NoReturn:
    _fail("the state holds whole numbers", text)


def _fail(law: str, detail: str) -> NoReturn:
    raise LawBroken(law, detail)
