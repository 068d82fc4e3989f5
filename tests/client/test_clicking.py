"""A click does what it seems to: on a person, just after a dialogue, and on a setting's bar."""

import pytest

from farmtale_client.screens.play import AFTERWORD_SECONDS
from farmtale_client.world.tiles import feet_at
from farmtale_core import commands as c
from farmtale_core.people.locating import whereabouts
from farmtale_core.people.tables import people_of


def click_the_trader(stage, height):
    """That many of the art's pixels above the feet. Returns the tile that was under the pointer."""
    world, camera = stage.playthrough.world, stage.screen.view.camera
    everyone = (whereabouts(world, name) for name in people_of(world.pack))
    (trader,) = (it for it in everyone if it.level == world.here.name)
    x, y = feet_at(trader.x, trader.y)
    stage.point(*(n * stage.ctx.viewport.scale for n in camera.to_layout((x, y - height))))
    stage.tap("mouse_left")
    return camera.tile_at(stage.ctx.inputs.pointer)


def hold(stage, item):
    slots = stage.playthrough.world.player.slots
    stage.arrange(c.Give(item))
    stage.tap(str(next(slot for slot, stack in slots.items() if stack.item == item) + 1))


@pytest.mark.parametrize("item", ["sprinkler", "sword", "wood"])
@pytest.mark.parametrize("height", [2, 20])
def test_a_click_on_a_persons_feet_or_head_talks(stage, item, height):
    hold(stage, item)
    click_the_trader(stage, height)
    assert isinstance(stage.deeds[-1], c.Talk)


def test_work_on_the_tile_behind_a_person_comes_before_talk(stage):
    hold(stage, "hoe")
    tile = click_the_trader(stage, 20)
    assert stage.deeds[-1] == c.Hoe(*tile)


def test_a_click_too_many_after_a_dialogue_neither_works_nor_scolds(launch):
    house = launch()
    house.begin("new_game")
    house.run(1)
    while house.panel:
        house.tap("k")
        house.run(0.1)
    house.do(c.Give("hoe"))
    house.point(10, 400)
    house.tap("mouse_left")
    assert house.screen.hud.notices.line == ""
    house.run(AFTERWORD_SECONDS + 0.1)
    house.tap("mouse_left")
    assert house.screen.hud.notices.line == "Too far away."


@pytest.fixture
def music(launch):
    """The settings, and a way to put the pointer at a share of the music's bar."""
    house = launch()
    house.choose("settings-title")
    bar = next(it.well for it in house.panel.widgets() if it.name == "setting-music").grown(-2)

    def point(share, down=0):
        scale = house.ctx.viewport.scale
        house.point((bar.x + bar.width * share) * scale, (bar.centre[1] + down) * scale)

    return house, point


def test_a_bar_follows_the_pointer_for_as_long_as_the_button_is_held(music, launch):
    house, point = music
    point(0.2)
    house.press("mouse_left")
    assert house.ctx.settings.music == 20
    for share, down, volume in ((1.5, 0, 100), (-1, 0, 0), (0.4, 30, 40)):
        point(share, down)
        assert house.ctx.settings.music == volume
    house.release("mouse_left")
    point(0.9)
    kept = launch().ctx.settings
    assert (kept.music, kept.ambience, kept.effects) == (40, 80, 80)


@pytest.mark.parametrize(("share", "volume"), [(-1, 70), (-0.08, 60), (1.08, 80)])
def test_a_label_only_selects_and_the_arrows_step(music, share, volume):
    house, point = music
    point(share)
    house.tap("mouse_left")
    assert (house.panel.focused.name, house.ctx.settings.music) == ("setting-music", volume)
