"""The owl sets off from the lane at 23:59, and reaches the yard 15 tiles and 6 minutes later."""

import pytest

from farmtale_core.people.locating import whereabouts
from tests.core.play import line_showing, only, play, refused, reloaded, where_is, yard


@pytest.mark.parametrize(
    ("ticks", "expected"),
    [
        (59, ("t_lane", (8, 1), False)),
        (60, ("t_lane", (8, 1), True)),
        (60 + 7 * 24, ("t_lane", (1, 1), True)),
        (60 + 8 * 24, ("t_yard", (10, 3), True)),
        (60 + 15 * 24 - 1, ("t_yard", (5, 5), True)),
        (60 + 15 * 24, ("t_yard", (5, 5), False)),
        (7 * 3600, ("t_lane", (8, 1), False)),
    ],
)
def test_a_schedule_leads_between_levels_and_over_midnight(outdoors, ticks, expected):
    play(outdoors, f"set_time 23 58; advance_time {ticks // 2}")
    game = reloaded(outdoors)
    play(game, f"advance_time {ticks - ticks // 2}")
    assert where_is(game, "t_owl") == expected


@pytest.mark.parametrize("line", ["talk t_owl", "buy apple", "sell axe"])
def test_nobody_talks_or_trades_while_walking(outdoors, line):
    play(outdoors, "teleport t_lane 7 1; set_time 23 58; advance_time 59")
    assert refused(outdoors.fork(), line) is None
    play(outdoors, "advance_time 1")
    assert refused(outdoors, line) == "out_of_reach"


def test_someone_in_another_level_is_out_of_reach(outdoors):
    play(outdoors, "teleport t_yard 7 1")
    assert refused(outdoors, "talk t_owl") == "out_of_reach"


def test_a_walker_goes_round_what_is_built_in_their_way(outdoors):
    play(outdoors, "teleport t_lane 3 2; set_time 23 58; advance_time 70")
    play(outdoors, "give fence; build 4 1 fence")
    trodden = set()
    for _ in range(100):
        play(outdoors, "advance_time 6")
        trodden.add(where_is(outdoors, "t_owl")[:2])
    assert ("t_lane", (4, 2)) in trodden
    assert ("t_lane", (4, 1)) not in trodden
    assert where_is(outdoors, "t_owl") == ("t_yard", (5, 5), False)


def test_someone_still_walking_when_the_next_hour_comes_turns_back():
    game = yard("""
        people.t_owl.schedule = [
            { level = "t_lane", x = 8, y = 1, from = "07:03" },
            { level = "t_yard", x = 5, y = 5, from = "07:01" },
        ]
    """)
    arrivals = only("person_arrived", play(game, "advance_time hours=1"))
    assert [(event.level, event.tick) for event in arrivals] == [("t_lane", 300)]


@pytest.mark.parametrize(
    ("tile", "facing"), [("2 2", (-1, 0)), ("5 2", (1, 0)), ("4 1", (0, -1)), ("1 2", (0, 1))]
)
def test_people_turn_to_a_player_in_range(outdoors, tile, facing):
    play(outdoors, f"teleport t_yard {tile}")
    assert whereabouts(outdoors.world, "t_elder").facing == facing


def test_someone_with_other_posts_turns_up_wherever_the_player_does():
    game = yard('people.t_elder.also_at = [{ level = "t_isle", x = 1, y = 1 }]')
    play(game, "teleport t_isle 2 2; talk t_elder")
    assert line_showing(game) == "t-greeting"


def test_examining_needs_something_to_look_at_within_reach(outdoors):
    assert refused(outdoors, "examine 10 6") == "out_of_reach"
    assert refused(outdoors, "examine 5 4") == "bad_target"
    play(outdoors, "teleport t_yard 8 4; examine 10 6")
    assert line_showing(outdoors) in ("t-hello", "t-one")


OWL_ON_A_ROUND = """
    calendar.weekdays = ["t_one"]
    [[people.t_owl.rounds]]
    when = [{ weekday = "t_one" }]
    schedule = [
        { level = "t_lane", x = 8, y = 1, from = "06:00" },
        { level = "t_yard", x = 5, y = 5, from = "07:01" },
    ]
"""
WALKING = ("person_set_off", "person_arrived")


def walks(events):
    return [event for event in events if event.kind in WALKING and event.person == "t_owl"]


def test_a_round_that_the_player_cannot_see_is_not_announced():
    game = yard(OWL_ON_A_ROUND)
    assert not walks(play(game, "teleport t_isle 2 2; advance_time days=2"))
    assert walks(play(game, "teleport t_yard 2 2; advance_time days=1"))


def test_every_walk_is_announced_when_a_chain_waits_for_one():
    chain = '[chains.t_greeter]\nwhen = [{ event = "person_arrived" }]\nsteps = []'
    game = yard(OWL_ON_A_ROUND + chain)
    assert walks(play(game, "teleport t_isle 2 2; advance_time hours=1"))


@pytest.mark.parametrize("level", ["t_lane", "t_yard"])
@pytest.mark.parametrize("ticks", [59, 60, 61, 251, 252, 253, 419, 420])
def test_a_round_between_levels_is_the_same_whether_the_player_stayed_or_came(level, ticks):
    came = yard(OWL_ON_A_ROUND)
    stayed = came.fork()
    play(stayed, f"teleport {level} 3 2; advance_time {ticks}")
    play(came, f"teleport t_isle 2 2; advance_time {ticks}")
    assert where_is(came, "t_owl") == where_is(stayed, "t_owl")
    play(came, f"teleport {level} 3 2")
    assert where_is(came, "t_owl") == where_is(stayed, "t_owl")
    later = [walks(play(it, "advance_time days=1")) for it in (reloaded(came), came, stayed)]
    assert later[0] == later[1] == later[2] != []


def test_a_jump_to_another_day_gives_everyone_its_round():
    game = yard(OWL_ON_A_ROUND.replace('["t_one"]', '["t_one", "t_two"]'))
    places = []
    for day in (1, 2, 3):
        play(game, f"set_time 12 0 {day} 1")
        places.append(where_is(game, "t_owl")[0])
    assert places == ["t_yard", "t_lane", "t_yard"]


def test_a_round_that_begins_at_midnight_is_the_same_after_a_restore():
    """Every other day, the owl sets off at midnight for where it already is."""
    game = yard("""
        calendar.weekdays = ["t_one", "t_two"]
        people.t_owl.schedule = [{ level = "t_yard", x = 5, y = 5 }]
        [[people.t_owl.rounds]]
        when = [{ weekday = "t_two" }]
        schedule = [
            { level = "t_yard", x = 5, y = 5 },
            { level = "t_lane", x = 8, y = 1, from = "06:00" },
            { level = "t_yard", x = 5, y = 5, from = "20:00" },
        ]
    """)
    for level in ["t_lane", "t_isle", "t_yard"] * 5:
        script = f"teleport {level} 2 2; advance_time hours=7"
        assert play(reloaded(game), script) == play(game, script)
