"""The home in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game
from farmtale_core.commands import Give, PutOn, TakeOff
from farmtale_core.home import home_keys
from farmtale_sim.systems.adapter import Adapter
from farmtale_sim.systems.random_play import put_up


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    """Stand something on a new table, and perhaps take it back."""
    keys = {item: home_keys(game.pack, item) for item in game.pack.items}
    tables = [item for item, it in keys.items() if it.surface]
    small = [item for item, it in keys.items() if it.small]
    if game.state.debug and tables and small:
        if site := (yield from put_up(game, pick, pick.choice(tables))):
            yield from (Give(item := pick.choice(small)), PutOn(site.x, site.y, item))
            yield from [TakeOff(site.x, site.y)] * pick.randrange(2)


ADAPTER = Adapter(random_play=_random_play)
