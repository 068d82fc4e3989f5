"""What a pack must get right before any game can run on it, beyond the types of its values."""

import re
from collections.abc import Iterator
from itertools import pairwise

import attrs

from farmtale_core.pack import forest_validation
from farmtale_core.pack.conditions import DateParts
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import MAX_LEVEL_SIDE, Level, Spot, Standing
from farmtale_core.pack.staging import DIALOGUE_ONLY, GotoAny
from farmtale_core.pack.steps import SetCalendar, SpawnFurniture, StartExpedition, Step
from farmtale_core.pack.things import ItemKind, ToolUse
from farmtale_core.schema.errors import KeyPath, Problem, unknown
from farmtale_core.schema.kinds import POINT
from farmtale_core.schema.references import unknown_ids

ID = re.compile(r"[\w-]{1,64}")


def problems(pack: Pack) -> Iterator[Problem]:
    """Every fault, each with its key. No check relies on another having passed."""
    yield from unknown_ids(pack, pack)
    yield from _ids(pack)
    yield from _renames(pack)
    yield from _numbers(pack)
    yield from _things(pack)
    for name, level in pack.levels.items():
        yield from _level(pack, level, ("levels", name))
    yield from _spots(pack)
    yield from _scripts(pack)
    yield from forest_validation.problems(pack)


def all_steps(pack: Pack) -> Iterator[tuple[KeyPath, Step]]:
    for table in ("chains", "dialogues"):
        for name, script in getattr(pack, table).items():
            for index, step in enumerate(script.steps):
                yield (table, name, "steps", index), step


def all_spots(pack: Pack) -> Iterator[tuple[KeyPath, Spot]]:
    for name, scenario in pack.scenarios.items():
        yield ("scenarios", name, "start"), scenario.start
    for name, level in pack.levels.items():
        for way, found in level.exits.items():
            last = Spot(found.to.level, found.to.x + found.width - 1, found.to.y + found.height - 1)
            for spot in dict.fromkeys((found.to, last)):
                yield ("levels", name, "exits", way, "to"), spot
    for name, person in pack.people.items():
        for key in ("schedule", "also_at"):
            for index, post in enumerate(getattr(person, key)):
                yield ("people", name, key, index), post
    for table in ("areas", "docks"):
        for name, spot in getattr(pack, table).items():
            yield (table, name), spot
    for path, step in all_steps(pack):
        for key in ("at", "to", "travel"):
            if isinstance(held := getattr(step, key, None), Spot):
                yield (*path, key), held


def _ids(pack: Pack) -> Iterator[Problem]:
    for field in attrs.fields(Pack):
        if isinstance(table := getattr(pack, field.name), dict):
            for name in table:
                if not ID.fullmatch(name):
                    cause = "an id is 1 to 64 letters, digits, '_' or '-'"
                    yield Problem(cause, (field.name, name))


def _renames(pack: Pack) -> Iterator[Problem]:
    tables = [f.name for f in attrs.fields(Pack) if isinstance(getattr(pack, f.name), dict)]
    for table, renames in pack.renames.items():
        if table not in tables:
            yield Problem(unknown("table", table, tables), ("renames", table))
            continue
        for old in renames:
            ids, path = getattr(pack, table), ("renames", table, old)
            if old in ids:
                yield Problem("is renamed, but the pack still has it", path)
            elif (new := pack.current_id(table, old)) not in ids:
                yield Problem(unknown("id", new, ids), path)


def _numbers(pack: Pack) -> Iterator[Problem]:
    calendar = pack.calendar
    if not calendar.month_days or len(calendar.month_days) != len(calendar.month_seasons):
        yield Problem("needs one season for each of month_days", ("calendar", "month_seasons"))
    if not pack.energy.max:
        yield Problem("must be above 0", ("energy", "max"))
    for key in ("run_ticks_per_point", "rest_ticks_per_point"):
        if POINT % (ticks := getattr(pack.energy, key)):
            near = min((abs(n - ticks), n) for n in range(1, POINT + 1) if POINT % n == 0)[1]
            yield Problem(f"must divide {POINT}; the nearest that does is {near}", ("energy", key))
    if pack.soil.wet_above >= pack.soil.soaked:
        yield Problem("must be below soil.soaked", ("soil", "wet_above"))
    for name, scenario in pack.scenarios.items():
        date = DateParts(month=scenario.month, day=scenario.day)
        yield from _date(pack, date, ("scenarios", name))


def _date(pack: Pack, date: DateParts, path: KeyPath) -> Iterator[Problem]:
    months = pack.calendar.month_days
    if date.month and date.month > len(months):
        yield Problem(f"the year has {len(months)} months", (*path, "month"))
    elif date.month and date.day and date.day > months[date.month - 1]:
        yield Problem(f"that month has {months[date.month - 1]} days", (*path, "day"))


def _things(pack: Pack) -> Iterator[Problem]:
    for name, item in pack.items.items():
        if (item.kind is ItemKind.TOOL) != (item.use is not None):
            yield Problem("a tool, and only a tool, has a `use`", ("items", name))
    for name, crop in pack.crops.items():
        if not crop.stages or any(a >= b for a, b in pairwise(crop.stages)):
            yield Problem("must be rising totals, such as [10, 20, 30]", ("crops", name, "stages"))
        if (other := pack.crop_of_seed[crop.seed]) != name:
            yield Problem(f"is also the seed of {other!r}", ("crops", name, "seed"))
    for name, tree in pack.trees.items():
        if tree.stump_hits < tree.fall_hits:
            yield Problem("must be at least fall_hits", ("trees", name, "stump_hits"))
        for tool in tree.tools:
            if tool in pack.items and pack.items[tool].use is not ToolUse.CHOP:
                yield Problem(f'{tool!r} needs use = "chop"', ("trees", name, "tools"))
    for name, person in pack.people.items():
        hours = [post.from_ for post in person.schedule]
        if not hours or len(set(hours)) < len(hours):
            cause = "needs at least one post, and another `from` for each"
            yield Problem(cause, ("people", name, "schedule"))


def _level(pack: Pack, level: Level, path: KeyPath) -> Iterator[Problem]:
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
        yield from _standing(pack, cell, (*path, "legend", key))
    for index, thing in enumerate(level.objects):
        yield from _standing(pack, thing, (*path, "objects", index))
        yield from _inside(rows, thing.x, thing.y, (*path, "objects", index))
    for name, way in level.exits.items():
        for x, y in dict.fromkeys(
            [(way.x, way.y), (way.x + way.width - 1, way.y + way.height - 1)]
        ):
            yield from _inside(rows, x, y, (*path, "exits", name))


def _standing(pack: Pack, thing: Standing, path: KeyPath) -> Iterator[Problem]:
    if sum(map(bool, (thing.tree, thing.furniture, thing.prop, thing.brush))) > 1:
        yield Problem("only one of tree, furniture, prop and brush fits on a tile", path)
    yield from _furniture(pack, thing.furniture, (*path, "furniture"))


def _furniture(pack: Pack, item: str | None, path: KeyPath) -> Iterator[Problem]:
    if item in pack.items and pack.items[item].kind is not ItemKind.FURNITURE:
        yield Problem(f"{item!r} is not furniture", path)


def _inside(rows: list[str], x: int, y: int, path: KeyPath) -> Iterator[Problem]:
    if rows and not (0 <= x < len(rows[0]) and 0 <= y < len(rows)):
        yield Problem(f"{x},{y} is outside the level, which is {len(rows[0])}×{len(rows)}", path)


def _spots(pack: Pack) -> Iterator[Problem]:
    rows = {name: level.rows for name, level in pack.levels.items()}
    # A hint may point at something solid, so it is not among the spots that must be stood on.
    hinted = [(("hints", name, "spot"), it.spot) for name, it in pack.hints.items() if it.spot]
    for path, spot in (*all_spots(pack), *hinted):
        yield from _inside(rows.get(spot.level, []), spot.x, spot.y, path)


def _scripts(pack: Pack) -> Iterator[Problem]:
    for path, step in all_steps(pack):
        if path[0] == "chains" and isinstance(step, DIALOGUE_ONLY):
            yield Problem("this step belongs in a dialogue, which the chain can `play`", path)
        if isinstance(step, GotoAny) and not step.goto_any:
            yield Problem("needs at least one dialogue", (*path, "goto_any"))
        elif isinstance(step, SpawnFurniture):
            yield from _furniture(pack, step.spawn_furniture, (*path, "spawn_furniture"))
        elif isinstance(step, StartExpedition) and not pack.forest:
            yield Problem("the pack has no [forest]", (*path, "expedition"))
        elif isinstance(step, SetCalendar):
            yield from _date(pack, step.date, (*path, "date"))
            if step.date.season:
                yield Problem("set the month, not the season", (*path, "date", "season"))
