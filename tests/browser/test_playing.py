"""The game in a page, with real key, mouse and wheel events."""

import shutil
from itertools import groupby, pairwise

import pytest
from PIL import Image

from farmtale_client.designer.recording import Recording
from farmtale_core.storage.logs import PackChoice
from farmtale_web.building.site import build_site
from tests.browser.tab import Tab, hosted, new_profile

KEYS = {(0, -1): "w", (-1, 0): "a", (0, 1): "s", (1, 0): "d"}
GAMEPAD = """
window.pad = {buttons: Array.from({length: 17}, () => ({value: 0})), axes: [0, 0, 0, 0]};
navigator.getGamepads = () => [null, window.pad];
"""
LISTENING = """
window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  const peak = this.buffer.getChannelData(0).reduce((most, it) => Math.max(most, it), 0);
  heard.push({seconds: this.buffer.duration, loops: this.loop, peak, state: this.context.state});
  start.call(this);
};
"""


def walk(tab, *goals):
    tab.do("from farmtale_core.rules.paths import find_path; play = app.shell.playthrough")
    pace = tab.ask("play.game.pack.movement.walk_ticks_per_tile") / 60
    for _ in range(30):
        if tuple(tab.ask("play.world.player.tile")) in goals:
            return
        here = "play.world.here.solid, play.world.here.stride, play.world.player.tile"
        path = tab.ask(f"list(find_path({here}, {goals}, False))")
        step, same = next(groupby((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)))
        tab.hold(KEYS[step], len(list(same)) * pace)
    raise AssertionError(f"never reached {goals}")


def test_from_the_title_through_a_crop_cycle_on_a_site_with_two_mods(browser, profile, tmp_path):
    mods = {"quick": "crops.carrot.stages = [1, 2]", "rich": "scenarios.farm.money = 777"}
    for name, rule in mods.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "pack.toml").write_text(f'extend = "classic"\n{rule}\n')
    zipped = shutil.make_archive(tmp_path / "rich", "zip", tmp_path, "rich")
    with hosted(build_site(packs := [str(tmp_path / "quick"), zipped])) as url:
        tab = Tab(profile, url)
        tab.choose("title-new", "new-skip", "new-begin")
        tab.dismiss()
        assert tab.summary["money"] == 777
        walk(tab, *[(x, 29) for x in range(19, 24)])
        tab.tap("1", "c")  # the hoe
        tab.run(1)
        ((x, y),) = [(it["x"], it["y"]) for it in tab.summary["plots"]]
        for slot in "32":  # the seeds and the can
            tab.tap(slot)
            tab.click_tile(x, y)
            tab.run(1)
        assert [it["crop"] for it in tab.summary["plots"]] == ["carrot"]
        while tab.summary["plots"][0]["stage"] < 2:
            tab.run(1)
        tab.page.mouse.wheel(0, -100)
        tab.until("farmtale.app.shell.playthrough.world.player.chosen_slot === 0")
        tab.click_tile(x, y)
        tab.run(2)
        assert tab.summary["items"]["carrot"] >= 1
        tab.tap("Escape")
        tab.choose("pause-save")
        tab.until_said("Saved")
        saved = tab.digest
        with tab.page.expect_download() as download:
            tab.choose("pause-report")
        download.value.save_as(report := tmp_path / "report.jsonl")
        tab.reload()
        tab.choose("title-continue")
    assert (tab.digest, tab.errors) == (saved, [])
    recording = Recording(report, PackChoice(packs))
    assert recording.history.at(len(recording)).game.digest() == saved


@pytest.fixture(scope="module")
def farm(browser, url):
    """One game for several tests, on a dense screen, with a gamepad and sound."""
    with new_profile(browser, device_scale_factor=2) as profile:
        tab = Tab(profile, url, GAMEPAD, LISTENING, sound=True)
        tab.begin_on_the_farm()
        yield tab
        assert tab.errors == []


def test_the_synthesiser_starts_while_the_game_is_still_loading(profile, url):
    noting = """
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.coverAtFirst ??= document.getElementById("cover").className;
      post.call(this, message);
    };
    """
    tab = Tab(profile, url, noting, sound=True)
    assert (tab.page.evaluate("window.coverAtFirst"), tab.errors) == ("loading", [])


def place(tab):
    return tab.ask("(app.shell.playthrough.world.player.x, app.shell.playthrough.world.player.y)")


def test_music_and_effects_are_heard_and_the_page_synthesises_only_brief_ones(farm):
    farm.do("""
        import farmtale_client.audio.library as library
        def make_if_brief(effect, *rest, make=library.make):
            assert effect.length_ms <= 500
            return make(effect, *rest)
        library.perform, library.make = None, make_if_brief
    """)
    for _ in range(900):
        farm.tap("Tab")
        farm.run(0.1)
        heard = [it for it in farm.page.evaluate("heard") if it["peak"] > 0.01]
        if any(it["seconds"] > 20 for it in heard) and not all(it["loops"] for it in heard):
            break
        farm.page.wait_for_timeout(300)
    else:
        pytest.fail(f"only {heard} was heard")
    farm.dismiss()
    assert heard[-1]["state"] == "running"


def test_keys_go_by_their_place_and_hints_show_the_players_letters(farm):
    french = {"code": "KeyA", "key": "q"}
    keys, (x, y) = farm.page.context.new_cdp_session(farm.page), place(farm)
    keys.send("Input.dispatchKeyEvent", {"type": "keyDown", **french})
    farm.run(0.2)
    keys.send("Input.dispatchKeyEvent", {"type": "keyUp", **french})
    assert (place(farm)[0] < x, place(farm)[1]) == (True, y)
    assert farm.ask("app.ctx.inputs.letters")["a"] == "Q"


def test_a_gamepad_walks_and_opens_the_bag(farm):
    x, _ = place(farm)
    farm.page.evaluate("pad.axes[0] = 1")
    farm.run(0.2)
    farm.page.evaluate("pad.axes[0] = 0.1; pad.buttons[8].value = 1")
    farm.run(0.1)
    assert (place(farm)[0] > x, farm.panel) == (True, "BagPanel")
    farm.page.evaluate("pad = null")
    farm.run(0.1)
    assert farm.ask("len(app.ctx.inputs._down)") == 0
    farm.dismiss()


def test_a_small_window_is_fitted_whole_and_a_smaller_one_is_not_cut(browser, url):
    with new_profile(browser, (640, 360)) as profile:
        tab = Tab(profile, url)
        assert tab.picture().size == (960, 540)
        tab.choose("settings-title")
        assert tab.panel == "SettingsPanel"
        tab.page.set_viewport_size({"width": 420, "height": 260})
        assert tab.picture().size == (480, 297)


def test_the_pointer_finds_its_tile_on_a_dense_screen_after_resizing(farm):
    farm.page.set_viewport_size({"width": 501, "height": 303})
    assert farm.picture().size == (1002, 606)
    farm.run(0.5)
    x, y = farm.ask("app.shell.playthrough.world.player.tile")
    farm.click_tile(x + 2, y - 1)
    assert farm.ask("app.shell.screen._controller.aim") == [x + 2, y - 1]
    farm.run(1)
    farm.dismiss()


def test_fullscreen_follows_the_setting_and_the_setting_follows_the_browser(farm):
    farm.tap("Escape")
    farm.choose("settings-title", "setting-fullscreen")
    farm.run(0.1)
    farm.until("document.fullscreenElement")
    farm.page.evaluate("document.exitFullscreen()")
    farm.until("!farmtale.app.ctx.settings.fullscreen")
    farm.dismiss()


def test_the_picture_comes_back_after_the_graphics_card_was_taken_away(farm):
    before = farm.picture()
    farm.page.evaluate("""async () => {
      const game = document.getElementById("game");
      const card = game.getContext("webgl2").getExtension("WEBGL_lose_context");
      const after = (kind, act) => new Promise((then) => {
        game.addEventListener(kind, () => setTimeout(then));
        act();
      });
      await after("webglcontextlost", () => card.loseContext());
      step(1, 0);
      await after("webglcontextrestored", () => card.restoreContext());
    }""")
    assert farm.picture().tobytes() == before.tobytes()


def test_the_credits_picture_is_downloaded_as_an_animation(farm):
    farm.do("""
        from farmtale_client.systems.credits.panel import CreditsPanel
        app.shell.screen.tell(CreditsPanel(app.ctx, app.shell.playthrough))
    """)
    farm.run(1.2)
    with farm.page.expect_download() as download:
        farm.tap("f")
        busy_frames = 0
        while not farm.ask("bool(app.shell.screen.panel.saved)"):
            farm.run(0.1)
            busy_frames += farm.ask("app._background.is_busy")
    assert busy_frames > 1
    with Image.open(download.value.path()) as gif:
        assert (gif.format, gif.size, gif.n_frames >= 4) == ("GIF", (960, 540), True)
        assert len(gif.convert("RGB").getcolors()) > 30
    farm.tap("Escape")


def test_a_chinese_browser_gets_chinese_and_an_error_leaves_a_log(browser, url):
    with new_profile(browser, locale="zh-CN") as profile:
        tab = Tab(profile, url)
        assert "新游戏" in tab.said
        tab.begin_on_the_farm()
        tab.do("from farmtale_core.commands import Drop; Drop.perform = lambda *_: 1 / 0")
        tab.tap("2", "q")
        assert ("遇到错误" in tab.cover, "ZeroDivisionError" in tab.cover) == (True, True)
        with tab.page.expect_download() as download:
            tab.page.click("#log")
        assert '"cmd": "drop"' in download.value.path().read_text().splitlines()[-1]
