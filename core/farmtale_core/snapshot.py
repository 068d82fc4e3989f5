"""The state as plain JSON data, and back.

A snapshot leaves out defaults, untouched levels and moments that have passed, so two games with
the same future tend to have the same snapshot, and therefore the same digest.
"""

import hashlib
import json
from typing import Any

import attrs

from farmtale_core import consistency
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.energy import winded
from farmtale_core.rules.world import World
from farmtale_core.schema import plain
from farmtale_core.schema.errors import BadInput, shown
from farmtale_core.schema.references import unknown_ids
from farmtale_core.state.land import Land
from farmtale_core.state.player import CURSOR, Player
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


def parse(snapshot: object) -> State:
    if not isinstance(snapshot, dict) or "format" not in snapshot:
        raise BadInput('not a snapshot: expected a table with a "format"')
    if type(snapshot["format"]) is not int or snapshot["format"] != FORMAT:
        found = shown(snapshot["format"])
        raise BadInput(f"the snapshot has format {found}, but this version reads {FORMAT}")
    return plain.read({key: value for key, value in snapshot.items() if key != "format"}, State)


def read(pack: Pack, snapshot: object) -> State:
    """The state in a snapshot, once it is known to be one that this pack's rules can run on."""
    state = parse(snapshot)
    if found_problems := list(unknown_ids(state, pack)) or list(consistency.problems(pack, state)):
        raise BadInput(*found_problems)
    return state
