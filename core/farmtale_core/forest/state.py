"""An expedition into the Dark Forest, and how the last one ended."""

from enum import StrEnum, auto

import attrs

from farmtale_core.forest.kinds import Difficulty, ForestActorId, ForestRoomId, Mode, Rooms
from farmtale_core.schema.classes import define, frozen
from farmtale_core.schema.keys import Part
from farmtale_core.schema.kinds import Count, ItemId, Natural, Seed, Tile
from farmtale_core.schema.quick_init import quickly_made
from farmtale_core.state.state import State

PLAYER = 0
"""The player's seat. Rivals come next, then monsters."""
ItemCounts = dict[ItemId, Count]


class Stance(StrEnum):
    STANDING = auto()
    LURKING = auto()
    AMBUSHING = auto()
    DEAD = auto()


class Noise(StrEnum):
    STEP = auto()
    SEARCH = auto()
    BLOW = auto()
    SHOT = auto()
    LIGHT = auto()


class Outcome(StrEnum):
    ESCAPED = auto()
    FELL = auto()
    LOST = auto()
    """Still inside when the last stage ended."""


@quickly_made
@frozen
class Trace:
    room: Tile
    strength: Natural
    cause: Noise
    stage: Natural
    seat: Natural


@define
class OwnClock:
    """An opponent's own stage, in `own_clock`. The player's is the expedition's."""

    began_tick: Natural
    stage: Natural = 1
    left: dict[Tile, Natural] = attrs.Factory(dict)
    """The rooms that it lately left, each with the player's stage at the time."""


@define
class Rover:
    """Anyone in the forest: the player, a rival or a monster."""

    kind: ForestActorId
    room: Tile
    monster: bool = False
    wounds: Natural = 0
    stance: Stance = Stance.STANDING
    next_stage: Natural = 0
    """The first stage in which it may act again."""
    came_from: Tile | None = None
    trail: tuple[Tile, ...] = ()
    """Where it was as each of the last few stages ended, oldest first."""
    bag: ItemCounts = attrs.Factory(dict)
    weapon: ItemId | None = None
    loaded: ItemCounts = attrs.Factory(dict)
    """Rounds by gun. They are counted in the bag too."""
    fitted: tuple[ItemId, ...] = ()
    known: Rooms = 0
    unmasked: Rooms = 0
    """Where a secret room could not have passed for a plain one."""
    explored: Rooms = 0
    meal: ItemId | None = None
    """The last thing eaten that helps."""
    clock: OwnClock | None = None


@define
class Expedition:
    mode: Mode
    difficulty: Difficulty
    map_seed: Seed
    seed: Seed
    rooms: dict[ForestRoomId, Rooms]
    """Those that are not plain."""
    exits: Rooms
    rovers: list[Rover]
    stage: Natural = 0
    """The player's, by which traces age. It is 0 while they pack."""
    began_tick: Natural = 0
    """When this stage's timer started."""
    emptied: Rooms = 0
    floor: dict[Tile, ItemCounts] = attrs.Factory(dict)
    traces: tuple[Trace, ...] = ()
    brought: ItemCounts = attrs.Factory(dict)
    """The player's own gear. It stays in their slots too, until the accounts are settled."""
    lent: ItemCounts = attrs.Factory(dict)
    calendar_was_held: bool = False
    timed: bool = True

    @property
    def packing(self) -> bool:
        return not self.stage

    def balance(self) -> dict[str, int]:
        """What getting out now would add to the player's own things, or take from them."""
        bag, changes = self.rovers[PLAYER].bag, {}
        for item in sorted({*bag, *self.brought}):
            held, own = bag.get(item, 0), self.brought.get(item, 0)
            # The loan is used up before their own, and what is left of it goes back.
            if change := max(held - self.lent.get(item, 0), min(held, own)) - own:
                changes[item] = change
        return changes

    def finds(self) -> dict[str, int]:
        """What getting out now would bring home."""
        return {item: count for item, count in self.balance().items() if count > 0}


@frozen
class Homecoming:
    outcome: Outcome
    mode: Mode
    difficulty: Difficulty
    stages: Natural
    minutes: Natural
    """The time that it cost outside."""
    finds: dict[str, Count] = attrs.Factory(dict)
    """Brought home or, unless the player escaped, lost."""
    packed: dict[str, Count] = attrs.Factory(dict)
    """What they chose to take, which the next packing begins with."""
    day: int | None = None
    """On which they set out, in a forest that allows one trip a day."""
    timed: bool = True


@define
class ForestState(Part):
    holder = State
    expedition: Expedition | None = None
    """While there is one, it is the current activity."""
    homecoming: Homecoming | None = None


def expedition_in(state: State) -> Expedition | None:
    return state.parts[ForestState].expedition
