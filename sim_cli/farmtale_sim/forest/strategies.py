"""Ways to play an expedition. Each sees only the player's view, and one roll of the dice."""

from collections.abc import Callable

from farmtale_core import commands as c
from farmtale_core.forest import View, dressing, forest_tables, why_not
from farmtale_core.forest import opponents as moves
from farmtale_core.forest.commands import Action

Strategy = Callable[[View, int], Action]
_LEAVE = c.Leave()
_QUIET = 3
_SPARE_STAGES = 20
"""What the careful keep in hand for hiding on the way home."""


def careful(view: View, roll: int) -> Action:
    """Keeps the lamp out, hides from what is close, dresses wounds, and turns back in good time."""
    if view.others:
        if view.hidden:
            return moves.ATTACK if _would_win(view) else moves.LURK
        flees = not _would_win(view) and not why_not(view, moves.FALL_BACK)
        return moves.FALL_BACK if flees else moves.ATTACK
    spare = _spare_stages(view)
    hurt = view.health * 2 <= view.max_health and not dressing(view)
    if (hurt or spare <= _SPARE_STAGES or _is_full(view)) and view.here.exit:
        return _LEAVE
    loudest = view.sounds[0].strength if view.sounds else 0
    # Whoever has hidden for long beside the same noise tries their luck.
    if loudest >= 3 and spare > 2 and (not view.hidden or roll % 8):
        return moves.LURK
    if (used := dressing(view)) and view.max_health - view.health >= view.gear[used].heals * 2 // 3:
        return moves.BANDAGE
    if hurt or spare <= _SPARE_STAGES or _is_full(view):
        return _homeward(view, roll)
    if _can_be_quiet(view) and (chore := moves.arm(view)):
        return chore
    if moves.worth_searching(view):
        return moves.LURK if loudest >= 2 and roll % 8 else moves.EXPLORE
    return _onward(view, roll)


def rush(view: View, roll: int) -> Action:
    """Lights the lamp, heeds no sound, fights everything, and leaves only when it must."""
    if view.others:
        return moves.ATTACK
    if _spare_stages(view) <= 2 or _is_full(view):
        return _homeward(view, roll)
    if not view.lit and (light := next((it for it in view.bag if view.gear[it].light), None)):
        return c.Equip(light)
    if moves.worth_searching(view):
        return moves.EXPLORE
    return moves.arm(view) or _onward(view, roll)


def hunter(view: View, roll: int) -> Action:
    """As careful, but while it is healthy it lies in ambush where that would hide."""
    action = careful(view, roll)
    if action is moves.LURK and not view.others and view.health * 4 >= view.max_health * 3:
        return moves.AMBUSH
    return action


def lurk(view: View, roll: int) -> Action:
    """Hides where it starts, for ever."""
    return moves.ATTACK if view.in_encounter else moves.LURK


STRATEGIES: dict[str, Strategy] = {it.__name__: it for it in (careful, hunter, rush, lurk)}


def _spare_stages(view: View) -> int:
    far = view.graph.distances(view.room)
    return view.rules.stages - view.stage - far[_way_out(view)]


def _way_out(view: View) -> tuple[int, int]:
    found = view.graph.nearest(view.room, view.exits)
    assert found is not None  # everyone knows where they came in
    return found


def _homeward(view: View, roll: int) -> Action:
    return _LEAVE if view.here.exit else moves.step_toward(view, _way_out(view), roll)


def _onward(view: View, roll: int) -> Action:
    goal = moves.next_to_explore(view, roll)
    return moves.step_toward(view, goal, roll) if goal else _homeward(view, roll)


def _is_full(view: View) -> bool:
    return view.load >= view.rules.carry


def _can_be_quiet(view: View) -> bool:
    """A blade in hand is kept until there is a silencer for the gun, or a quiet one."""
    armed = view.weapon is not None and not view.gear[view.weapon].ammo
    carried = [view.gear[item] for item in view.bag]
    return not armed or any(it.muffles or (it.ammo and it.noise <= _QUIET) for it in carried)


def _would_win(view: View) -> bool:
    """By average blows, with a third of the player's health to spare."""
    foe, rows = view.others[0], forest_tables(view.pack).forest_actors
    held = view.gear[view.weapon] if view.weapon else None
    mine = held if held and (view.rounds or not held.ammo) else rows[view.actor]
    theirs = view.gear[foe.weapon] if foe.weapon else rows[foe.actor]
    blows = -(-foe.health * 100 // max(1, mine.damage * mine.hit_percent)) - view.hidden
    return blows * theirs.damage * theirs.hit_percent // 100 <= view.health - view.max_health // 3
