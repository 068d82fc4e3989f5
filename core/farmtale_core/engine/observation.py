"""What the player sees: plain values, copied from the game, with nothing that is hidden in play."""

from typing import TypeVar, cast

from farmtale_core.pack.places import Spot
from farmtale_core.rules.sight import Sight
from farmtale_core.schema.classes import define
from farmtale_core.schema.kinds import Tile
from farmtale_core.schema.names import Season
from farmtale_core.state.goods import Stack
from farmtale_core.story.hints import Progress

S = TypeVar("S", bound=Sight)


@define
class MapSeen:
    """Rows from the top, cut off at the level's edges."""

    left: int
    top: int
    terrain: list[list[str]]
    solid: list[bytes]
    """1 where nobody can stand."""
    tillable: list[bytes]
    """1 where the ground, if it is clear, takes a plot."""


@define
class ThingSeen:
    """Its footprint runs right and down from its tile."""

    x: int
    y: int
    width: int
    height: int
    kind: str
    """The name of its class in small letters, or `prop` for scenery."""
    name: str | None
    """Its id in the pack, such as the item that it was built from."""
    holds: tuple[Stack, ...] = ()
    hits: int = 0
    ready_in_seconds: int | None = None


@define
class PileSeen:
    x: int
    y: int
    stack: Stack


@define
class ExitSeen:
    """Walk into it to go through. For the kind `dock`, `walk_to` another dock."""

    x: int
    y: int
    width: int
    height: int
    kind: str
    to: str | None
    is_open: bool


@define
class DialogueSeen:
    """The line and the options are keys of the pack's texts."""

    speaker: str | None
    line: str
    options: list[str]


@define
class GoalSeen:
    hint: str
    """Its text has the key `hint-ID`."""
    task: str | None
    spot: Spot | None
    progress: list[Progress]


@define
class Observation:
    tick: int
    year: int
    season: Season
    month: int
    day: int
    weekday: str | None
    second_of_day: int
    weather: str | None

    level: str
    x: int
    y: int
    facing: Tile
    energy: float
    max_energy: float
    health: int
    gold: int
    busy_ticks: int
    bag: dict[int, Stack]
    """A dict from the number of each slot that is not empty to its `Stack`."""
    bag_slots: int
    activity: str | None

    map: MapSeen
    things: list[ThingSeen]
    piles: list[PileSeen]
    exits: list[ExitSeen]

    dialogue: DialogueSeen | None
    goal: GoalSeen | None
    tasks: dict[str, str]
    parts: dict[type[Sight], Sight]

    def part(self, kind: type[S]) -> S:
        """What one system shows, such as `farming.Plots`."""
        return cast(S, self.parts[kind])
