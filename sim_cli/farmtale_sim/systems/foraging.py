"""Foraging in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game, Pack
from farmtale_core.api.data import KeyPath
from farmtale_core.api.packs import Spot
from farmtale_core.commands import Forage
from farmtale_core.foraging import finds_in, patches_of
from farmtale_sim.systems.adapter import Adapter
from farmtale_sim.systems.random_play import go_to


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    """Go for a wild thing, wherever the water is."""
    if patches := list(patches_of(game.pack).values()):
        level = pick.choice(patches).level
        if finds := sorted(finds_in(game.world, level)):
            x, y = pick.choice(finds)
            yield from (go_to(game, Spot(level, x, y)), Forage(x, y))


def _sprites(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    for name, patch in patches_of(pack).items():
        yield from ((("forage", name), f"forage.{it.item}") for it in patch.finds)


ADAPTER = Adapter(
    legend=("w wild thing",),
    map_marks=lambda world: dict.fromkeys(finds_in(world, world.player.level), "w"),
    random_play=_random_play,
    sprites=_sprites,
    sheet_tables=("forage",),
)
