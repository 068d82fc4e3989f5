import pytest

from tests.core.play import carried, holding, only, play, refused, reloaded, see

SHED = "give t_shed; build 7 2 t_shed"


def test_a_buildings_door_leads_in_and_its_exit_leads_back_to_the_doorstep():
    game = holding()
    play(game, f"{SHED}; walk_to 8 4; move 0 -1 30")
    assert see(game, "level") == "t_shed"
    game = reloaded(game)
    play(game, "walk_to 2 3; move 0 1 17")
    assert see(game, "level", "tile") == ("t_yard", [8, 4])


def test_what_needs_soil_is_built_only_where_all_of_it_stands_on_soil():
    game = holding()
    play(game, "give t_vine 2; build 5 4 t_vine; teleport t_lane 4 1")
    assert refused(game, "build 5 1 t_vine") == "needs_soil"


def test_no_way_leads_into_a_building_that_does_not_stand():
    game = holding()
    assert refused(game, "walk_to 2 2 t_shed") == "bad_target"
    play(game, f"{SHED}; walk_to 2 2 t_shed")


def test_a_building_moves_for_free_and_its_door_with_it():
    game = holding()
    play(game, f"{SHED}; walk_to 3 2 t_shed; give fence; build 4 2 fence; walk_to 5 4 t_yard")
    energy = see(game, "energy")
    play(game, "relocate 8 3 2 3")
    assert see(game, "energy", "built") == (energy, [{"x": 2, "y": 3, "item": "t_shed"}])
    play(game, "walk_to 8 3; walk_to 3 2 t_shed")
    assert see(game, "built") == [{"x": 4, "y": 2, "item": "fence"}]
    play(game, "walk_to 2 3; move 0 1 17")
    assert see(game, "tile") == [3, 5]


def test_a_building_can_move_onto_its_own_doorstep():
    game = holding()
    play(game, "give t_shed; build 2 3 t_shed; relocate 2 3 2 4")


@pytest.mark.parametrize(
    ("before", "command", "reason"),
    [
        (f"{SHED}; give t_shed", "build 2 3 t_shed", "already_built"),
        ("give t_shed", "build 2 5 t_shed", "door_blocked"),
        ("give t_shed; teleport t_hut 2 3", "build 1 1 t_shed", "wrong_place"),
        ("give t_sapling; teleport t_lane 4 1", "build 5 1 t_sapling", "wrong_place"),
        (f"{SHED}; walk_to 6 3", "chop 7 3", "bad_target"),
        (f"{SHED}; walk_to 7 4; give fence", "build 8 4 fence", "bad_target"),
        (SHED, "relocate 1 1 4 4", "bad_target"),
        (SHED, "relocate 7 2 9 6", "out_of_reach"),
    ],
)
def test_what_cannot_be_done_with_a_building(before, command, reason):
    game = holding()
    play(game, before)
    assert refused(game, command) == reason


def test_a_machine_that_is_moved_goes_on_working_and_a_chest_keeps_its_goods():
    game = holding()
    play(game, "give t_jar; give chest; give apple 5; build 4 4 t_jar; build 6 4 chest")
    play(game, "fill 4 4 apple; store 6 4 apple 3; open_chest 6 4")
    assert only("chest_closed", play(game, "relocate 4 4 3 3; relocate 6 4 6 3"))
    assert [it.x for it in only("machine_finished", play(game, "advance_time minutes=10"))] == [3]
    play(game, "empty 3 3; fetch 6 3 apple 3")
    assert (carried(game, "t_jam"), carried(game, "apple")) == (1, 3)


def test_a_chain_still_fires_at_its_hour_after_something_is_moved():
    game = holding("""
        [chains.t_noon]
        when = [{ time = "12:00", until = "13:00" }]
        steps = [{ give = "apple" }]
    """)
    play(game, "give t_jar; build 4 4 t_jar; relocate 4 4 3 3; advance_time days=1")
    assert carried(game, "apple") == 1


def test_a_path_is_walked_over_and_takes_the_place_of_a_plot():
    game = holding()
    play(game, "give t_path; hoe 5 4; build 5 4 t_path; walk_to 5 4")
    assert see(game, "plots") == []
    assert refused(reloaded(game), "hoe 5 4") == "bad_target"


def test_a_picture_hangs_only_on_a_wall_which_stays_solid():
    game = holding()
    play(game, "give t_picture; walk_to 5 1")
    assert refused(game, "build 6 1 t_picture") == "bad_target"
    assert refused(game, "build 3 0 t_picture") == "bad_target"  # a door
    play(game, "build 5 0 t_picture")
    game = reloaded(game)
    play(game, "chop 5 0; pick_up")
    assert carried(game, "t_picture") == 1
    assert refused(game, "walk_to 5 0") == "bad_target"


def test_a_table_holds_one_small_thing_as_it_was():
    game = holding()
    play(game, "give t_desk; give t_stew 2 2; build 5 4 t_desk")
    assert refused(game, "put_on 5 4 hoe") == "bad_target"
    play(game, "put_on 5 4 t_stew")
    assert refused(game, "put_on 5 4 t_stew") == "bad_target"
    assert only("items_gained", play(reloaded(game), "take_off 5 4"))[0].quality == 2
    play(game, "chop 5 4")
    assert see(game, "ground") == {"t_desk": 1, "t_stew": 1}


def test_an_exhausted_player_cannot_sit_if_the_pack_says_that_it_needs_energy():
    game = holding("[actions]\nsit = { busy_ticks = 60, reach = 1, needs_energy = true }")
    play(game, "give t_stool; walk_to 2 2; build 3 3 t_stool; sit 3 3; hoe 1 3")
    while see(game, "energy"):
        play(game, "water 1 3")
    play(game, "skip")
    assert refused(game, "sit 3 3") == "exhausted"


def test_a_seat_gives_one_rest_between_sleeps():
    game = holding()
    play(game, "give t_stool; walk_to 2 2; build 3 3 t_stool")
    tire = "hoe 1 3; water 1 3; water 1 3; water 1 3; water 1 3; water 1 3; water 1 3"
    play(game, tire)
    rests = only("sat", play(game, "sit 3 3; sit 3 3; sleep" + tire[7:] + "; sit 3 3"))
    assert [it.energy_units / 3600 for it in rests] == [3, 0, 3]
