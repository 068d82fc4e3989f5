"""How the player stands with their friends, and what can be given to those who are near."""

from typing import Self

from farmtale_core.friends.friendship import Friendships, Gift, hearts, is_a_gift
from farmtale_core.friends.tables import friends_of
from farmtale_core.pack.pack import Pack
from farmtale_core.people.scripting import people_near
from farmtale_core.rules.command import Command
from farmtale_core.rules.offers import Nearby, Offer
from farmtale_core.rules.sight import Sight, Window
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define


@define
class Friends(Sight):
    hearts: dict[str, int]
    """With each friend who has been met."""

    @classmethod
    def look(cls, world: World, window: Window) -> Self:
        met = world.player.parts[Friendships].friendships
        return cls({name: hearts(world, name) for name in sorted(met)})


def _gifts(world: World, near: Nearby) -> list[Command]:
    people = near.once(people_near, world, world.pack.reach["talk"])
    friends = [name for name in people if name in friends_of(world.pack)]
    return [Gift(name, it) for name in friends for it in near.carried if is_a_gift(world.pack, it)]


def _all_gifts(pack: Pack) -> list[tuple[str, str]]:
    return [(name, it) for name in friends_of(pack) for it in pack.items if is_a_gift(pack, it)]


OFFERS: dict[type[Command], Offer] = {Gift: Offer(_gifts, among=_all_gifts)}
