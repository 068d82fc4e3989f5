from operator import attrgetter

import pytest

from farmtale_core.pack.staging import DIALOGUE_ONLY
from farmtale_core.pack.steps import Step
from tests.core.play import line_showing, only, play, plot, refused, reloaded, see, where_is, yard
from tests.core.story.scripts import on_demand

SPOT = '{ level = "t_yard", x = 7, y = 5 }'
TOOLS = {"axe": 1, "hoe": 1, "sprinkler": 1}


def summary(*keys):
    return lambda game: see(game, *keys)


def story(field):
    return attrgetter(f"state.story.{field}")


def refusal_of(*script):
    return lambda game: [refused(game, line) for line in script][-1]


def said_by_the_elder(game):
    play(game, "talk t_elder")
    return line_showing(game)


# A step, the event that announces it, a question to ask afterwards, and its answer.
CASES = [
    ('set_flag = "t_a"', "flag_changed", summary("flags"), ["t_a"]),
    (
        'set_counter = "t_count", to = 5, add = -7',
        "counter_changed",
        story("counters"),
        {"t_count": -2},
    ),
    ("set_stage = 4", "stage_changed", summary("story_stage"), 4),
    ('door = "t_hut", open = true', "door_changed", refusal_of("walk_to 2 2 t_hut"), None),
    ('reveal = "t_marsh"', "region_revealed", story("regions"), {"t_marsh"}),
    ('unlock = "t_swim"', "ability_unlocked", story("abilities"), {"run", "t_swim"}),
    ('defeat = "t_bramble"', "foe_defeated", story("defeated"), {"t_bramble"}),
    ('play = "t_hello"', "line_shown", line_showing, "t-hello"),
    ('set_dialogue = "t_elder", to = "t_hello"', "dialogue_assigned", said_by_the_elder, "t-hello"),
    (
        f'send = "t_owl", to = {SPOT}, at_once = true',
        "person_arrived",
        refusal_of("buy apple"),
        None,
    ),
    (f'spawn_item = "wood", count = 2, at = {SPOT}', "items_fell", summary("ground"), {"wood": 2}),
    (
        f'spawn_tree = "small", at = {SPOT}',
        "tree_appeared",
        refusal_of("walk_to 7 5"),
        "bad_target",
    ),
    (f'spawn_furniture = "chest", at = {SPOT}', "built", refusal_of("open_chest 7 5"), None),
    ('give = "wood", count = 3', "items_gained", summary("items"), TOOLS | {"wood": 3}),
    ('take = "axe", count = 5', "items_lost", summary("items"), {"hoe": 1, "sprinkler": 1}),
    ("give_gold = 5", "money_changed", summary("money"), 105),
    ("take_gold = 101", "money_changed", summary("money"), 0),
    ('add_task = "t_firewood"', "task_changed", summary("tasks"), {"t_firewood": "open"}),
    (
        'add_stock = "wood", shop = "t_stall"',
        "stock_added",
        refusal_of("teleport t_lane 7 1", "buy wood"),
        None,
    ),
    (f"travel = {SPOT}, minutes = 5", "arrived", summary("tile", "time"), ([7, 5], "07:05:00")),
    ('sail = "t_isle"', "level_entered", summary("level", "time"), ("t_isle", "07:30:00")),
    ('sleep_until = "06:30"', "woke_up", summary("day", "time"), (2, "06:30:00")),
    ("pass_minutes = 45", "wait_began", summary("time"), "07:45:00"),
    ('expedition = "sync"', "expedition_began", refusal_of("hoe 5 4"), "wrong_activity"),
    ('weather = "t_fog"', "weather_changed", summary("weather"), "t_fog"),
    (
        "hold_calendar = true",
        "calendar_changed",
        attrgetter("state.held_second"),
        (60 * 24 + 7) * 3600,
    ),
    (
        'set_calendar = "20:00", date = { month = 9 }',
        "calendar_changed",
        summary("month", "day", "time", "tick"),
        (9, 1, "20:00:00", 0),
    ),
    ('music = "t_jig"', "music_changed", story("music"), "t_jig"),
    ('audio = "stop"', "audio_changed", story("silenced"), True),
]
CUES = [
    ('signal = "go"', "signal_raised", "signal", "go"),
    ('sound = "t_bell"', "sound_played", "sound", "t_bell"),
    ('panel = "tasks"', "panel_shown", "panel", "tasks"),
    ('open_shop = "t_stall"', "shop_opened", "shop", "t_stall"),
]


def test_every_kind_of_step_has_a_case():
    tested = {case[0].split()[0] for case in CASES + CUES} | {"wait_ticks", "finish_task"}
    # These are tested with the rules of their systems.
    tested |= {"read", "read_on_percent", "befriend", "tell_taste", "share"}
    assert tested == {key for key, kind in Step.members.items() if kind not in DIALOGUE_ONLY}


@pytest.mark.parametrize(("step", "kind", "ask", "answer"), CASES, ids=[c[1] for c in CASES])
def test_a_step_is_announced_and_its_effect_is_saved(step, kind, ask, answer):
    game = yard(on_demand("t_test", f"{{ {step} }}"))
    assert only(kind, play(game, "force_chain t_test"))
    assert ask(reloaded(game)) == answer


@pytest.mark.parametrize(("step", "kind", "field", "value"), CUES)
def test_a_cue_is_passed_on_to_the_client(step, kind, field, value):
    events = play(yard(on_demand("t_test", f"{{ {step} }}")), "force_chain t_test")
    assert [getattr(event, field) for event in only(kind, events)] == [value]


def test_a_step_whose_conditions_fail_is_passed_over():
    game = yard(
        on_demand("t_test", '{ give_gold = 1, when = [{ flag = "t_a" }] }, { give_gold = 10 }')
    )
    play(game, "force_chain t_test; set_flag t_a; force_chain t_test")
    assert see(game, "money") == 121


def test_topping_up_adds_only_what_is_missing():
    game = yard(
        on_demand("t_test", f'{{ spawn_item = "apple", count = 5, top_up = true, at = {SPOT} }}')
    )
    play(game, "teleport t_yard 7 5; give apple 2; drop apple 2")
    play(game, "force_chain t_test", times=2)
    assert see(game, "ground") == {"apple": 5}


def test_nothing_solid_is_spawned_on_the_player():
    game = yard(on_demand("t_test", f'{{ spawn_tree = "small", at = {SPOT} }}'))
    assert not only("tree_appeared", play(game, "teleport t_yard 7 5; force_chain t_test"))


def test_travel_to_a_tile_that_was_built_on_lands_beside_it():
    game = yard(on_demand("t_test", f"{{ travel = {SPOT} }}"))
    play(game, "give fence; build 7 5 fence; force_chain t_test")
    assert see(game, "tile") == [7, 4]


def test_someone_who_is_sent_stays_until_given_back_their_schedule():
    game = yard(
        on_demand("t_go", f'{{ send = "t_owl", to = {SPOT} }}')
        + on_demand("t_return", '{ send = "t_owl" }')
    )
    play(game, "force_chain t_go; advance_time days=2")
    assert where_is(game, "t_owl") == ("t_yard", (7, 5), False)
    play(game, "force_chain t_return; advance_time hours=1")
    assert where_is(game, "t_owl") == ("t_lane", (8, 1), False)


def test_a_held_calendar_stops_crops_but_not_waits_or_breath():
    hold = "{ hold_calendar = true }, { wait_ticks = 90000 }, { hold_calendar = false }"
    game = yard(on_demand("t_test", hold))
    play(game, "give carrot_seed; hoe 5 4; sow 5 4 carrot_seed; water 5 4; force_chain t_test")
    assert not only("new_day", play(game, "move -1 0 30 run; advance_time days=1"))
    assert see(game, "time", "energy") == ("07:00:54", 37.5)
    assert plot(game, "growth") == 0
    play(game, f"advance_time {3600 - 78 + 600}")
    assert (see(game, "time"), plot(game, "growth", "stage")) == ("07:10:54", (10, 1))


def test_crops_grow_through_a_jump_forward_and_keep_their_growth_through_a_jump_back(outdoors):
    play(outdoors, "give carrot_seed; hoe 5 4; sow 5 4 carrot_seed; water 5 4; set_time 7 15")
    assert plot(outdoors, "growth", "stage") == (15, 1)
    play(outdoors, "set_time 3; advance_time minutes=5")
    assert plot(outdoors, "growth", "stage", "moisture") == (20, 2, 80)
