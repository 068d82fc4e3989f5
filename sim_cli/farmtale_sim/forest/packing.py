"""What a bot takes into the forest, where the pack leaves it the choice."""

from collections.abc import Iterator

from farmtale_core import Command, Game
from farmtale_core import commands as c
from farmtale_core.forest import screen

MEALS = 3


def pack_sensibly(game: Game) -> Iterator[Command]:
    """One of each piece of gear, all its ammunition, and its cheapest few meals."""
    view, meals = screen.view(game.world), MEALS
    assert view is not None
    own = screen.packing_list(game.world)
    for item in sorted(own, key=lambda it: (game.pack.items[it].price, it)):
        gear, (_, has) = view.gear[item], own[item]
        count = min(has, meals) if gear.heals else 1 if gear.can_be_equipped else has
        meals -= count if gear.heals else 0
        if not game.check(bring := c.Bring(item, count)):
            yield bring
    yield c.SetOut()
