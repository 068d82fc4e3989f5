"""Steps that the adapters' random play shares. They cheat only where debug commands are on."""

from farmtale_core import Command, Game
from farmtale_core.api.packs import Spot
from farmtale_core.commands import Give, Teleport, WalkTo


def go_to(game: Game, spot: Spot) -> Command:
    x, y = game.world.location(spot.level).nearest_open(spot.x, spot.y)
    return (Teleport if game.state.debug else WalkTo)(level=spot.level, x=x, y=y)


def given(game: Game, item: str, count: int = 1) -> list[Command]:
    return [Give(item, count)] if game.state.debug else []
