from math import hypot

import pytest

from tests.core.play import only, play, refused, see, yard

TILE = 3840


def position(game):
    """In tiles, from the centre of tile 0,0."""
    return game.state.player.x / TILE - 0.5, game.state.player.y / TILE - 0.5


@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_a_walk_crosses_a_tile_in_15_ticks_and_a_run_two(game, dx, dy):
    play(game, f"teleport sandbox 20 20; move {dx} {dy} 15")
    assert position(game) == (20 + dx, 20 + dy)
    play(game, f"move {dx} {dy} 15 run")
    assert position(game) == (20 + 3 * dx, 20 + 3 * dy)


@pytest.mark.parametrize(("dx", "dy"), [(1, 1), (-1, 1), (1, -1), (-1, -1)])
def test_a_diagonal_is_no_faster(game, dx, dy):
    play(game, f"teleport sandbox 25 25; move {dx} {dy} 150")
    x, y = position(game)
    assert (x - 25) * dx == pytest.approx((y - 25) * dy)
    assert 9.95 < hypot(x - 25, y - 25) <= 10


def test_the_players_tile_is_the_one_holding_their_centre(game):
    play(game, "move 1 0 7")
    assert see(game, "tile") == [10, 10]
    play(game, "move 1 0 1")
    assert see(game, "tile") == [11, 10]


@pytest.mark.parametrize(("dx", "dy"), [(1, 1), (-1, 1), (1, -1), (-1, -1)])
def test_the_player_slides_along_the_edge_of_the_level_into_its_corner(game, dx, dy):
    play(game, f"teleport sandbox 30 22; move {dx} {dy} 5000")
    assert see(game, "tile") == [39 * (dx > 0), 39 * (dy > 0)]


@pytest.mark.parametrize(("aside", "tile"), [(7, [11, 10]), (8, [12, 8])])
def test_the_player_slips_round_a_corner_that_their_centre_clears(game, aside, tile):
    play(game, f"move 1 0 {15 + aside}; move 0 -1 36")
    assert see(game, "tile") == tile


def test_nobody_passes_between_diagonal_obstacles(game):
    play(game, "teleport sandbox 20 20; give fence count=2; build 21 20 fence; build 20 21 fence")
    play(game, "move 1 1 200 run")
    assert see(game, "tile") == [20, 20]
    play(game, "teleport sandbox 20 20")
    start = see(game, "tick")
    play(game, "walk_to 21 21")
    assert see(game, "tick") - start == 6 * 15


def test_people_plots_brush_and_lying_items_block_nothing(game):
    play(game, "move -1 0 30")
    assert position(game) == (8, 10)
    play(game, "teleport sandbox 11 12; drop axe; hoe 13 12; teleport sandbox 10 12; move 1 0 60")
    assert position(game) == (14, 12)


def test_walk_to_takes_the_time_of_a_walk_and_ends_centred(game):
    play(game, "move 1 0 4; walk_to 20 10")
    assert (position(game), see(game, "tick", "energy")) == ((20, 10), (150, 40))
    play(game, "move 1 1 5; move 0 1 1; walk_to 10 8")
    assert position(game) == (10, 8)


@pytest.mark.parametrize("tile", ["10 9", "9 11", "40 0", "-1 5", f"{10**20} 0"])
def test_walking_to_where_nobody_can_stand_is_a_bad_target(game, tile):
    assert refused(game, f"walk_to {tile}") == "bad_target"


def test_walking_into_a_closed_pen_is_a_bad_target(game):
    play(game, "teleport sandbox 1 1; give fence count=2; build 0 1 fence; build 1 0 fence")
    assert refused(game, "walk_to 0 0") == "bad_target"


def test_an_exit_needs_the_player_to_keep_walking_into_it(outdoors):
    needed = outdoors.pack.movement.exit_ticks
    play(outdoors, f"teleport t_yard 10 3; move 1 0 3; move 1 0 {needed - 1}; advance_time 1")
    play(outdoors, f"move 1 0 {needed - 1}")
    assert see(outdoors, "level") == "t_yard"
    assert only("level_entered", play(outdoors, "move 1 0 1"))
    assert see(outdoors, "level", "tile") == ("t_lane", [1, 1])


@pytest.mark.parametrize("direction", ["0 1", "1 1"])
def test_brushing_past_an_exit_does_nothing(outdoors, direction):
    play(outdoors, f"teleport t_yard 10 1; move 1 0 9; move {direction} 200")
    assert see(outdoors, "level", "tile") == ("t_yard", [10, 5])


def test_a_move_carries_on_through_a_wide_exit_and_keeps_its_offset(outdoors):
    play(outdoors, f"teleport t_yard 10 4; move 1 0 {3 + outdoors.pack.movement.exit_ticks + 45}")
    assert (see(outdoors, "level"), position(outdoors)) == ("t_lane", (4, 2))


def test_a_locked_exit_is_tried_once_and_stops_walk_to(outdoors):
    events = play(outdoors, "teleport t_yard 3 1; move 0 -1 500")
    assert [event.door for event in only("door_tried", events)] == ["t_hut"]
    assert see(outdoors, "level") == "t_yard"
    assert refused(outdoors, "walk_to 2 2 t_hut") == "bad_target"


def test_a_door_that_opens_while_leant_on_lets_the_player_through():
    game = yard(
        'chains.t_x = { when = [{ time = "07:01" }], steps = [{ door = "t_hut", open = true }] }'
    )
    play(game, "teleport t_yard 3 1; move 0 -1 70")
    assert see(game, "level") == "t_hut"


@pytest.mark.parametrize("walk", ["move 1 0 75", "walk_to 10 3"])
def test_an_area_is_entered_and_left_as_the_players_centre_crosses_its_edge(outdoors, walk):
    events = play(outdoors, walk)
    assert [(e.kind, e.tick) for e in events] == [("area_entered", 23), ("area_left", 53)]


def test_walk_to_crosses_levels_and_takes_the_boat_paying_its_time():
    game = yard("doors.t_hut.open = true")
    events = play(game, "walk_to 2 2 t_hut; walk_to 8 2 t_lane")
    assert [e.level for e in only("level_entered", events)] == ["t_hut", "t_yard", "t_lane"]
    assert position(game) == (8, 2)
    start = see(game, "tick")
    play(game, "teleport t_yard 3 6; walk_to 4 2 t_isle")
    assert see(game, "level", "tile", "tick") == ("t_isle", [4, 2], start + 30 + 30 * 60 + 30)


def test_the_boat_does_not_call_at_a_dock_that_is_shut():
    assert refused(yard('docks.t_isle.door = "t_hut"'), "walk_to 2 2 t_isle") == "bad_target"


def test_walk_to_goes_round_what_appears_in_its_way():
    game = yard("""
        [chains.t_sprout]
        when = [{ time = "07:00:05" }]
        steps = [{ spawn_tree = "small", at = { level = "t_yard", x = 8, y = 3 } }]
    """)
    assert only("tree_appeared", play(game, "walk_to 10 3"))
    assert position(game) == (10, 3)
    assert see(game, "tick") > 75


@pytest.mark.parametrize("line", ["walk_to 10 3", "move 1 0 75", "advance_time 75"])
def test_a_command_that_passes_time_stops_on_the_tick_that_a_dialogue_opens(line):
    game = yard('chains.t_x = { when = [{ time = "07:00:30" }], steps = [{ play = "t_hello" }] }')
    play(game, line)
    assert see(game, "tick", "in_dialogue") == (30, True)
    assert position(game) == (5 if "advance" in line else 7, 3)
