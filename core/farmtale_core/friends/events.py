"""What passes between the player and their friends."""

from farmtale_core.friends.tables import FriendId, Taste, friends_of
from farmtale_core.rules.event import Event
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemId
from farmtale_core.story.examining import Prompt


@define
class FriendshipGrew(Event):
    person: FriendId
    points: int


@define
class HeartGained(Event):
    person: FriendId
    hearts: int


@define
class TasteLearnt(Event):
    person: FriendId
    item: ItemId


@define
class Gifted(Prompt):
    person: FriendId
    item: ItemId
    taste: Taste

    def answer(self, world: World) -> str:
        return friends_of(world.pack)[self.person].gift_dialogue
