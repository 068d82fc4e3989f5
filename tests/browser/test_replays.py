"""Logs in the page: reported, dropped, linked to, and gathered from a failed replay."""

import json
import re
import subprocess
import sys
from pathlib import Path
from zlib import crc32

import pytest
from click.testing import CliRunner

from farmtale_client.designer.recording import Recording
from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core.commands import AdvanceTime
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.save_zips import zip_save
from farmtale_sim.replay.results import Replayer
from farmtale_web.__main__ import main
from tests.browser.tab import Tab, hosted
from tests.client.stage import replayed

STORY = Path(__file__).parents[2] / "replays/story.jsonl"
PLAYBACK = "app.shell.screen.playback"
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  dispatchEvent(new DragEvent("drop", {dataTransfer}));
}"""
HASTE = "const now = performance.now.bind(performance); performance.now = () => now() * 60"


def log_of(*lines, **header):
    return "\n".join(map(json.dumps, [{"farmtale": 1, "scenario": "sandbox"} | header, *lines]))


def native_digest(place):
    return Recording(STORY, PackChoice()).history.at(place).game.digest()


def watched(tab):
    return tab.ask(f"[{PLAYBACK}.place, {PLAYBACK}.playthrough.game.digest()]")


def slots(tab):
    tab.do("from farmtale_core.storage.saves.slots import list_slots")
    return tab.ask("sorted(it.path.name for it in list_slots())")


def test_a_bug_report_replays_natively_and_a_dropped_log_is_only_data(tab, tmp_path):
    tab.begin_on_the_farm()
    tab.hold("s", 0.6)
    tab.tap("1", "c")
    tab.run(1)
    tab.tap("Escape")
    with tab.page.expect_download() as download:
        tab.choose("pause-report")
    download.value.save_as(report := tmp_path / download.value.suggested_filename)
    digest = tab.digest
    assert replayed(report).digest() == digest
    assert Replayer().check(report).ok

    asked = []
    tab.page.on("request", lambda it: asked.append(it.url))
    years = {"cmd": "advance_time", "minutes": 1_000_000}
    refusals = {
        log_of(set={"needs": ["os"]}): "may not set `needs`",
        log_of(pack="/lib/python3.14/site-packages/farmtale_content"): "not all here",
        log_of({"cmd": "<img src=x>"}): "<img src=x>",
    }
    for text, cause in refusals.items():
        tab.page.evaluate(DROP, ["strange.jsonl", text])
        tab.until_said(cause)
        tab.choose("menu-ok")
    tab.page.evaluate(f"() => {{{HASTE}}}")
    tab.page.evaluate(DROP, ["long.jsonl", log_of(*[years] * 20_000, scenario="farm")])
    tab.until_said("given up")
    tab.page.evaluate("delete performance.now")
    assert (tab.digest, asked) == (digest, [])

    tab.drop(STORY)
    tab.until_said("Take over")
    tab.tap("Space")
    tab.click(tab.ask("app.shell.screen.bar.track.centre"))
    place, seen = watched(tab)
    assert place > 10
    assert seen == native_digest(place)
    tab.tap("t")
    assert (tab.digest, len(slots(tab))) == (seen, 2)
    tab.do("app.shell.show_title(); app.shell.load(min(list_slots(), key=lambda it: it.path))")
    assert tab.digest == digest


def test_a_save_whose_journal_asks_for_ages_is_given_up(tab, tmp_path):
    game = Playthrough(Start(scenario="farm"))
    game.keep()
    game.attempt(AdvanceTime(1))
    slot = game.saver.slot
    game.close()
    years = b'{"cmd": "advance_time", "minutes": 1000000}\n'
    with next(slot.rglob("*.jsonl")).open("ab") as journal:
        journal.write((years + b"# %08x\n" % crc32(years)) * 20_000)
    (parcel := tmp_path / "ages.farmtale").write_bytes(zip_save(slot))
    tab.choose("title-load")
    with tab.page.expect_file_chooser() as chooser:
        tab.choose("saves-import")
    chooser.value.set_files(parcel)
    tab.until_said("Play")
    tab.page.evaluate(f"() => {{{HASTE}}}")
    tab.choose("saves-play")
    assert "gave up" in tab.cover


def test_a_link_leaves_the_game_in_another_tab_alone_until_its_own_is_saved(profile, site):
    with hosted(site | {"logs/story.jsonl": STORY.read_bytes()}) as url:
        game = Tab(profile, url)
        game.begin_on_the_farm()
        game.do("app.ctx.change_settings(music=10)")
        game.tap("Escape")
        game.choose("pause-save")
        game.until_said("Saved")
        tab = Tab(profile, f"{url}?watch=logs/story.jsonl&line=24")
        place = Recording(STORY, PackChoice()).place_of(24)
        assert watched(tab) == [place, native_digest(place)]
        assert tab.ask("app.ctx.settings.music") == 10
        tab.tap("PageDown")
        later, seen = watched(tab)
        assert (later > place, seen) == (True, native_digest(later))
        tab.tap("t")
        assert tab.digest == seen
        assert ("Nothing is saved" in tab.said, tab.asks_before_closing) == (True, True)
        tab.page.wait_for_timeout(1200)
        game.run(0.1)
        assert not game.cover

        tab.tap("Escape")
        tab.choose("pause-save")
        tab.until_said("Saved")
        assert (len(slots(tab)), tab.page.url) == (2, url)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("watch={other}a.jsonl", "must be on this site"),
        ("watch=data:text/plain,a.jsonl", "must be on this site"),
        ("watch=index.html", "must end in .jsonl"),
        ("watch=lost.jsonl", "lost.jsonl: 404"),
        ("watch=huge.jsonl", "20,000,000 bytes"),
        ("watch=a.jsonl&line=-1", "whole number"),
        ("watch=a.jsonl", "a.jsonl:2"),
    ],
)
def test_a_bad_link_is_refused(profile, site, query, cause):
    logs = {"a.jsonl": log_of({"cmd": "<b>"}).encode(), "huge.jsonl": bytes(20_000_001)}
    asked = []
    profile.on("request", lambda it: asked.append(it.url))
    with hosted(site | logs) as url, hosted(logs) as other:
        tab = Tab(profile, f"{url}?{query.format(other=other)}")
        assert "cannot be watched" in tab.cover
        assert cause in tab.cover
        assert not tab.page.locator("#card b").count()
        assert not [it for it in asked if it.startswith(other)]


def test_the_folder_of_a_failed_replay_opens_at_the_failing_moment(profile, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("pack", "replays"):
        Path(folder).mkdir()
    Path("pack/pack.toml").write_text('extend = "classic"\nenergy.max = 60\n')
    hoe, wait = {"cmd": "hoe", "x": 11, "y": 10}, {"cmd": "advance_time", "minutes": 5}
    failing = log_of(hoe, {"expect": {"energy": 49}}, wait, pack="../pack")
    Path("replays/<i>hoe.jsonl").write_text(f"# a comment\n{failing}")
    Path("replays/fine.jsonl").write_text(log_of(hoe, {"expect": {"energy": 49}}))
    Path("replays/broken.jsonl").write_text("{")
    done = CliRunner().invoke(
        main, ["--failures", "replays", "--out", "out", "--set", "energy.max=70"]
    )
    assert done.exit_code == 0, done.output
    Path("pack").rename("gone")

    monkeypatch.setenv("BROWSER", "true")
    command = [sys.executable, "-I", "-S", "out/watch.py"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0]
            page = profile.new_page()
            page.goto(address)
            assert "expected 49, got 69" in page.locator("body").inner_text()
            assert "cannot be watched" in page.locator("h2:has-text('broken') + p").inner_text()
            link = page.locator("h2:has-text('<i>hoe') + p a").evaluate("it => it.href")
            tab = Tab(profile, link)
            assert tab.ask(f"[{PLAYBACK}.place, {PLAYBACK}.paused]") == [1, True]
            assert tab.ask(f"{PLAYBACK}.playthrough.game.summary()")["energy"] == 69
            assert "expected 49, got 69" in tab.said
        finally:
            server.terminate()
