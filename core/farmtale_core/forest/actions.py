"""What each action does, whoever takes it."""

from farmtale_core.forest import commands as c
from farmtale_core.forest import events as e
from farmtale_core.forest.checks import dressing
from farmtale_core.forest.combat import show, stand_up, strike
from farmtale_core.forest.graph import bit
from farmtale_core.forest.searching import search
from farmtale_core.forest.senses import look_around, view_of
from farmtale_core.forest.state import PLAYER, Noise, Stance
from farmtale_core.forest.world import ForestWorld
from farmtale_core.schema.kinds import Tile

_KEEPING_STANCE = c.Go, c.Lurk, c.Ambush, c.Attack


def perform(forest: ForestWorld, seat: int, action: c.Action, timed_out: bool = False) -> None:
    """The action has been checked."""
    me = forest.rovers[seat]
    me.next_stage = forest.stage_of(seat) + 1
    if not isinstance(action, _KEEPING_STANCE):
        stand_up(forest, seat)
    if forest.in_sight(seat):
        announce(forest, seat, action, timed_out)
    match action:
        case c.Go(dx, dy):
            me.came_from = me.room
            _enter(forest, seat, (me.room[0] + dx, me.room[1] + dy))
        case c.FallBack() if back := me.came_from:
            for other in view_of(forest, seat).others:
                left = forest.rovers[other.seat]
                _hold_up(forest, other.seat, max(left.next_stage, forest.stage_of(other.seat)) + 1)
            me.came_from = None
            _enter(forest, seat, back)
        case c.Attack():
            strike(forest, seat, view_of(forest, seat).others[0].seat)
        case c.Lurk():
            me.stance = Stance.LURKING
        case c.Ambush():
            me.stance = Stance.AMBUSHING
        case c.Explore():
            search(forest, seat)
        case c.Equip(item) if forest.gear[item].damage:
            me.weapon = None if me.weapon == item else item
        case c.Equip(item):
            me.fitted = tuple(sorted({*me.fitted} ^ {item}))
            look_around(forest, me)
        case c.Reload() if gun := me.weapon:
            me.loaded[gun] = min(forest.gear[gun].rounds, me.bag[forest.gear[gun].ammo or ""])
        case c.Bandage(chosen) if used := chosen or dressing(view_of(forest, seat)):
            forest.change_bag(seat, used, -1)
            forest.wound(seat, -forest.gear[used].heals)
            if forest.gear[used].helps:
                me.meal = used
                look_around(forest, me)
        case c.Discard(item, count):
            forest.put_down(seat, item, count)
    forest.leave_trace(seat, Noise.LIGHT, forest.light(me))


def announce(
    forest: ForestWorld, seat: int, action: c.Action, timed_out: bool, foiled: bool = False
) -> None:
    me, way = forest.rovers[seat], (0, 0)
    if isinstance(action, c.Go):
        way = action.dx, action.dy
    elif isinstance(action, c.FallBack) and me.came_from:
        way = me.came_from[0] - me.room[0], me.came_from[1] - me.room[1]
    item = action.item if isinstance(action, c.Equip | c.Discard | c.Bandage) else None
    forest.world.emit(
        e.Acted(forest.world.state.tick, seat, action.cmd, item, *way, timed_out, foiled)
    )


def arrive(forest: ForestWorld, seat: int) -> None:
    """Take in the room."""
    me = forest.rovers[seat]
    if me.monster:
        me.known |= bit(me.room)
    else:
        look_around(forest, me)
    if seat != PLAYER:
        show(forest, seat)
        return
    view, world = view_of(forest, seat), forest.world
    world.emit(
        e.RoomEntered(world.state.tick, *me.room, view.here.kind, view.signs, len(view.corpses))
    )
    for other in view.others:
        show(forest, other.seat)


def _enter(forest: ForestWorld, seat: int, room: Tile) -> None:
    """Whoever is met there is startled, and does nothing more in this stage."""
    me = forest.rovers[seat]
    if me.clock:
        me.clock.left[me.room] = forest.trip.stage
    me.room, me.stance = room, Stance.STANDING
    noise = forest.hushed(me, forest.tables.forest_actors[me.kind].step_noise)
    forest.leave_trace(seat, Noise.STEP, noise)
    arrive(forest, seat)
    for other in forest.enemies_here(seat):
        it = forest.rovers[other]
        if me.wounds == forest.max_health(seat):
            return
        if it.stance is Stance.AMBUSHING and not forest.light(it):
            strike(forest, other, seat)
        elif it.stance is not Stance.STANDING:
            if not forest.light(it) and not forest.spots(seat):
                continue
            stand_up(forest, other)
            if other == PLAYER:
                show(forest, seat)
        _hold_up(forest, other, forest.stage_of(other) + 1)


def _hold_up(forest: ForestWorld, seat: int, until_stage: int) -> None:
    if until_stage > forest.rovers[seat].next_stage:
        forest.rovers[seat].next_stage = until_stage
        if seat == PLAYER:
            forest.world.emit(e.TurnLost(forest.world.state.tick))
