"""The state as plain JSON data, and back.

A snapshot leaves out defaults, untouched levels and moments that have passed, so two games with
the same future tend to have the same snapshot, and therefore the same digest.
"""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

import attrs

from farmtale_core.pack.pack import Pack
from farmtale_core.pack.staging import Ask, Say
from farmtale_core.rules.energy import winded
from farmtale_core.rules.gliding import HALF
from farmtale_core.rules.inventory import own_slots
from farmtale_core.rules.place import Place
from farmtale_core.rules.world import World
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, Problem, shown
from farmtale_core.schema.references import unknown_ids
from farmtale_core.state.land import Land
from farmtale_core.state.player import CURSOR, TILE, Player
from farmtale_core.state.state import State

FORMAT = 1
_UNTOUCHED = Land()


def take(world: World) -> dict[str, Any]:
    levels = {name: land for name, land in world.state.levels.items() if land != _UNTOUCHED}
    state = attrs.evolve(world.state, player=_without_the_past(world), levels=levels)
    return {"format": FORMAT, **plain.write(state)}


def digest(snapshot: dict[str, Any]) -> str:
    text = json.dumps(snapshot, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _without_the_past(world: World) -> Player:
    player, tick = world.player.copy(), world.tick
    player.winded_units = winded(world)
    if not player.winded_units:
        player.rest_from_tick = 0
    else:
        player.rest_from_tick = max(tick, player.rest_from_tick)
    if player.busy_until_tick <= tick:
        player.busy_until_tick = 0
    if player.pant_until_tick <= tick:
        player.pant_until_tick = 0
    if player.pushed_until_tick != tick or not player.pushed_ticks:
        player.pushed_ticks = player.pushed_until_tick = 0
    if CURSOR not in player.slots:
        player.lifted_from_slot = 0
    return player


def read(pack: Pack, snapshot: object) -> State:
    """The state in a snapshot, once it is known to be one that this pack's rules can run on."""
    if not isinstance(snapshot, dict) or "format" not in snapshot:
        raise BadInput('not a snapshot: expected a table with a "format"')
    if snapshot["format"] != FORMAT:
        found = shown(snapshot["format"])
        raise BadInput(f"the snapshot has format {found}, but this version reads {FORMAT}")
    state = plain.read({key: value for key, value in snapshot.items() if key != "format"}, State)
    if found_problems := list(unknown_ids(state, pack)) or list(_problems(pack, state)):
        raise BadInput(*found_problems)
    return state


def _problems(pack: Pack, state: State) -> Iterator[Problem]:
    player = state.player
    for name, land in state.levels.items():
        layout = pack.layout(name)
        for field in attrs.fields(Land):
            for x, y in sorted(getattr(land, field.name)):
                if not layout.holds(x, y):
                    yield Problem("is outside the level", ("levels", name, field.name, f"{x},{y}"))
                    return
    here = Place(player.level, pack.layout(player.level), state.levels.get(player.level, Land()))
    corners = [
        (player.x + dx, player.y + dy) for dx in (-HALF, HALF - 1) for dy in (-HALF, HALF - 1)
    ]
    if not all(here.is_open(x // TILE, y // TILE) for x, y in corners):
        yield Problem("stands inside something solid", ("player",))
    if player.fatigue_units + player.winded_units > pack.energy.max:
        yield Problem("is more tired than energy.max allows", ("player",))
    if any(slot != CURSOR and slot not in own_slots(pack) for slot in player.slots):
        yield Problem("has a slot that the bag does not", ("player", "slots"))
    if state.second < 0:
        yield Problem("puts the calendar before year 1", ("calendar_lead",))
    if state.scene and (at := state.scene.showing):
        step = pack.dialogues[at.dialogue].steps[at.step : at.step + 1]
        offered = len(step[0].options) if step and isinstance(step[0], Ask) else 0
        if (
            not step
            or not isinstance(step[0], Say | Ask)
            or max(state.scene.options, default=-1) >= offered
        ):
            yield Problem("is not a line of that dialogue", ("scene", "showing"))
