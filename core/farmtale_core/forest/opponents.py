"""How rivals and monsters choose, from their own view and one roll of the dice."""

from farmtale_core.forest import commands as c
from farmtale_core.forest.checks import dressing, why_not
from farmtale_core.forest.graph import WAYS, bit
from farmtale_core.forest.tables import forest_tables
from farmtale_core.forest.view import View
from farmtale_core.schema.kinds import Tile

DICE = 1200
"""A roll is below this, which a percent and any number of doors divide evenly."""
GO = {way: c.Go(*way) for way in WAYS}
ATTACK, FALL_BACK, LURK, AMBUSH = c.Attack(), c.FallBack(), c.Lurk(), c.Ambush()
EXPLORE, RELOAD, BANDAGE = c.Explore(), c.Reload(), c.Bandage()


def monster(view: View, roll: int) -> c.Action:
    """Follows the nearest trace, the stronger on a tie; otherwise roams near the centre."""
    if view.others:
        return _fight(view, roll)
    graph, (x, y) = view.graph, view.room
    free = [(dx, dy) for dx, dy in view.doors if (x + dx, y + dy) not in view.kin]
    haunt = graph.square(graph.centre, view.rules.roam)
    if view.scents:
        far = graph.distances(view.room)
        scent = min(view.scents, key=lambda it: (far[it.room], -it.strength, -it.stage))
        best = graph.ways_toward(view.room, scent.room)
    elif not haunt & bit(view.room) and (home := graph.nearest(view.room, haunt)):
        best = graph.ways_toward(view.room, home)
    else:
        onward = [(dx, dy) for dx, dy in free if (x + dx, y + dy) != view.came_from]
        best = [(dx, dy) for dx, dy in onward if haunt & bit((x + dx, y + dy))]
    ways = [way for way in best if way in free] or free
    return GO[ways[roll % len(ways)]] if ways else LURK


def rival(view: View, roll: int) -> c.Action:
    """Makes for rooms that it has not explored, and goes to ground at a sound close by."""
    if view.others:
        return LURK if view.hidden and _wounded(view) else _fight(view, roll)
    if _wounded(view) and dressing(view):
        return BANDAGE
    close = forest_tables(view.pack).forest_actors[view.actor].wary_strength
    if view.sounds and view.sounds[0].strength >= close and not view.hidden:
        return LURK if _wounded(view) else AMBUSH
    if chore := arm(view):
        return chore
    if worth_searching(view):
        return EXPLORE
    goal = next_to_explore(view, roll)
    return step_toward(view, goal, roll) if goal else LURK


def arm(view: View) -> c.Action | None:
    """What is left to do to have the best weapon ready, if anything."""
    gear, bag = view.gear, view.bag
    usable = [it for it in bag if gear[it].damage and (not gear[it].ammo or gear[it].ammo in bag)]
    if not usable:
        return None
    best = max(usable, key=lambda it: gear[it].damage * gear[it].hit_percent)
    if best != view.weapon:
        return c.Equip(best)
    if not gear[best].ammo:
        return None
    if not why_not(view, RELOAD):
        return RELOAD
    return next((c.Equip(it) for it in bag if gear[it].muffles and it not in view.fitted), None)


def worth_searching(view: View) -> bool:
    promising = sum(view.kinds.values()) & ~view.explored & bit(view.room)
    return bool(promising) or any(map(view.fits, view.floor))


def next_to_explore(view: View, roll: int) -> Tile | None:
    """A known room that may hold something, else the nearest unknown, else any unexplored."""
    graph, elsewhere = view.graph, ~bit(view.room)
    for rooms in (sum(view.kinds.values()), graph.open & ~view.known, graph.open):
        if goal := graph.nearest(view.room, rooms & ~view.explored & elsewhere, roll):
            return goal
    return None


def step_toward(view: View, goal: Tile, roll: int) -> c.Action:
    ways = view.graph.ways_toward(view.room, goal)
    return GO[ways[roll % len(ways)]]


def _wounded(view: View) -> bool:
    limit = forest_tables(view.pack).forest_actors[view.actor].wounded_percent
    return view.health < view.max_health and view.health * 100 <= view.max_health * limit


def _fight(view: View, roll: int) -> c.Action:
    flees = (
        _wounded(view)
        and roll % 100 < forest_tables(view.pack).forest_actors[view.actor].flee_percent
    )
    return FALL_BACK if flees and not why_not(view, FALL_BACK) else ATTACK
