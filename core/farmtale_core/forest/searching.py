"""Exploring a room: what it holds, and how much of that can be carried off."""

from farmtale_core.forest.graph import bit
from farmtale_core.forest.state import PLAYER, ItemCounts, Noise
from farmtale_core.forest.tables import ForestRoom, Gear, find_percent
from farmtale_core.forest.world import ForestWorld, add
from farmtale_core.rules.chance import number
from farmtale_core.schema.kinds import Tile


def search(forest: ForestWorld, seat: int) -> None:
    """Only the first to search a room finds anything. What does not fit stays on the floor."""
    trip, me = forest.trip, forest.rovers[seat]
    floor, mask = trip.floor.pop(me.room, {}), bit(me.room)
    if not trip.emptied & mask:
        for item, count in stash(forest, me.room).items():
            add(floor, item, count)
    is_first = seat == PLAYER and not me.explored
    if is_first and not floor and trip.difficulty in forest.rules.sure_first_find:
        floor = stash(forest, me.room, sure=True)
    if not me.explored & mask:
        forest.leave_trace(seat, Noise.SEARCH, forest.hushed(me, forest.rules.search_noise))
    trip.emptied |= mask
    me.explored |= mask
    for item in sorted(floor, key=lambda it: (-forest.pack.items[it].price, it)):
        if count := what_fits(forest, seat, item, floor[item]):
            add(floor, item, -count)
            forest.change_bag(seat, item, count)
    if floor:
        trip.floor[me.room] = floor


def what_fits(forest: ForestWorld, seat: int, item: str, count: int) -> int:
    load = sum(forest.gear[it].bulk * held for it, held in forest.rovers[seat].bag.items())
    bulk = forest.gear[item].bulk
    return min(count, max(0, forest.rules.carry - load) // bulk) if bulk else count


def stash(forest: ForestWorld, room: Tile, sure: bool = False) -> ItemCounts:
    """What the run seed hid in a room, whoever comes for it and whenever. If `sure`, one find."""
    kind, seed, gear = (
        forest.tables.forest_rooms[forest.kind_at(room)],
        forest.trip.seed,
        forest.gear,
    )
    stream, found = "forest_stash {},{}".format(*room), ItemCounts()
    percent = 100 if sure else find_percent(forest.rules, kind, forest.trip.difficulty)
    for draw in range(0, 3 if sure else 3 * kind.finds, 3):
        if number(seed, stream, draw, 100) >= percent:
            continue
        tier = kind.least_tier + number(seed, stream, draw + 1, kind.top_tier - kind.least_tier + 1)
        if among := best_within(gear, kind, tier):
            item = among[number(seed, stream, draw + 2, len(among))]
            add(found, item, gear[item].found)
    return found


def best_within(gear: dict[str, Gear], room: ForestRoom, tier: int) -> list[str]:
    """What a find of this tier is drawn from."""
    best = max((gear[it].tier for it in room.holds if gear[it].tier <= tier), default=0)
    return [item for item in room.holds if gear[item].tier == best]
