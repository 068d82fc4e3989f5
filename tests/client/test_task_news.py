"""A task is noticed when it comes, leads to the ware it needs, and ends with a receipt."""

import pytest

from farmtale_client.hud import goal
from farmtale_client.panels.reward import MOST_GIFTS, RewardPanel
from farmtale_client.panels.shop_layout import PAGE
from farmtale_core import commands as c
from farmtale_core.api.game import Goods
from farmtale_presentation.languages import OWN_LANGUAGES
from tests.client import homestead
from tests.client.proofreading import Proof
from tests.client.stage import Stage

AT_ONCE = {"finishes_at_once": True}
JAM = {"needs": {"apple": 10}, "reward_gold": 40} | AT_ONCE
LIGHT = {"when": [{"carrying": "apple"}], "reward": [{"item": "candle"}]} | AT_ONCE


def offering(**tasks):
    """Overrides under which each of these tasks begins once the player carries a carrot."""
    chain = {"when": [{"carrying": "carrot"}], "steps": [{"add_task": it} for it in tasks]}
    return {f"tasks.{name}": task for name, task in tasks.items()} | {"chains.offer": chain}


def stage_with(language="en", **tasks):
    stage = Stage(overrides=offering(**tasks), language=language)
    stage.ctx.change_settings(text_size=150)
    stage.arrange(c.Give("carrot"))
    return stage


def receipts(stage):
    while isinstance(panel := stage.screen.panel, RewardPanel):
        panel.update(1)
        assert Proof.of(stage).faults() == []
        yield panel.task, list(panel.handed), list(panel.gifts)
        stage.tap("space")


def stars(stage, monkeypatch, star="ui.goal"):
    found = []
    with monkeypatch.context() as patch:
        patch.setattr(Proof, "sprite", lambda _, name, x, y, *__, **___: found.append((name, x, y)))
        Proof.of(stage)
    return [(x + 4, y + 4) for name, x, y in found if name == star]


@pytest.mark.parametrize("language", OWN_LANGUAGES)
def test_tasks_that_finish_together_each_show_what_they_took_and_paid(language):
    stage = stage_with(language, jam=JAM, light=LIGHT, look={"when": LIGHT["when"]} | AT_ONCE)
    stage.arrange(c.Give("apple", 11))
    assert sorted(receipts(stage)) == [
        ("jam", [("apple", 10)], [(None, 40)]),
        ("light", [], [("candle", 1)]),
        ("look", [], []),
    ]


def test_a_long_receipt_goes_on_to_another_panel():
    crops = ["cabbage", "cucumber", "eggplant", "pumpkin", "tomato", "wheat"][:MOST_GIFTS]
    stage = stage_with(jam=JAM | {"reward": [{"item": it} for it in crops]})
    stage.arrange(c.Give("apple", 10))
    assert list(receipts(stage)) == [
        ("jam", [("apple", 10)], [(it, 1) for it in crops[:-1]]),
        ("jam", [], [(crops[-1], 1), (None, 40)]),
    ]


def test_a_reward_that_falls_from_a_full_bag_is_still_shown():
    stage = stage_with(light=LIGHT)
    pack, player = stage.playthrough.game.pack, stage.playthrough.world.player
    free = pack.inventory.hotbar + pack.inventory.bag - len(player.slots)
    stage.arrange(c.Give("axe", free - 1), c.Give("apple"))
    assert "Your bag is full. The rest is on the ground." in Proof.of(stage).said
    assert list(receipts(stage)) == [("light", [], [("candle", 1)])]
    assert all(stack.item != "candle" for stack in player.slots.values())


@pytest.mark.parametrize("spot", [(22, 28), (25, 29)])
def test_apples_that_fall_under_their_tree_are_not_said_to_be_received(launch, spot):
    house = launch()
    house.begin("farm", c.Teleport("farm", 22, 28), c.PickUp(), c.Teleport("farm", *spot))
    house.do(c.AdvanceTime(days=1))
    assert house.summary["ground"] == {"apple": 5}
    assert house.panel is None


def test_a_gift_of_the_story_that_falls_from_a_full_bag_is_still_shown():
    gift = {"when": [{"carrying": "carrot"}], "steps": [{"give": "apple"}]}
    stage = Stage(overrides={"chains.gift": gift, "inventory.bag": 1})
    stage.arrange(c.Give("axe", 6), c.Give("carrot"))
    assert stage.summary["ground"] == {"apple": 1}
    assert list(receipts(stage)) == [(None, [], [("apple", 1)])]


def test_a_task_that_is_over_before_its_note_shows_is_not_announced_as_new():
    stage = Stage(overrides=offering(jam=JAM, wait={"needs": {"wood": 99}}))
    for command in (c.Give("carrot"), c.Give("apple", 10)):
        stage.playthrough.attempt(command)
    lines = set()
    for _ in range(20):
        stage.screen.hud.update(0.5, attended=True)
        lines.add(stage.screen.hud.notices.line)
    assert lines == {"Task: Wait", "Finished: Jam", ""}


@pytest.mark.parametrize("language", OWN_LANGUAGES)
def test_an_unseen_task_is_dotted_marked_and_first_until_the_list_is_opened(language, monkeypatch):
    old = {"scenarios.sandbox.tasks": {"boatman_request": "open"}}
    stage, dots = Stage(overrides=offering(jam=JAM) | old, language=language), []
    monkeypatch.setattr(goal, "draw_dot", lambda *_: dots.append(True))

    def look():
        """Whether the HUD has its dot, the task that the list opens on, and how many are new."""
        dots.clear()
        stage.run(0.3)
        Proof.of(stage)
        stage.tap("x")
        marks = Proof.of(stage).said.count(stage.ctx.words.say("tasks-new"))
        first = stage.screen.panel.focused.name
        stage.tap("x")
        return bool(dots), first, marks

    assert look() == (True, "boatman_request", 1)
    stage.arrange(c.Give("carrot"))
    assert look() == (True, "jam", 1)
    assert look() == (False, "boatman_request", 0)


def test_the_tasks_that_a_save_already_had_are_not_new(launch):
    house = launch(overrides=offering(jam=JAM))
    house.begin_on_the_farm()
    house.do(c.Give("carrot"))
    assert house.playthrough.new_tasks() == ["jam"]
    house.show_title()
    house.choose("title-continue")
    assert house.summary["tasks"]["jam"] == "open"
    assert house.playthrough.new_tasks() == []


@pytest.mark.parametrize("language", OWN_LANGUAGES)
def test_a_shop_stars_a_ware_until_the_task_has_enough_of_it(language, monkeypatch):
    stage = stage_with(language, fence={"needs": {"wood": 2, "sword": 9}})
    stage.arrange(c.Give("sword", 9))
    shop = stage.open_shop()
    line = stage.ctx.words.say("shop-wanted", task="Fence")
    stage.click(shop.cells()[Goods("wood")])
    for starred in (["wood"], ["wood"], []):
        spots, proof = stars(stage, monkeypatch), Proof.of(stage)
        assert [
            it.item for it, cell in shop.cells().items() if any(map(cell.holds, spots))
        ] == starred
        assert (line in proof.said, proof.faults()) == (bool(starred), [])
        stage.tap("space")


def test_the_button_that_leads_to_a_starred_ware_is_starred(monkeypatch):
    stage = stage_with(feast={"when": [{"collected": "dish_25"}]})
    shop = stage.open_shop()
    for _ in range(len(stage.playthrough.game.pack.items) // PAGE):
        if Goods("dish_25") in shop.cells():
            break
        assert [shop.layout.forth.holds(it) for it in stars(stage, monkeypatch)] == [True]
        stage.tap("wheel_down")
    assert Goods("wood") not in shop.cells()
    assert [shop.cells()[Goods("dish_25")].holds(it) for it in stars(stage, monkeypatch)] == [True]


@pytest.mark.parametrize(
    ("language", "worth"), [("en", "Its harvest sells for 12 gold"), ("zh-CN", "收成可卖 12 金币")]
)
def test_a_harvest_stars_its_seed_which_says_what_the_crop_sells_for(language, worth, monkeypatch):
    stage = Stage("seasons", language=language)
    stage.ctx.change_settings(text_size=150)
    stage.arrange(c.ForceChain("goal_first_carrots"))
    shop = stage.open_shop()
    stage.click(shop.cells()[Goods("carrot_seed")])
    spots, proof = stars(stage, monkeypatch), Proof.of(stage)
    starred = [it.item for it, cell in shop.cells().items() if any(map(cell.holds, spots))]
    assert Goods("carrot") in shop.cells()
    assert (starred, worth in proof.said, proof.faults()) == (["carrot_seed"], True, [])


def test_a_shop_offers_to_confirm_only_a_deal_that_it_would_make(stage):
    shop = stage.open_shop()
    stage.click(shop.cells()[Goods("sword")])
    assert "Confirm" in Proof.of(stage).said
    stage.tap("2")
    assert "Confirm" not in Proof.of(stage).said


@pytest.mark.slow
def test_the_list_of_tasks_shows_a_rewards_quality(launch, monkeypatch):
    prize = {"needs": {"wood": 99}, "reward": [{"item": "apple", "quality": 1}]}
    house = launch(pack="island", overrides=offering(prize=prize))
    homestead.arrange(homestead.settle_in(house), c.Give("carrot"))
    house.playthrough.pinned_task = "prize"
    house.tap("x")
    assert stars(house, monkeypatch, "ui.quality_1")
