"""The bag, the shop, the dialogue bubble and the pause menu, worked with clicks and keys."""

import attrs

from farmtale_client.systems.trade.shop import ShopPanel
from farmtale_core import commands as c
from farmtale_core.api.game import Goods
from farmtale_core.containers.gestures import visible_slots
from tests.client.proofreading import Proof
from tests.client.stage import Stage


def counts(stage, item):
    slots = visible_slots(stage.playthrough.world)
    return {slot: stack.count for slot, stack in slots.items() if stack.item == item}


def test_lifting_half_spreading_and_gathering(stage):
    stage.arrange(c.Give("wood", 12))
    stage.tap("b")
    slots = stage.screen.panel.slot_rects()
    stage.click(slots[3], "mouse_right")
    stage.point(*stage.pixel_of(slots[9]))
    stage.press("mouse_left")
    for slot in (10, 11):
        stage.point(*stage.pixel_of(slots[slot]))
    stage.release("mouse_left")
    assert counts(stage, "wood") == {3: 6, 9: 2, 10: 2, 11: 2}
    stage.click(slots[10])
    stage.click(slots[10])
    stage.click(slots[20], "mouse_right")
    stage.tap("escape")
    assert counts(stage, "wood") == {10: 11, 20: 1}
    assert stage.screen.panel is None


def test_a_double_click_gathers_with_the_rest_of_a_drag_in_hand(stage):
    stage.arrange(c.Give("wood", 10), c.Lift(3), c.Spread([9, 10, 11]))
    stage.tap("b")
    slots = stage.screen.panel.slot_rects()
    for slot in (11, 11, 20):
        stage.click(slots[slot])
    assert counts(stage, "wood") == {20: 10}


def test_shift_click_puts_a_stack_in_the_open_chest(stage):
    stage.arrange(c.Give("chest"), c.Build(11, 10, "chest"), c.Give("wood", 5), c.AdvanceTime(18))
    stage.click_tile(11, 10)  # a refused stroke of the hoe
    stage.tap("e")
    stage.press("lshift")
    stage.click(stage.screen.panel.slot_rects()[3])
    assert counts(stage, "wood") == {39: 5}


def test_the_shop_opens_after_the_greeting_and_hurrying_buys_nothing(stage):
    stage.tap("e")
    assert not isinstance(stage.screen.panel, ShopPanel)
    stage.tap(*["space", "e"] * 4)
    assert isinstance(stage.screen.panel, ShopPanel)
    assert stage.deeds == [c.Talk("trader"), c.Next()]


def test_buying_from_a_later_page_and_selling_back(stage):
    shop = stage.open_shop()
    stage.click(shop.layout.forth)
    stage.click(shop.cells()[Goods("fence")])
    stage.click(shop.layout.card.more)
    stage.click(shop.layout.card.deal)
    assert stage.summary["money"] == 90
    stage.click(shop.layout.sell)
    stage.click(shop.cells()[Goods("fence")])
    stage.tap("9", "space", "space")
    assert stage.deeds[2:] == [c.Buy("fence", 2), c.Sell("fence", 2)]


def test_a_purchase_beyond_the_purse_says_so(stage):
    shop = stage.open_shop()
    stage.click(shop.cells()[Goods("sword")])
    stage.tap("2", "space")
    assert stage.summary["money"] == 100
    assert stage.screen.hud.notices.line == "Not enough gold."


def test_choices_come_only_after_the_question_has_been_typed():
    ask = {"ask": "trader-greeting", "options": [{"text": "shop-buy"}, {"text": "shop-sell"}]}
    stage = Stage(overrides={"dialogues.trader.steps": [ask, ask]})
    stage.tap("e", "2")
    assert stage.screen.panel.option_rects() == []
    stage.run(3)
    stage.tap("down", "space", "space")
    stage.click(stage.screen.panel.option_rects()[0])
    assert stage.deeds == [c.Talk("trader"), c.Choose(1), c.Choose(0)]


def test_a_long_line_is_read_a_page_at_a_time():
    stage = Stage(overrides={"dialogues.trader.steps": [{"say": "word " * 50}]})
    stage.tap("e", "e", "e", "e")
    assert stage.summary["in_dialogue"]
    stage.tap("e")
    assert not stage.summary["in_dialogue"]


def test_leaving_an_unsaved_game_from_the_pause_menu_asks_first(stage):
    stage.tap("escape", "up", "enter")
    assert not stage.left
    stage.tap("right", "enter")
    assert stage.left


def test_the_bag_can_be_worked_with_keys_alone(stage):
    stage.arrange(c.Give("wood", 12))
    stage.tap("4", "b", "v", "right", "space")
    assert counts(stage, "wood") == {3: 6, 4: 6}
    stage.press("lshift")
    stage.tap("c")
    assert counts(stage, "wood") == {3: 6, 9: 6}


def test_a_held_direction_steps_on_through_a_menu(stage):
    stage.tap("escape")
    stage.press("down")
    stage.run(0.3)
    assert stage.screen.panel.focused.name == "tasks-title"
    stage.run(0.15)
    assert stage.screen.panel.focused.name == "map-title"


def test_hurrying_through_a_dialogue_does_not_open_it_again():
    stage = Stage(overrides={"dialogues.trader.steps": [{"say": "trader-greeting"}]})
    stage.tap(*["space"] * 5)
    assert stage.deeds == [c.Talk("trader"), c.Next()]
    stage.run(0.4)
    stage.tap("space")
    assert stage.summary["in_dialogue"]


def test_a_held_key_scrolls_the_history_to_its_first_line():
    steps = [*({"say": f"line{n}"} for n in range(20)), {"ask": "?", "options": [{"text": "Yes"}]}]
    stage = Stage(overrides={"dialogues.trader": {"steps": steps}})
    stage.tap("e", "k", "h")
    assert "line0" not in Proof.of(stage).said
    stage.press("up")
    stage.run(1.5)
    assert "line0" in Proof.of(stage).said


def test_the_map_shows_whoever_the_pack_has_for_a_player(stage, monkeypatch):
    atlas, drawn = stage.ctx.atlas, []
    monkeypatch.setattr(atlas, "looks", attrs.evolve(atlas.looks, player="trader"))
    monkeypatch.setattr(Proof, "sprite", lambda _, name, *place, **how: drawn.append(name))
    stage.arrange(c.Teleport("guild", 2, 6))
    stage.tap("m")
    Proof.of(stage)
    assert [name for name in drawn if name.startswith("person.")] == ["person.trader.idle.down"]
