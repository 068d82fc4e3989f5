from tests.core.play import carried, holding, play, refused, reloaded, see

NIGHT = "set_time 23 59; advance_time minutes=2; set_time 12"


def planted(first=""):
    game = holding()
    play(game, f"{first}give t_sapling; build 4 3 t_sapling")
    return game


def test_a_tree_grows_for_its_days_and_then_bears_one_fruit_a_night_up_to_what_it_holds():
    game = planted()
    play(game, NIGHT, times=2)
    assert refused(game, "pick 4 3") == "no_fruit"
    play(game, f"{NIGHT}; pick 4 3")
    assert carried(game, "apple") == 1
    play(game, NIGHT, times=5)
    play(game := reloaded(game), "pick 4 3")
    assert carried(game, "apple") == 3


def test_out_of_season_a_tree_bears_only_under_glass():
    outside, inside = (
        planted("set_time 12 0 1 7; "),
        planted("set_time 12 0 1 7; teleport t_shed 3 2; "),
    )
    for game in (outside, inside):
        play(game, NIGHT, times=3)
    assert refused(outside, "pick 4 3") == "no_fruit"
    play(inside, "pick 4 3")


def test_a_tree_that_is_moved_keeps_its_age_and_one_that_is_felled_drops_its_fruit():
    game = planted()
    play(game, NIGHT, times=2)
    play(game, f"relocate 4 3 5 4; {NIGHT}; chop 5 4")
    assert see(game, "ground") == {"apple": 1, "t_sapling": 1}
