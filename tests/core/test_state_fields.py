"""No field of any state class is lost by a fork, a save or the digest.

The classes are found from `State`'s annotations, so a new field is tested as soon as it is written.
"""

import json
from enum import Enum
from typing import Annotated, get_args, get_origin

import attrs
import pytest

from farmtale_core import Game
from farmtale_core.commands import PickUp
from farmtale_core.engine import snapshot
from farmtale_core.farming.state import Brush, Plot
from farmtale_core.people.state import PeopleState, PersonState, set_rounds, set_walk, state_of
from farmtale_core.rules.world import World
from farmtale_core.schema import plain
from farmtale_core.schema.copying import copy
from farmtale_core.schema.keys import Parts
from farmtale_core.schema.kinds import Names, Range, Tile
from farmtale_core.schema.references import mark_of, required
from farmtale_core.state.goods import Pile
from farmtale_core.state.placed import Placed
from farmtale_core.state.player import CURSOR
from farmtale_core.state.state import State
from farmtale_core.state.story import ChainRecord
from farmtale_core.story import firing
from farmtale_core.story.interpreter import new_watch
from farmtale_core.systems.loading import systems_for
from tests.core.play import FAIR, HOLDING, pack_with
from tests.core.test_laws import is_mutable, parts_of

SYSTEMS = systems_for(())
PACK = pack_with(HOLDING, FAIR, "[chains.t_any]\nwhen = []\nsteps = []")
PLACED = [kind for kind in SYSTEMS.placed if kind is Brush or not attrs.fields(kind)[-1].inherited]
"""The other kinds add no field, and are told from their parents by the pack."""
TICK = 5
"""Also the value of every other plain number, so that no moment lies in the past."""
EXACTLY = {"winded_units": 7, "busy_until_tick": 7, "pant_until_tick": 7}


def full(kind, name=""):
    """A value of the annotated kind in which no field has its default."""
    kind = required(kind)
    origin, args, mark = get_origin(kind), get_args(kind), mark_of(kind)
    if isinstance(mark, Names):
        return sorted(PACK.ids(mark))[0]
    if kind == Tile:
        return 2, 3
    if origin is Annotated:
        return min(mark.high, TICK) if isinstance(mark, Range) else full(args[0])
    if origin is dict and args[1] is Placed:
        return {(n, 1): full(it) for n, it in enumerate(PLACED)}
    if origin is dict:
        return {CURSOR if name == "slots" else full(args[0]): full(args[1])}
    if origin:
        return origin([full(args[0])])
    if attrs.has(kind):
        return kind(**{field.alias: full_field(kind, field) for field in attrs.fields(kind)})
    return list(kind)[-1] if issubclass(kind, Enum) else {int: TICK, bool: True, str: "x"}[kind]


def full_field(holder, field):
    if field.type is Parts:
        return Parts.of(*(full(part) for part in SYSTEMS.parts if part.holder is holder))
    if field.default is True:
        return False
    return EXACTLY.get(field.name) or full(field.type, field.name)


def game_in(state):
    """It need not make sense: nothing is played."""
    world = World(SYSTEMS, PACK, state)
    return Game(world, new_watch(world))


def objects_in(state):
    return [it for it in parts_of(state, {}).values() if attrs.has(type(it))]


FIELDS = list(
    dict.fromkeys(
        (type(it), field.name)
        for it in objects_in(full(State))
        for field in attrs.fields(type(it))
        if field.type is not Parts and not isinstance(it, Brush)  # which is only ever a fixture
    )
)


def test_the_sample_reaches_every_system_and_differs_from_every_default():
    state = full(State)
    held = {part for part in SYSTEMS.parts if not attrs.inspect(part).is_frozen}
    assert {type(it) for it in objects_in(state)} >= held | set(PLACED)
    for it in objects_in(state):
        for field in attrs.fields(type(it)):
            default = (
                field.default.factory() if hasattr(field.default, "factory") else field.default
            )
            empty = field.type is Parts and not any(p.holder is type(it) for p in SYSTEMS.parts)
            assert getattr(it, field.name) != default or empty, (type(it), field.name)


def test_a_fork_has_every_field_and_shares_nothing_that_can_change():
    game = game_in(full(State))
    twin = game.fork()
    assert twin.state == game.state == full(State)
    ours, theirs = parts_of(game.state, {}), parts_of(twin.state, {})
    assert not [ours[key] for key in ours.keys() & theirs.keys() if is_mutable(ours[key])]


def test_a_snapshot_has_every_field():
    saved = json.loads(json.dumps(game_in(full(State)).snapshot()))
    assert snapshot.parse(PACK, saved) == full(State)


def test_the_copies_that_list_fields_by_hand_for_speed_keep_every_other_field():
    world = game_in(full(State)).world
    state, person, record, pile = world.state, full(PersonState), full(ChainRecord), full(Pile)
    [name], [chain] = state.parts[PeopleState].people, state.story.chains
    set_walk(state, name, None)
    set_rounds(state, {name: 1})
    assert state_of(state, name) == attrs.evolve(person, walk=None, round=1)
    firing.finish(world, chain)
    firing.begin(world, chain)
    assert state.story.chains[chain] == attrs.evolve(record, completed=TICK + 1, owed=TICK - 1)
    world.here.land.ground = {world.player.tile: (attrs.evolve(pile, count=10**6),)}
    PickUp().perform(world)
    [left] = world.here.land.ground[world.player.tile]
    assert attrs.evolve(left, count=pile.count) == pile


def changed(value):
    if isinstance(value, Enum):
        return next(iter(type(value)))
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + 1
    if isinstance(value, str):
        return value + "x"
    if attrs.has(type(value)):
        first = attrs.fields(type(value))[0].name
        return attrs.evolve(value, **{first: changed(getattr(value, first))})
    return (9, 9) if value == (2, 3) else type(value)()


@pytest.mark.parametrize(("kind", "name"), FIELDS, ids=[f"{k.__name__}.{n}" for k, n in FIELDS])
def test_the_digest_depends_on_every_field(kind, name):
    game = game_in(full(State))
    before = game.digest()
    holder = next(it for it in objects_in(game.state) if type(it) is kind)
    if (kind, name) == (State, "player"):
        game.world.player = changed(holder.player)
    object.__setattr__(holder, name, changed(getattr(holder, name)))
    assert game.digest() != before


def test_a_field_added_to_a_plot_is_copied_and_written_with_no_other_change():
    @attrs.define
    class RicherPlot(Plot):
        fertilisers: list[str] = attrs.Factory(list)

    plot = RicherPlot(fertilisers=["lime"])
    assert copy(plot) == plot
    assert copy(plot).fertilisers is not plot.fertilisers
    assert plain.write(plot) == {"fertilisers": ["lime"]}


def test_a_field_that_could_not_be_copied_faithfully_is_refused():
    @attrs.define
    class Leaky:
        share: float = 0.5

    with pytest.raises(TypeError, match="cannot hold"):
        copy(Leaky())
