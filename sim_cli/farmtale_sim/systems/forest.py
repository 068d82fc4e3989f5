"""The Dark Forest in the CLI. Its bots, lab subject and subcommand are in `forest/`."""

from collections.abc import Collection, Iterator, Mapping
from random import Random
from typing import Any

from farmtale_core import Command, Game, Pack
from farmtale_core.api.game import World
from farmtale_core.commands import Bring, Embark, Equip, Give, SetOut
from farmtale_core.forest import (
    Mode,
    bit,
    check_state,
    expedition_in,
    forest_tables,
    gear_of,
    screen,
)
from farmtale_core.forest.commands import EXPEDITION
from farmtale_sim.systems.adapter import Adapter


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    """Set out with some gear of one's own, and make ready whatever of it is a weapon."""
    tables = forest_tables(game.pack)
    if not game.state.debug or not tables.forest or pick.random() < 0.5:
        return
    gear = gear_of(game.pack)
    guns, food = [it for it in gear if gear[it].ammo], [it for it in gear if gear[it].heals]
    chosen = [pick.choice(it) for it in (guns, food) if it]
    packed = dict.fromkeys(chosen, 1) | {it: 9 for item in chosen if (it := gear[item].ammo)}
    yield from (Give(item, count) for item, count in packed.items())
    yield Embark(pick.choice(list(Mode)))
    if tables.forest.packing:
        yield from (Bring(item, count) for item, count in packed.items())
        yield SetOut()
    yield from (Equip(item) for item in chosen if item in guns)


def _faults(world: World) -> Iterator[str]:
    state = world.state
    if broken := [problem.cause for problem in check_state(world.pack, state)]:
        yield from broken
    elif (view := screen.view(world)) and (trip := expedition_in(state)):
        if state.held_second is None:
            yield "the calendar runs during an expedition"
        if view.health != world.pack.health.max - state.player.wounds:
            yield "the player has one health in the forest and another outside"
        if any(trace.stage < trip.stage - view.rules.trace_stages for trace in trip.traces):
            yield "a trace has outlived its time"
        if (view.explored | bit(view.room)) & ~view.known:
            yield "the player has been in a room that they do not know"


def _why_absent(path: str, table: Mapping[str, Any]) -> str | None:
    return "the expedition is over" if path == "forest" and table["outcome"] else None


def _kit(pack: Pack) -> Collection[str]:
    tables = forest_tables(pack)
    return tables.forest_actors[tables.forest.player].kit if tables.forest else ()


ADAPTER = Adapter(
    weights={"go": 60, "explore": 16, "attack": 60, "fall_back": 30, "leave": 3, "set_out": 10},
    random_play=_random_play,
    quick_faults=_faults,
    item_counts=("forest.bag", "forest.finds", "forest.floor"),
    why_absent=_why_absent,
    sheet_tables=("forest", "forest_rooms", "forest_gear", "forest_actors"),
    lent_items=_kit,
    subcommands={"forest": "farmtale_sim.forest.command:forest"},
    lab_subjects={"forest": "farmtale_sim.forest.subject:Forest"},
    activity_bots={EXPEDITION: "farmtale_sim.forest.expedition:play_carefully"},
)
