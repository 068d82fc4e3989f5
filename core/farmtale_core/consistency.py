"""What must be true of any state between two commands, for the rules to run on it."""

from collections.abc import Iterator

import attrs

from farmtale_core.forest import hooks as forest
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.staging import Ask, Say
from farmtale_core.pack.things import ItemKind
from farmtale_core.rules.gliding import stands_clear
from farmtale_core.rules.inventory import own_slots
from farmtale_core.rules.place import Place
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.land import Land
from farmtale_core.state.player import CURSOR
from farmtale_core.state.state import State
from farmtale_core.state.story import Scene


def problems(pack: Pack, state: State) -> Iterator[Problem]:
    if state.second < 0:
        yield Problem("puts the calendar before year 1", ("calendar_lead",))
    if outside := list(_outside(pack, state)):
        yield from outside
        return
    for name, land in state.levels.items():
        yield from _land_problems(pack, state, Place(name, pack.layout(name), land))
    yield from _player_problems(pack, state)
    yield from _story_problems(pack, state)
    yield from forest.problems(pack, state)


def _outside(pack: Pack, state: State) -> Iterator[Problem]:
    """Tiles that are not in their level, which no other check could look up."""
    named: list[tuple[KeyPath, str, Tile]] = [
        (("levels", name, field.name, f"{x},{y}"), name, (x, y))
        for name, land in state.levels.items()
        for field in attrs.fields(Land)
        for x, y in sorted(getattr(land, field.name))
    ]
    for name, person in state.people.items():
        if station := person.station:
            named.append((("people", name, "station"), station.level, station.tile))
        if walk := person.walk:
            named += [(("people", name, "walk"), walk.level, tile) for tile in walk.tiles]
            if not walk.tiles or walk.start_tick > state.tick:
                yield Problem("is not a walk under way", ("people", name, "walk"))
    for path, level, tile in named:
        if not pack.layout(level).holds(*tile):
            yield Problem("is outside the level", path)


def _land_problems(pack: Pack, state: State, place: Place) -> Iterator[Problem]:
    def problem(cause: str, table: str, tile: Tile) -> Problem:
        return Problem(cause, ("levels", place.name, table, f"{tile[0]},{tile[1]}"))

    for tile, plot in place.plots.items():
        if plot.since_second > state.second:
            yield problem("was last tended in the future", "plots", tile)
    for tile in place.land.regrow_on_day.keys() - place.layout.trees.keys():
        yield problem("never had a tree", "regrow_on_day", tile)
    for tile, item in place.land.built.items():
        if pack.items[item].kind is not ItemKind.FURNITURE:
            yield problem(f"{item!r} is not furniture", "built", tile)
    for tile, slots in place.land.chests.items():
        if not all(0 <= slot < place.chest_size(pack, tile) for slot in slots):
            yield problem("has a slot that no chest there does", "chests", tile)


def _player_problems(pack: Pack, state: State) -> Iterator[Problem]:
    player = state.player
    here = Place(player.level, pack.layout(player.level), state.levels.get(player.level, Land()))
    if not stands_clear(here.is_open, player.x, player.y):
        yield Problem("stands inside something solid", ("player",))
    if max(map(abs, player.facing)) != 1:
        yield Problem("is not a direction", ("player", "facing"))
    if player.fatigue_units + player.winded_units > pack.energy.max:
        yield Problem("is more tired than energy.max allows", ("player",))
    if player.wounds > pack.health.max:
        yield Problem("is more than health.max allows", ("player", "wounds"))
    if any(slot != CURSOR and slot not in own_slots(pack) for slot in player.slots):
        yield Problem("has a slot that the bag does not", ("player", "slots"))
    if player.chosen_slot >= pack.inventory.hotbar:
        yield Problem("is not in the hotbar", ("player", "chosen_slot"))
    if player.open_chest and not here.chest_size(pack, player.open_chest):
        yield Problem("is not a chest", ("player", "open_chest"))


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
