"""What the player might do next. It is read from the state, and changes nothing."""

from typing import Literal, NamedTuple

from farmtale_core.pack import conditions as c
from farmtale_core.pack.layout import footprint
from farmtale_core.pack.places import Spot
from farmtale_core.rules.people import whereabouts
from farmtale_core.rules.world import World
from farmtale_core.schema.names import TaskState
from farmtale_core.story.conditions import all_hold, read


class Progress(NamedTuple):
    """How far one countable part of a task has come."""

    kind: Literal["item", "gold", "counter"]
    name: str
    have: int
    need: int


def present_hint(world: World) -> str | None:
    """The id of the hint with the lowest rank whose conditions hold."""
    ranked = sorted(world.pack.hints.items(), key=lambda entry: (entry[1].rank, entry[0]))
    return next((name for name, hint in ranked if all_hold(hint.when, world)), None)


def destination(world: World, name: str) -> Spot | None:
    """Where a hint points now. In an area, that is the open tile nearest its middle."""
    hint = world.pack.hints[name]
    if hint.spot:
        return hint.spot
    if hint.area:
        area = world.pack.areas[hint.area]
        middle_x, middle_y = area.x + area.width // 2, area.y + area.height // 2
        tiles = [
            it for it in footprint(area.x, area.y, area) if world.place(area.level).is_open(*it)
        ]
        tiles.sort(key=lambda it: abs(it[0] - middle_x) + abs(it[1] - middle_y))
        return Spot(area.level, *tiles[0]) if tiles else None
    if hint.person:
        where = whereabouts(world, hint.person)
        return Spot(where.level, *where.tile)
    return None


def task_progress(world: World, name: str) -> list[Progress]:
    """What the task needs carried, then those of its conditions that count up to something."""
    task, found = world.pack.tasks[name], []
    finished = world.state.story.tasks.get(name) is TaskState.FINISHED
    for condition in (*(c.Carrying(*need) for need in task.needs.items()), *task.when):
        if part := _aim_of(condition):
            have = part.need if finished else read(condition, world).value
            assert isinstance(have, int)
            found.append(part._replace(have=have))
    return found


def _aim_of(condition: c.Condition) -> Progress | None:
    match condition:
        case c.Collected(collected=item, count=need) | c.Carrying(carrying=item, count=need):
            return Progress("item", item, 0, need)
        case c.GoldIs(gold=c.Bounds(at_least=int(need))):
            return Progress("gold", "", 0, need)
        case c.CounterIs(counter=counter, at_least=int(need)):
            return Progress("counter", counter, 0, need)
    return None
