"""What happens at a festival."""

from farmtale_core.festivals.tables import ContestId, FestivalId
from farmtale_core.friends.tables import FriendId
from farmtale_core.rules.event import Event
from farmtale_core.rules.world import World
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import DialogueId
from farmtale_core.story.examining import Prompt


@define
class ContestBegan(Event):
    contest: ContestId


@define
class ContestPressed(Event):
    choice: int


@define
class TurnMarked(Event):
    contest: ContestId
    points: int


@define
class ContestEnded(Event):
    contest: ContestId
    percent: int


@define
class PrizeWon(Prompt):
    contest: ContestId
    dialogue: DialogueId

    def answer(self, world: World) -> str:
        return self.dialogue


@define
class DishShared(Event):
    festival: FestivalId
    person: FriendId
