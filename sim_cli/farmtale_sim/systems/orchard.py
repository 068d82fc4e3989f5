"""The orchard in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.api.packs import Spot
from farmtale_core.commands import AdvanceTime, Pick
from farmtale_core.orchard import FruitTree, fruit_trees_of
from farmtale_sim.systems.adapter import Adapter
from farmtale_sim.systems.random_play import go_to, put_up


def _trees(world: World) -> dict[Tile, str]:
    return {tile: "O" if it.fruit else "o" for tile, it in world.here.things(FruitTree).items()}


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    """Pick a tree, or else plant one and wait until it is grown."""
    if standing := sorted(game.world.here.things(FruitTree)):
        x, y = pick.choice(standing)
        yield from (go_to(game, Spot(game.state.player.level, x, y)), Pick(x, y))
    elif game.state.debug and (kinds := list(fruit_trees_of(game.pack).values())):
        kind = pick.choice(kinds)
        if site := (yield from put_up(game, pick, kind.sapling)):
            yield AdvanceTime(days=kind.days + 1)
            yield from (go_to(game, site), Pick(site.x, site.y))


ADAPTER = Adapter(
    legend=("o fruit tree", "O in fruit"),
    map_marks=_trees,
    random_play=_random_play,
    sprites=lambda pack: ((("fruit_trees", it), f"orchard.{it}") for it in fruit_trees_of(pack)),
    sheet_tables=("fruit_trees",),
)
