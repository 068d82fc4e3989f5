"""The window notes what it refused, as comments that change no play."""

import pytest

from farmtale_client.designer.playback import Playback
from farmtale_client.designer.recording import Recording
from farmtale_client.framework.settings import Settings
from farmtale_core import commands as c
from farmtale_core.storage.attempts import Attempt, attempts_in
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.loading import load_slot
from farmtale_sim.replay.from_save import export
from farmtale_sim.replay.results import Replayer
from tests.client.stage import Stage, classic_context, replayed

TOO_FAR = Attempt(c.Hoe(14, 10), "out_of_reach")


@pytest.fixture
def log(tmp_path):
    return tmp_path / "play.jsonl"


def noted(log):
    return [attempt for _, attempt in attempts_in(log)]


def test_a_refusal_is_noted_and_the_log_plays_as_it_would_without(log):
    stage = Stage(record=log)
    stage.run(0.2)
    stage.click_tile(14, 10)
    stage.run(0.2)
    stage.click_tile(11, 10)
    stage.playthrough.close()
    assert noted(log) == [TOO_FAR]
    assert Replayer().check(log).ok
    log.write_text("".join(it for it in log.read_text().splitlines(True) if it[0] != "#"))
    assert Replayer().check(log).ok
    assert replayed(log).digest() == stage.playthrough.game.digest()


def test_holding_and_hammering_keys_at_a_wall_makes_one_note(log):
    stage = Stage(record=log)
    stage.press("w")
    stage.run(3)
    for _ in range(10):
        stage.click_tile(14, 10)
        stage.run(0.05)
    stage.press("mouse_left")
    stage.run(1)
    stage.playthrough.close()
    assert noted(log) == [TOO_FAR]


def test_the_same_attempt_is_noted_again_after_a_deed(log):
    stage = Stage(record=log)
    for x in (14, 11, 14):
        stage.click_tile(x, 10)
        stage.run(0.7)
    stage.playthrough.close()
    assert noted(log) == [TOO_FAR, TOO_FAR]


def test_a_save_keeps_its_notes_opens_from_its_journal_and_exports_them(log):
    stage = Stage()
    stage.playthrough.keep()
    slot = stage.playthrough.saver.slot
    stage.click_tile(14, 10)
    stage.click_tile(11, 10)
    stage.playthrough.close(trusted=False)  # no snapshot, so the journal must be played
    loaded = load_slot(slot)
    assert not loaded.notices
    assert loaded.timeline.game.digest() == stage.playthrough.game.digest()
    assert export(loaded, log) == (1, [])
    assert noted(log) == [TOO_FAR]


def test_a_comment_that_only_looks_like_a_note_is_a_comment(log):
    log.write_text('{"farmtale": 1}\n#refused by the shop\n#refused no_item {"cmd": "dance"}\n')
    assert noted(log) == []


def test_watching_explains_a_note_at_its_line_for_as_long_as_it_is_paused(log):
    log.write_text(
        '{"farmtale": 1, "scenario": "sandbox"}\n{"cmd": "advance_time", "ticks": 5}\n'
        '#refused out_of_reach {"cmd": "hoe", "x": 14, "y": 10}\n'
    )
    recording = Recording(log, PackChoice())
    playback = Playback(classic_context(Settings("en")), recording, recording.place_of(3))
    playback.paused = True
    playback.show_refusal(recording.refusals[3])
    for _ in range(60):
        playback.update(0.1)
    assert playback.replay_view.hud.notices.line == "Too far away."
    playback.seek(0)
    assert not playback.replay_view.hud.notices.line
    playback.step(1)
    assert playback.replay_view.hud.notices.line == "Too far away."
