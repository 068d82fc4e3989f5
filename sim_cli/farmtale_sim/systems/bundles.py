"""Bundles in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.bundles import bundles_of
from farmtale_core.commands import (
    Contribute,
)
from farmtale_sim.systems.adapter import Adapter
from farmtale_sim.systems.random_play import given, go_to


def _contribute(game: Game, pick: Random) -> Iterator[Command]:
    if bundles := sorted(bundles_of(game.pack).items()):
        name, bundle = pick.choice(bundles)
        want, count = pick.choice(sorted(bundle.wants.items()))
        yield from given(game, pick.choice(game.pack.items_matching[want]), count)
        yield from (go_to(game, bundle.at), Contribute(name, want))


ADAPTER = Adapter(
    random_play=_contribute,
    texts=lambda pack: ((("bundles", it), f"bundle-{it}") for it in bundles_of(pack)),
)
