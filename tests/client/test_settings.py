"""Settings apply at once and are kept, and no damage to their file stops the game."""

import pytest

from farmtale_client.control.bindings import DEFAULT_BINDINGS, Action
from farmtale_client.control.rebinding import rebound
from farmtale_client.framework.settings import STEPS, SWITCHES, Settings, system_language
from farmtale_client.panels.message import MessagePanel
from farmtale_core import commands as c
from tests.client.proofreading import Proof


def test_every_setting_can_be_changed_and_is_kept(launch):
    house = launch()
    house.choose("settings-title", *(f"setting-{it}" for it in ("language", *STEPS, *SWITCHES)))
    usual, kept = Settings("en"), launch().ctx.settings
    assert kept == house.ctx.settings
    assert all(getattr(kept, it) != getattr(usual, it) for it in ("language", *STEPS, *SWITCHES))


def test_language_volume_and_text_size_apply_at_once(launch, monkeypatch):
    house, heard = launch(), []
    monkeypatch.setattr(house.ctx.sound, "set_volumes", lambda *volumes: heard.append(volumes))
    house.choose("settings-title")
    before = dict(Proof.of(house).texts)["Music"].width
    house.choose("setting-text_size", "setting-music")
    assert dict(Proof.of(house).texts)["Music"].width > before
    assert heard[-1] == (80, 80, 80, 70)
    house.choose("setting-language")
    assert "音乐" in Proof.of(house).said


def test_zoom_and_picking_up_apply_in_a_running_game(launch):
    house = launch()
    house.begin("sandbox", c.Give("carrot_seed"))
    zoom = house.screen.view.camera.zoom
    played = []
    house.playthrough.attempt = lambda command: played.append(command.cmd)
    house.playthrough.timeline.play(c.AdvanceTime(60))
    house.playthrough.timeline.play(c.Drop("carrot_seed", 1))
    house.playthrough.timeline.play(c.AdvanceTime(60))
    house.run(0.1)
    assert "pick_up" in played
    house.tap("escape")
    house.choose("settings-title", "setting-zoom", "setting-auto_pick_up")
    house.tap("escape", "escape")
    played.clear()
    house.run(1)
    assert house.screen.view.camera.zoom > zoom
    assert set(played) == {"advance_time"}


def test_a_rebound_key_works_at_once_is_kept_and_can_be_reset(launch):
    house = launch()
    house.choose("settings-title", "controls-title", "down")
    house.tap("j")
    house.tap("escape", "escape", "s", "j")
    assert house.panel.focused.name == "title-mods"
    again = launch()
    assert again.ctx.inputs.bindings[Action.DOWN][:2] == ("j", "down")
    again.choose("settings-title", "settings-reset", "settings-reset")
    assert launch().ctx.inputs.bindings == again.ctx.inputs.bindings == DEFAULT_BINDINGS


@pytest.mark.slow
def test_resetting_keeps_the_task_that_each_save_has_pinned(launch):
    house = launch()
    house.ctx.change_settings(music=0, pinned_tasks={"farm": "jam"})
    house.choose("settings-title", "settings-reset", "settings-reset")
    assert house.ctx.settings.music == Settings().music
    assert house.ctx.settings.pinned_tasks == {"farm": "jam"}


def test_taking_another_actions_key_swaps_the_two():
    bindings = rebound(DEFAULT_BINDINGS, Action.MAP, "x")
    assert (bindings[Action.MAP][0], bindings[Action.TASKS][0]) == ("x", "m")


def test_a_swap_is_told_though_the_other_action_is_on_another_page(launch):
    house = launch()
    house.choose("settings-title", "controls-title", "interact")
    house.tap("m")
    assert any(it.startswith("“Map” had that one, and now has: E") for it in Proof.of(house).said)


def test_a_button_that_the_menus_need_cannot_be_taken_away():
    with_none_to_swap = {**DEFAULT_BINDINGS, Action.MAP: ("m",)}
    assert rebound(with_none_to_swap, Action.MAP, "pad_a") is None


@pytest.mark.parametrize(
    ("system", "language"),
    [
        ("zh_CN:zh", "zh-CN"),
        ("fr_FR", "en"),
        ("ja_JP.UTF-8", "ja"),
        ("pt_BR", "pt"),
        ("C", "en"),
        ("Japanese_Japan.932", "ja"),
        ("Chinese (Simplified)_China.936", "zh-CN"),
    ],
)
def test_the_first_language_is_the_systems(monkeypatch, system, language):
    monkeypatch.setenv("LANGUAGE", system)
    assert system_language(["en", "zh-CN", "ja", "pt"]) == language


@pytest.mark.parametrize(
    "content",
    [
        b"\x00\xff\xfe",
        b"music = ",
        b'music = "loud"\nzoom = 120',
        b'zoom = -5\ntext_size = 9000\ntext_speed = 0\nlanguage = "../xx"',
        b'[bindings]\naccept = []\nfly = ["f"]',
        b"bindings = 3",
    ],
)
def test_a_damaged_settings_file_never_blocks_the_game(launch, home, content):
    (home / "settings.toml").write_bytes(content)
    house = launch()
    house.tap("space", "space")
    house.run(1)
    assert Proof.of(house).faults() == []
    assert house.summary["level"] == "alf_room"


def test_settings_that_cannot_be_written_still_apply_and_the_player_is_told_once(launch, home):
    house = launch()
    (home / "settings.toml").mkdir()
    for told in (True, False):
        house.ctx.change_settings(music=10)
        house.run(0.1)
        assert isinstance(house.panel, MessagePanel) == told
        house.tap("escape")
    assert house.ctx.settings.music == 10
