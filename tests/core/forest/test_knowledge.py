"""Clues, traces, what opponents make of them, and that nobody learns more than they may."""

from random import Random

import attrs
import pytest

from farmtale_core import commands as c
from farmtale_core.forest import opponents, screen
from farmtale_core.forest.board import whole_board
from farmtale_core.forest.graph import each
from farmtale_core.forest.senses import view_of
from farmtale_core.forest.state import Noise, Stance, Trace, expedition_in
from farmtale_core.forest.tables import forest_tables
from farmtale_core.forest.world import ForestWorld
from tests.core.forest.clearing import ME, MONSTER, OTHER_MONSTER, RIVAL, SURE, embark, rover, view
from tests.core.play import only, play, sandbox, see


def test_a_lamp_shows_further_and_unmasks_secret_rooms():
    rooms = expedition_in(embark().state).rooms["secret"]
    x, y = next((x, y) for x, y in each(rooms) if y < 5 or x < 5)
    game = embark(at=(x - 1, y - 1))
    rover(game, ME).known = 0
    play(game, "go 1 0" if y < 5 else "go 0 1")
    near = len(view(game).minimap)
    assert (near <= 9, view(game).minimap[x, y].kind) == (True, "clearing")
    play(game, "equip lamp")
    assert view(game).minimap[x, y].kind == "secret"
    assert near < len(view(game).minimap) <= 25


def test_entering_shows_recent_signs_and_corpses():
    for wait, signs in ((7, True), (8, False)):
        game = embark("sync easy", at=(0, 0))
        rover(game, RIVAL).trail, rover(game, ME).trail = ((1, 0),), ((0, 0),)
        play(game, "lurk", times=wait)
        assert only("room_entered", play(game, "go 1 0"))[0].signs == signs
    assert only("room_entered", play(embark(at=(13, 0)), "go 1 0"))[0].corpses == 4


def test_waiting_in_a_room_shows_no_signs_of_one_who_lurks_or_lies_dead_there():
    game = embark("sync easy", at=(14, 0), rival=(14, 0))
    for _ in range(10):
        rover(game, RIVAL).stance, rover(game, RIVAL).next_stage = Stance.LURKING, 99
        play(game, "lurk")
        assert not view(game).signs


def test_a_turn_that_the_player_loses_is_announced():
    game = embark("polling hard", at=(0, 0), monster=(1, 0))
    assert only("turn_lost", play(game, "explore"))


@pytest.mark.parametrize(("fit", "strength"), [("", 14), ("; equip silencer", 3)])
def test_a_shot_leaves_a_trace_that_expires(fit, strength):
    game = embark(at=(0, 0), bring="give revolver; give bullets; give silencer")
    play(game, f"equip revolver; reload{fit}")
    victim, stage = rover(game, RIVAL), view(game).stage
    victim.room, victim.stance, victim.wounds = (0, 0), Stance.STANDING, 59
    play(game, "attack")
    play(game, "lurk", times=5)
    assert whole_board(game.world).traces == (Trace((0, 0), strength, Noise.SHOT, stage, ME),)
    play(game, "lurk")
    assert not whole_board(game.world).traces


def test_a_sound_gives_direction_and_strength_by_walking_distance():
    game = embark(at=(4, 7))
    expedition_in(game.state).traces = (
        Trace((4, 4), 4, Noise.STEP, 1, MONSTER),
        Trace((10, 7), 14, Noise.SHOT, 1, RIVAL),
        Trace((0, 7), 3, Noise.SHOT, 1, RIVAL),
    )
    assert view(game).sounds == ((1, 0, 14 - 12 + 1), (0, -1, 4 - 3 + 1))


def monsters_choices(game):
    seen = view_of(ForestWorld(game.world), MONSTER)
    return {opponents.monster(seen, roll) for roll in range(100)}


def test_a_monster_follows_the_nearest_trace_on_foot_and_the_stronger_on_a_tie():
    game = embark(at=(14, 14), monster=(4, 7))
    for traces, way in (
        ([((10, 7), 30), ((0, 7), 9)], (-1, 0)),
        ([((4, 0), 30), ((4, 13), 7)], (0, 1)),
        ([((4, 4), 8), ((4, 10), 7)], (0, -1)),
        ([((4, 4), 7), ((4, 10), 8)], (0, 1)),
    ):
        expedition_in(game.state).traces = tuple(Trace(*it, Noise.SHOT, 1, ME) for it in traces)
        assert monsters_choices(game) == {c.Go(*way)}


def test_monsters_roam_near_the_centre_and_keep_out_of_each_others_way():
    game, seen = embark("sync easy", at=(0, 0), monster=(7, 4), other_monster=(7, 3)), set()
    for _ in range(35):
        play(game, "lurk")
        assert rover(game, MONSTER).room != rover(game, OTHER_MONSTER).room
        seen.add(rover(game, MONSTER).room)
    assert len(seen) > 10
    assert max(max(abs(x - 7), abs(y - 7)) for x, y in seen) <= forest_tables(game.pack).forest.roam


def test_a_monster_falls_back_only_when_wounded_and_able_and_then_seldom():
    timid = SURE.removesuffix("flee_percent = 0\n") + "flee_percent = 15"
    game = embark(at=(1, 0), monster=(1, 0), toml=timid)
    monster = rover(game, MONSTER)
    for monster.wounds, monster.came_from, flights in (
        (0, (2, 0), 0),
        (60, None, 0),
        (60, (2, 0), 15),
    ):
        seen = view_of(ForestWorld(game.world), MONSTER)
        assert [opponents.monster(seen, n) for n in range(100)].count(c.FallBack()) == flights


def test_a_rival_explores_room_after_room_and_keeps_what_it_learns_to_itself():
    game = embark("sync easy", at=(0, 0), rival=(14, 14))
    known = view(game).known
    play(game, "lurk", times=35)
    assert rover(game, RIVAL).explored.bit_count() >= 2
    assert (view(game).known, view(game).explored) == (known, 0)


def disguised(game, seat, rng):
    """A twin in which everything is different that this actor cannot know."""
    twin = game.fork()
    trip, forest = expedition_in(twin.state), ForestWorld(twin.world)
    me = trip.rovers[seat]
    far = forest.graph.distances(me.room)
    remote = [room for room in forest.graph.marks if far[room] > 8]
    for other, it in enumerate(trip.rovers):
        if other != seat and it.room != me.room and not (it.monster and me.monster):
            it.room, it.wounds, it.came_from = remote.pop(rng.randrange(len(remote))), 1, None
            it.bag, it.weapon, it.loaded, it.fitted, it.known = {"bullets": 9}, None, {}, (), 1
            it.stance = rng.choice(list(Stance))
    unknown = forest.graph.open & ~me.known
    trip.rooms = {kind: rooms & me.known for kind, rooms in trip.rooms.items()}
    trip.rooms["warehouse"] |= unknown
    trip.exits |= unknown
    trip.emptied ^= forest.graph.open & ~me.explored
    trip.floor[remote[0]] = {"revolver": 1}
    # A person cannot tell what made a sound; nobody senses a trace that does not reach them.
    trip.traces = tuple(
        it if me.monster else attrs.evolve(it, cause=rng.choice(list(Noise)))
        for it in trip.traces
        if far[it.room] <= it.strength
    )
    trip.seed, trip.map_seed = rng.randrange(999), rng.randrange(999)
    return twin


@pytest.mark.parametrize("mode", ["polling", "sync", "async"])
def test_what_an_actor_cannot_know_changes_neither_its_choice_nor_the_screen(mode):
    rng, game, compared = Random(2), sandbox("health.max = 1000"), 0
    play(game, f"give sword; embark {mode} seed=3")
    while (mine := view(game)) and compared < 40:
        twin = disguised(game, ME, rng)
        assert twin.digest() != game.digest()
        assert (view(twin), see(twin, "forest")) == (mine, see(game, "forest"))
        offered = screen.actions(mine)
        assert offered == {it: twin.check(it) for it in offered}
        for seat, mind in ((RIVAL, opponents.rival), (MONSTER, opponents.monster)):
            views = [
                view_of(ForestWorld(it.world), seat) for it in (game, disguised(game, seat, rng))
            ]
            assert views[0] == views[1]
            assert mind(views[0], compared) == mind(views[1], compared)
        game.apply(opponents.rival(mine, rng.randrange(opponents.DICE)))
        compared += 1
    assert compared == 40


@pytest.mark.parametrize("mode", ["polling", "sync", "async"])
def test_events_are_the_same_whoever_lives_or_dies_out_of_earshot(mode):
    alone = embark(f"{mode} normal", at=(0, 14))
    busy = embark(f"{mode} normal", at=(0, 14), rival=(13, 1), monster=(13, 1), other_rival=(9, 0))
    script = "go 1 0; advance_time 170; explore; advance_time 300; go 0 -1"
    assert play(alone, script) == play(busy, script)
    assert rover(busy, RIVAL).wounds


def test_a_lurker_in_the_same_room_is_not_in_the_view():
    game = embark(at=(0, 0), rival=(0, 0))
    rover(game, RIVAL).stance = Stance.LURKING
    assert (view(game).others, game.check(c.Attack())) == ((), "bad_target")
    assert whole_board(game.world).pieces[RIVAL].room == (0, 0)
