"""Doors in scenery, drags with better tools, and other things that a first week runs into."""

import pytest

from farmtale_client.hud.page_keys import page_buttons
from farmtale_client.hud.progress import hint_parts
from farmtale_client.panels.tabs import Tabs
from farmtale_client.systems.crafting.upgrade import UpgradePanel
from farmtale_core import commands as c
from farmtale_core.api.game import CURSOR
from farmtale_core.api.story import present_hint
from farmtale_core.farming import is_wet, plots_in
from farmtale_core.people.locating import whereabouts
from tests.client import homestead
from tests.client.fingers import Thumb
from tests.client.proofreading import Proof
from tests.client.stage import pixel_of_tile

pytestmark = pytest.mark.slow
FIELD = [(x, y) for x in range(32, 37) for y in range(25, 28)]


@pytest.fixture
def house(launch):
    return homestead.settle_in(launch(pack="island"))


def slot_of(house, item):
    return next(n for n, it in house.playthrough.world.player.slots.items() if it.item == item)


def said(house):
    house.run(0.5)
    return " ".join(Proof.of(house).said)


def at_the_lighthouse(house):
    homestead.arrange(house, c.SetFlag("lighthouse_open"), c.Teleport("farm", 47, 8))
    house.run(1)


@pytest.mark.parametrize("tile", [(47, 7), (47, 6)])
def test_a_tap_on_an_unlocked_door_in_scenery_goes_in(house, tile):
    at_the_lighthouse(house)
    Thumb(house).tap(tile)
    house.run(2)
    assert house.playthrough.world.here.name == "lighthouse_1"


def test_so_does_a_click_and_the_hint_says_so(house):
    at_the_lighthouse(house)
    house.point(*pixel_of_tile(house, 47, 7))
    assert "Go in" in said(house)
    house.tap("mouse_left")
    house.run(2)
    assert house.playthrough.world.here.name == "lighthouse_1"


@pytest.mark.parametrize("start", [(31, 24), (34, 28)])
def test_a_drag_with_the_copper_can_waters_three_plots_at_every_stroke(house, start):
    for x, y in FIELD:
        homestead.play(house, c.Teleport("farm", x, y + 1), c.Hoe(x, y))
    homestead.play(house, c.Teleport("farm", 26, 28), c.Hoe(26, 29), c.Water(26, 29))
    homestead.arrange(house, c.Give("copper_can"), c.Teleport("farm", *start))
    homestead.arrange(house, c.Select(slot_of(house, "copper_can")))
    house.run(1)
    played, world = [], house.playthrough.world
    house.playthrough.timeline.listeners.append(lambda entry, *_: played.append(entry))
    Thumb(house).drag(FIELD[0], FIELD[-1])
    house.run(12)
    assert all(is_wet(world, plots_in(world.here.land)[it]) for it in FIELD)
    assert sum(isinstance(it, c.Water) for it in played) == len(FIELD) // 3


def test_a_drag_with_the_copper_hoe_digs_the_rectangle_and_no_more(house):
    homestead.arrange(house, c.Give("copper_hoe"), c.Teleport("farm", 31, 24))
    homestead.arrange(house, c.Select(slot_of(house, "copper_hoe")))
    house.run(1)
    Thumb(house).drag(FIELD[0], FIELD[-1])
    house.run(12)
    assert set(plots_in(house.playthrough.world.here.land)) == set(FIELD)


def test_an_empty_machine_names_what_to_hold(house):
    homestead.arrange(house, c.Teleport("farm", 14, 32), c.Give("furnace"), c.Give("wood", 20))
    homestead.arrange(house, c.Build(14, 31, "furnace"))
    house.run(1)
    house.point(*pixel_of_tile(house, 14, 31))
    assert "Furnace: hold Wood to fill it" in said(house)
    house.tap("mouse_left")
    assert house.screen.hud.notices.line == "Furnace: hold Wood to fill it"


@pytest.mark.parametrize(
    ("gift", "hint"), [(c.Give("furnace"), "feed_furnace"), (c.Give("copper_bar", 2), "order_can")]
)
def test_the_goal_moves_on_once_its_first_part_is_done(house, gift, hint):
    homestead.arrange(house, c.SetTime(22), c.Teleport("cabin", 2, 4), c.Sleep())
    assert not present_hint(house.playthrough.world, hint)
    homestead.arrange(house, gift)
    assert present_hint(house.playthrough.world, hint)


def test_a_tool_that_goes_past_a_full_hotbar_says_where_it_is(house):
    goods = "wood", "stone", "kelp", "egg", "apple", "fibre", "hay", "quartz", "carrot"
    homestead.arrange(house, *map(c.Give, goods), c.Give("copper_axe"))
    assert any("Copper Axe: in your bag" in said(house) for _ in range(16))


def test_a_mouse_drag_onto_a_full_slot_swaps_the_two(house):
    house.tap("b")
    player, scale = house.playthrough.world.player, house.ctx.viewport.scale
    rects, first, second = house.panel.shown.slot_rects(), player.slots[0], player.slots[1]
    house.point(*(it * scale for it in rects[0].centre))
    house.press("mouse_left")
    house.point(*(it * scale for it in rects[1].centre))
    house.release("mouse_left")
    assert (player.slots[0], player.slots[1], player.slots.get(CURSOR)) == (second, first, None)


def test_clicks_meant_for_work_do_not_page_through_a_dialogue_that_breaks_in(house):
    homestead.arrange(house, c.Teleport("farm", 24, 28))
    house.point(*pixel_of_tile(house, 25, 28))
    house.do(c.Hoe(25, 28), c.TurnPages("soil", 600))
    assert house.playthrough.game.state.scene
    played = []
    house.playthrough.timeline.listeners.append(lambda entry, *_: played.append(entry))
    for pause, pages in ((0.4, False), (1, True)):
        for _ in range(4):
            house.run(pause)
            house.tap("mouse_left")
        assert (c.Next() in played) is pages


def test_a_warning_lies_below_the_tabs(house):
    house.tap("b")
    house.screen.hud.notices.warn("notice-locked")
    line = next(at for it, at in Proof.of(house).texts if it == house.screen.hud.notices.line)
    assert isinstance(house.panel, Tabs)
    assert all(line.y >= it.bottom for it in house.panel.tabs().values())


def test_a_finger_is_told_how_to_place_a_piece(house):
    homestead.arrange(house, c.Teleport("farm", 14, 32), c.Give("furnace"))
    homestead.arrange(house, c.Select(slot_of(house, "furnace")))
    Thumb(house)
    assert "tap it again" in said(house)


def test_a_building_made_to_order_is_presented(house):
    homestead.arrange(house, c.Give("wood", 200), c.Give("stone", 99), c.GiveGold(2000))
    shop = homestead.open_shop(house, "furniture_seller")
    Thumb(house).tap(shop.layout.orders)
    house.tap("space")
    assert isinstance(house.panel, UpgradePanel)


def test_a_new_shortcut_moves_none_of_the_others(house):
    before = page_buttons(house.ctx, house.playthrough.world)
    homestead.arrange(house, c.Give("wood"), c.Give("rod"))
    assert before.items() < page_buttons(house.ctx, house.playthrough.world).items()


def test_a_tap_goes_through_the_plate_of_the_tide(house):
    homestead.arrange(house, c.Teleport("shore", 40, 11))
    thumb = Thumb(house)
    house.run(1)
    plate = next(at for it, at in Proof.of(house).texts if ":" in it and 70 < at.y < 90)
    thumb.tap(plate)
    house.run(2)
    assert house.summary["tile"] != [40, 11]


def test_the_arrows_end_beside_a_person(house):
    homestead.arrange(house, c.Teleport("village", 23, 10))
    house.screen.view.pinned_task = "meet_the_boatman"
    (x, y), there = (
        house.screen.view.way()[-1],
        whereabouts(house.playthrough.world, "boatman").tile,
    )
    assert max(abs(x - there[0]), abs(y - there[1])) == 1


def test_the_goal_of_unlocking_the_door_counts_no_goods(house):
    at_the_lighthouse(house)
    systems, world = house.ctx.systems, house.playthrough.world
    assert not hint_parts(systems, world, "unlock_the_lighthouse")
    assert hint_parts(systems, world, "floor_1")
