"""What the player notices in the forest. Nothing that they could not know is ever announced."""

import attrs

from farmtale_core.rules.event import Event
from farmtale_core.schema.kinds import Difficulty, Mode
from farmtale_core.state.expedition import Outcome


@attrs.define(repr=False)
class ExpeditionBegan(Event):
    mode: Mode
    difficulty: Difficulty


@attrs.define(repr=False)
class StageBegan(Event):
    stage: int


@attrs.define(repr=False)
class Stirred(Event):
    """An opponent's moment came in `async`. The dead keep theirs, so it tells nothing."""


@attrs.define(repr=False)
class Acted(Event):
    """The player, who has seat 0, or someone in their sight took a turn."""

    seat: int
    action: str
    """The command's name."""
    item: str | None = None
    dx: int = 0
    dy: int = 0
    timed_out: bool = False
    foiled: bool = False
    """Someone quicker made it impossible, so nothing came of it."""


@attrs.define(repr=False)
class RoomEntered(Event):
    x: int
    y: int
    room: str
    signs: bool = False
    corpses: int = 0


@attrs.define(repr=False)
class Met(Event):
    """Someone came into the player's sight, or found them out."""

    seat: int
    actor: str
    unseen: bool = False
    """The player is still hidden."""


@attrs.define(repr=False)
class TurnLost(Event):
    """The player was walked in on before their turn, or left behind by one who fell back."""


@attrs.define(repr=False)
class Struck(Event):
    seat: int
    target: int
    damage: int
    """0 for a miss."""
    weapon: str | None = None
    surprise: bool = False
    fatal: bool = False


@attrs.define(repr=False)
class SoundHeard(Event):
    dx: int
    dy: int
    strength: int


@attrs.define(repr=False)
class HaulChanged(Event):
    """What the player carries in the forest rose or fell."""

    item: str
    count: int


@attrs.define(repr=False)
class ExpeditionEnded(Event):
    outcome: Outcome
    stages: int
