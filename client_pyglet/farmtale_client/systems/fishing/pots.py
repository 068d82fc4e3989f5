"""Pots on the flats: empty, full, or only a buoy over the water."""

from farmtale_client.framework.drawing import Effects, Look, WorldLayer
from farmtale_client.framework.system import ClientSystem
from farmtale_client.paint.atlas import Atlas
from farmtale_core import Command, Reason
from farmtale_core import commands as c
from farmtale_core.api.data import MINUTE, Refusal, Tile
from farmtale_core.api.game import Placed, World
from farmtale_core.fishing import Pot, fishing_tables
from farmtale_presentation.words import Words


def _state_of(world: World, pot: Pot, tile: Tile) -> str:
    if not world.here.is_open(*tile):
        return "sunk"
    return "full" if pot.is_full(world) else "empty"


class TideWatch(WorldLayer):
    """The tide changes a pot's look with no event."""

    def __init__(self, effects: Effects) -> None:
        self._effects, self._minute = effects, -1
        self._states: dict[Tile, str] = {}

    def watch(self, world: World) -> None:
        if self._minute != (minute := world.state.second // MINUTE):
            before, self._minute, pots = self._states, minute, world.here.things(Pot)
            self._states = {tile: _state_of(world, pot, tile) for tile, pot in pots.items()}
            for tile in (it for it in pots if before.get(it) != self._states[it]):
                self._effects.look_again(tile)


class Pots(ClientSystem):
    def look_of(self, atlas: Atlas, world: World, thing: Placed, tile: Tile) -> Look | None:
        if not isinstance(thing, Pot):
            return None
        sprite = f"{_state_of(world, thing, tile)}.{thing.item}"
        return Look(sprite, None) if sprite in atlas else Look(f"furniture.{thing.item}")

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        return TideWatch(effects)

    def explain(self, words: Words, world: World, command: Command, reason: Refusal) -> str | None:
        if isinstance(command, c.Build) and reason is Reason.BAD_TARGET:
            is_pot = command.item in fishing_tables(world.pack).pots
            return words.say("notice-pot-site") if is_pot else None
        return None
