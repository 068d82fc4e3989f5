"""What must be true of an expedition between two commands, for the rules to run on it."""

from collections.abc import Iterator

from farmtale_core.forest.graph import graph_of
from farmtale_core.forest.kinds import Mode
from farmtale_core.forest.state import PLAYER, Expedition, Rover, Stance, expedition_in
from farmtale_core.forest.tables import forest_tables, gear_of
from farmtale_core.forest.world import max_health
from farmtale_core.pack.pack import Pack
from farmtale_core.schema.errors import Problem
from farmtale_core.state.state import State


def check_state(pack: Pack, state: State) -> Iterator[Problem]:
    """Every id in it must already be known to be the pack's."""
    if trip := expedition_in(state):
        for key, cause in _faults(pack, state, trip):
            yield Problem(cause, ("expedition", key))


def _faults(pack: Pack, state: State, trip: Expedition) -> Iterator[tuple[str, str]]:
    if not (rules := forest_tables(pack).forest) or not trip.rovers:
        yield "rovers", "there is no forest, or nobody in it"
        return
    graph, player = graph_of(rules.grid), trip.rovers[PLAYER]
    if state.scene:
        yield "stage", "cannot be under way while a dialogue is open"
    running = trip.timed and not trip.packing
    if running and not 0 <= state.tick - trip.began_tick < rules.stage_ticks:
        yield "began_tick", "is not the start of a stage under way"
    if not trip.timed and trip.mode is not Mode.POLLING:
        yield "timed", "this mode needs a timer"
    own_clocks = trip.mode is Mode.OWN_CLOCK and not trip.packing
    for seat, rover in enumerate(trip.rovers):
        if bool(rover.clock) != (own_clocks and seat != PLAYER):
            yield "rovers", "opponents have clocks of their own in own_clock, and only there"
        elif rover.clock and not 0 <= state.tick - rover.clock.began_tick < rules.stage_ticks:
            yield "rovers", f"the clock of seat {seat} is not in a stage under way"
    if player.stance is Stance.DEAD or player.monster or player.next_stage > trip.stage:
        yield "rovers", "it is not the player's turn"
    if not trip.exits or trip.exits & ~graph.open:
        yield "exits", "must be open rooms, and at least one"
    kinds = trip.rooms.values()
    if any(rooms & ~graph.open for rooms in kinds):
        yield "rooms", "one is sealed, or off the map"
    if sum(kinds).bit_count() != sum(rooms.bit_count() for rooms in kinds):
        yield "rooms", "one is of two kinds"
    if any(it.room not in graph.marks or it.seat >= len(trip.rovers) for it in trip.traces):
        yield "traces", "one is in no open room, or was left by nobody"
    if any(item not in gear_of(pack) for goods in trip.floor.values() for item in goods):
        yield "floor", "holds something that is not gear"
    for seat, rover in enumerate(trip.rovers):
        if rover.stance is not Stance.DEAD and rover.wounds >= max_health(pack, trip, seat):
            yield "rovers", f"seat {seat} is alive with no health"
        if not {rover.room, rover.came_from or rover.room} <= graph.marks.keys():
            yield "rovers", f"seat {seat} is in, or came from, a room that is not open"
        if not _carries_what_it_uses(pack, rover):
            yield "rovers", f"seat {seat} uses what it does not carry, or carries what is not gear"
    dens = [it.room for it in trip.rovers if it.monster and it.stance is not Stance.DEAD]
    if len(set(dens)) < len(dens):
        yield "rovers", "two monsters share a room"


def _carries_what_it_uses(pack: Pack, rover: Rover) -> bool:
    gear, bag = gear_of(pack), rover.bag
    used = {*rover.fitted, *rover.loaded, *([rover.weapon] if rover.weapon else [])}
    if rover.meal and rover.meal not in gear:
        return False
    return used <= bag.keys() <= gear.keys() and all(
        rounds <= bag.get(gear[gun].ammo or "", 0) for gun, rounds in rover.loaded.items()
    )
