"""What must be true of any state between two commands, for the rules to run on it."""

from collections.abc import Iterator

from farmtale_core.pack.pack import Pack
from farmtale_core.pack.staging import Ask, Say
from farmtale_core.rules.collision import stands_clear
from farmtale_core.rules.inventory import slot_range
from farmtale_core.rules.location import Location
from farmtale_core.rules.stats import stats_of
from farmtale_core.schema.errors import Problem
from farmtale_core.schema.keys import values_of
from farmtale_core.state.land import Land
from farmtale_core.state.player import CURSOR
from farmtale_core.state.state import State
from farmtale_core.state.story import Scene
from farmtale_core.systems.loading import systems_of


def problems(pack: Pack, state: State) -> Iterator[Problem]:
    if state.second < 0:
        yield Problem("puts the calendar before year 1", ("calendar_lead",))
    if outside := list(_outside(pack, state)):
        yield from outside
        return
    for name, land in state.levels.items():
        for (x, y), thing in land.placed.items():
            if not thing.suits(pack) or (
                thing.fixed and not pack.layout(name).has_own(thing, x, y)
            ):
                yield Problem(
                    "is nothing that can stand there", ("levels", name, "placed", f"{x},{y}")
                )
    yield from _player_problems(pack, state)
    yield from _story_problems(pack, state)
    for system in systems_of(pack).all:
        yield from system.check_state(pack, state)


def _outside(pack: Pack, state: State) -> Iterator[Problem]:
    """Tiles that are not in their level, which no other check could look up."""
    for name, land in state.levels.items():
        for key, table in values_of(land).items():
            for tile in sorted(table) if isinstance(table, dict | set) else ():
                if isinstance(tile, tuple) and not pack.layout(name).holds(*tile):
                    yield Problem(
                        "is outside the level", ("levels", name, key, f"{tile[0]},{tile[1]}")
                    )


def _player_problems(pack: Pack, state: State) -> Iterator[Problem]:
    player, stats = state.player, stats_of(systems_of(pack), pack, state)
    here = Location(pack, player.level, state.levels.get(player.level, Land()))
    if not stands_clear(here.is_open, player.x, player.y):
        yield Problem("stands inside something solid", ("player",))
    if max(map(abs, player.facing)) != 1:
        yield Problem("is not a direction", ("player", "facing"))
    if player.fatigue_units + player.winded_units > stats.energy_max:
        yield Problem("is more tired than energy.max allows", ("player",))
    if player.wounds > pack.health.max:
        yield Problem("is more than health.max allows", ("player", "wounds"))
    if any(slot != CURSOR and slot not in slot_range(pack, stats) for slot in player.slots):
        yield Problem("has a slot that the bag does not", ("player", "slots"))
    if player.chosen_slot >= pack.inventory.hotbar:
        yield Problem("is not in the hotbar", ("player", "chosen_slot"))


def _story_problems(pack: Pack, state: State) -> Iterator[Problem]:
    story, scene = state.story, state.scene
    if any(thread.wake_tick <= state.tick for thread in story.paused):
        yield Problem("waits for a tick that has passed", ("story", "paused"))
    running = sorted(name for name, record in story.chains.items() if record.running)
    if running != sorted(thread.chain for thread in state.threads if thread.chain):
        yield Problem("those running are not the ones under way", ("story", "chains"))
    if scene and not _awaits_the_player(pack, scene):
        yield Problem("is not a line of that dialogue", ("scene", "showing"))


def _awaits_the_player(pack: Pack, scene: Scene) -> bool:
    """Between commands, an open scene always shows a line or a choice."""
    if not (at := scene.showing) or not scene.thread.calls:
        return False
    steps = pack.dialogues[at.dialogue].steps
    step = steps[at.step] if at.step < len(steps) else None
    offered = len(step.options) if isinstance(step, Ask) else 0
    return isinstance(step, Say | Ask) and max(scene.options, default=-1) < offered
