"""What a pack must get right before any game can run on it, beyond the types of its values."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, cast

import attrs

from farmtale_core.pack.conditions import DateParts, TimeIs
from farmtale_core.pack.pack import Pack, PackPart, per_pack
from farmtale_core.pack.places import MAX_LEVEL_SIDE, Level, Mark, Spot, Standing
from farmtale_core.pack.staging import DIALOGUE_ONLY, GotoAny
from farmtale_core.pack.steps import SetCalendar, Step
from farmtale_core.pack.things import ItemKind
from farmtale_core.schema.errors import KeyPath, Problem, unknown
from farmtale_core.schema.keys import key_of, keys_of
from farmtale_core.schema.kinds import MOST_GRADES, POINT
from farmtale_core.schema.references import required, unknown_ids

ID = re.compile(r"[\w-]{1,64}")
_ID_RULE = "an id is 1 to 64 letters, digits, '_' or '-'"


def problems(pack: Pack) -> Iterator[Problem]:
    """Every fault, each with its key. No check relies on another having passed."""
    yield from unknown_ids(pack, pack)
    yield from _ids(pack)
    yield from _renames(pack)
    yield from _numbers(pack)
    yield from _things(pack)
    for name, level in pack.levels.items():
        yield from _level(level, ("levels", name))
    yield from _spots(pack)
    yield from _scripts(pack)


@per_pack
def all_steps(pack: Pack) -> Sequence[tuple[KeyPath, Step]]:
    return [
        ((table, name, "steps", index), step)
        for table in ("chains", "dialogues")
        for name, script in getattr(pack, table).items()
        for index, step in enumerate(script.steps)
    ]


def all_standing(pack: Pack) -> Iterator[tuple[KeyPath, Standing]]:
    for name, level in pack.levels.items():
        for key, cell in level.legend.items():
            yield ("levels", name, "legend", key), cell
        for index, thing in enumerate(level.objects):
            yield ("levels", name, "objects", index), thing


def all_spots(pack: Pack) -> Iterator[tuple[KeyPath, Spot]]:
    for name, scenario in pack.scenarios.items():
        yield ("scenarios", name, "start"), scenario.start
    for name, level in pack.levels.items():
        for way, found in level.exits.items():
            last = Spot(found.to.level, found.to.x + found.width - 1, found.to.y + found.height - 1)
            for spot in dict.fromkeys((found.to, last)):
                yield ("levels", name, "exits", way, "to"), spot
    for part in pack.parts.each(PackPart):
        yield from part.spots()
    if pack.doze:
        yield ("doze", "home"), pack.doze.home
    for table in ("areas", "docks"):
        for name, spot in getattr(pack, table).items():
            yield (table, name), spot
    for path, step in all_steps(pack):
        for field in _spot_fields(cast(Any, type(step))):
            if isinstance(held := getattr(step, field.name), Spot):
                yield (*path, key_of(field)), held


@cache
def _spot_fields(kind: type[Any]) -> list["attrs.Attribute[Any]"]:
    kinds = ((field, required(field.type)) for field in attrs.fields(kind))
    return [field for field, it in kinds if isinstance(it, type) and issubclass(it, Spot)]


def _ids(pack: Pack) -> Iterator[Problem]:
    for key, table in pack.tables.items():
        for name in table if isinstance(table, dict) else ():
            if not ID.fullmatch(name):
                yield Problem(_ID_RULE, (key, name))


def _renames(pack: Pack) -> Iterator[Problem]:
    tables = [key for key, table in pack.tables.items() if isinstance(table, dict)]
    for table, renames in pack.renames.items():
        if table not in tables:
            yield Problem(unknown("table", table, tables), ("renames", table))
            continue
        for old in renames:
            ids, path = pack.tables[table], ("renames", table, old)
            if old in ids:
                yield Problem("is renamed, but the pack still has it", path)
            elif (new := pack.current_id(table, old)) not in ids:
                yield Problem(unknown("id", new, ids), path)


def _numbers(pack: Pack) -> Iterator[Problem]:
    calendar = pack.calendar
    if not calendar.month_days or len(calendar.month_days) != len(calendar.month_seasons):
        yield Problem("needs one season for each of month_days", ("calendar", "month_seasons"))
    days = calendar.weekdays
    if len(set(days)) < len(days) or not all(map(ID.fullmatch, days)):
        yield Problem(f"each needs an id of its own, and {_ID_RULE}", ("calendar", "weekdays"))
    if doze := pack.doze:
        if doze.at == calendar.wake_at:
            yield Problem("must differ from calendar.wake_at", ("doze", "at"))
        elif TimeIs(doze.at, calendar.wake_at).covers(doze.wake_at):
            cause = "lies between doze.at and calendar.wake_at, so the player would doze off again"
            yield Problem(cause, ("doze", "wake_at"))
    if pack.quality and not 1 <= len(pack.quality.grades) <= MOST_GRADES:
        yield Problem(f"needs 1 to {MOST_GRADES} of them", ("quality", "grades"))
    if not pack.energy.max:
        yield Problem("must be above 0", ("energy", "max"))
    for key in ("run_ticks_per_point", "rest_ticks_per_point"):
        if POINT % (ticks := getattr(pack.energy, key)):
            near = min((abs(n - ticks), n) for n in range(1, POINT + 1) if POINT % n == 0)[1]
            yield Problem(f"must divide {POINT}; the nearest that does is {near}", ("energy", key))
    for name, scenario in pack.scenarios.items():
        date = DateParts(month=scenario.month, day=scenario.day)
        yield from check_date(pack, date, ("scenarios", name))


def check_date(pack: Pack, date: DateParts, path: KeyPath) -> Iterator[Problem]:
    months = pack.calendar.month_days
    if date.month and date.month > len(months):
        yield Problem(f"the year has {len(months)} months", (*path, "month"))
    elif date.month and date.day and date.day > months[date.month - 1]:
        yield Problem(f"that month has {months[date.month - 1]} days", (*path, "day"))


def _things(pack: Pack) -> Iterator[Problem]:
    for name, item in pack.items.items():
        if (item.kind is ItemKind.TOOL) != (item.use is not None):
            yield Problem("a tool, and only a tool, has a `use`", ("items", name))
        if item.modifiers and not item.use:
            yield Problem("only a tool has these; see `perks`", ("items", name, "modifiers"))
        if item.helps and item.restore is None:
            yield Problem("only what can be eaten helps; give `restore`", ("items", name, "helps"))
        for tag in item.tags:
            if not ID.fullmatch(tag):
                yield Problem(f"{_ID_RULE}, and a tag too", ("items", name, "tags"))


def _level(level: Level, path: KeyPath) -> Iterator[Problem]:
    rows = level.rows
    if not rows or max(len(rows), len(rows[0])) > MAX_LEVEL_SIDE:
        yield Problem(f"must be 1 to {MAX_LEVEL_SIDE} tiles a side", (*path, "grid"))
        return
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            cause = f"row {y} has {len(row)} tiles, but row 0 has {len(rows[0])}"
            yield Problem(cause, (*path, "grid"))
    for key in sorted(set("".join(rows)) - level.legend.keys()):
        y = next(y for y, row in enumerate(rows) if key in row)
        cause = f"tile {rows[y].index(key)},{y}: {unknown('character', key, level.legend)}"
        yield Problem(cause, (*path, "grid"))
    for key, cell in level.legend.items():
        yield from _standing(cell, (*path, "legend", key))
    for index, thing in enumerate(level.objects):
        yield from _standing(thing, (*path, "objects", index))
        yield from _inside(rows, thing.x, thing.y, (*path, "objects", index))
    for name, way in level.exits.items():
        for x, y in dict.fromkeys(
            [(way.x, way.y), (way.x + way.width - 1, way.y + way.height - 1)]
        ):
            yield from _inside(rows, x, y, (*path, "exits", name))


def _standing(thing: Standing, path: KeyPath) -> Iterator[Problem]:
    if len(thing.parts.each(Mark)) + bool(thing.prop) > 1:
        yield Problem(f"only one of {', '.join(keys_of(Standing))} fits on a tile", path)


def _inside(rows: list[str], x: int, y: int, path: KeyPath) -> Iterator[Problem]:
    if rows and not (0 <= x < len(rows[0]) and 0 <= y < len(rows)):
        yield Problem(f"{x},{y} is outside the level, which is {len(rows[0])}×{len(rows)}", path)


def _spots(pack: Pack) -> Iterator[Problem]:
    rows = {name: level.rows for name, level in pack.levels.items()}
    # A hint may point at something solid, so it is not among the spots that must be stood on.
    hinted: list[tuple[KeyPath, Spot]] = [
        (("hints", name, "spot"), it.spot) for name, it in pack.hints.items() if it.spot
    ]
    hinted += (it for part in pack.parts.each(PackPart) for it in part.landmarks())
    for path, spot in (*all_spots(pack), *hinted):
        yield from _inside(rows.get(spot.level, []), spot.x, spot.y, path)


def _scripts(pack: Pack) -> Iterator[Problem]:
    for path, step in all_steps(pack):
        if path[0] == "chains" and isinstance(step, DIALOGUE_ONLY):
            yield Problem("this step belongs in a dialogue, which the chain can `play`", path)
        if isinstance(step, GotoAny) and not step.goto_any:
            yield Problem("needs at least one dialogue", (*path, "goto_any"))
        elif isinstance(step, SetCalendar):
            yield from check_date(pack, step.date, (*path, "date"))
            if step.date.season:
                yield Problem("set the month, not the season", (*path, "date", "season"))
