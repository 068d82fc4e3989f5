"""The view as it stood after each event, since the game only keeps the view after the last."""

from collections.abc import Iterable

from farmtale_core import Event
from farmtale_core.forest import PLAYER, Figure, Stance, View, bit
from farmtale_core.forest import events as e

WALKS = ("go", "fall_back")
_STANCES = {"lurk": Stance.LURKING, "ambush": Stance.AMBUSHING}


def after(seen: View, event: Event, last: View | None, later: Iterable[Event]) -> View:
    """`last` is the view after the `later` events, unless they ended the expedition."""
    match event:
        case e.Acted(foiled=True):
            return seen
        case e.Acted(seat=seat, action=action) if seat == PLAYER:
            return seen._replace(stance=_STANCES.get(action, Stance.STANDING))
        case e.Acted(action=action) if action in (*WALKS, *_STANCES):
            return _without(seen, event.seat)
        case e.RoomEntered():
            return _entered(seen, event, last)
        case e.Met():
            stance = seen.stance if event.unseen else Stance.STANDING
            others = sorted([*_without(seen, event.seat).others, _met(seen, event, last, later)])
            return seen._replace(others=tuple(others), stance=stance)
        case e.Struck():
            return _struck(seen, event)
        case e.HaulChanged(item=item, count=count):
            bag = seen.bag | {item: seen.bag.get(item, 0) + count}
            floor = seen.floor | {item: seen.floor.get(item, 0) - max(0, count)}
            return seen._replace(bag=_tidied(bag), floor=_tidied(floor))
    return seen


def _tidied(goods: dict[str, int]) -> dict[str, int]:
    return {item: count for item, count in sorted(goods.items()) if count > 0}


def _without(seen: View, seat: int) -> View:
    return seen._replace(others=tuple(it for it in seen.others if it.seat != seat))


def _entered(seen: View, event: e.RoomEntered, last: View | None) -> View:
    room, now = (event.x, event.y), last or seen
    return now._replace(
        room=room,
        came_from=seen.room,
        known=now.known | bit(room),
        kinds=now.kinds | {event.room: now.kinds.get(event.room, 0) | bit(room)},
        health=seen.health,
        stance=Stance.STANDING,
        others=(),
        signs=event.signs,
        corpses=last.corpses[: event.corpses] if last else (),
        floor=last.floor if last else {},
    )


def _met(seen: View, event: e.Met, last: View | None, later: Iterable[Event]) -> Figure:
    """One who is gone again by the end has no health to show."""
    stranger = Figure(event.seat, event.actor, seen.is_monster(event.actor), 0, 0, None)
    wounds = sum(it.damage for it in later if isinstance(it, e.Struck) and it.target == event.seat)
    unhurt = (it._replace(health=it.health + wounds) for it in (last.others if last else ()))
    known = (*seen.others, *unhurt)
    return next((it for it in known if it.seat == event.seat), stranger)


def _struck(seen: View, blow: e.Struck) -> View:
    if blow.target == PLAYER:
        stance = Stance.DEAD if blow.fatal else seen.stance
        return seen._replace(health=max(0, seen.health - blow.damage), stance=stance)
    if blow.fatal:
        fallen = [it.actor for it in seen.others if it.seat == blow.target]
        return _without(seen, blow.target)._replace(corpses=(*seen.corpses, *fallen))
    return seen._replace(
        others=tuple(
            it._replace(health=max(1, it.health - blow.damage)) if it.seat == blow.target else it
            for it in seen.others
        )
    )
