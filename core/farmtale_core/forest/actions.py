"""What each action does, whoever takes it."""

from farmtale_core.forest import commands as c
from farmtale_core.forest import events as e
from farmtale_core.forest.checks import dressing
from farmtale_core.forest.combat import show, stand_up, strike
from farmtale_core.forest.graph import bit
from farmtale_core.forest.searching import search
from farmtale_core.forest.senses import look_around, view_of
from farmtale_core.forest.state import PLAYER, Noise, Stance
from farmtale_core.forest.view import View
from farmtale_core.forest.woods import Woods
from farmtale_core.schema.kinds import Tile


def perform(woods: Woods, seat: int, action: c.Action, view: View, timed_out: bool) -> None:
    """`view` is the actor's own, from which the action has just been checked."""
    me = woods.rovers[seat]
    me.next_stage = woods.trip.stage + 1
    if not isinstance(action, c.Lurk | c.Ambush | c.Attack | c.Go):
        stand_up(woods, seat)
    if woods.in_sight(seat):
        announce(woods, seat, action, timed_out)
    match action:
        case c.Go(dx, dy):
            me.came_from = me.room
            _enter(woods, seat, (me.room[0] + dx, me.room[1] + dy))
        case c.FallBack() if back := me.came_from:
            for other in view.others:
                left = woods.rovers[other.seat]
                _hold_up(woods, other.seat, max(left.next_stage, woods.trip.stage) + 1)
            me.came_from = None
            _enter(woods, seat, back)
        case c.Attack():
            strike(woods, seat, view.others[0].seat)
        case c.Lurk():
            me.stance = Stance.LURKING
        case c.Ambush():
            me.stance = Stance.AMBUSHING
        case c.Explore():
            search(woods, seat)
        case c.Equip(item) if woods.gear[item].damage:
            me.weapon = None if me.weapon == item else item
        case c.Equip(item):
            me.fitted = tuple(sorted({*me.fitted} ^ {item}))
            look_around(woods, me)
        case c.Reload() if gun := me.weapon:
            me.loaded[gun] = min(woods.gear[gun].rounds, me.bag[woods.gear[gun].ammo or ""])
        case c.Bandage() if used := dressing(view):
            woods.change_bag(seat, used, -1)
            woods.wound(seat, -woods.gear[used].heals)
        case c.Discard(item, count):
            woods.put_down(seat, item, count)
    woods.leave_trace(seat, Noise.LIGHT, woods.light(me))


def announce(
    woods: Woods, seat: int, action: c.Action, timed_out: bool, foiled: bool = False
) -> None:
    me, way = woods.rovers[seat], (0, 0)
    if isinstance(action, c.Go):
        way = action.dx, action.dy
    elif isinstance(action, c.FallBack) and me.came_from:
        way = me.came_from[0] - me.room[0], me.came_from[1] - me.room[1]
    item = action.item if isinstance(action, c.Equip | c.Discard) else None
    woods.world.emit(e.Acted(woods.world.tick, seat, action.cmd, item, *way, timed_out, foiled))


def arrive(woods: Woods, seat: int) -> None:
    """Take in the room."""
    me = woods.rovers[seat]
    if me.monster:
        me.known |= bit(me.room)
    else:
        look_around(woods, me)
    if seat != PLAYER:
        show(woods, seat)
        return
    view, world = view_of(woods, seat), woods.world
    world.emit(e.RoomEntered(world.tick, *me.room, view.here.kind, view.signs, len(view.corpses)))
    for other in view.others:
        show(woods, other.seat)


def _enter(woods: Woods, seat: int, room: Tile) -> None:
    """Whoever is met there is startled, and does nothing more in this stage."""
    me = woods.rovers[seat]
    me.room, me.stance = room, Stance.STANDING
    woods.leave_trace(seat, Noise.STEP, woods.tables.forest_actors[me.kind].step_noise)
    arrive(woods, seat)
    for other in woods.enemies_here(seat):
        it = woods.rovers[other]
        if me.wounds == woods.max_health(seat):
            return
        if it.stance is Stance.AMBUSHING and not woods.light(it):
            strike(woods, other, seat)
        elif it.stance is not Stance.STANDING:
            if not woods.light(it) and not woods.spots(seat):
                continue
            stand_up(woods, other)
            if other == PLAYER:
                show(woods, seat)
        _hold_up(woods, other, woods.trip.stage + 1)


def _hold_up(woods: Woods, seat: int, until_stage: int) -> None:
    if until_stage > woods.rovers[seat].next_stage:
        woods.rovers[seat].next_stage = until_stage
        if seat == PLAYER:
            woods.world.emit(e.TurnLost(woods.world.tick))
