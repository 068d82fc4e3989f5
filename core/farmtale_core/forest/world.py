"""What a rule of the forest sees, and the small changes that every action is made of."""

from functools import lru_cache

from farmtale_core.forest import events as e
from farmtale_core.forest.graph import bearing, graph_of
from farmtale_core.forest.kinds import ROOM_STRIDE
from farmtale_core.forest.mapmaking import kind_at
from farmtale_core.forest.state import (
    PLAYER,
    Expedition,
    ItemCounts,
    Noise,
    Rover,
    Stance,
    Trace,
    expedition_in,
)
from farmtale_core.forest.tables import Gear, forest_tables, gear_of
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.chance import number
from farmtale_core.rules.world import World
from farmtale_core.schema.kinds import Tile

_SEATS = ROOM_STRIDE**2
"""More than any grid has starts."""
_number = lru_cache(maxsize=64)(number)
"""A stage's order of turns is asked for more than once."""


class ForestWorld:
    __slots__ = ("gear", "graph", "pack", "rovers", "rules", "tables", "trip", "world")

    def __init__(self, world: World) -> None:
        pack, trip = world.pack, expedition_in(world.state)
        assert trip is not None
        self.tables = tables = forest_tables(pack)
        assert tables.forest is not None
        self.world, self.pack, self.trip, self.rovers = world, pack, trip, trip.rovers
        self.rules, self.gear = tables.forest, gear_of(pack)
        self.graph = graph_of(tables.forest.grid)

    def roll(self, stream: str, seat: int, below: int = 100) -> int:
        """Keyed by stage and seat, so that no one's luck depends on what others do unseen."""
        return _number(self.trip.seed, stream, self.stage_of(seat) * _SEATS + seat, below)

    def stage_of(self, seat: int) -> int:
        return clock.stage if (clock := self.rovers[seat].clock) else self.trip.stage

    def helping(self, rover: Rover) -> list[Gear]:
        """What it has fitted, and what it has eaten."""
        return [self.gear[it] for it in (*rover.fitted, rover.meal) if it]

    def hushed(self, rover: Rover, noise: int) -> int:
        if not rover.fitted and not rover.meal:
            return noise
        return noise - sum([it.hushes for it in self.helping(rover)])

    def max_health(self, seat: int) -> int:
        return max_health(self.pack, self.trip, seat)

    def spots(self, seat: int) -> bool:
        """Whether one who enters a room notices those who lurk there."""
        keen = 100 if seat == PLAYER else self.rules.keenness_percent.get(self.trip.difficulty, 100)
        chance = self.tables.forest_actors[self.rovers[seat].kind].spot_percent * keen // 100
        return self.roll("forest_eyes", seat) < chance

    def kind_at(self, room: Tile) -> str:
        return kind_at(self.trip.rooms, room, self.rules.plain_room)

    def light(self, rover: Rover) -> int:
        return max([self.gear[item].light for item in rover.fitted]) if rover.fitted else 0

    def enemies_here(self, seat: int) -> list[int]:
        """Living, whether hidden or not. Monsters are enemies to all but each other."""
        me = self.rovers[seat]
        return [
            other
            for other, it in enumerate(self.rovers)
            if it.room == me.room
            and other != seat
            and it.stance is not Stance.DEAD
            and not (it.monster and me.monster)
        ]

    def in_sight(self, seat: int) -> bool:
        """Whether the player sees what this one does."""
        it = self.rovers[seat]
        near = it.room == self.rovers[PLAYER].room
        return seat == PLAYER or (near and it.stance is Stance.STANDING)

    def leave_trace(self, seat: int, cause: Noise, strength: int) -> None:
        if strength <= 0:
            return
        trip, room, ears = self.trip, self.rovers[seat].room, self.rovers[PLAYER].room
        trip.traces += (Trace(room, strength, cause, trip.stage, seat),)
        if 0 < (far := self.graph.distances(ears)[room]) <= strength:
            self.world.emit(
                e.SoundHeard(self.world.state.tick, *bearing(ears, room), strength - far + 1)
            )

    def wound(self, seat: int, by: int) -> None:
        """Add wounds. A negative number heals."""
        rover = self.rovers[seat]
        rover.wounds = max(0, min(self.max_health(seat), rover.wounds + by))
        if seat == PLAYER:
            self.world.player.wounds = rover.wounds

    def change_bag(self, seat: int, item: str, count: int) -> None:
        """What is no longer carried is no longer in hand, fitted or loaded."""
        rover = self.rovers[seat]
        add(rover.bag, item, count)
        if item not in rover.bag:
            rover.weapon = None if rover.weapon == item else rover.weapon
            rover.fitted = tuple(it for it in rover.fitted if it != item)
        for gun, rounds in list(rover.loaded.items()):
            left = rover.bag.get(self.gear[gun].ammo or "", 0) if gun in rover.bag else 0
            add(rover.loaded, gun, min(0, left - rounds))
        if seat == PLAYER:
            self.world.emit(e.HaulChanged(self.world.state.tick, item, count))

    def put_down(self, seat: int, item: str, count: int) -> None:
        self.change_bag(seat, item, -count)
        add(self.trip.floor.setdefault(self.rovers[seat].room, {}), item, count)


def max_health(pack: Pack, trip: Expedition, seat: int) -> int:
    tables = forest_tables(pack)
    if seat == PLAYER or not tables.forest:
        return pack.health.max
    own = tables.forest_actors[trip.rovers[seat].kind].health or pack.health.max
    return max(1, own * tables.forest.toughness_percent.get(trip.difficulty, 100) // 100)


def add(goods: ItemCounts, item: str, count: int) -> None:
    if total := goods.pop(item, 0) + count:
        goods[item] = total
