import pytest

from tests.core.play import only, play, sandbox, see, where_is, yard

MONTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
DATES = [(month, day + 1) for month, days in enumerate(MONTHS, 1) for day in range(days)]


def test_the_sandbox_starts_as_described(game):
    assert see(game, "year", "month", "day", "time", "season") == (1, 3, 1, "07:00:00", "spring")
    assert see(game, "level", "tile", "story_stage", "tasks") == ("sandbox", [10, 10], 8, {})
    assert see(game, "energy", "energy_ceiling", "health", "money") == (40, 40, 100, 100)
    assert see(game, "items") == {"axe": 1, "hoe": 1, "sprinkler": 1}
    assert see(game, "ground", "plots", "weather", "in_dialogue") == ({}, [], None, False)


def test_the_parts_of_a_wait_are_added_up(game):
    play(game, "advance_time days=1 hours=25 minutes=61 ticks=61")
    assert see(game, "day", "time") == (3, "09:02:01")


@pytest.mark.parametrize(
    ("kind", "hours"), [("night_fell", 14), ("new_day", 17), ("day_broke", 23)]
)
def test_each_turn_of_the_day_is_announced_on_its_very_tick(game, kind, hours):
    assert not only(kind, play(game, f"advance_time {hours * 3600 - 1}"))
    assert [event.tick for event in only(kind, play(game, "advance_time 1"))] == [hours * 3600]
    assert not only(kind, play(game, "advance_time 86399"))


def test_a_year_has_366_days_four_seasons_and_one_new_year():
    events = play(sandbox(), "advance_time days=366")
    assert [(e.month, e.day) for e in only("new_day", events)] == DATES[61:] + DATES[:61]
    assert len(only("day_broke", events)) == len(only("night_fell", events)) == 366
    dates = {e.tick: (e.month, e.day) for e in only("new_day", events)}
    assert [(dates[e.tick], e.season) for e in only("new_season", events)] == [
        ((6, 1), "summer"), ((9, 1), "fall"), ((12, 1), "winter"), ((3, 1), "spring"),
    ]  # fmt: skip
    assert [(dates[e.tick], e.year) for e in only("new_year", events)] == [((1, 1), 2)]


@pytest.mark.parametrize("year", [1, 2, 3, 4, 100])
def test_february_always_has_29_days(game, year):
    play(game, f"set_time 12 day=28 month=2 year={year}; advance_time days=1")
    assert see(game, "month", "day") == (2, 29)


def test_every_timer_runs_over_midnight_on_every_day_of_the_year():
    start = yard("""
        [chains.t_egg_timer]
        when = [{ time = "23:58", until = "00:04" }]
        repeat = "always"
        steps = [{ wait_ticks = 600 }, { signal = "ready" }]
    """)
    play(start, "give carrot_seed; hoe 5 4; sow 5 4 carrot_seed; teleport t_yard 4 4")
    play(start, "advance_time minutes=1")
    for index, (month, day) in enumerate(DATES):
        game = start.fork()
        now = game.state.tick
        events = play(game, f"set_time 23 58 {day} {month}; water 5 4; teleport t_yard 2 2; sleep")
        assert [e.tick - now for e in only("crop_grew", events)] == [600, 1200, 1800]
        assert [e.tick - now for e in only("signal_raised", events)] == [600]
        assert [e.tick - now for e in only("person_arrived", events)][:1] == [420]
        assert where_is(game, "t_owl") == ("t_lane", (8, 1), False)
        assert see(game, "month", "day", "time") == (*DATES[(index + 1) % 366], "07:00:00")
        assert see(game, "year") == (2 if index == 365 else 1)
