"""Making an `Observation`. It changes nothing."""

from collections.abc import Callable, Iterable
from functools import cache

from farmtale_core.engine import observation as o
from farmtale_core.pack.pack import Pack, per_pack_and_args
from farmtale_core.rules.calendar import date_at, weekday_at
from farmtale_core.rules.energy import energy
from farmtale_core.rules.inventory import own_slots
from farmtale_core.rules.sight import Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.errors import BadInput, Problem, shown
from farmtale_core.schema.kinds import DAY, POINT, Tile
from farmtale_core.schema.names import snake_case
from farmtale_core.state.goods import Stack
from farmtale_core.story import dialogue, hints

RADIUS = 7
MOST_RADIUS = 512
PROP, DOOR, DOCK = "prop", "exit", "dock"

kind_name: Callable[[type], str] = cache(lambda kind: snake_case(kind.__name__))


def check_radius(radius: object) -> None:
    if type(radius) is not int or not 0 <= radius <= MOST_RADIUS:
        cause = f"expected a whole number from 0 to {MOST_RADIUS}, not {shown(radius)}"
        raise BadInput(Problem(cause, ("radius",)))


def observe(world: World, radius: int, parts: Iterable[type[Sight]] | None) -> o.Observation:
    check_radius(radius)
    pack, state, player = world.pack, world.state, world.player
    second, window = state.second, Window(world, radius)
    ground = world.here.land.ground
    return o.Observation(
        state.tick,
        *date_at(pack.calendar, second),
        weekday_at(pack.calendar, second),
        second % DAY,
        state.weather,
        player.level,
        *player.tile,
        facing=player.facing,
        energy=energy(world) / POINT,
        max_energy=world.stats.energy_max / POINT,
        health=pack.health.max - player.wounds,
        gold=player.money,
        busy_ticks=max(0, player.busy_until_tick - state.tick),
        bag=dict(sorted(player.slots.items())),
        bag_slots=len(own_slots(world)),
        activity=world.activity.name if world.activity else None,
        map=_map(world, window),
        things=_things(world, window),
        piles=[
            o.PileSeen(*tile, Stack(pile.goods, pile.count))
            for tile in filter(ground.__contains__, window.tiles if ground else ())
            for pile in ground[tile]
        ],
        exits=_exits(world, window),
        dialogue=_dialogue(world),
        goal=_goal(world),
        tasks={name: it.value for name, it in sorted(state.story.tasks.items())},
        parts={
            it: it.look(world, window) for it in (world.systems.sights if parts is None else parts)
        },
    )


def _map(world: World, window: Window) -> o.MapSeen:
    here, left, right = world.here, window.xs.start, window.xs.stop
    solid, tillable = here.solid, here.layout.tillable
    starts = range(window.ys.start * here.stride, window.ys.stop * here.stride, here.stride)
    return o.MapSeen(
        left,
        window.ys.start,
        [row[left:right] for row in here.layout.terrain[window.ys.start : window.ys.stop]],
        [solid[it + left : it + right] for it in starts],
        [tillable[it + left : it + right] for it in starts],
    )


def _things(world: World, window: Window) -> list[o.ThingSeen]:
    pack, here, now = world.pack, world.here, world.state.second
    found, hits = [], here.land.hits
    for (x, y), (_, thing) in here.things_on(window.tiles).items():
        (width, height), due = thing.size(pack), thing.due_second(world)
        found.append(
            o.ThingSeen(
                x,
                y,
                width,
                height,
                kind_name(type(thing)),
                thing.shown_as(),
                tuple(thing.contents()),
                hits.get((x, y), 0),
                None if due is None else max(0, due - now),
            )
        )
    props = _props(pack, here.name)
    for x, y, width, height, name in dict.fromkeys(filter(None, map(props.get, window.tiles))):
        found.append(o.ThingSeen(x, y, width, height, PROP, name))
    return found


_Prop = tuple[int, int, int, int, str]


@per_pack_and_args
def _props(pack: Pack, level: str) -> dict[Tile, _Prop]:
    """For every tile that one covers."""
    return {
        (x + dx, y + dy): (x, y, pack.props[name].width, pack.props[name].height, name)
        for (x, y), name in pack.layout(level).props.items()
        for dx in range(pack.props[name].width)
        for dy in range(pack.props[name].height)
    }


def _exits(world: World, window: Window) -> list[o.ExitSeen]:
    xs, ys, level = window.xs, window.ys, world.player.level
    found = [
        o.ExitSeen(it.x, it.y, it.width, it.height, DOOR, it.to.level, world.is_open(it.door))
        for it in world.exits.of(level).values()
        if xs.start - it.width < it.x < xs.stop and ys.start - it.height < it.y < ys.stop
    ]
    for dock in world.pack.docks.values():
        if dock.level == level and window.holds(dock.x, dock.y):
            found.append(o.ExitSeen(dock.x, dock.y, 1, 1, DOCK, None, world.is_open(dock.door)))
    return found


def _dialogue(world: World) -> o.DialogueSeen | None:
    if not (scene := world.state.scene) or not (step := dialogue.showing(world)):
        return None
    options = [it.text for it in dialogue.options(world)]
    return o.DialogueSeen(step.who, scene.history[-1].key, options)


def _goal(world: World) -> o.GoalSeen | None:
    if not (hint := hints.present_hint(world)):
        return None
    task = hints.task_of(world.pack, hint)
    progress = hints.task_progress(world, task) if task else []
    return o.GoalSeen(hint, task, hints.destination(world, hint), progress)
