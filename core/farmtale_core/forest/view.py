"""All that one actor may know. Checks, opponents, bots and the client read nothing else."""

from typing import NamedTuple

from farmtale_core.forest.graph import RoomGraph, bit, each
from farmtale_core.forest.kinds import Difficulty, Mode, Rooms
from farmtale_core.forest.mapmaking import kind_at
from farmtale_core.forest.state import Stance
from farmtale_core.forest.tables import Forest, Gear, forest_tables, gear_of
from farmtale_core.pack.pack import Pack
from farmtale_core.schema.kinds import Tile


class Figure(NamedTuple):
    """Someone in plain sight."""

    seat: int
    actor: str
    monster: bool
    health: int
    max_health: int
    weapon: str | None
    waited_ticks: int | None = None
    """In `own_clock`, how long its own stage has run."""


class Sound(NamedTuple):
    dx: int
    dy: int
    strength: int
    """1 at the edge of hearing, and 1 more for each room nearer."""


class Scent(NamedTuple):
    """A trace as a monster senses it, with no word of who left it."""

    room: Tile
    strength: int
    stage: int


class KnownRoom(NamedTuple):
    kind: str
    explored: bool
    exit: bool


class View(NamedTuple):
    pack: Pack
    rules: Forest
    graph: RoomGraph
    mode: Mode
    difficulty: Difficulty
    stage: int
    """From 1 to `rules.stages`, or 0 while the player packs."""
    ticks_left: int
    """Until the stage ends, counting down from `rules.stage_ticks`."""
    timed: bool

    actor: str
    health: int
    max_health: int
    stance: Stance
    bag: dict[str, int]
    weapon: str | None
    rounds: int
    """In the weapon in hand."""
    fitted: tuple[str, ...]
    meal: str | None

    room: Tile
    came_from: Tile | None
    """Where falling back leads."""
    others: tuple[Figure, ...]
    signs: bool
    """Someone else was here shortly before the actor came."""
    corpses: tuple[str, ...]
    floor: dict[str, int]
    sounds: tuple[Sound, ...]
    """What was heard in this stage and the last, loudest first."""

    known: Rooms
    explored: Rooms
    exits: Rooms
    kinds: dict[str, Rooms]
    """The known rooms that are not plain."""

    scents: tuple[Scent, ...]
    """A monster's alone: the traces that reach it, in rooms where it has not been since."""
    kin: tuple[Tile, ...]
    """A monster's alone: where the other monsters are."""

    @property
    def packing(self) -> bool:
        return not self.stage

    def is_monster(self, actor: str) -> bool:
        return actor not in (self.rules.player, self.rules.rival)

    @property
    def doors(self) -> tuple[Tile, ...]:
        return self.graph.doors[self.room]

    @property
    def here(self) -> KnownRoom:
        return self._known_room(self.room)

    @property
    def searchable(self) -> bool:
        return forest_tables(self.pack).forest_rooms[self.here.kind].searchable

    @property
    def minimap(self) -> dict[Tile, KnownRoom]:
        return {room: self._known_room(room) for room in each(self.known)}

    @property
    def hidden(self) -> bool:
        return self.stance is not Stance.STANDING

    @property
    def in_encounter(self) -> bool:
        return bool(self.others) and not self.hidden

    @property
    def gear(self) -> dict[str, Gear]:
        return gear_of(self.pack)

    @property
    def lit(self) -> bool:
        return any(self.gear[item].light for item in self.fitted)

    @property
    def load(self) -> int:
        """The bulk of all in the bag, which `rules.carry` limits."""
        return sum([self.gear[item].bulk * count for item, count in self.bag.items()])

    def fits(self, item: str) -> bool:
        return self.gear[item].bulk <= max(0, self.rules.carry - self.load)

    def _known_room(self, room: Tile) -> KnownRoom:
        kind, mask = kind_at(self.kinds, room, self.rules.plain_room), bit(room)
        return KnownRoom(kind, bool(self.explored & mask), bool(self.exits & mask))
