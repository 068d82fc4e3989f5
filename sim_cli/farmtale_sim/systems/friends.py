"""Friends in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.api.packs import Spot
from farmtale_core.commands import (
    Gift,
    Talk,
)
from farmtale_core.friends import friends_of
from farmtale_core.people import whereabouts
from farmtale_sim.systems.adapter import Adapter
from farmtale_sim.systems.random_play import given, go_to


def _visit(game: Game, pick: Random) -> Iterator[Command]:
    if friends := sorted(friends_of(game.pack)):
        name, item = pick.choice(friends), pick.choice(sorted(game.pack.items))
        at = whereabouts(game.world, name)
        yield from (go_to(game, Spot(at.level, *at.tile)), *given(game, item))
        yield pick.choice([Gift(name, item), Talk(name)])


ADAPTER = Adapter(
    random_play=_visit,
    likely={"signal": lambda _: ["ping"]},
    sheet_tables=("friends", "friendship"),
)
