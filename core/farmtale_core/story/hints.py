"""What the player might do next. It is read from the state, and changes nothing."""

from collections.abc import Container
from typing import Literal, NamedTuple

from farmtale_core.pack import conditions as c
from farmtale_core.pack.layout import footprint
from farmtale_core.pack.pack import Pack, per_pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.scripts import Hint
from farmtale_core.rules.world import World
from farmtale_core.schema.names import TaskState
from farmtale_core.story.conditions import all_hold, read


class Progress(NamedTuple):
    """How far one countable part of a task has come."""

    kind: Literal["item", "gold", "counter"]
    name: str
    have: int
    need: int
    may_buy: bool = True
    """Whether an item that was bought counts."""


def present_hint(
    world: World, pinned: str | None = None, hidden: Container[str] = ()
) -> str | None:
    """The id of the hint with the lowest rank whose conditions hold, passing over the `hidden`.

    `pinned` is a task, which limits the choice to its own hints, or else a hint of no task.
    """
    for name, hint in _ranked(world.pack):
        if name in hidden or not all_hold(hint.when, world):
            continue
        if pinned:
            if pinned == (task_of(world.pack, name) or name):
                return name
        elif not (hint.steps_aside and all_hold(hint.steps_aside, world)):
            return name
    return None


def shown_hint(world: World, pinned: str | None) -> str | None:
    """The present hint, unless one interrupts what is pinned."""
    for name, hint in _ranked(world.pack) if pinned else ():
        if hint.interrupts and all_hold((*hint.when, *hint.interrupts), world):
            return name
    return present_hint(world, pinned)


@per_pack
def _ranked(pack: Pack) -> list[tuple[str, Hint]]:
    return sorted(pack.hints.items(), key=lambda entry: (entry[1].rank, entry[0]))


def task_of(pack: Pack, hint: str) -> str | None:
    """The task that a hint is about: the first that it needs to be under way."""
    asked = (it for it in pack.hints[hint].when if isinstance(it, c.TaskIs))
    return next((it.task for it in asked if it.is_ is not TaskState.FINISHED), None)


def destination(world: World, name: str) -> Spot | None:
    """Where a hint points now. In an area, that is the open tile nearest its middle."""
    hint = world.pack.hints[name]
    if hint.spot:
        return hint.spot
    if hint.area:
        area = world.pack.areas[hint.area]
        middle_x, middle_y = area.x + area.width // 2, area.y + area.height // 2
        tiles = [
            it for it in footprint(area.x, area.y, area) if world.location(area.level).is_open(*it)
        ]
        tiles.sort(key=lambda it: abs(it[0] - middle_x) + abs(it[1] - middle_y))
        return Spot(area.level, *tiles[0]) if tiles else None
    return next(filter(None, (it.hint_spot(world, hint) for it in world.systems.hooks)), None)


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
        case c.Collected(collected=item, count=need, bought=may_buy):
            return Progress("item", item, 0, need, may_buy)
        case c.Carrying(carrying=item, count=need):
            return Progress("item", item, 0, need)
        case c.GoldIs(gold=c.Bounds(at_least=int(need))):
            return Progress("gold", "", 0, need)
        case c.CounterIs(counter=counter, at_least=int(need)):
            return Progress("counter", counter, 0, need)
    return None
