"""An expedition into the Dark Forest, and how the last one ended."""

from enum import StrEnum, auto

import attrs

from farmtale_core.schema.kinds import (
    Count,
    Difficulty,
    ForestActorId,
    ForestRoomId,
    ItemId,
    Mode,
    Natural,
    Rooms,
    Seed,
    Tile,
)

PLAYER = 0
"""The player's seat. Rivals come next, then monsters."""
Goods = dict[ItemId, Count]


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


@attrs.frozen
class Trace:
    room: Tile
    strength: Natural
    cause: Noise
    stage: Natural
    seat: Natural


@attrs.define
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
    bag: Goods = attrs.Factory(dict)
    weapon: ItemId | None = None
    loaded: Goods = attrs.Factory(dict)
    """Rounds by gun. They are counted in the bag too."""
    fitted: tuple[ItemId, ...] = ()
    known: Rooms = 0
    unmasked: Rooms = 0
    """Where a secret room could not have passed for a plain one."""
    explored: Rooms = 0

    def copy(self) -> "Rover":
        return attrs.evolve(self, bag=self.bag.copy(), loaded=self.loaded.copy())


@attrs.define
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
    began_tick: Natural = 0
    """When this stage's timer started."""
    emptied: Rooms = 0
    floor: dict[Tile, Goods] = attrs.Factory(dict)
    traces: tuple[Trace, ...] = ()
    brought: Goods = attrs.Factory(dict)
    """The player's own gear. It stays in their slots too, until the accounts are settled."""
    lent: Goods = attrs.Factory(dict)
    calendar_was_held: bool = False

    def copy(self) -> "Expedition":
        return attrs.evolve(
            self,
            rooms=self.rooms.copy(),
            rovers=[rover.copy() for rover in self.rovers],
            floor={room: goods.copy() for room, goods in self.floor.items()},
            brought=self.brought.copy(),
            lent=self.lent.copy(),
        )

    def balance(self) -> dict[str, int]:
        """What getting out now would add to the player's own things, or take from them."""
        bag, changes = self.rovers[PLAYER].bag, {}
        for item in sorted({*bag, *self.brought}):
            held, own = bag.get(item, 0), self.brought.get(item, 0)
            # The loan is used up before their own, and what is left of it goes back.
            if change := max(held - self.lent.get(item, 0), min(held, own)) - own:
                changes[item] = change
        return changes


@attrs.frozen
class Homecoming:
    outcome: Outcome
    mode: Mode
    difficulty: Difficulty
    stages: Natural
    minutes: Natural
    """The time that it cost outside."""
    finds: dict[str, Count] = attrs.Factory(dict)
    """Brought home or, unless the player escaped, lost."""
