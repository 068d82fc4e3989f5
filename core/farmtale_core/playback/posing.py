"""Copies of a game that are only to be drawn: they show it from where the player is not."""

from farmtale_core.engine.game import Game
from farmtale_core.schema.kinds import Tile
from farmtale_core.state.player import TILE


def posed(game: Game, level: str, tile: Tile, second: int | None = None) -> Game:
    """With the player on that tile and, given a `second`, the calendar there. No rule runs.

    It shares the game's story, so that it shows flags as they change. Never play it.
    """
    copy = game.fork()
    state, player = copy.state, copy.state.player
    state.story = game.state.story
    if second is not None:
        state.held_second = second
    player.level = level
    player.x, player.y = (it * TILE + TILE // 2 for it in tile)
    copy.world.here = copy.world.location(level)
    return copy
