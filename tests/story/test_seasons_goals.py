"""The dated goals of `seasons`: orders ask before they take, and feasts say where to go."""

import re
from functools import cache

import attrs
import pytest

from farmtale_core import BadInput, Game, load_pack
from farmtale_core.pack.staging import Ask
from farmtale_core.people.tables import HintedPerson
from farmtale_core.story.dialogue import options
from farmtale_core.story.hints import task_progress
from farmtale_core.trade.advice import savings, wares_for
from farmtale_presentation.languages import INTERFACE
from farmtale_presentation.words import Words
from farmtale_sim.bots.bot import carry_out
from farmtale_sim.bots.errands import answer
from tests.core.play import carried, line_showing, only, play, reloaded, see

seasons = cache(lambda: load_pack("seasons"))
ORDERS = [
    "jam", "pickles", "punch", "crates", "charcoal", "toffee", "snowmen", "baked", "sledges",
]  # fmt: skip
KEEP = "skip; choose 0; skip"


def farm():
    return Game.new(seasons(), "farm", debug=True)


def ready(order):
    """A game in which the order has just opened, with its goods in the bag."""
    game = farm()
    ((item, count),) = seasons().tasks[f"goal_{order}"].needs.items()
    play(game, f"give {item} {count}; force_chain goal_{order}")
    return game, item, count


def offered(game):
    return [option.text for option in options(game.world)]


def test_no_task_takes_goods_by_itself():
    takers = {name: task for name, task in seasons().tasks.items() if task.needs}
    assert set(takers) == {"boatman_request", *(f"goal_{order}" for order in ORDERS)}
    assert not any(task.finishes_at_once for task in takers.values())


@pytest.mark.parametrize("order", ORDERS)
def test_a_bot_sends_the_goods_and_is_paid(order):
    game, item, _ = ready(order)
    gold = see(game, "money") + seasons().tasks[f"goal_{order}"].reward_gold
    carry_out(game, answer(game))
    assert (carried(game, item), see(game, "money"), line_showing(game)) == (0, gold, None)


@pytest.mark.parametrize("order", ORDERS)
def test_skipping_and_taking_the_first_option_keeps_the_goods(order):
    game, item, count = ready(order)
    play(game, KEEP)
    assert (carried(game, item), line_showing(game)) == (count, None)


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_the_question_and_the_task_name_the_true_count_and_price(language):
    words = Words([INTERFACE / "packs" / "seasons"], language)
    for order in ORDERS:
        task = seasons().tasks[f"goal_{order}"]
        for key in (f"order-{order}", f"task-goal_{order}.description"):
            figures = set(map(int, re.findall(r"\d+", words.say(key))))
            assert figures == {*task.needs.values(), task.reward_gold}, key


def test_an_order_that_opens_in_the_night_asks_in_the_morning():
    game = farm()
    play(game, "give apple 10; set_time 21 day=22; teleport cabin 1 4; sleep")
    assert (carried(game, "apple"), line_showing(game)) == (10, "order-jam-note")


def test_kept_goods_are_not_asked_for_again_for_three_days():
    game, item, count = ready("jam")
    for _ in range(2):
        play(game, KEEP)
        game = reloaded(game)
        events = play(game, f"drop {item} {count}; give {item} {count}; advance_time hours=71")
        assert not only("line_shown", events)
        play(game, "advance_time hours=2")
        assert line_showing(game) == "order-jam-note"


def test_goods_bought_and_sold_in_a_shop_are_asked_for_once_and_afterwards():
    game = farm()
    play(game, "force_chain goal_jam; give_gold 500; teleport town 16 17")
    play(game, f"buy apple count=10; sell apple count=1; buy apple; advance_time 1; {KEEP}")
    assert not only("line_shown", play(game, "advance_time hours=1"))


def test_two_orders_cannot_both_have_the_same_apples():
    game, _, _ = ready("jam")
    play(game, f"{KEEP}; force_chain goal_punch; advance_time days=4; skip; choose 1")
    tasks = game.state.story.tasks
    assert (tasks["goal_jam"], tasks["goal_punch"], line_showing(game)) == (
        "finished",
        "open",
        None,
    )


@pytest.mark.parametrize("order", ORDERS)
def test_the_boatman_takes_a_kept_order_at_any_time(order):
    game, _, _ = ready(order)
    play(game, f"{KEEP}; talk boatman; skip")
    play(game, f"choose {offered(game).index('order-ready')}; skip; choose 1; talk boatman")
    assert game.state.story.tasks[f"goal_{order}"] == "finished"
    assert "order-ready" not in offered(game)


def test_the_boatman_is_otherwise_the_one_from_classic():
    def without_orders(step):
        if not isinstance(step, Ask):
            return step
        return attrs.evolve(step, options=tuple(it for it in step.options if it.goto != "orders"))

    steps = tuple(map(without_orders, seasons().dialogues["boatman"].steps))
    assert steps == load_pack("classic").dialogues["boatman"].steps


def test_each_feast_is_bought_where_its_hint_leads_and_alf_then_has_a_word():
    pack, game = seasons(), farm()
    feasts = [name.removeprefix("feast_") for name in pack.dialogues if name.startswith("feast_")]
    assert len(feasts) == 15
    play(game, "give_gold 1000; teleport town 28 17")
    for feast in feasts:
        assert pack.hints[f"goal_{feast}"].parts[HintedPerson].person == "furniture_seller"
        dish = pack.tasks[f"goal_{feast}"].when[0].collected
        play(game, f"force_chain goal_{feast}; buy {dish}")
        assert line_showing(game) is None, "the shop is not interrupted"
        play(game, "advance_time 1")
        assert line_showing(game) == f"feast-{feast}"
        play(game, f"next; drop {dish} 1")
        assert line_showing(game) is None


HARVESTS = {
    "first_carrots": "carrot", "spring_greens": "cabbage", "cool_cucumbers": "cucumber",
    "red_summer": "tomato", "purple_patch": "eggplant", "pumpkin_fair": "pumpkin",
    "new_year_flour": "wheat", "kindling": "wood", "fence_posts": "wood", "woodpile": "wood",
}  # fmt: skip


@pytest.mark.parametrize(("goal", "item"), HARVESTS.items())
def test_a_harvest_cannot_be_bought(goal, item):
    game, task = farm(), f"goal_{goal}"
    count, keeper = seasons().tasks[task].when[0].count, 41 if item == "wood" else 16
    play(game, f"force_chain {task}; give_gold 9000; teleport town {keeper} 18")
    play(game, f"buy {item} count={count}; drop {item} {count}; pick_up")
    game = reloaded(game)
    assert (carried(game, item), task_progress(game.world, task)[0].have) == (count, 0)
    play(game, f"give {item} {count - 1}")
    assert game.state.story.tasks[task] == "open"
    play(game, f"give {item}")
    assert game.state.story.tasks[task] == "finished"


def test_carrots_that_were_grown_count_and_those_bought_are_then_forgotten():
    game = farm()
    play(game, "teleport town 16 17; buy carrot; teleport farm 26 28; hoe 26 29")
    for _ in range(5):
        assert game.state.story.tasks["goal_first_carrots"] == "open"
        play(game, "sow 26 29 carrot_seed")
        play(game, "water 26 29; advance_time days=1; " * 3 + "hoe 26 29; pick_up")
    assert game.state.story.tasks["goal_first_carrots"] == "finished"
    play(game, "teleport town 16 17; buy carrot; buy apple; buy carrot_seed")
    assert "bought" not in game.snapshot()["story"]


def test_a_save_that_never_told_bought_from_grown_keeps_its_progress():
    snapshot = farm().snapshot()
    snapshot["story"]["collected"] = {"carrot": 3}
    game = Game.restore(seasons(), snapshot)
    assert task_progress(game.world, "goal_first_carrots")[0].have == 3


def test_purchases_can_be_left_out_only_where_they_are_remembered():
    with pytest.raises(BadInput, match="can leave out purchases"):
        load_pack("seasons", {"hints.hoe.when": [{"collected": "apple", "bought": False}]})


@pytest.mark.parametrize(
    ("goal", "wares", "price"),
    [
        ("first_carrots", ["carrot_seed"], None),
        ("snowmen", ["carrot_seed"], None),
        ("red_summer", [], None),  # out of season
        ("kindling", [], None),
        ("crates", ["wood"], None),
        ("windfalls", [], None),
        ("storage", ["chest"], 40),
    ],
)
def test_a_task_leads_to_the_seed_or_to_what_only_a_shop_has(goal, wares, price):
    world = farm().world
    assert wares_for(world, f"goal_{goal}") == wares
    assert savings(world, f"goal_{goal}") == (price and ("gold", "", 100, price, True))
