"""Baselines: what a log did when it was recorded or approved, as reviewable JSON Lines.

{"farmtale_baseline": 1}
{"rules": {"energy": {...}}}       one line per table of the pack
{"rules": {"packed": {...}}}       levels and scripts in full, compressed; older baselines have none
{"state": {...}}                   at the start, and at checkpoints
{"did": "hoe 11 10", "tick": 0, "level": ..., "x": 10.5, ..., "events": [...]}
{"end": {...}}                     the final state
"""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import chain, islice, tee
from operator import attrgetter
from pathlib import Path
from typing import Any, TextIO

import attrs

from farmtale_core.console.shorthand import short_form
from farmtale_core.engine import snapshot
from farmtale_core.engine.game import Game
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.playback.timeline import Back, Entry
from farmtale_core.rules.energy import energy
from farmtale_core.rules.event import Event
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, shown
from farmtale_core.schema.kinds import POINT
from farmtale_core.state.player import TILE
from farmtale_core.storage.event_text import encode, events_text
from farmtale_core.storage.files import numbered_lines, parse_json
from farmtale_core.storage.finding import companion
from farmtale_core.storage.packed_rules import Tables, pack_tables
from farmtale_core.systems.loading import systems_of

Vitals = tuple[int, str, int, int, int, int]
"""What a record holds of the player: the tick, their level, x and y, energy and money."""
FORMAT = 1
HASHED_TABLES = ("levels", "chains", "dialogues")
RECORD_KEYS = ("did", "tick", "level", "x", "y", "energy", "money", "events")
RECORD_START = '{"did"'
_TABLE_LINES = ("rules", "state", "end")
DECLARED_TABLES = ("abilities", "counters", "flags", "foes", "voices", "weathers", "regions")
"""They hold no rule, but a level or script that names their entries needs them to load."""
UNKNOWN_END = '{"end":{"unknown":true}}'
"""Ends a baseline that was pieced together, and so has no final state to be held to."""
_NOTES_ONLY = (*DECLARED_TABLES, "renames", "hints")
_PRESENTATION = ("mood", "style", "letters_per_second", "advance_after_ms", "voice")
_MOST_QUOTED = 4096
_MOST_CHARS_AHEAD = 500_000
_quoted: dict[object, str] = {}

_encode_sorted = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, sort_keys=True).encode


def baseline_of(log: Path) -> Path:
    return companion(log, ".baseline")


def rule_values(pack: Pack) -> dict[str, Any]:
    """The pack's rules, with a hash for each level and script, and nothing of art or wording."""
    return _hashed(rules_in_full(pack))


def hash_of(entry: dict[str, Any]) -> str:
    return snapshot.digest(entry)[:12]


def _hashed(full: dict[str, Any]) -> dict[str, Any]:
    rules = {name: table for name, table in full.items() if name not in _NOTES_ONLY}
    for table in HASHED_TABLES:
        rules[table] = {name: hash_of(it) for name, it in rules.get(table, {}).items()}
    return rules


def rules_in_full(pack: Pack) -> dict[str, Any]:
    """Levels and scripts as they are hashed: a grid is a list of rows, and looks are left out."""
    rules: dict[str, Any] = plain.write(pack)
    for table, defaults in systems_of(pack).defaults.items():
        for key in (key for key, it in defaults.items() if pack.tables[table][key] == it):
            del rules[table][key]  # so that a new kind of work changes no old pack's rules
    for dialogue in rules.get("dialogues", {}).values():
        for part in (dialogue, *dialogue["steps"]):
            for key in _PRESENTATION:
                part.pop(key, None)
    for name, level in pack.levels.items():
        rules["levels"][name]["grid"] = level.rows
        rules["levels"][name].pop("art", None)
    return rules


def describe(entry: Entry) -> str:
    return f"back {entry.back}" if isinstance(entry, Back) else short_form(entry)


def vitals(game: Game) -> Vitals:
    world, player = game.world, game.world.player
    return world.state.tick, player.level, player.x, player.y, energy(world), player.money


def vitals_text(values: Vitals) -> str:
    """Part of a record. Four decimals tell apart any two positions or energies."""
    tick, level, x, y, units, money = values
    return f'"tick":{tick},{_place(level, x, y)},"energy":{_points(units)},"money":{money}'


@lru_cache(maxsize=1024)
def _place(level: str, x: int, y: int) -> str:
    return f'"level":"{level}","x":{x / TILE:.7g},"y":{y / TILE:.7g}'


@lru_cache(maxsize=1024)
def _points(units: int) -> str:
    return f"{units / POINT:.10g}"


def record(entry: Entry, events: list[Event], after: Vitals) -> str:
    """A command's line. Replay compares these as text, and parses only those that differ."""
    kind: Any = type(entry)
    if (did := _quoted.get(key := _values_of(kind)(entry))) is None:
        if len(_quoted) >= _MOST_QUOTED:
            _quoted.clear()
        did = _quoted[key] = encode(describe(entry))
    return f'{{"did":{did},{vitals_text(after)},"events":[{events_text(events)}]}}'


@cache
def _values_of(kind: Any) -> Callable[[Entry], object]:
    """The class and the values are several times quicker to look up by than the entry itself."""
    return attrgetter("__class__", *attrs.fields_dict(kind))


def state_line(key: str, game: Game) -> str:
    return _encode_sorted({key: game.snapshot()})


def head(rules: dict[str, Any], packed: Mapping[str, Any]) -> str:
    tables = [*rules.items(), *(("packed", {key: it}) for key, it in packed.items())]
    lines = [{"farmtale_baseline": FORMAT}, *({"rules": {name: it}} for name, it in tables)]
    return "".join(_encode_sorted(line) + "\n" for line in lines)


@per_pack
def _head_of(pack: Pack) -> str:
    full = rules_in_full(pack)
    tables: Tables = {name: full.get(name, {}) for name in (*HASHED_TABLES, *DECLARED_TABLES)}
    for name in DECLARED_TABLES[:-1]:  # their entries are only notes, but for the regions'
        tables[name] = dict.fromkeys(tables[name], "")
    return head(_hashed(full), pack_tables(tables))


class BaselineWriter:
    def __init__(self, file: TextIO, game: Game) -> None:
        self.file, self.count = file, 0
        file.write(_head_of(game.pack))
        self._write(state_line("state", game))

    @property
    def checkpoint_is_next(self) -> bool:
        """Often early on, where most logs end; seldom later, as one costs hundreds of commands."""
        return (self.count + 1) % (100 if self.count < 1000 else 1000) == 0

    def add(self, line: str, game: Game) -> None:
        """`game` is read only if a checkpoint follows this line."""
        self._write(line)
        if self.checkpoint_is_next:
            self._write(state_line("state", game))
        self.count += 1

    def finish(self, game: Game) -> None:
        self._write(state_line("end", game))

    def _write(self, line: str) -> None:
        self.file.write(line + "\n")


class BaselineReader:
    """Streams a baseline. `text` is the line that is up next, and empty after the last."""

    def __init__(self, path: Path) -> None:
        self.path, self._lines = path, numbered_lines(path)
        self.number, self.text = 1, ""
        self.rules: dict[str, Any] = {}
        self.packed: dict[str, Any] = {}
        self.advance()
        version = self._data().get("farmtale_baseline")
        if version != FORMAT or type(version) is not int:
            found = "no baseline" if version is None else f"a baseline of format {shown(version)}"
            raise self.error(f"this is {found}; this version reads format {FORMAT}")
        self.advance()
        while self.kind == "rules":
            tables = self.parse()[1]
            if isinstance(packed := tables.pop("packed", None), dict):
                self.packed |= packed
            self.rules |= tables
            self.advance()

    def advance(self) -> None:
        self.number, self.text = next(self._lines, (self.number, ""))

    def records_ahead(self, most: int) -> int:
        """How many lines in a row, from the one that is up next, begin as `record` writes them.

        Looking ahead keeps them in memory, so it stops early if they are long.
        """
        self._lines, later = tee(self._lines)
        count = chars = 0
        for _, text in islice(chain([(self.number, self.text)], later), most):
            if chars > _MOST_CHARS_AHEAD or not text.startswith(RECORD_START):
                break
            count, chars = count + 1, chars + len(text)
        return count

    @property
    def kind(self) -> str:
        """That of the next line. A whole state is slow to parse, and seldom needs it."""
        for kind in _TABLE_LINES:
            if self.text.startswith(f'{{"{kind}":'):
                return kind
        return self.parse()[0]

    def parse(self) -> tuple[str, dict[str, Any]]:
        """The next line's kind (`rules`, `state`, `end` or `did`) and what it holds."""
        data = self._data()
        try:
            for kind in _TABLE_LINES:
                if kind in data:
                    return kind, plain.read(data, dict[str, dict[str, Any]])[kind]
            plain.check_keys(data, dict.fromkeys(RECORD_KEYS, True))
            _check_record(data)
        except BadInput as error:
            raise error.at(self.path, self.number) from None
        return "did", data

    def records(self) -> Iterator[dict[str, Any]]:
        """The rest of the `did` lines. Afterwards the `end` line is up next."""
        while (line := self.parse())[0] != "end":
            if line[0] == "did":
                yield line[1]
            self.advance()

    def error(self, cause: str) -> BadInput:
        return BadInput(cause).at(self.path, self.number)

    def _data(self) -> dict[str, Any]:
        if not self.text:
            raise self.error(
                "the baseline is cut short, as when a recording is killed; "
                "restore it, or approve the log afresh"
            )
        try:
            return parse_json(self.text)
        except BadInput as error:
            raise error.at(self.path, self.number) from None


def _check_record(data: dict[str, Any]) -> None:
    events = data["events"]
    if not isinstance(events, list) or not all(
        isinstance(event, dict) and isinstance(event.get("event"), str) for event in events
    ):
        raise BadInput('expected a list of tables, each with an "event"').under("events")
    if not isinstance(data["energy"], int | float):
        raise BadInput("expected a number").under("energy")
