"""What the player has learnt about their friends."""

from farmtale_core.api.game import World
from farmtale_core.friends import Taste, friends_of, friendship_with


def has_met(world: World, name: str) -> bool:
    it = friendship_with(world.state, name)
    return it.points > 0 or it.talked_on_day is not None or it.gifted_on_day is not None


def known_taste(world: World, name: str, item: str) -> Taste | None:
    known = item in friendship_with(world.state, name).known_tastes
    return friends_of(world.pack)[name].taste_for(world.pack, item) if known else None
