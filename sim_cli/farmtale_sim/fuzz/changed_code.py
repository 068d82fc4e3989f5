"""Shrinking a log whose old play is known only from its baseline.

Today's code matches the baseline up to the failing command, so it stands in for the old code
there. Commands are taken out while that one still goes wrong in just the same way, and finds the
same on the tiles and in the bag. Its old record, moved to the new time, is then what is expected.
"""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from farmtale_core import BadInput, Game, Timeline
from farmtale_core.api.data import POINT
from farmtale_core.api.game import TILE, totals
from farmtale_core.api.tools import Entry
from farmtale_core.storage.baselines import UNKNOWN_END, record, state_line, vitals, vitals_text
from farmtale_core.storage.event_text import encode
from farmtale_sim.fuzz.shrinking import shrink
from farmtale_sim.replay.outcomes import is_timing_field, is_travel, refusal_in, tally

Record = dict[str, Any]
_UNITS = {"tick": (1, 20), "x": (TILE, 7), "y": (TILE, 7), "energy": (POINT, 10), "money": (1, 20)}
"""Of each vital sign: its smallest steps to the unit, and the digits that a record gives."""
_STORY_EVENTS = ("chain_", "dialogue_", "flag_", "line_", "scene_", "task_")


class Minimal(NamedTuple):
    entries: list[Entry]
    play: str
    """The lines of its baseline, from the first state on."""


def minimal(start: Game, entries: list[Entry], old: Record, by_outcome: bool) -> Minimal | None:
    """The last entry used to give `old`. None if it still does, played from this start."""
    before, wrong = _ending(start, entries)
    then, now = (tally(it["events"], start.pack) for it in (old, wrong))
    if then == now if by_outcome else old == wrong:
        return None
    wanted = _circumstances(before, old, wrong), _relative(wrong, before)

    def judge(fewer: list[Entry]) -> int | None:
        if fewer[-1:] != entries[-1:]:
            return None
        try:
            game, found = _ending(start, fewer)
        except BadInput:  # a `back` that has lost its dialogue
            return None
        alike = (_circumstances(game, old, wrong), _relative(found, game)) == wanted
        return len(fewer) if alike else None

    kept, timeline = shrink(start, entries, judge), Timeline(start.fork())
    lines = [record(entry, timeline.play(entry), vitals(timeline.game)) for entry in kept]
    lines[-1] = encode(_moved(old, wrong, json.loads(lines[-1])))
    return Minimal(kept, "\n".join([state_line("state", start), *lines, UNKNOWN_END, ""]))


def _ending(start: Game, entries: list[Entry]) -> tuple[Game, Record]:
    """The game before the last entry, and that entry's record."""
    timeline = Timeline(start.fork())
    for entry in entries[:-1]:
        timeline.play(entry)
    before, last = timeline.game.fork(), entries[-1]
    return before, json.loads(record(last, timeline.play(last), vitals(timeline.game)))


def _relative(found: Record, before: Game) -> Record:
    """As if the command had begun at tick 0, with no gold and so on."""
    return _moved(found, json.loads(f"{{{vitals_text(vitals(before))}}}"), dict.fromkeys(_UNITS, 0))


def _moved(it: Record, origin: Record, to: Record) -> Record:
    moved = dict(it)
    for key, (units, digits) in _UNITS.items():
        steps = round(it[key] * units) - round(origin[key] * units) + round(to[key] * units)
        moved[key] = steps if units == 1 else json.loads(f"{steps / units:.{digits}g}")
    moved["events"] = [
        event
        | {"tick": event["tick"] + to["tick"] - origin["tick"]}
        | ({"total": event["total"] + to["money"] - origin["money"]} if "total" in event else {})
        for event in it["events"]
    ]
    return moved


def _circumstances(game: Game, old: Record, wrong: Record) -> list[object]:
    """All that the old result may have depended on, as far as the two records tell."""
    snapshot, player = game.snapshot(), game.state.player
    events = [*old["events"], *wrong["events"]]
    tiles = {f"{it['x']},{it['y']}" for it in events if "x" in it and "y" in it}
    spent, carried = Counter[str](), totals(player.slots)
    for it in old["events"]:
        if it["event"] == "items_lost":
            spent[it["item"]] += it["count"]
    found: list[object] = [
        player.level,
        (player.x, player.y) if is_travel(old["did"]) else player.tile,
        list(_on_tiles(snapshot.get("levels", {}), tiles)),
        {item: min(count, carried.get(item, 0)) for item, count in spent.items()},
    ]
    story = snapshot.get("story", {})
    if refusal_in(old["events"]) != refusal_in(wrong["events"]):
        found += [story.get(key) for key in ("stage", "flags", "abilities", "doors")]
        named = {item: count for item, count in carried.items() if item in old["did"].split()}
        found += [named, sorted(carried), len(player.slots), player.money]
    then, now = tally(old["events"], game.pack), tally(wrong["events"], game.pack)
    if any(it[0][1].startswith(_STORY_EVENTS) for it in (then - now) + (now - then)):
        found.append(_timeless(story))
    return found


def _on_tiles(levels: dict[str, Any], tiles: set[str]) -> Iterator[object]:
    for level, tables in sorted(levels.items()):
        for name, table in sorted(tables.items()):
            for tile in sorted(tiles) if isinstance(table, dict | list) else ():
                if tile in table:
                    yield level, name, tile, isinstance(table, dict) and _timeless(table[tile])


def _timeless(data: object) -> object:
    if not isinstance(data, dict):
        return data
    return {key: _timeless(value) for key, value in data.items() if not is_timing_field(key)}
