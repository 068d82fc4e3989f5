"""Trees in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World, carries
from farmtale_core.commands import Chop, Give, Mine, WalkTo
from farmtale_core.forestry import Tree, is_stump, trees_of
from farmtale_sim.systems.adapter import Adapter


def _trees(world: World) -> dict[Tile, str]:
    return {tile: "t" if is_stump(world.here, *tile) else "T" for tile in world.here.things(Tree)}


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    """Go at one tree or rock until it is gone."""
    here = game.world.here
    if standing := sorted(here.things(Tree).items()):
        (x, y), tree = pick.choice(standing)
        for tool in trees_of(game.pack)[tree.kind].tool_items(game.pack)[:1]:
            yield from [Give(tool)] if game.state.debug and not carries(game.world, tool) else []
            yield WalkTo(*here.nearest_open(x, y))
            stroke = Mine(x, y) if game.pack.items[tool].use == Mine.cmd else Chop(x, y)
            yield from (stroke for _ in range(12) if not game.check(stroke))


ADAPTER = Adapter(
    random_play=_random_play,
    legend=("T tree", "t stump"),
    map_marks=_trees,
    weights={"chop": 30},
    sheet_tables=("trees",),
)
