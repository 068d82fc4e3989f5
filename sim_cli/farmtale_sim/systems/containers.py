"""Chests in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.commands import Fetch, Store, WalkTo
from farmtale_core.containers import Chest
from farmtale_sim.systems.adapter import Adapter


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    """Put something in a chest, and take some of it back."""
    here, held = game.world.here, sorted(game.state.player.slots.items())
    if held and (chests := sorted(here.things(Chest))):
        (x, y), (_, stack) = pick.choice(chests), pick.choice(held)
        yield WalkTo(*here.nearest_open(x, y))
        yield Store(x, y, stack.item, stack.count)
        yield Fetch(x, y, stack.item, pick.randint(1, stack.count))


ADAPTER = Adapter(random_play=_random_play)
