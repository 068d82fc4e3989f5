"""Furniture and chests in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.building import Building, Furniture, furnishing, insides_of
from farmtale_core.commands import Build, Give, Relocate, Teleport, WalkTo
from farmtale_core.containers import Chest
from farmtale_sim.systems.adapter import Adapter


def _furniture(world: World) -> dict[Tile, str]:
    return {
        tile: "B" if piece.is_bed(world.pack) else "C" if isinstance(piece, Chest) else "F"
        for anchor, piece in world.here.things(Furniture).items()
        for tile in piece.tiles(world.pack, *anchor)
    }


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    """Put up or move a building, and walk in at its door."""
    pack, world = game.pack, game.world
    if not (insides := insides_of(pack)) or not game.state.debug:
        return
    item = pick.choice(sorted(insides))
    level = pick.choice(furnishing(pack, item).only_in or [world.player.level])
    layout = pack.layout(level)
    x, y = world.location(level).nearest_open(*map(pick.randrange, (layout.width, layout.height)))
    yield Teleport(level, x, y)
    built = [tile for tile, it in world.here.things(Building).items() if it.item == item]
    yield from [Relocate(*built[0], x, y + 1)] if built else [Give(item), Build(x, y + 1, item)]
    inside = insides[item].level
    yield WalkTo(*world.location(inside).nearest_open(3, 3), inside)


ADAPTER = Adapter(
    legend=("B bed", "C chest", "F furniture"),
    map_marks=_furniture,
    weights={"build": 20},
    random_play=_random_play,
)
