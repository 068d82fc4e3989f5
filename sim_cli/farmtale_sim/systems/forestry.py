"""Trees in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game, Pack
from farmtale_core.api.data import KeyPath, Tile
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


def _sprites(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    for name, tree in trees_of(pack).items():
        yield ("trees", name), f"tree.{name}"
        if tree.stump_hits > tree.fall_hits:
            yield ("trees", name), f"stump.{name}"


ADAPTER = Adapter(
    random_play=_random_play,
    legend=("T tree", "t stump"),
    map_marks=_trees,
    weights={"chop": 30},
    sprites=_sprites,
    sheet_tables=("trees",),
)
