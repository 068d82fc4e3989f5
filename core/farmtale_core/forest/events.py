"""What the player notices in the forest. Nothing that they could not know is ever announced."""

from collections.abc import Sequence

from farmtale_core.forest.kinds import Difficulty, Mode
from farmtale_core.forest.state import Outcome
from farmtale_core.rules.event import Event, Transfer
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import ItemId

HAUL = "haul"
"""The account of what the player carries in the forest."""


@define
class ExpeditionBegan(Event):
    mode: Mode
    difficulty: Difficulty


@define
class StageBegan(Event):
    stage: int


@define
class Stirred(Event):
    """An opponent's moment came, on a timer. The dead keep theirs, so it tells nothing."""


@define
class Acted(Event):
    """The player, who has seat 0, or someone in their sight took a turn."""

    seat: int
    action: str
    """The command's name."""
    item: ItemId | None = None
    dx: int = 0
    dy: int = 0
    timed_out: bool = False
    foiled: bool = False
    """Someone quicker made it impossible, so nothing came of it."""


@define
class RoomEntered(Event):
    x: int
    y: int
    room: str
    signs: bool = False
    corpses: int = 0


@define
class Met(Event):
    """Someone came into the player's sight, or found them out."""

    seat: int
    actor: str
    unseen: bool = False
    """The player is still hidden."""


@define
class TurnLost(Event):
    """The player was walked in on before their turn, or left behind by one who fell back."""


@define
class Struck(Event):
    seat: int
    target: int
    damage: int
    """0 for a miss."""
    weapon: str | None = None
    surprise: bool = False
    fatal: bool = False


@define
class SoundHeard(Event):
    dx: int
    dy: int
    strength: int


@define
class HaulChanged(Event):
    """What the player carries in the forest rose or fell."""

    item: ItemId
    count: int

    def transfers(self) -> Sequence[Transfer]:
        return [Transfer(HAUL, self.item, self.count)]


@define
class ExpeditionEnded(Event):
    outcome: Outcome
    stages: int
