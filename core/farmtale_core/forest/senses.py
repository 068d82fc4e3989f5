"""How an actor comes to know things: the one place where the state becomes a view."""

from farmtale_core.forest.graph import bearing, bit
from farmtale_core.forest.kinds import Rooms
from farmtale_core.forest.state import Rover, Stance
from farmtale_core.forest.view import Figure, Scent, Sound, View
from farmtale_core.forest.world import ForestWorld
from farmtale_core.schema.kinds import Tile

_DEAD = Stance.DEAD  # an enum's attributes are slow to look up


def view_of(forest: ForestWorld, seat: int) -> View:
    """The fields go in by position, as naming so many takes a third of the time."""
    trip, rules, me = forest.trip, forest.rules, forest.rovers[seat]
    room, most = me.room, forest.max_health(seat)
    others, corpses, kin, signs = [], [], [], False
    for other, it in enumerate(forest.rovers):
        if other == seat:
            continue
        if it.clock and room in it.clock.left:
            signs = True
        elif room in it.trail:
            signs |= _was_there_first(it, me)
        if it.stance is _DEAD:
            if it.room == room:
                corpses.append(it.kind)
        elif it.monster and me.monster:
            kin.append(it.room)
        elif it.room == room and it.stance is Stance.STANDING:
            others.append(figure(forest, other))
    running = trip.timed and not trip.packing
    waited = forest.world.state.tick - (me.clock or trip).began_tick if running else 0
    bag = dict(sorted(me.bag.items())) if me.bag else {}
    floor = dict(sorted(trip.floor[room].items())) if room in trip.floor else {}
    sounds, scents = ((), _scents(forest, me)) if me.monster else (_sounds(forest, seat), ())
    return View(
        forest.pack, rules, forest.graph, trip.mode, trip.difficulty,
        forest.stage_of(seat), rules.stage_ticks - waited, trip.timed,
        me.kind, most - me.wounds, most, me.stance,
        bag, me.weapon, me.loaded.get(me.weapon or "", 0), me.fitted, me.meal,
        room, me.came_from, tuple(others), signs, tuple(corpses), floor, sounds,
        me.known, me.explored, trip.exits & me.known, _kinds_known(forest, me),
        scents, tuple(kin),
    )  # fmt: skip


def _was_there_first(other: Rover, me: Rover) -> bool:
    """Signs are only from before I came, or waiting would give a lurker away."""
    return any(a == me.room != b for a, b in zip(other.trail, me.trail, strict=False))


def _kinds_known(forest: ForestWorld, me: Rover) -> dict[str, Rooms]:
    kinds, found = forest.tables.forest_rooms, {}
    for name, rooms in forest.trip.rooms.items():
        if seen := rooms & (me.unmasked if kinds[name].secret else me.known):
            found[name] = seen
    return found


def figure(forest: ForestWorld, seat: int) -> Figure:
    it, most = forest.rovers[seat], forest.max_health(seat)
    waited = forest.world.tick - it.clock.began_tick if it.clock else None
    return Figure(seat, it.kind, it.monster, most - it.wounds, most, it.weapon, waited)


def look_around(forest: ForestWorld, rover: Rover) -> None:
    """The rooms nearby become known. A light shows more of them, and for what they are."""
    graph, room = forest.graph, rover.room
    rover.known |= graph.square(room, forest.rules.sight)
    rover.unmasked |= bit(room)
    for gear in forest.helping(rover):
        lit = graph.square(room, gear.sight)
        rover.known |= lit
        rover.unmasked |= lit


def _sounds(forest: ForestWorld, seat: int) -> tuple[Sound, ...]:
    room, since = forest.rovers[seat].room, forest.trip.stage - 1
    far = forest.graph.distances(room)
    loudest: dict[Tile, int] = {}
    for trace in reversed(forest.trip.traces):
        if trace.stage < since:
            break
        if trace.seat != seat and 0 < far[trace.room] <= trace.strength:
            way = bearing(room, trace.room)
            loudest[way] = max(loudest.get(way, 0), trace.strength - far[trace.room] + 1)
    if not loudest:
        return ()
    heard = sorted(loudest.items(), key=lambda it: (-it[1], it[0]))
    return tuple([Sound(*way, strength) for way, strength in heard])


def _scents(forest: ForestWorld, me: Rover) -> tuple[Scent, ...]:
    far, stage = forest.graph.distances(me.room), forest.trip.stage
    return tuple(
        [
            Scent(trace.room, trace.strength, trace.stage)
            for trace in forest.trip.traces
            if not forest.rovers[trace.seat].monster
            and 0 < far[trace.room] <= trace.strength
            and trace.room not in me.trail[max(0, len(me.trail) - stage + trace.stage) :]
            and not (me.clock and me.clock.left.get(trace.room, -1) >= trace.stage)
        ]
    )
