"""Where everyone in the room stands at this moment of the event, and in what pose."""

from math import pi, sin
from typing import NamedTuple

from farmtale_client.paint.colours import PLAIN, Colour, faded
from farmtale_client.paint.viewport import Point
from farmtale_client.systems.forest.event_queue import BLOW_LANDS, EventQueue
from farmtale_client.systems.forest.interim_view import WALKS
from farmtale_client.systems.forest.layout import DOORS
from farmtale_core.forest import PLAYER, View
from farmtale_core.forest import events as e

ALONE, FACING_FOES, GATE = (0, 10), (-30, 10), (48, -12)
PLACES = ((30, 10), (52, 26), (50, -8), (18, 30))
FACINGS = {(0, -1): "up", (0, 1): "down", (-1, 0): "left", (1, 0): "right"}
HURT: Colour = (1.0, 0.35, 0.35, 1.0)


class RoomPose(NamedTuple):
    feet: Point
    doing: str = "idle"
    frame: int = 0
    facing: str = "down"
    tint: Colour = PLAIN


def place_of(seen: View, seat: int) -> Point:
    if seat == PLAYER:
        return FACING_FOES if seen.others or seen.corpses else ALONE
    seats = [it.seat for it in seen.others]
    return PLACES[seats.index(seat) % len(PLACES) if seat in seats else 0]


def between(start: Point, end: Point, part: float) -> Point:
    part = max(0.0, min(1.0, part))
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def is_shot(seen: View, blow: e.Struck) -> bool:
    return bool(blow.weapon and seen.gear[blow.weapon].ammo)


def pose_of(queue: EventQueue, seat: int, seconds: float) -> RoomPose:
    seen, before, part, mine = queue.seen, queue.before, queue.progress, seat == PLAYER
    feet, step = place_of(seen, seat), int(seconds * 12)
    facing = "left" if not mine else "right" if seen.others else "down"
    rest = RoomPose(feet, "idle", int(seconds * 2), facing)
    match queue.event:
        case e.Acted(foiled=False) as act if act.seat == seat and act.action in WALKS:
            way = act.dx, act.dy
            tint = faded(PLAIN, 4 - 4 * part)
            return RoomPose(between(feet, DOORS[way], part), "walk", step, FACINGS[way], tint)
        case e.Acted() as act if mine and act.seat != seat and act.action in WALKS:
            alone = place_of(seen._replace(others=seen.others[1:]), seat)
            return rest._replace(feet=between(feet, alone, part * 3 - 2))
        case e.Acted(foiled=False, action="explore") as act if act.seat == seat:
            return rest._replace(doing="sow", frame=int(part * 4)) if mine else rest
        case e.RoomEntered() if mine:
            dx, dy = seen.room[0] - before.room[0], seen.room[1] - before.room[1]
            if (dx, dy) in DOORS:
                return RoomPose(between(DOORS[-dx, -dy], feet, part), "walk", step, FACINGS[dx, dy])
        case e.Met() if mine:
            return rest._replace(feet=between(place_of(before, seat), feet, part * 3))
        case e.Met() as met if met.seat == seat:
            lurching = between((feet[0] + 18, feet[1]), feet, part * 2)
            return RoomPose(lurching, "walk", step, facing, faded(PLAIN, part * 3))
        case e.Struck() as blow:
            return _in_a_fight(before, blow, seat, part, rest)
        case e.ExpeditionEnded(outcome="escaped") if mine:
            return RoomPose(between(feet, GATE, part * 1.4), "walk", step, "right")
    return rest


def _in_a_fight(before: View, blow: e.Struck, seat: int, part: float, rest: RoomPose) -> RoomPose:
    feet, landed = place_of(before, seat), part >= BLOW_LANDS
    toward = 1 if seat == PLAYER else -1
    rest = rest._replace(feet=feet, facing="right" if seat == PLAYER else "left")
    if seat == blow.seat:
        if is_shot(before, blow):
            rest = rest._replace(feet=(feet[0] - toward * 3 * (1 - part) * landed, feet[1]))
            return (
                rest._replace(doing="shoot", frame=3 if landed else int(part * 20) % 3)
                if seat == PLAYER
                else rest
            )
        reach = sin(min(1.0, part / BLOW_LANDS / 2) * pi) ** 2 * (0.5 if seat == PLAYER else 0.35)
        feet = between(feet, place_of(before, blow.target), reach)
        frame = min(3, int(part * 2 / BLOW_LANDS)) if seat == PLAYER else int(part > 0.25)
        return rest._replace(feet=feet, doing="strike", frame=frame)
    if seat == blow.target and landed:
        reeling = feet[0] - toward * (1 - part) * (8 if blow.damage else 16), feet[1]
        return rest._replace(feet=reeling, tint=HURT if blow.damage and part < 0.75 else PLAIN)
    return rest
