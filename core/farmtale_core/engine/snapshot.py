"""The state as plain JSON data, and back.

A snapshot leaves out defaults, untouched levels and moments that have passed, so two games with
the same future tend to have the same snapshot, and therefore the same digest.
"""

import hashlib
import json
from typing import Any

import attrs

from farmtale_core.engine import consistency, placed_tables
from farmtale_core.engine.packs import foreign_parts
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.energy import winded
from farmtale_core.rules.world import World
from farmtale_core.schema import plain
from farmtale_core.schema.copying import copy
from farmtale_core.schema.errors import BadInput, shown
from farmtale_core.schema.references import unknown_ids
from farmtale_core.state.player import CURSOR, Player
from farmtale_core.state.state import State
from farmtale_core.systems.loading import systems_of

FORMAT = 1


def take(world: World) -> dict[str, Any]:
    return write(world.pack, attrs.evolve(world.state, player=_without_the_past(world)))


def write(pack: Pack, state: State) -> dict[str, Any]:
    data = {"format": FORMAT, **plain.write(state)}
    levels = {
        name: tables
        for name, land in data.pop("levels", {}).items()
        if (tables := land | placed_tables.write(pack.layout(name), state.levels[name].placed))
    }
    return data | ({"levels": levels} if levels else {})


def digest(snapshot: dict[str, Any]) -> str:
    text = json.dumps(snapshot, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _without_the_past(world: World) -> Player:
    player, tick = copy(world.player), world.tick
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


def parse(pack: Pack, snapshot: object) -> State:
    """The state as it was written. Its ids need not be this pack's."""
    if not isinstance(snapshot, dict) or "format" not in snapshot:
        raise BadInput('not a snapshot: expected a table with a "format"')
    if type(snapshot["format"]) is not int or snapshot["format"] != FORMAT:
        found = shown(snapshot["format"])
        raise BadInput(f"the snapshot has format {found}, but this version reads {FORMAT}")
    data = {key: value for key, value in snapshot.items() if key != "format"}
    placed = {}
    if isinstance(levels := data.get("levels"), dict):
        data["levels"] = {}
        for name, land in levels.items():
            try:
                data["levels"][name], placed[name] = placed_tables.read(pack, name, land)
            except BadInput as error:
                raise error.under("levels", name) from None
    state = plain.read(data, State)
    for name, things in placed.items():
        state.levels[name].placed = things
    return state


def read(pack: Pack, snapshot: object) -> State:
    """The state in a snapshot, once it is known to be one that this pack's rules can run on."""
    state = parse(pack, snapshot)
    if problems := [*foreign_parts(state, systems_of(pack)), *unknown_ids(state, pack)]:
        raise BadInput(*problems)
    for land in state.levels.values():
        land.placed = {tile: thing.specialised(pack) for tile, thing in land.placed.items()}
    if problems := list(consistency.problems(pack, state)):
        raise BadInput(*problems)
    return state
