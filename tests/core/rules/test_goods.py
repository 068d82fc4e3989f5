"""Quality, tags and drop tables."""

from collections import Counter

import pytest

from farmtale_core import BadInput, Reason
from farmtale_core.containers.gestures import visible_slots
from farmtale_core.pack.things import Yield
from farmtale_core.rules.conversions import average
from farmtale_core.rules.ground import roll
from farmtale_core.rules.inventory import supply
from tests.core.play import carried, only, pack_with, play, refused, reloaded, sandbox, see, yard

TAGS = """
[items]
apple.tags = ["fruit", "sweet"]
tomato.tags = ["fruit", "t_sweet"]
carrot.tags = ["sweet"]
"""


def held(game):
    return {n: (it.item, it.goods.quality, it.count) for n, it in visible_slots(game.world).items()}


def apples(game):
    return sorted(
        (quality, count) for item, quality, count in held(game).values() if item == "apple"
    )


@pytest.fixture
def stocked(game):
    """Two plain apples in slot 3, and three fine ones in slot 4."""
    play(game, "give apple 2; give apple 1 2; give apple 2 2")
    assert apples(game) == [(0, 2), (2, 3)]
    return game


def test_the_summary_counts_all_qualities_together(stocked):
    assert carried(stocked, "apple") == 5
    play(stocked, "drop apple 5")
    assert see(stocked, "ground") == {"apple": 5}


def test_goods_of_two_qualities_swap_and_never_merge(stocked):
    play(stocked, "lift 4; place 3; place 4")
    assert (held(stocked)[3], held(stocked)[4]) == (("apple", 2, 3), ("apple", 0, 2))


@pytest.mark.parametrize(
    "journey",
    [
        "lift 4 half; spread 10,11; lift 10; gather; close",
        "drop apple 5; pick_up",
        "quick_move 3; quick_move 4",
        "give chest; build 11 10 chest; open_chest 11 10; quick_move 3; quick_move 4; "
        "chop 11 10; chop 11 10; chop 11 10; pick_up",
    ],
)
def test_quality_survives_being_moved(stocked, journey):
    for line in journey.split(";"):
        play(stocked, line)
        stocked = reloaded(stocked)
    assert apples(stocked) == [(0, 2), (2, 3)]


def test_furniture_keeps_its_quality_through_being_built_and_broken(game):
    play(game, "give fence 1 2; build 11 10 fence")
    play(game := reloaded(game), "chop 11 10; pick_up")
    assert ("fence", 2, 1) in held(game).values()


def test_the_chosen_slot_is_used_first_and_each_quality_is_announced(stocked):
    lost = only("items_lost", play(stocked, "select 4; sell apple 4"))
    assert [(it.quality, it.count) for it in lost] == [(2, 3), (0, 1)]


def test_a_bag_with_room_only_on_a_finer_stack_is_full(game):
    play(game, f"give apple 1 2; give wood {35 * 64}")
    assert refused(game, "buy apple") is Reason.BAG_FULL


def test_a_condition_and_a_step_take_a_tag():
    game = yard(
        TAGS + '[chains.c]\nwhen = [{ carrying = "#fruit", count = 3 }]\n'
        'steps = [{ take = "#fruit", count = 3 }, { give_gold = 7 }]'
    )
    gold = see(game, "money")
    play(game, "give apple 2; give carrot 5")
    assert see(game, "money") == gold
    play(game, "give tomato")
    assert see(game, "money") == gold + 7
    assert [carried(game, it) for it in ("apple", "tomato", "carrot")] == [0, 0, 5]


def test_no_item_counts_toward_two_of_a_tasks_needs():
    game = yard(
        TAGS + '[tasks.t]\nneeds = { "#fruit" = 1, "#sweet" = 1 }\nfinishes_at_once = true\n'
        '[chains.c]\nwhen = []\nsteps = [{ add_task = "t" }]'
    )
    play(game, "give apple")
    assert see(game, "tasks") == {"t": "open"}
    play(game, "give tomato")
    assert see(game, "tasks") == {"t": "finished"}
    assert carried(game, "apple") == carried(game, "tomato") == 0


def test_a_shop_stocks_a_tag():
    game = sandbox(TAGS + '[shops.everything]\nstock_kinds = []\nstock = ["#fruit"]')
    assert refused(game, "buy tomato") is None
    assert refused(game, "buy carrot") is Reason.BAD_TARGET


def test_a_tag_that_no_item_has_is_a_typo():
    with pytest.raises(BadInput, match="did you mean '#fruit'"):
        pack_with(TAGS + '[tasks.t]\nneeds = { "#fruitt" = 1 }')


def test_a_drop_table_gives_its_average_and_draws_only_for_chances(game):
    table = (Yield("wood", 2), Yield("apple", 3, percent=25), Yield("carrot", 1, percent=0))
    got = Counter()
    for _ in range(4000):
        got.update({goods.item: count for goods, count in roll(game.state, table, "test")})
    assert average(table) == {"wood": 2, "apple": 0.75}
    assert {it: n / 4000 for it, n in got.items()} == pytest.approx(average(table), rel=0.1)
    assert game.state.draws == {"test": 8000}


def test_needs_are_met_whenever_any_sharing_out_of_the_items_would_do():
    game = sandbox(
        '[items]\napple.tags = ["p", "q"]\ncarrot.tags = ["p", "r"]\nwood.tags = ["r", "t_sweet"]'
    )
    play(game, "give apple 2; give carrot 2; give wood 2")
    assert supply(game.world, {"#p": 2, "#q": 2, "#r": 2}) == {"apple": 2, "carrot": 2, "wood": 2}
    assert supply(game.world, {"#p": 3, "#q": 2}) is None
