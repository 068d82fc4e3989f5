"""What keeps a new player from getting lost, or from losing something by a slip."""

from types import SimpleNamespace

import attrs
import pyglet
import pytest

from farmtale_client.control.bindings import Action
from farmtale_client.hud import prompts
from farmtale_client.hud.gauges import dial
from farmtale_client.hud.hotbar import slot_rects
from farmtale_client.hud.touch_hints import touch_hint
from farmtale_client.paint.frame import Frame
from farmtale_client.paint.viewport import Rect
from farmtale_client.systems.farming.labels import plot_label
from farmtale_client.systems.farming.soil import Soil
from farmtale_client.world.air import Air
from farmtale_client.world.level_layers import LevelLayers
from farmtale_client.world.reach import ALLOWED, REFUSED, WARNING, ReachGrid
from farmtale_client.world.tiles import foot_of
from farmtale_client.world.way_arrows import WayArrows
from farmtale_core import commands as c
from farmtale_core.api.game import Goods
from farmtale_core.farming.state import Plot, is_tillable, plots_in
from farmtale_core.story.hints import destination, task_progress
from farmtale_presentation.tiling import TILE_PIXELS
from tests.client.proofreading import Proof
from tests.client.stage import Stage

PLOT, VIEW = (11, 10), Rect(0, 0, 320, 194)


def sown(stage, ripe=False):
    plot = plots_in(stage.playthrough.world.here.land)[PLOT] = Plot()
    plot.crop, plot.stage, plot.growth = "carrot", 3 * ripe, 30 * ripe
    return plot


def marks(stage, aim, pointing=True):
    """How many tiles are outlined, and the frames of `ui.aim` that are drawn."""
    frame, sprite = Frame(), stage.ctx.atlas["ui.aim"]
    ReachGrid(stage.ctx.systems, stage.ctx.atlas).draw(
        frame, stage.playthrough.game, aim, pointing, stage.ctx.grip
    )
    return len(frame.ground[0]), [(quad[4] - sprite.u) // sprite.width for quad in frame.unlit]


def test_a_pointer_chooses_nothing_until_it_really_moves(launch):
    pyglet.options.shadow_window = False
    from farmtale_client.gl.devices import Devices

    house = launch()
    window = SimpleNamespace(width=1440, height=810, get_framebuffer_size=lambda: (1440, 810))
    devices, first, last = Devices(window, house), house.panel.focused, house.panel.widgets()[-1]
    x, y = last.rect.centre[0] * 3, 809 - last.rect.centre[1] * 3
    devices.on_mouse_enter(x, y)
    devices.on_mouse_motion(x + 1, y)
    devices.on_resize(1440, 810)
    devices.on_mouse_motion(x + 20, y)
    assert house.panel.focused.name == first.name
    devices.on_mouse_motion(x + 25, y)
    assert house.panel.focused.name == last.name


@pytest.mark.parametrize(("pause", "uprooted"), [(0.1, False), (0.6, True), (4, False)])
def test_uprooting_takes_a_second_deliberate_press(stage, pause, uprooted):
    plot = sown(stage)
    assert marks(stage, PLOT)[1] == [WARNING]
    stage.click_tile(*PLOT)
    assert "Not ripe yet" in stage.screen.hud.notices.line
    stage.run(pause)
    stage.click_tile(*PLOT)
    assert (plot.crop is None) == uprooted


@pytest.mark.parametrize("ripe", [False, True])
def test_only_a_ripe_crop_sparkles_and_falls_to_a_held_button(stage, ripe):
    plot, soil, world = sown(stage, ripe), Soil(stage.ctx.atlas, None), stage.playthrough.world
    list(soil.ground(world, VIEW))
    assert any(len(next(soil.overlay(n / 5))) for n in range(10)) == ripe
    assert (
        plot_label(stage.ctx.words, world, PLOT) == f"Carrot: {'ripe' if ripe else 'needs water'}"
    )
    stage.point(*stage.pixel_of_tile(*PLOT))
    stage.press("mouse_left")
    stage.run(1.5)
    assert (plot.crop is None) == ripe


def test_only_allowed_tiles_are_outlined_and_only_the_target_is_crossed(stage):
    stage.tap("2")
    assert marks(stage, (9, 10)) == marks(stage, (9, 10), pointing=False) == (0, [])
    sown(stage)
    assert marks(stage, (9, 10)) == marks(stage, (9, 10), pointing=False) == (1, [REFUSED])


@pytest.mark.parametrize("item", ["hoe", "sprinkler", "axe", "carrot_seed"])
def test_nothing_is_marked_in_town_where_there_is_no_work(stage, item):
    stage.arrange(c.Give("carrot_seed"))
    player = stage.playthrough.world.player
    player.chosen_slot = next(slot for slot, it in player.slots.items() if it.item == item)
    town = stage.playthrough.world.location("town")
    lawns = [(x, y) for y in range(0, 34, 3) for x in range(0, 48, 3) if is_tillable(town, x, y)]
    assert lawns
    for x, y in lawns:
        stage.arrange(c.Teleport("town", x, y))
        for aim in ((x + 1, y), (x, y + 1), (x - 2, y)):
            assert marks(stage, aim) == (0, [])


def test_bare_ground_is_outlined_only_beside_a_plot(stage):
    stage.arrange(c.Teleport("sandbox", 25, 25))
    assert marks(stage, (26, 25)) == (0, [ALLOWED])
    stage.arrange(c.Hoe(26, 25), c.AdvanceTime(60))
    assert marks(stage, (24, 25)) == (5 * 5 - 2, [ALLOWED])


def test_furniture_is_given_a_grid_in_a_room_and_not_in_the_street(stage):
    stage.arrange(c.Give("chest"), c.Select(3), c.Teleport("town", 14, 8))
    assert marks(stage, (15, 8))[0] == 0
    stage.arrange(c.Teleport("cabin", 5, 6))
    assert marks(stage, (6, 6))[0] > 0


def test_the_held_item_is_hinted_at_only_where_it_may_be_used(stage):
    def offered():
        return {"Water", "Eat"} & set(Proof.of(stage).said)

    stage.arrange(c.Give("apple"), c.Select(3))
    assert offered() == set()
    stage.arrange(c.Select(1))
    assert offered() == set()
    stage.arrange(c.Hoe(*PLOT), c.AdvanceTime(60))
    assert offered() == {"Water"}
    stage.arrange(c.Select(3))
    assert offered() == {"Eat"}


def test_a_plot_loses_its_outline_once_it_is_watered(stage):
    stage.arrange(c.Select(1), c.Hoe(*PLOT), c.AdvanceTime(60))
    assert marks(stage, (9, 10))[0] == 1
    stage.arrange(c.Water(*PLOT), c.AdvanceTime(60))
    assert marks(stage, (9, 10))[0] == 0


@pytest.mark.parametrize("room", ["alf_room", "cabin", "hall", "corridor"])
def test_a_room_is_shown_whole_above_the_hotbar(stage, room):
    stage.arrange(c.Teleport(room, 5, 5))
    world, camera = stage.playthrough.world, stage.screen.view.camera
    foot = camera.to_layout((0, world.here.layout.height * TILE_PIXELS))[1]
    assert camera.to_layout((0, 0))[1] >= 0
    assert foot <= slot_rects(stage.ctx, world)[0].y


def test_zooming_out_does_not_shrink_a_room_that_is_already_whole(stage):
    stage.arrange(c.Teleport("cabin", 5, 5))
    camera, zooms = stage.screen.view.camera, []
    for stage.ctx.settings.zoom in (60, 100, 160):
        stage.update(0)
        zooms.append(camera.zoom)
    assert zooms[0] == zooms[1] < zooms[2] == 2 * stage.ctx.viewport.scale


def test_the_camera_lifts_a_speaker_above_the_box(stage):
    stage.arrange(c.Teleport("hall", 9, 9))
    camera = stage.screen.view.camera
    camera.follow(stage.playthrough.world, foot_of(9, 9), 5, covered=75)
    assert camera.to_layout(foot_of(9, 9))[1] < 270 - 75


def test_the_way_leads_round_the_hedge_and_through_doors_and_changes_nothing(launch):
    house = launch()
    house.begin("farm", c.SetStage(7), c.Teleport("town", 6, 7))
    world, before = house.playthrough.world, house.playthrough.game.snapshot()
    path = WayArrows(house.ctx.atlas).path(world)
    assert "overlook" in world.here.areas_at(*path[-1])
    assert all(world.here.is_open(*tile) for tile in path)
    for goal in filter(None, (destination(world, hint) for hint in world.pack.hints)):
        assert world.location(goal.level).is_open(goal.x, goal.y)
    assert house.playthrough.game.snapshot() == before
    house.do(c.Teleport("cabin", 5, 5))
    assert WayArrows(house.ctx.atlas).path(world)[-1] == (5, 9)


def test_the_arrows_can_be_turned_off(launch):
    house = launch()
    house.begin("farm")
    house.run(1)
    with_arrows = len(house.draw().unlit)
    house.ctx.change_settings(way_arrows=False)
    assert len(house.draw().unlit) < with_arrows


def test_a_task_counts_towards_each_of_its_conditions():
    when = [
        {"collected": "carrot", "count": 5},
        {"gold": {"at_least": 250}},
        {"counter": "laps", "at_least": 2},
        {"flag": "arrived"},
    ]
    stage = Stage(overrides={"tasks.boatman_request.when": when, "counters": {"laps": "Laps."}})
    stage.arrange(c.Give("carrot", 2), c.Give("wood", 7))
    found = [it[1:4] for it in task_progress(stage.playthrough.world, "boatman_request")]
    assert found[1:] == [("wood", 7, 20), ("carrot", 2, 5), ("", 100, 250), ("laps", 0, 2)]


def test_max_spends_the_purse_all_sells_the_lot_and_tools_lie_apart(stage):
    shop = stage.open_shop()
    layout = shop.layout
    stage.click(layout.forth)
    for rect in (shop.cells()[Goods("fence")], layout.card.most, layout.card.deal, layout.sell):
        stage.click(rect)
    assert Goods("hoe") not in shop.cells()
    stage.click(shop.cells()[Goods("fence")])
    stage.tap("q", "space", "f")
    assert stage.deeds[2:] == [c.Buy("fence", 20), c.Sell("fence", 20)]
    assert Goods("hoe") in shop.cells()


def test_beside_a_bed_the_hint_is_to_sleep(stage, monkeypatch):
    verbs = []
    monkeypatch.setattr(prompts, "draw_hint", lambda _, __, hint, *at: verbs.append(hint[1]))
    stage.arrange(c.Teleport("cabin", 1, 4))
    stage.run(1)
    stage.draw()
    assert "sleep" in verbs
    assert "examine" not in verbs


def test_rain_shows_on_the_dial_and_falls_as_snow_in_winter(stage):
    world, atlas = stage.playthrough.world, stage.ctx.atlas
    world.state.weather = "rain"
    assert dial(stage.ctx, world, 0)[0] == "ui.dial_rain"
    (flakes,) = Air(atlas, "winter").quads(VIEW, 0, rain=1, dark=0)
    assert set(flakes[:, 4]) == {atlas["fx.snow"].u}


def test_a_packs_own_name_for_rain_is_shown_as_rain():
    storms = {"weathers.storm": "A gale", "rain.weather": "storm"}
    stage = Stage("seasons", storms)
    stage.playthrough.world.state.weather = "storm"
    assert dial(stage.ctx, stage.playthrough.world, 0)[0] == "ui.dial_rain"


def test_a_prompt_with_no_text_does_not_borrow_the_story_hint_of_its_name(stage):
    assert stage.ctx.words.find("hint-take_the_boat")
    assert touch_hint(stage.ctx, [Action.ACCEPT], "take_the_boat").label == "Take the boat"


@pytest.mark.slow
def test_the_title_shows_whoever_the_player_is(launch, monkeypatch):
    house, drawn = launch(), []
    monkeypatch.setattr(house.ctx.atlas, "looks", attrs.evolve(house.ctx.atlas.looks, player="bo"))
    monkeypatch.setattr(Proof, "stretch", lambda _, name, *__: drawn.append(name))
    Proof.of(house)
    assert [it for it in drawn if it.startswith("person.")] == ["person.bo.idle.down"]


def test_the_dial_has_snowy_hills_on_a_clear_winter_day(stage):
    assert dial(stage.ctx, stage.playthrough.world, 0)[0] == "ui.dial"
    stage.arrange(c.SetTime(12, month=12))
    assert dial(stage.ctx, stage.playthrough.world, 0)[0] == "ui.dial@winter"


def test_the_text_size_applies_at_once(stage):
    stage.ctx.change_settings(text_size=120)
    assert stage.ctx.lettering.percent == 120


def test_the_loose_page_is_gone_once_it_is_found(stage):
    stage.arrange(c.Teleport("hall", 9, 7))
    world, counts = stage.playthrough.world, []
    level = LevelLayers(stage.ctx.systems, stage.ctx.atlas, world, "spring")
    for story_stage in (2, 3):
        world.state.story.stage = story_stage
        counts.append(len(level.thing_sprites("day")[0].at(0, 0)[1]))
    assert counts[0] == counts[1] + 1
