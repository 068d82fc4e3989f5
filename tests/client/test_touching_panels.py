"""Every panel and activity is worked, and left, by touch alone."""

import inspect
import re
from itertools import pairwise

import attrs
import pytest

from farmtale_client.backend.current import backend, use_backend
from farmtale_client.control.bindings import Action
from farmtale_client.designer.auto_advance import AutoAdvanceDialogue
from farmtale_client.designer.console_panel import ConsolePanel
from farmtale_client.framework.panel import Panel
from farmtale_client.panels.message import MessagePanel
from farmtale_client.panels.pack_question import Labels, PackQuestion
from farmtale_client.panels.pause import PausePanel
from farmtale_client.panels.reward import RewardPanel
from farmtale_client.systems.crafting.upgrade import UpgradePanel
from farmtale_client.systems.forest.layout import Layout
from farmtale_core import commands as c
from farmtale_core.api.data import TaskState
from farmtale_core.fishing import sight_of
from farmtale_core.forest import screen as forest
from tests.client import homestead
from tests.client.fingers import Thumb
from tests.client.proofreading import Proof
from tests.client.stage import Stage
from tests.client.test_credits import ROLL
from tests.client.test_festivals import at_the_stall, game
from tests.client.test_fishing import QUICK
from tests.client.test_forest_packing import at_the_gate

pytestmark = pytest.mark.slow
KEYS = re.compile(r"\b(Esc|Space|Shift|Enter|Tab|Backspace|PgUp|PgDn|Wheel|click|[B-HJ-Z])\b")
NOT_VISITED = {
    "TitleMenu": "there is nothing behind it",
    ConsolePanel.__name__: "only a key opens it",
    AutoAdvanceDialogue.__name__: "a replay turns its lines",
    "OfferPanel": "it is a message, with its buttons in another order",
    "RecipeList": "it is only a part of others",
    "MadeToOrderTab": "it lies on the shop's board",
    "ActivityMenu": "it is a menu, for another package's activity",
}


def kinds_of(base):
    for kind in base.__subclasses__():
        if kind.__module__.startswith("farmtale_client") and not inspect.isabstract(kind):
            yield kind.__name__
        yield from kinds_of(kind)


def at_the_title(launch):
    house = launch()
    house.begin_on_the_farm()
    house.show_title()
    ways = ["title-new"], ["title-mods"], ["title-about"], ["title-load"], ["settings-title"]
    for way in (*ways, ["settings-title", "controls-title"], ["title-load", "mornings 0"]):
        house.show_title()
        Thumb(house).choose(*way)
        yield house
    labels = Labels("saves-pack-title", "saves-pack-keep", "saves-pack-move")
    house.screen.tell(PackQuestion(house.ctx, labels, "Which?", "", lambda: None, lambda: None))
    yield house


def on_the_island(launch):
    house = homestead.settle_in(launch(pack="island", overrides=QUICK | ROLL))
    homestead.keep(house, "coop", "hen")
    for keys in (*"bgjlnopiuxm", "slash", "escape", ("n", "space")):
        house.tap(*[keys] if isinstance(keys, str) else keys)
        yield house
        house.dismiss()
    ctx, world = house.ctx, house.playthrough.world
    for panel in (RewardPanel(ctx, [("wood", 1)], None), UpgradePanel(ctx, world, "hoe", "hoe")):
        house.screen.tell(panel)
        yield house
    homestead.play(house, c.TurnPages("kitchen", 4))
    yield house
    homestead.open_shop(house, "grocer")
    yield house
    house.do(c.ForceChain("roll"))
    yield house
    homestead.arrange(house, c.Give("cabbage", 2), c.Teleport("farm", 21, 33))
    homestead.arrange(house, c.Store(*homestead.CRATE, "cabbage", 1), c.Teleport("cabin", 2, 4))
    homestead.play(house, c.Sleep())
    house.run(4)
    while isinstance(house.panel, RewardPanel):
        house.tap("space")
        house.run(1)
    yield house
    homestead.arrange(house, c.Give("rod"), c.Teleport("farm", 11, 19))
    house.do(c.Cast(11, 17))
    yield house
    yield at_the_stall(launch, "kite")


def in_a_dialogue(launch):
    house = launch()
    house.begin("new_game")
    house.run(5)
    yield house
    Thumb(house).tap("Back", "History")
    yield house


def in_the_forest(launch):
    stage = at_the_gate()
    stage.frames_per_second, thumb = 10, Thumb(stage)
    yield stage
    thumb.tap("Back")
    thumb.tap(stage.screen.panel.button)
    yield stage
    yield stage
    thumb.tap("Back", Layout(stage.ctx.viewport).minimap)
    yield stage
    thumb.tap(Layout(stage.ctx.viewport).button(7))
    stage.run(5)
    yield stage


def test_every_panel_can_be_read_and_left_by_touch(launch):
    seen, faults, corners = set(), {}, set()
    tours = at_the_title, on_the_island, in_a_dialogue, in_the_forest
    for house in (it for tour in tours for it in tour(launch)):
        house.run(1.2)
        house.point(0, 0)
        with_a_mouse = Proof.of(house).faults()
        thumb, panel = Thumb(house), house.screen.panel
        inner = getattr(panel, "shown", None) or getattr(panel, "history", None) or panel
        proof, name = Proof.of(house), type(inner).__name__
        seen |= {name, type(panel).__name__}
        named = [] if name == "ControlsPanel" else list(filter(KEYS.search, proof.said))
        faults[name] = named + [it for it in proof.faults() if it not in with_a_mouse]
        way_out = next(it for it in thumb.buttons.values() if it.action is Action.PAUSE)
        if way_out.label != "Menu":
            corners.add(way_out.rect[:2])
            faults[name] += ["a second way out"] * (proof.said.count(way_out.label) - 1)
        thumb.tap(way_out.label)
        if inner.can_be_closed and name != "DialoguePanel":
            assert not inner.is_open, name
        else:
            assert isinstance(house.screen.panel, PausePanel), name
    assert {name: it for name, it in faults.items() if it} == {}
    assert len(corners) == 1
    assert set(kinds_of(Panel)) - seen == set(NOT_VISITED)


def test_a_new_panel_that_draws_no_button_is_given_one(stage):
    class Bare(Panel):
        def press(self, action):
            if action is Action.PAUSE:
                self.close()

        def draw(self, canvas):
            pass

    stage.screen.tell(Bare(stage.ctx))
    Thumb(stage).tap("Close")
    assert stage.screen.panel is None


def test_a_near_miss_counts_and_a_swipe_turns_the_page_without_choosing(launch):
    house = launch()
    thumb = Thumb(house)
    thumb.choose("settings-title")
    thumb.swipe(0, -40)
    thumb.choose("setting-way_arrows")
    assert not house.ctx.settings.way_arrows
    reset = next(it.rect for it in house.panel.widgets() if it.name == "settings-reset")
    thumb.tap(reset.part(reset.width + 6, 0, 0, reset.height))
    assert isinstance(house.panel, MessagePanel)


def test_a_finger_does_nothing_to_what_came_in_front_while_it_was_down(launch):
    house = launch()
    thumb, message = Thumb(house), MessagePanel(house.ctx, "trouble-title", "Read me")
    thumb.land(message.widgets()[0].rect)
    house.screen.tell(message)
    thumb.lift()
    assert house.panel is message


def test_stacks_are_dragged_halved_and_moved_across_and_a_resting_finger_reads(stage):
    stage.arrange(c.Give("wood", 8), c.Give("closet_3"), c.Build(11, 10, "closet_3"))
    stage.arrange(c.OpenChest(11, 10))
    thumb, player = Thumb(stage), stage.playthrough.world.player
    rects = stage.screen.panel.slot_rects()
    wood = next(n for n, it in player.slots.items() if it.item == "wood")
    thumb.hold(rects[wood], 0.7)
    assert "Wood" in Proof.of(stage).said
    thumb.drag(rects[wood], rects[12])
    assert (player.slots[12].count, wood in player.slots) == (8, False)
    thumb.tap("Half, or one", rects[12], "Half, or one", rects[13])
    assert (player.slots[12].count, player.slots[13].count) == (4, 4)
    thumb.tap("Move across", rects[13])
    assert stage.summary["items"]["wood"] == 4


def test_a_shop_sells_by_tens():
    stage = Stage(overrides={"scenarios.sandbox.money": 50_000})
    stage.tap("e", "k")
    stage.run(0.5)
    shop, thumb = stage.screen.panel, Thumb(stage)
    goods, cell = next(iter(shop.cells().items()))
    had = stage.summary["items"].get(goods.item, 0)
    thumb.tap(cell, "By tens", shop.layout.card.more, shop.layout.card.more)
    thumb.tap(shop.layout.card.deal)
    assert stage.summary["items"][goods.item] == had + 21


def test_an_animal_is_named_in_the_system_s_own_box(launch):
    house, desktop = homestead.settle_in(launch(pack="island")), backend()
    homestead.keep(house, "coop", "hen")
    thumb = Thumb(house)
    use_backend(attrs.evolve(desktop, ask_for_text=lambda question, name: "小花\n"))
    try:
        house.run(0.5)
        thumb.tap("Bag")
        thumb.tap(house.panel.tabs()[Action.HERD])
        thumb.tap(next(it.rect for it in house.panel.shown.buttons() if it.name == "do-rename"))
        thumb.choose("name", "menu-ok")
    finally:
        use_backend(desktop)
    assert "小花" in Proof.of(house).said


def test_a_tap_casts_and_strikes_and_a_held_finger_reels(launch):
    house = homestead.settle_in(launch(pack="island", overrides=QUICK))
    homestead.arrange(house, c.Give("rod"), c.Teleport("farm", 11, 20))
    world, thumb = house.playthrough.world, Thumb(house)
    house.do(c.Select(next(n for n, it in world.player.slots.items() if it.item == "rod")))
    house.run(0.5)
    thumb.tap((11, 17))
    for _ in range(60):
        house.run(0.1)
        if (sight := sight_of(world)) and sight.biting:
            break
    thumb.land((11, 19))
    house.run(0.2)
    assert sight_of(world).fight.reeling
    thumb.lift()
    house.run(0.1)
    assert not sight_of(world).fight.reeling


def test_two_thumbs_row_the_race_though_one_lands_before_the_other_lifts(launch):
    house, played = at_the_stall(launch, "race"), []
    house.playthrough.timeline.listeners.append(lambda entry, *_: played.append(entry))
    thumb, whole = Thumb(house), house.ctx.viewport.layout
    for turn, x in enumerate((20, whole.right - 20)):
        house.do(c.AdvanceTime(game(house).cue_tick(turn) - house.playthrough.world.tick))
        thumb.land(whole.part(x, 150, 0, 0), finger=turn)
    assert [it for it in played if isinstance(it, c.Press)] == [c.Press(0), c.Press(1)]


def test_in_the_forest_an_item_is_read_by_holding_and_then_dropped():
    stage = at_the_gate()
    thumb, page, world = Thumb(stage), stage.screen.panel, stage.playthrough.world
    thumb.tap(page.cell(1), page.cell(1), "Unpack", page.cell(1), "Unpack", page.button)
    assert [it.count for it in stage.deeds[:3]] == [1, 2, 1]
    stage.run(0.5)
    thumb.tap("Close")
    stage.run(2)
    item = stage.deeds[0].item
    stage.played.clear()
    thumb.hold(Layout(stage.ctx.viewport).slot(list(forest.view(world).bag).index(item)), 0.7)
    thumb.tap("Drop")
    assert stage.deeds == [c.Discard(item, 1)]


def test_settings_begin_with_fullscreen_and_controls_with_what_a_finger_does(launch):
    house = launch()
    thumb = Thumb(house)
    thumb.choose("settings-title")
    assert "Fullscreen" in Proof.of(house).said
    thumb.choose("controls-title")
    assert "Drag over a row" in " ".join(Proof.of(house).said)
    thumb.swipe(-40)
    assert "Gamepad" in Proof.of(house).said


def test_a_task_has_one_button_that_pins_it(stage):
    stage.playthrough.world.state.story.tasks["boatman_request"] = TaskState.OPEN
    thumb = Thumb(stage)
    thumb.tap("Tasks")
    assert Proof.of(stage).said.count("Pin") == 1
    thumb.tap(stage.screen.panel.pin_button)
    assert stage.playthrough.pinned_task == "boatman_request"


def test_a_dialogue_s_buttons_lie_together(launch):
    thumb = Thumb(next(in_a_dialogue(launch)))
    rects = sorted(it.rect for it in thumb.buttons.values() if it.label != "Menu")
    assert len(rects) > 2
    assert all(after.x - before.right < 5 for before, after in pairwise(rects))
