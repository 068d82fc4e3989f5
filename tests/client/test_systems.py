"""What any system gets from the client with no code of its own, and what one module can add."""

import attrs
import pytest
from PIL import Image

from farmtale_client.framework.drawing import Look
from farmtale_client.framework.system import ClientSystem, ClientSystems
from farmtale_client.screens.play import PlayScreen
from farmtale_client.systems.table import SYSTEMS
from farmtale_client.world.reach import ALLOWED, REFUSED
from farmtale_client.world.tiles import foot_of
from farmtale_core import commands as c
from farmtale_core.schema.names import TaskState
from farmtale_core.state.goods import Goods
from farmtale_core.state.player import CURSOR
from tests.client.proofreading import Proof
from tests.client.stage import Stage, feet_of, quads_of
from tests.core.test_activities import NEEDS, Nap, offer_napping

LARGE_CHEST = {"items.chest.width": 2, "items.chest.height": 2}
CHEST = "furniture.chest"


def hold(stage, item, quality=0):
    stage.arrange(c.Give(item, 1, quality))
    slots = stage.playthrough.world.player.slots
    slot = next(slot for slot, it in slots.items() if it.goods == Goods(item, quality))
    stage.tap(str(slot + 1))
    return slot


def frames_of(stage, name, groups):
    sprite = stage.ctx.atlas[name]
    return [(it[4] - sprite.u) // sprite.width for it in quads_of(stage, name, groups)]


def overlay(folder, text):
    (folder / "pack.toml").write_text(f'extend = "classic"\n{text}', encoding="utf-8")
    return str(folder)


def with_perk(folder, *modifiers):
    """The sandbox's player has every ability."""
    return Stage(overlay(folder, f"[perks]\nrun = [{', '.join(modifiers)}]"))


@pytest.mark.parametrize(("aim", "built_at"), [((15, 14), (15, 14)), ((13, 14), (12, 14))])
def test_a_large_piece_is_previewed_and_built_clear_of_the_player(aim, built_at):
    stage = Stage(overrides=LARGE_CHEST)
    stage.arrange(c.Teleport("sandbox", 14, 14))
    stage.run(1)
    hold(stage, "chest")
    stage.point(*stage.pixel_of_tile(*aim))
    stage.run(0.1)
    (x, y), unlit = built_at, stage.draw().unlit
    foot = (x + 1) * 16, (y + 1) * 16 + 14
    assert feet_of(stage, CHEST, [unlit]) == [foot]
    assert frames_of(stage, "ui.aim", [unlit]) == [ALLOWED] * 4
    stage.tap("mouse_left")
    assert feet_of(stage, CHEST, stage.draw().standing) == [foot]


def test_a_large_footprint_is_crossed_out_where_it_does_not_fit():
    stage = Stage(overrides=LARGE_CHEST)
    stage.arrange(c.Give("fence"), c.Build(12, 11, "fence"))
    hold(stage, "chest")
    stage.point(*stage.pixel_of_tile(11, 10))
    stage.run(0.1)
    assert frames_of(stage, "ui.aim", [stage.draw().unlit]) == [REFUSED] * 4


def test_a_large_chest_opens_from_its_far_corner_and_shuts_again():
    stage = Stage(overrides=LARGE_CHEST)
    stage.arrange(c.Give("chest"), c.Build(11, 10, "chest"), c.Teleport("sandbox", 13, 12))
    stage.run(1)
    stage.point(*stage.pixel_of_tile(12, 11))
    stage.run(0.1)
    stage.tap("e")
    assert stage.deeds == [c.OpenChest(11, 10)]
    assert frames_of(stage, CHEST, stage.draw().standing) == [1]
    stage.tap("escape")
    assert frames_of(stage, CHEST, stage.draw().standing) == [0]


@pytest.mark.parametrize(
    ("frames", "said", "shown"),
    [
        (2, "", {0}),
        (16, "", {2, 8}),
        (3, "", {0, 1, 2}),
        (2, ', frames_are = "loop"', {0, 1}),
        (17, ', frames_are = "joins"', {2, 8}),
    ],
)
def test_an_index_says_what_frames_are_for_or_else_their_number_does(tmp_path, frames, said, shown):
    (tmp_path / "art").mkdir()
    Image.new("RGBA", (8 * frames, 8), "white").save(tmp_path / "art/own.png")
    cut = f"x = 0, y = 0, width = 8, height = 8, frames = {frames}{said}"
    (tmp_path / "art/own.toml").write_text(f'sprites."furniture.fence" = {{ {cut} }}')
    stage, seen = Stage(overlay(tmp_path, "")), set()
    stage.arrange(c.Give("fence", 2), c.Build(10, 11, "fence"), c.Build(11, 11, "fence"))
    for _ in range(4):
        stage.run(0.2)
        seen |= {*frames_of(stage, "furniture.fence", stage.draw().standing)}
    assert seen == shown


def test_one_more_entry_in_the_table_draws_and_labels_a_tile(stage):
    class Sparkling(ClientSystem):
        def look_on(self, atlas, world, tile):
            return Look("item.lamp") if tile == (11, 10) else None

        def tile_label(self, words, world, aim):
            return "Something glints" if aim == (11, 10) else None

    stage.ctx = attrs.evolve(stage.ctx, systems=ClientSystems(*SYSTEMS.all, Sparkling()))
    stage.screen = PlayScreen(stage.ctx, stage.playthrough, lambda: None)
    stage.point(*stage.pixel_of_tile(11, 10))
    stage.run(0.1)
    assert feet_of(stage, "item.lamp", stage.draw().standing) == [foot_of(11, 10)]
    assert "Something glints" in Proof.of(stage).said


def test_better_goods_wear_a_mark_and_keep_it_when_they_are_moved():
    def slot_picture(quality):
        stage = Stage()
        slot = hold(stage, "pumpkin", quality)
        stage.tap("b")
        rects = stage.screen.panel.slot_rects()
        stage.click(rects[slot])
        stage.click(rects[20])
        assert stage.playthrough.world.player.slots[20].goods == Goods("pumpkin", quality)
        drawn = [stage.draw().interface]
        return [len(quads_of(stage, f"ui.quality_{it}", drawn)) for it in (1, 2)]

    assert list(map(slot_picture, range(3))) == [[0, 0], [1, 0], [0, 1]]


@pytest.mark.parametrize(("wording", "label"), [("", "Firewood"), ("tag-firewood = Fuel", "Fuel")])
def test_a_task_names_the_tag_that_it_needs(tmp_path, wording, label):
    (tmp_path / "locales/en").mkdir(parents=True)
    (tmp_path / "locales/en/own.ftl").write_text(wording, encoding="utf-8")
    text = 'items.wood.tags = ["firewood"]\ntasks.boatman_request.needs."#firewood" = 5'
    stage = Stage(overlay(tmp_path, text))
    stage.playthrough.world.state.story.tasks["boatman_request"] = TaskState.OPEN
    stage.tap("x")
    assert label in (proof := Proof.of(stage)).said
    assert not proof.faults()


def test_the_largest_bag_fits_the_screen_a_page_at_a_time(tmp_path):
    stage = with_perk(tmp_path, '{ stat = "bag_slots", plus = 500 }')
    stage.tap("b")
    panel, whole, seen = stage.screen.panel, stage.ctx.viewport.layout, set()
    stage.click(panel.slot_rects()[0])
    for _ in range(5):
        rects = panel.slot_rects()
        assert all(whole.holds(it[:2]) and it.bottom < whole.bottom - 17 for it in rects.values())
        assert not Proof.of(stage).faults()
        seen |= rects.keys()
        stage.click(panel.page_buttons()[1])
    last = stage.playthrough.game.pack.inventory.hotbar + 255
    assert seen == set(range(last + 1))
    stage.tap("wheel_up")
    stage.click(panel.slot_rects()[last])
    assert {last, CURSOR} & stage.playthrough.world.player.slots.keys() == {last}


def test_prices_on_screen_follow_the_players_stats(tmp_path):
    stage = with_perk(tmp_path, '{ stat = "sales_percent", plus = 100 }')
    slot, plain = hold(stage, "pumpkin"), Stage()
    plain.arrange(c.Give("pumpkin"))
    gold = plain.summary["money"]
    plain.arrange(c.Sell("pumpkin"))
    stage.tap("b")
    stage.point(*stage.pixel_of(stage.screen.panel.slot_rects()[slot]))
    stage.run(1.3)
    assert f"Sells for {2 * (plain.summary['money'] - gold)} gold" in Proof.of(stage).said


def test_the_aim_follows_the_players_reach(tmp_path):
    for stage, marks in (
        (Stage(), []),
        (with_perk(tmp_path, '{ stat = "build_reach", plus = 3 }'), [ALLOWED]),
    ):
        hold(stage, "fence")
        stage.point(*stage.pixel_of_tile(14, 10))
        stage.run(0.1)
        assert frames_of(stage, "ui.aim", [stage.draw().unlit]) == marks


def test_a_raised_maximum_of_energy_still_fits_its_bar(tmp_path):
    def bar(stage):
        return quads_of(stage, "ui.energy", [stage.draw().interface])

    raised = with_perk(tmp_path, '{ stat = "energy_max", percent = 100 }')
    assert [it[:4] for it in bar(raised)] == [it[:4] for it in bar(Stage())]


def test_an_activity_with_no_screen_gets_a_menu_of_its_commands(tmp_path, monkeypatch):
    offer_napping(monkeypatch)
    stage = Stage(overlay(tmp_path, NEEDS))
    stage.arrange(Nap())
    stage.run(1)
    assert [it.name for it in stage.screen.panel.widgets()] == ["snore", "get_up", "menu"]
    assert stage.summary["tick"] >= 59
    stage.tap("s", "e")
    assert (stage.playthrough.world.activity, stage.screen.panel) == (None, None)


def test_a_machine_is_filled_from_the_hand_and_emptied_with_the_interact_button(tmp_path):
    recipe = 'recipes.jam = { at = "table", takes.apple = 1, makes.wheat = 1, minutes = 1 }'
    stage = Stage(overlay(tmp_path, recipe))
    stage.arrange(c.Teleport("sandbox", 20, 20), c.Give("table"), c.Build(20, 21, "table"))
    hold(stage, "apple")
    stage.run(0.5)
    stage.tap("c")
    stage.run(1.2)
    stage.tap("e")
    stage.run(0.1)
    assert [it.cmd for it in stage.deeds if it.cmd in ("fill", "empty")] == ["fill", "empty"]
    assert (stage.summary["items"].get("apple"), stage.summary["items"]["wheat"]) == (None, 1)
