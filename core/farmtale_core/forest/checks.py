"""Whether an action is allowed. Judged from the actor's view, so a refusal tells no secret."""

from farmtale_core.forest import commands as c
from farmtale_core.forest.graph import bit
from farmtale_core.forest.kinds import ForestReason
from farmtale_core.forest.view import View
from farmtale_core.rules.command import Reason
from farmtale_core.schema.kinds import Refusal

_IN_AN_ENCOUNTER = (c.Attack, c.FallBack)
_WHILE_WATCHING = (c.Attack, c.Lurk, c.Go)


def why_not(view: View, action: c.Action) -> Refusal | None:
    if view.packing:
        return ForestReason.STILL_PACKING
    if view.others:
        if not isinstance(action, _WHILE_WATCHING if view.hidden else _IN_AN_ENCOUNTER):
            return Reason.IN_ENCOUNTER
    elif isinstance(action, _IN_AN_ENCOUNTER):
        return Reason.BAD_TARGET
    match action:
        case c.Go(dx, dy):
            ahead = view.room[0] + dx, view.room[1] + dy
            return _unless((dx, dy) in view.doors and ahead not in view.kin)
        case c.FallBack():
            return _unless(view.came_from is not None and view.came_from not in view.kin)
        case c.Explore() if not view.searchable and not view.floor:
            return ForestReason.NOTHING_TO_SEARCH
        case c.Explore() if view.explored & bit(view.room):
            return _unless(bool(view.floor)) or _unless(
                any(map(view.fits, view.floor)), Reason.BAG_FULL
            )
        case c.Equip(item):
            if item not in view.bag:
                return Reason.NO_ITEM
            return _unless(view.gear[item].can_be_equipped)
        case c.Reload():
            if not view.weapon or not (gun := view.gear[view.weapon]).ammo:
                return Reason.NO_TOOL
            if view.rounds >= gun.rounds:
                return Reason.BAD_TARGET
            return _unless(view.bag.get(gun.ammo, 0) > view.rounds, Reason.NO_ITEM)
        case c.Bandage(item):
            if (used := item or dressing(view)) is None or used not in view.bag:
                return Reason.NO_ITEM
            gear, hurt = view.gear[used], view.health < view.max_health
            return _unless(bool(gear.heals) and (hurt or (gear.helps and used != view.meal)))
        case c.Discard(item, count):
            return _unless(view.bag.get(item, 0) >= count, Reason.NO_ITEM)
        case c.Leave():
            return _unless(bool(view.exits & bit(view.room)), Reason.OUT_OF_REACH)
    return None


def dressing(view: View) -> str | None:
    """What `bandage` would use: the first carried thing that heals, by id."""
    return next((item for item in view.bag if view.gear[item].heals), None)


def _unless(allowed: bool, reason: Reason = Reason.BAD_TARGET) -> Reason | None:
    return None if allowed else reason
