from tests.core.play import carried, only, play, see, yard
from tests.core.story.scripts import on_demand

STEPS = on_demand("t_take", '{ add_task = "t_firewood" }') + on_demand(
    "t_finish", '{ finish_task = "t_firewood" }'
)


def test_a_task_is_done_only_while_what_it_needs_is_carried():
    game = yard(STEPS)
    for script, state in [
        ("give wood 2", None),
        ("force_chain t_take", "done"),
        ("drop wood", "open"),
        ("force_chain t_finish", "open"),
        ("pick_up", "done"),
    ]:
        play(game, script)
        assert see(game, "tasks").get("t_firewood") == state


def test_taking_a_task_twice_does_nothing_and_its_reward_is_paid_once():
    game = yard(STEPS)
    play(game, "give wood 5; force_chain t_take; force_chain t_finish", times=2)
    assert see(game, "tasks", "money") == ({"t_firewood": "finished"}, 130)
    assert (carried(game, "wood"), carried(game, "t_bean_seed")) == (8, 4)


def test_a_task_may_finish_as_soon_as_it_is_done(outdoors):
    events = play(outdoors, "talk t_elder; next; choose 1; next")
    assert [event.state for event in only("task_changed", events)] == ["open", "done", "finished"]
    assert carried(outdoors, "apple") == 3


def test_a_reward_that_does_not_fit_falls_at_the_players_feet():
    game = yard(STEPS + on_demand("t_gift", '{ give = "apple", count = 2 }'))
    play(game, f"give wood {36 * 64}; force_chain t_take; force_chain t_finish; force_chain t_gift")
    assert see(game, "ground") == {"apple": 2, "t_bean_seed": 4, "t_pick": 1}
    assert see(game, "tasks") == {"t_firewood": "finished"}


def test_two_tasks_cannot_be_paid_with_the_same_items():
    game = yard("""
        tasks.t_1 = { needs = { wood = 2 }, finishes_at_once = true, reward_gold = 1 }
        tasks.t_2 = { needs = { wood = 2 }, finishes_at_once = true, reward_gold = 10 }
        scenarios.t_start.tasks = { t_1 = "open", t_2 = "open" }
    """)
    play(game, "give wood 3")
    assert (see(game, "money"), carried(game, "wood")) == (101, 1)
    play(game, "give wood")
    assert (see(game, "money"), carried(game, "wood")) == (111, 0)
