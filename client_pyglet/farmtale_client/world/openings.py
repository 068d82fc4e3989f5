"""Things that open as the player comes near, and shut behind them."""

from collections.abc import Callable

from farmtale_client.framework.drawing import Effects, WorldLayer
from farmtale_client.interaction.intents import tiles_within
from farmtale_core import Event
from farmtale_core.api.data import Tile
from farmtale_core.api.game import Placed, World

OPEN_FRAME = 1


def is_beside(world: World, thing: Placed, tile: Tile) -> bool:
    """Whether the player is on it, or on a tile that shares a side with it."""
    x, y = world.player.tile
    return any(abs(x - at[0]) + abs(y - at[1]) <= 1 for at in thing.tiles(world.pack, *tile))


class Openings(WorldLayer):
    def __init__(self, effects: Effects, opens: Callable[[Placed], bool], sound: str = "") -> None:
        self._effects, self._opens, self._sound = effects, opens, sound
        self._stood: Tile | None = None
        self._open: set[Tile] = set()

    def note(self, event: Event, world: World) -> None:
        self._stood = None

    def watch(self, world: World) -> None:
        if self._stood == world.player.tile:
            return
        here, was_open = world.here, self._open
        near = ((here.anchor_of(*it), here.thing_at(*it)) for it in tiles_within(world, 1))
        self._open = {at for at, it in near if it and self._opens(it) and is_beside(world, it, at)}
        self._stood = world.player.tile
        for tile in self._open ^ was_open:
            self._effects.look_again(tile)
        if self._sound and self._open - was_open:
            self._effects.cue(self._sound)
