"""Saves in a browser keep the promises of docs/players/saves.md."""

import os
from pathlib import Path

from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.mornings import past_of
from farmtale_core.storage.saves.save_zips import unzip_save, zip_save
from farmtale_core.storage.saves.slot_files import THUMBNAIL
from tests.browser.tab import Tab
from tests.client.house import House

OLD_SAVE = Path(__file__).parents[1] / "fixtures/format-1/farm-save"
BLOCKED = """
Object.defineProperty(window, "indexedDB", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
});
"""
NO_GOODBYE = (
    "addEventListener = ((add) => (...it) => it[0] === 'pagehide' || add(...it))(addEventListener);"
)
NO_GOODBYE += "document.addEventListener = () => {};"
"""As when the tab is killed."""


def save(tab):
    tab.tap("Escape")
    tab.choose("pause-save")


def test_a_killed_tab_loses_under_two_seconds_and_a_second_tab_stops_the_first(profile, url):
    killed = Tab(profile, url, NO_GOODBYE)
    killed.begin_on_the_farm()
    killed.hold("a", 0.5)
    played = killed.digest
    killed.page.wait_for_timeout(2000)
    killed.page.close()

    first = Tab(profile, url)
    first.choose("title-continue")
    assert first.digest == played
    first.hold("d", 0.3)
    played = first.digest
    second = Tab(profile, url)
    second.choose("title-continue")
    assert second.digest == played
    first.until("document.getElementById('cover').className")
    assert "open in another tab" in first.cover
    # Even if the first went on playing and saving, none of that could be stored.
    first.do("app.shell.update(0.2); app.shell.close(); app._host.keepNow()")
    second.hold("w", 0.3)
    save(second)
    second.until_said("Saved")
    played = second.digest

    first.page.click("#again")
    first.page.wait_for_load_state()
    first.until("window.farmtale && document.getElementById('cover').hidden")
    first.choose("title-continue")
    assert (first.digest, first.panel) == (played, "")
    assert (
        first.ask("[it.name for it in app.shell.playthrough.saver.slot.parent.glob('[0-9]*')]")[1:]
        == []
    )


def test_full_storage_is_told_and_all_is_written_once_there_is_room(profile, url):
    tools, origin = profile.new_cdp_session(profile.new_page()), {"origin": url.rstrip("/")}
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1_000_000})
    tab = Tab(profile, url)
    tab.begin_on_the_farm()
    tab.do("import os; open('/farmtale/ballast', 'wb').write(os.urandom(1_500_000))")
    tab.hold("a", 0.5)
    save(tab)
    tab.until_said("storage is full or blocked")
    assert "Saved" not in tab.said
    tab.choose("pause-to-title")
    assert tab.panel == "MessagePanel"
    tools.send("Storage.overrideQuotaForOrigin", origin)
    tab.until("!farmtale.app.shell.playthrough.saver.trouble")
    played = tab.digest
    tab.reload()
    tab.choose("title-continue")
    assert tab.digest == played


def limit_storage(profile, url):
    tools = profile.new_cdp_session(profile.new_page())
    tools.send(
        "Storage.overrideQuotaForOrigin", {"origin": url.rstrip("/"), "quotaSize": 2_000_000}
    )


def zipped_save(file, ballast=0):
    """The ballast stands for a long past."""
    (house := House()).begin_on_the_farm()
    slot = house.playthrough.saver.slot
    house.close()
    (slot / THUMBNAIL).write_bytes(os.urandom(ballast))
    file.write_bytes(zip_save(slot))
    return file


def test_a_dropped_save_that_does_not_fit_is_refused_and_emptying_the_bin_makes_room(
    profile, url, tmp_path
):
    limit_storage(profile, url)
    tab = Tab(profile, url, "navigator.storage.persist = () => (window.persisting = true)")
    assert not tab.page.evaluate("window.persisting")
    tab.drop(zipped_save(tmp_path / "huge.farmtale", 3_000_000))
    tab.until_said("no room to store that save")
    tab.choose("menu-ok")
    tab.until("!farmtale.app._storage.trouble")
    assert tab.panel == "TitleMenu"
    tab.drop(zipped_save(tmp_path / "large.farmtale", 1_300_000))
    tab.until_said("now save")
    assert (tab.page.evaluate("window.persisting"), tab.asks_before_closing) == (True, False)

    tab.tap("Escape")
    tab.begin_on_the_farm()
    tab.do("import os; open('/farmtale/ballast', 'wb').write(os.urandom(1_000_000))")
    tab.until("farmtale.app._storage.trouble")
    played = tab.digest
    tab.tap("Escape")
    tab.choose("pause-to-title")
    tab.until_said("Leave")
    tab.choose("pause-leave", "title-load", "delete 1", "saves-delete", "saves-bin")
    tab.choose("saves-empty", "saves-empty")
    tab.until("!farmtale.app._storage.trouble")
    tab.reload()
    assert tab.ask("len(app.shell.screen.panel._slots)") == 1
    tab.choose("title-continue")
    assert (tab.digest, tab.errors) == (played, [])


def test_play_that_could_not_be_stored_is_offered_when_another_tab_takes_over(profile, url):
    limit_storage(profile, url)
    tab = Tab(profile, url)
    tab.begin_on_the_farm()
    tab.do("import os; open('/farmtale/ballast', 'wb').write(os.urandom(3_000_000))")
    tab.hold("a", 0.5)
    tab.until("farmtale.app._storage.trouble")
    played = tab.digest
    assert tab.asks_before_closing
    Tab(profile, url)
    tab.until("document.getElementById('cover').className")
    assert ("could not be stored" in tab.cover, tab.asks_before_closing) == (True, True)
    with tab.page.expect_download() as download:
        tab.page.click("#save")
    assert load_slot(unzip_save(download.value.path())).timeline.game.digest() == played
    assert (tab.asks_before_closing, tab.errors) == (False, [])


def test_frames_go_on_while_a_journal_of_format_1_is_played(tab, tmp_path):
    (file := tmp_path / "old.farmtale").write_bytes(zip_save(OLD_SAVE))
    tab.drop(file)
    tab.until_said("now save 1")
    tab.tap("Escape")
    tab.do("from farmtale_client.panels import mornings; mornings.PATIENCE_SECONDS = 0")
    tab.choose("title-load", "mornings 0")
    frames = 0
    while tab.ask("app.shell.screen.panel.is_reading"):
        frames += 1
        tab.run(0)
    assert frames > 1
    assert tab.ask("app.shell.screen.panel.count") == len(past_of(OLD_SAVE).mornings) > 1


def test_blocked_storage_is_told_and_the_game_can_still_be_played_and_exported(profile, url):
    tab = Tab(profile, url, BLOCKED)
    assert ("storage is full or blocked" in tab.said, "Access is denied" in tab.said) == (
        True,
        True,
    )
    tab.choose("menu-ok")
    tab.begin_on_the_farm()
    save(tab)
    tab.until_said("Cannot save")
    played = tab.digest
    tab.choose("pause-to-title", "pause-leave", "title-load")
    with tab.page.expect_download() as download:
        tab.choose("export 0")
    assert load_slot(unzip_save(download.value.path())).timeline.game.digest() == played


def test_a_save_goes_from_the_desktop_to_the_browser_and_back(tab, tmp_path):
    house = House()
    house.begin_on_the_farm()
    slot, played = house.playthrough.saver.slot, house.playthrough.game.digest()
    house.close()
    (file := tmp_path / "farm.farmtale").write_bytes(zip_save(slot))
    (junk := tmp_path / "<img src=x>.farmtale").write_text("import os")
    tab.choose("title-load")
    with tab.page.expect_file_chooser() as chooser:
        tab.choose("saves-import")
    chooser.value.set_files(junk)
    tab.until_said("<img src=x>.farmtale")
    tab.choose("menu-ok")
    with tab.page.expect_file_chooser() as chooser:
        tab.choose("saves-import")
    chooser.value.set_files(file)
    tab.until_said("now save 1")
    tab.choose("saves-play")
    assert tab.digest == played

    tab.hold("a", 0.5)
    tab.tap("Escape")
    played = tab.digest
    tab.choose("pause-to-title", "title-load")
    assert tab.ask("len(app.shell.screen.panel._pictured)") == 1
    with tab.page.expect_download() as download:
        tab.choose("export 0")
    assert download.value.suggested_filename.endswith(".farmtale")
    house.receive(download.value.path())
    house.choose("menu-ok")
    back = max(slot.parent.glob("[0-9]*"))
    assert load_slot(back).timeline.game.digest() == played
    assert len(past_of(back).mornings) == len(past_of(slot).mornings) + 1
    assert tab.errors == []


def test_a_long_journal_survives_and_so_does_a_game_whose_storage_was_cleared(tab, url):
    tab.begin_on_the_farm()
    tab.do("from farmtale_core.commands import Select; play = app.shell.playthrough")
    for _ in range(3):
        tab.do("for n in range(1000): play.attempt(Select(n % 2))")
        tab.page.wait_for_timeout(700)
    journal = "__import__('zlib').crc32(next(slot.glob('journal-0001*')).read_bytes())"
    for cleared in (False, True):
        if cleared:
            clearing = {"origin": url.rstrip("/"), "storageTypes": "indexeddb"}
            tab.page.context.new_cdp_session(tab.page).send("Storage.clearDataForOrigin", clearing)
            tab.page.wait_for_timeout(2000)
        save(tab)
        tab.until_said("Saved")
        tab.do("slot = app.shell.playthrough.saver.slot")
        before = tab.digest, tab.ask(journal)
        tab.reload()
        tab.choose("title-continue")
        tab.do("slot = app.shell.playthrough.saver.slot")
        assert (tab.digest, tab.ask(journal)) == before
