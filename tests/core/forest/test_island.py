"""The island's forest: packing, supplies, the clerk's hours, lost pages and the great prowler."""

from functools import cache

import pytest

from farmtale_core import BadInput, Game, load_pack
from farmtale_core import commands as c
from farmtale_core.books import books_of, page_in
from farmtale_core.forest import expedition_in, forest_tables, screen
from farmtale_core.forest.graph import bit, each
from farmtale_core.forest.state import Stance
from farmtale_core.rules.inventory import carried
from farmtale_core.systems.loading import systems_of
from farmtale_core.trade import stock
from farmtale_core.trade.tables import shops_of
from tests.core.forest.clearing import ME, blows, rover, view
from tests.core.play import only, play, refused

GREAT = 3


@cache
def island():
    return load_pack("island")


def at_the_desk(scenario="forest"):
    return Game.new(island(), scenario, debug=True)


def talk(game, *answers):
    """Returns the lines that were said and the last options that were offered."""
    events, answers, offered = play(game, "talk clerk") if answers else [], list(answers), 0
    while scene := game.state.scene:
        offered = len(scene.options) or offered
        answer = (answers.pop(0) if answers else -1) % offered if scene.options else None
        events += game.apply(c.Next() if answer is None else c.Choose(answer))
    return " ".join(map(str, events)), offered


def alone(packing, scenario="forest_regular", leader="", how="normal map_seed=1 seed=1"):
    game = at_the_desk(scenario)
    play(game, f"embark polling {how} {leader}; {packing}; set_out")
    for it in expedition_in(game.state).rovers[1:]:
        it.stance = Stance.DEAD
    return game


def in_a_cottage(game):
    me = rover(game, ME)
    me.room = next(each(expedition_in(game.state).rooms["bedroom"]))
    me.known |= bit(me.room)
    return game


def test_the_first_trip_is_easy_and_has_no_timer():
    talk(game := at_the_desk(), 0)
    play(game, "set_out; advance_time 10000")
    seen = view(game)
    assert (seen.mode, seen.difficulty, seen.timed, seen.stage) == ("polling", "easy", False, 1)


def test_only_polling_can_do_without_a_timer():
    with pytest.raises(BadInput, match="only the mode polling"):
        c.Embark("own_clock", timed=False)


def test_the_clerk_sends_you_out_once_an_evening():
    talk(game := at_the_desk(), 0)
    play(game, "set_out; leave")
    talk(game)
    assert "clerk-once-a-night" in talk(game, 0)[0]
    play(game, "advance_time hours=4; set_time 12 day=2")
    for _ in range(2):
        assert "clerk-hours" in talk(game, 0)[0]
    play(game, "set_time 17")
    talk(game, 0)
    assert view(game).packing


def test_modes_open_with_the_second_trip_and_the_fourth():
    game, modes = at_the_desk(), []
    for day in range(1, 5):
        play(game, f"set_time 17 day={day}")
        talk(game, 0)
        play(game, "set_out; leave")
        talk(game)
        play(ahead := game.fork(), f"set_time 17 day={day + 1}")
        modes.append(talk(ahead, 1)[1] - 1)
    assert modes == [1, 3, 3, 4]


def test_nothing_comes_unless_it_is_packed_and_packing_comes_first():
    play(game := at_the_desk("forest_regular"), "give ginseng_seed; give dish_8 count=20; embark")
    assert view(game).bag == {"lantern": 1, "staff": 1}
    assert refused(game, "explore") == "still_packing"
    assert refused(game, "bring sling count=2") == "no_item"
    assert refused(game, "bring ginseng_seed") == "bad_target"
    assert refused(game, "bring dish_8 count=12") == "bag_full"
    play(game, "bring sling; bring pebbles count=7; bring dish_8; bring dish_8 count=0; set_out")
    assert view(game).bag == {"lantern": 1, "pebbles": 7, "sling": 1, "staff": 1}
    assert refused(game, "bring dish_8") == "already_set_out"
    play(game, "equip sling")
    assert view(game).rounds == 6


def test_the_next_packing_begins_as_the_last_one_ended():
    play(game := alone("bring sling; bring dish_12 count=2"), "leave")
    talk(game)
    play(game, "embark")
    assert view(game).bag == {"dish_12": 2, "lantern": 1, "sling": 1, "staff": 1}


def test_a_dish_heals_by_half_as_much_again_as_its_energy_and_is_used_up():
    game = alone("bring dish_27 count=2", "forest")
    assert refused(game, "bandage dish_27") == "bad_target"
    rover(game, ME).wounds = 50
    play(game, "bandage dish_27")
    assert view(game).health == 50 + 23 * 3 // 2
    play(game, "leave")
    assert carried(game.world, "dish_27") == 1


def test_a_burger_strengthens_every_later_blow():
    play(game := alone("bring dish_12; bring shod_staff"), "bandage dish_12; lurk")
    rover(game, GREAT).stance, rover(game, GREAT).room = Stance.STANDING, view(game).room
    assert (ME, (30 + 8) * 3 // 2) in blows(play(game, "attack"))


@pytest.mark.parametrize(("packing", "noise"), [("bring sling", 5), ("bring felt_slippers", 2)])
def test_slippers_hush_a_search(packing, noise):
    play(game := in_a_cottage(alone(packing)), "explore")
    assert expedition_in(game.state).traces[-1].strength == noise


def test_a_fall_loses_the_finds_and_nothing_else():
    game = alone("bring shod_staff; bring dish_12")
    before = dict(game.state.player.slots)
    rover(game, ME).bag["lens_shard"], rover(game, ME).wounds = 1, 99
    rover(game, GREAT).stance, rover(game, GREAT).room = Stance.STANDING, view(game).room
    play(game, "advance_time 2000")
    assert screen.outcome(game.world).outcome == "fell"
    assert game.state.player.slots == before


def test_each_lost_page_turns_six_percent_of_the_book_that_is_least_far_along():
    game, books = at_the_desk(), books_of(island())
    behind = sorted(books)[-2:]
    for name in sorted(books)[:-2]:
        play(game, f"turn_pages {name} pages={books[name].pages // 2}")
    play(game, "give loose_page count=2")
    talk(game)
    assert [page_in(game.state, it) for it in behind] == [
        books[it].pages * 6 // 100 for it in behind
    ]
    assert not carried(game.world, "loose_page")


def test_a_lost_page_is_kept_once_every_book_is_read():
    game = at_the_desk()
    play(game, "force_chain lesson_books; skip")
    for name, book in books_of(island()).items():
        play(game, f"turn_pages {name} pages={book.pages}")
    play(game, "give loose_page")
    assert (game.state.scene, carried(game.world, "loose_page")) == (None, 1)


@pytest.mark.parametrize("seed", range(6))
def test_the_great_prowler_starts_too_far_off_to_be_heard(seed):
    game = alone("bring sling", leader="leader=great_prowler", how=f"normal seed={seed}")
    [great] = (it for it in expedition_in(game.state).rovers if it.kind == "great_prowler")
    assert view(game).graph.distances(view(game).room)[great.room] > 6


def test_driving_off_the_great_prowler_opens_the_glade_and_new_stock():
    game = alone("bring sling", leader="leader=great_prowler")
    assert "shod_staff" not in stock(game.world, "smithy")
    assert not game.world.is_open("glade")
    play(game, "lurk")
    [great] = (it for it in expedition_in(game.state).rovers if it.kind == "great_prowler")
    great.stance, great.room, great.wounds = Stance.STANDING, view(game).room, 129
    assert only("foe_defeated", play(game, "attack; leave"))[0].foe == "great_prowler"
    assert "prowler-gone-2" in talk(game)[0]
    assert "shod_staff" in stock(game.world, "smithy")
    assert "glade" in game.state.story.regions
    play(game, "walk_to 14 17 level=glade")
    assert game.state.player.level == "glade"


def test_all_that_the_forest_gives_has_a_use_and_no_shop_sells_its_seeds_or_parts():
    pack, game = island(), at_the_desk()
    every, tables = systems_of(pack).conversions(pack), forest_tables(pack)
    found = {item for it in every if it.kind == "expedition" for item in it.gives.goods}
    used = {item for it in every if it.kind not in ("sell", "ship") for item in it.takes.goods}
    assert found - used == {"loose_page"}
    only_here = {item for room in tables.forest_rooms.values() for item in room.holds} - {"pebbles"}
    elsewhere = {item for it in every if it.kind != "expedition" for item in it.gives.goods}
    assert len(only_here) == 7
    assert not only_here & elsewhere
    assert not any(only_here & set(stock(game.world, shop)) for shop in shops_of(pack))


def test_the_way_there_and_back_takes_no_less_than_the_balance_counts():
    game, jetty = Game.new(island(), "farm", debug=True), island().docks["farm"]
    play(game, f"teleport farm {jetty.x} {jetty.y}")
    began = game.state.second
    for there in ("2 6 level=guild", f"{jetty.x} {jetty.y} level=farm"):
        talk(game)
        play(game, f"walk_to {there}")
    assert game.state.player.level == "farm"
    assert game.state.second - began >= 66 * 60


def test_on_easy_the_first_house_is_never_empty():
    def finds(difficulty):
        for seed in range(8):
            game = alone("bring sling", how=f"{difficulty} map_seed=1 seed={seed}")
            play(in_a_cottage(game), "explore")
            yield expedition_in(game.state).finds()

    assert all(finds("easy"))
    assert not all(finds("normal"))


def test_a_clearing_has_nothing_to_search_but_what_was_dropped_there():
    game = alone("bring pebbles 3")
    assert refused(game, "explore") == "nothing_to_search"
    play(game, "discard pebbles 3; explore")
    assert view(game).bag["pebbles"] == 3


@pytest.mark.parametrize(("difficulty", "percent"), [("easy", 50), ("normal", 100)])
def test_on_easy_a_prowler_hits_half_as_hard(difficulty, percent):
    game = alone("bring sling", how=f"{difficulty} map_seed=1 seed=1")
    prowler = rover(game, GREAT)
    prowler.stance, prowler.room = Stance.STANDING, rover(game, ME).room
    hits = {harm for seat, harm in blows(play(game, "attack; attack")) if seat == GREAT and harm}
    assert hits == {forest_tables(island()).forest_actors["prowler"].damage * percent // 100}
