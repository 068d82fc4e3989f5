"""What the screen says of crops, shops and tasks is true, and is said when it is needed."""

import pytest

from farmtale_client.panels.tasks import PAGE
from farmtale_client.panels.tooltip import draw_tooltip
from farmtale_client.systems.farming.labels import plot_label
from farmtale_core import commands as c
from farmtale_core.farming.state import plots_in
from farmtale_core.schema.names import TaskState
from farmtale_core.state.goods import Goods
from tests.client.proofreading import Proof
from tests.client.stage import Stage

PLOT = 11, 10
SUMMER_CARROTS = {"crops.carrot.seasons": ["summer"]}
SOWING = c.Give("carrot_seed"), c.Hoe(*PLOT), c.Sow(*PLOT, "carrot_seed")


def lines_within(stage, seconds):
    lines = set()
    for _ in range(seconds * 2):
        stage.screen.hud.update(0.5, attended=True)
        lines.add(stage.screen.hud.notices.line)
    return lines - {""}


def test_a_seed_out_of_season_is_refused_for_its_season():
    stage = Stage(overrides=SUMMER_CARROTS)
    stage.arrange(c.SetTime(8, month=3), *SOWING[:2], c.Select(3), c.AdvanceTime(60))
    stage.click_tile(*PLOT)
    assert stage.screen.hud.notices.line == "It won't grow in Spring."
    stage.arrange(c.SetTime(8, month=7))
    stage.click_tile(9, 10)
    assert stage.screen.hud.notices.line == "Seeds need an empty plot."


def test_the_shop_warns_of_a_seed_that_is_out_of_season():
    stage = Stage(overrides=SUMMER_CARROTS)
    stage.arrange(c.SetTime(8, month=3))
    shop = stage.open_shop()
    for seed, warned in (("tomato_seed", False), ("carrot_seed", True)):
        stage.tap(*["r"] * 9 * warned)  # what is out of season comes last
        stage.click(shop.cells()[Goods(seed)])
        assert ("It won't grow in Spring." in Proof.of(stage).said) == warned


def test_ground_that_takes_no_plot_is_told_from_ground_with_nothing_to_do():
    stage = Stage(pack="island", scenario="farm")
    stage.arrange(c.Teleport("farm", 17, 23), c.Select(0))
    stage.click_tile(16, 23)
    assert stage.screen.hud.notices.line == "This ground is too rough to hoe. Try the open field."


def test_a_crop_that_withers_overnight_is_told_of():
    stage = Stage(overrides=SUMMER_CARROTS)
    stage.arrange(c.SetTime(23, month=8, day=31), *SOWING, c.AdvanceTime(2 * 60 * 60))
    assert lines_within(stage, 3) == {"Carrot: its season is over, and it has withered."}


@pytest.mark.parametrize(
    ("growth", "stages", "label"),
    [
        ("watered_days", [1, 3], "Carrot: 3 days to go"),
        ("watered_days", [1], "Carrot: ripe tomorrow"),
        ("wet_minutes", [10, 30], "Carrot: 30 min to go"),
    ],
)
def test_a_watered_crop_says_how_long_it_has_to_go(growth, stages, label):
    stage = Stage(overrides={"soil.growth": growth, "crops.carrot.stages": stages})
    stage.arrange(*SOWING, c.Water(*PLOT))
    assert plot_label(stage.ctx.words, stage.playthrough.world, PLOT) == label


def test_in_a_room_with_a_bed_the_player_is_told_to_go_nearer(stage):
    stage.arrange(c.Teleport("village", 18, 8))
    stage.tap("f")
    assert stage.screen.hud.notices.line == "Nothing to pick up, and no bed nearby."
    stage.arrange(c.Teleport("cabin", 6, 6))
    stage.tap("f")
    assert stage.screen.hud.notices.line == "Stand beside the bed to sleep."


@pytest.mark.parametrize("at_once", [False, True])
def test_only_a_task_that_waits_is_said_to_be_ready_to_hand_in(at_once):
    opened = {"scenarios.sandbox.tasks": {"boatman_request": "open"}}
    stage = Stage(overrides=opened | {"tasks.boatman_request.finishes_at_once": at_once})
    stage.arrange(c.Give("wood", 20))
    words, key = stage.ctx.words, "notice-task-finished" if at_once else "notice-task-done"
    assert lines_within(stage, 8) == {words.say(key, task=words.name("task", "boatman_request"))}


def test_a_keeper_wears_the_shops_name_from_afar_and_offers_trade_from_near(stage):
    stage.arrange(c.SetTime(12), c.Teleport("village", 18, 8))
    stage.run(1)
    assert "Village Store" in Proof.of(stage).said
    stage.arrange(c.Teleport("village", 21, 8))
    said = Proof.of(stage).said
    assert "Trade" in said
    assert "Village Store" not in said


def test_a_deal_shows_for_a_moment_what_it_did_to_the_purse(stage):
    shop = stage.open_shop()
    stage.click(shop.cells()[Goods("wood")])
    stage.tap("4", "space")
    assert f"−{100 - stage.summary['money']}" in Proof.of(stage).said
    before = stage.summary["money"]
    stage.tap("f", "right", "q", "space")
    receipt = f"+{stage.summary['money'] - before}"
    assert receipt in Proof.of(stage).said
    stage.run(2.1)
    assert receipt not in Proof.of(stage).said


def test_a_price_beyond_the_purse_has_another_colour(monkeypatch):
    stage = Stage(
        overrides={"items.sword.price": 101, "items.axe.price": 99, "items.hoe.price": 98}
    )
    stage.open_shop()
    tints = {}
    monkeypatch.setattr(Proof, "number", lambda _, __, text, *rest: tints.update({text: rest[-1]}))
    Proof.of(stage)
    assert tints["98"] == tints["99"] != tints["101"]


def test_the_name_of_a_place_is_centred(stage):
    stage.run(0.5)
    name = stage.ctx.words.name("level", "sandbox")
    middle = stage.ctx.viewport.layout.centre[0]
    assert dict(Proof.of(stage).texts)[name].centre[0] == pytest.approx(middle, abs=1)


def test_the_wheel_turns_the_page_of_tasks_and_the_card_follows():
    names = [f"chore_{n}" for n in range(PAGE + 1)]
    stage = Stage(overrides={f"tasks.{name}": {"needs": {"wood": 9}} for name in names})
    stage.playthrough.world.state.story.tasks |= dict.fromkeys(names, TaskState.OPEN)
    stage.playthrough.known_tasks.update(names)
    stage.tap("x", "wheel_down")
    said = Proof.of(stage).said
    assert said.count(f"Chore {PAGE}") == 2
    assert "Chore 0" not in said


@pytest.mark.parametrize(
    ("language", "line"), [("en", "Holds 8 stacks"), ("zh-CN", "可存放 8 格物品")]
)
def test_the_shop_and_the_tooltip_say_what_a_chest_holds(language, line):
    stage = Stage(overrides={"items.chest.slots": 8}, language=language)
    tip = Proof(stage.ctx)
    draw_tooltip(tip, stage.ctx, stage.playthrough.world, Goods("chest"))
    assert line in tip.said
    shop = stage.open_shop()
    for _ in range(5):
        if Goods("chest") not in shop.cells():
            stage.tap("wheel_down")
    stage.click(shop.cells()[Goods("chest")])
    assert line in Proof.of(stage).said


def test_a_plots_label_keeps_off_the_plot_above_it(stage):
    above, plots = (PLOT[0], PLOT[1] - 1), plots_in(stage.playthrough.world.here.land)
    stage.arrange(c.Hoe(*PLOT))
    plots[above] = plots[PLOT]
    stage.run(1)
    stage.point(*stage.pixel_of_tile(*PLOT))
    stage.update(0)
    _, top = stage.screen.view.camera.to_layout((0, above[1] * 16))
    assert dict(Proof.of(stage).texts)["Dry soil"].bottom < top
