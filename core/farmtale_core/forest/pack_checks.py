"""What the forest's tables must get right before a map can be made from them."""

from collections.abc import Iterator

from farmtale_core.forest.kinds import ROOM_STRIDE, Mode
from farmtale_core.forest.tables import (
    MONSTER_START,
    OPEN,
    PERSON_START,
    SEALED,
    Forest,
    ForestTables,
    StartExpedition,
    forest_tables,
    gear_of,
)
from farmtale_core.pack.layout import flood
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.validation import all_steps
from farmtale_core.schema.errors import KeyPath, Problem, unknown

_CHARACTERS = (SEALED, OPEN, PERSON_START, MONSTER_START)
NEEDS_A_TIMER = "only the mode polling can do without a timer"
_GRID = ("forest", "grid")


def check_pack(pack: Pack) -> Iterator[Problem]:
    tables = forest_tables(pack)
    if not tables.forest:
        for path, step in all_steps(pack):
            if isinstance(step, StartExpedition):
                yield Problem("the pack has no [forest]", (*path, "expedition"))
        return
    yield from list(_grid(tables.forest)) or _room_for_rooms(tables, tables.forest)
    used: list[tuple[KeyPath, str]] = []
    for name, room in tables.forest_rooms.items():
        used += [(("forest_rooms", name, "holds"), item) for item in room.holds]
        if len(room.mark) != 1 or room.mark == SEALED:
            cause = f"must be one character other than {SEALED!r}"
            yield Problem(cause, ("forest_rooms", name, "mark"))
        if room.least_tier > room.top_tier:
            yield Problem("must be at most top_tier", ("forest_rooms", name, "least_tier"))
    for name, actor in tables.forest_actors.items():
        used += [(("forest_actors", name, "kit"), item) for item in actor.kit]
    used += [
        (("forest_gear", n, "ammo"), it.ammo) for n, it in tables.forest_gear.items() if it.ammo
    ]
    for path, item in used:
        if item in pack.items and item not in gear_of(pack):
            yield Problem(f"{item!r} needs a row in forest_gear", path)
    if tables.forest.monster in (tables.forest.player, tables.forest.rival):
        yield Problem("must not be the player's or the rivals' row", ("forest", "monster"))
    for path, step in all_steps(pack):
        if isinstance(step, StartExpedition):
            if not step.timed and step.expedition is not Mode.POLLING:
                yield Problem(NEEDS_A_TIMER, (*path, "timed"))
            if step.leader in (tables.forest.player, tables.forest.rival):
                yield Problem("must not be the player's or the rivals' row", (*path, "leader"))


def _grid(forest: Forest) -> Iterator[Problem]:
    rows = forest.rows
    if not rows or max(len(rows), *map(len, rows)) >= ROOM_STRIDE:
        yield Problem(f"must be 1 to {ROOM_STRIDE - 1} rooms a side", _GRID)
        return
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            yield Problem(f"row {y} has {len(row)} rooms, but row 0 has {len(rows[0])}", _GRID)
    for key in sorted(set("".join(rows)) - set(_CHARACTERS)):
        yield Problem(unknown("character", key, _CHARACTERS), _GRID)
    if (starts := forest.grid.count(PERSON_START)) <= forest.spare_starts:
        cause = f"must leave the player one of the grid's {starts} starts ({PERSON_START})"
        yield Problem(cause, ("forest", "spare_starts"))
    left = {(x, y) for y, row in enumerate(rows) for x, key in enumerate(row) if key != SEALED}
    left -= flood(sorted(left)[:1], lambda x, y: (x, y) in left)
    if left:
        yield Problem("room {},{} is cut off from the others".format(*min(left)), _GRID)


def _room_for_rooms(tables: ForestTables, forest: Forest) -> Iterator[Problem]:
    """Kinds are placed from the centre outward, so each needs room beside those before it."""
    rows, placed = forest.rows, 0
    out = [
        max(abs(x - len(row) // 2), abs(y - len(rows) // 2))
        for y, row in enumerate(rows)
        for x, key in enumerate(row)
        if key == OPEN
    ]
    for name, room in sorted(tables.forest_rooms.items(), key=lambda it: (it[1].within, it[0])):
        if room.count > (free := sum(far <= room.within for far in out) - placed):
            cause = f"only {free} rooms are free within {room.within} of the centre"
            yield Problem(cause, ("forest_rooms", name, "count"))
            return
        placed += room.count
