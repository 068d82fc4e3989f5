"""Setting out and coming home: all that passes between the forest and the world outside."""

from farmtale_core.forest import events as e
from farmtale_core.forest.actions import arrive
from farmtale_core.forest.graph import bit, graph_of
from farmtale_core.forest.mapmaking import make_map
from farmtale_core.forest.packing import fit_out
from farmtale_core.forest.state import (
    PLAYER,
    Expedition,
    ForestState,
    Homecoming,
    Outcome,
    Rover,
)
from farmtale_core.forest.tables import MONSTER_START, StartExpedition, forest_tables
from farmtale_core.forest.world import ForestWorld
from farmtale_core.pack.places import Spot
from farmtale_core.rules.chance import draw, number
from farmtale_core.rules.clock import change_calendar
from farmtale_core.rules.ground import give
from farmtale_core.rules.inventory import Cause, take_plainest
from farmtale_core.rules.travel import journey
from farmtale_core.rules.world import World
from farmtale_core.state.goods import Goods

_SEEDS = 2**31


def set_out(world: World, plan: StartExpedition, seed: int | None) -> ForestWorld:
    mode, difficulty, map_seed = plan.expedition, plan.difficulty, plan.map_seed
    state, rules = world.state, forest_tables(world.pack).forest
    assert rules is not None
    map_seed = draw(state, "forest_map", _SEEDS) if map_seed is None else map_seed
    seed = draw(state, "forest_run", _SEEDS) if seed is None else seed
    rooms, starts = make_map(world.pack, rules, map_seed)
    exits, marks = sum(map(bit, starts)), graph_of(rules.grid).marks
    own = starts.pop(number(seed, "forest_start", 0, len(starts)))
    rovers = [
        Rover(rules.player, own, wounds=min(world.player.wounds, world.pack.health.max - 1)),
        *(Rover(rules.rival, room) for room in starts),
        *(Rover(rules.monster, room, True) for room, key in marks.items() if key == MONSTER_START),
    ]
    if plan.leader and (monsters := [it for it in rovers if it.monster]):
        far = graph_of(rules.grid).distances(own)
        max(monsters, key=lambda it: far[it.room]).kind = plan.leader
    last = state.parts[ForestState].homecoming
    trip = Expedition(mode, difficulty, map_seed, seed, rooms, exits, rovers, timed=plan.timed)
    trip.calendar_was_held = state.held_second is not None
    change_calendar(world, state.second, held=True)
    state.parts[ForestState], world.player.busy_until_tick = ForestState(trip), 0
    world.refresh_activity()
    world.emit(e.ExpeditionBegan(world.tick, mode, difficulty))
    forest = ForestWorld(world)
    for seat in range(len(rovers)):
        fit_out(forest, seat, last.packed if last else {})
        arrive(forest, seat)
    return forest


def come_home(forest: ForestWorld, outcome: Outcome) -> None:
    world, trip, rules = forest.world, forest.trip, forest.rules
    state, player, balance, finds = world.state, world.player, trip.balance(), trip.finds()
    for item, count in sorted(forest.rovers[PLAYER].bag.items()):
        forest.change_bag(PLAYER, item, -count)
    minutes = trip.stage * rules.minutes_per_stage
    if outcome is Outcome.ESCAPED:
        for item, count in sorted(balance.items(), key=lambda it: it[1] > 0):
            if count > 0:
                give(world, Goods(item), count, Cause.STORY)
            else:
                take_plainest(world, item, -count, Cause.STORY)
    else:
        minutes += rules.rescue_minutes
        if outcome is Outcome.FELL:
            most = world.pack.health.max
            player.wounds = max(0, most - rules.rescue_health)
    packed = dict(trip.brought) if rules.packing else {}
    day = state.today if rules.once_a_day else None
    home = Homecoming(
        outcome, trip.mode, trip.difficulty, trip.stage, minutes, finds, packed, day, trip.timed
    )
    state.parts[ForestState] = ForestState(homecoming=home)
    world.refresh_activity()
    world.emit(e.ExpeditionEnded(world.tick, outcome, trip.stage))
    change_calendar(world, state.second, trip.calendar_was_held)
    journey(world, Spot(player.level, *player.tile), minutes)
