"""Steps that the adapters' random play shares. They cheat only where debug commands are on."""

from collections.abc import Generator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.api.packs import Spot
from farmtale_core.building import Build, furnishing
from farmtale_core.commands import Give, Teleport, WalkTo


def go_to(game: Game, spot: Spot) -> Command:
    x, y = game.world.location(spot.level).nearest_open(spot.x, spot.y)
    return (Teleport if game.state.debug else WalkTo)(level=spot.level, x=x, y=y)


def given(game: Game, item: str, count: int = 1) -> list[Command]:
    return [Give(item, count)] if game.state.debug else []


def soil_in(game: Game, pick: Random, level: str) -> Spot | None:
    """Some open tile of it that a hoe could work."""
    place = game.world.location(level)
    cells = [n for n, it in enumerate(place.layout.tillable) if it and not place.solid[n]]
    return Spot(level, *divmod(pick.choice(cells), place.stride)[::-1]) if cells else None


def put_up(game: Game, pick: Random, item: str) -> Generator[Command, None, Spot | None]:
    """With debug commands, build it by soil or by the player. Returns where, if it could."""
    player = game.state.player
    level = pick.choice(furnishing(game.pack, item).only_in or [player.level])
    near = soil_in(game, pick, level) or Spot(level, *player.tile)
    yield from (go_to(game, near), Give(item))
    x, y = game.state.player.tile
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        if not game.check(build := Build(x + dx, y + dy, item)):
            yield build
            return Spot(level, build.x, build.y)
    return None
