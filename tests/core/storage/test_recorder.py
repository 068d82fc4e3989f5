import json

import pytest

from farmtale_core import BadInput, Game, Timeline, load_pack
from farmtale_core import commands as c
from farmtale_core.storage.baselines import BaselineWriter
from farmtale_core.storage.logs import Header
from farmtale_core.storage.recorder import Recorder
from farmtale_sim.replay.results import Replayer

FLUSH = None


def recorded(tmp_path, *commands, overrides=None):
    header = Header(1, scenario="sandbox", set=overrides or {})
    timeline = Timeline(header.start(load_pack("classic", header.set)))
    recorder = Recorder(tmp_path / "play.jsonl", header, timeline)
    for command in commands:
        recorder.flush() if command is FLUSH else timeline.play(command)
    recorder.close()
    result = Replayer().check(recorder.path)
    assert result.ok, result.text()
    return [json.loads(line) for line in recorder.path.read_text().splitlines()[1:]]


def test_a_held_key_becomes_one_line_until_a_write_to_disk(tmp_path):
    step = c.Move(1, 0, 1)
    lines = recorded(
        tmp_path, *[step] * 30, FLUSH, step, c.AdvanceTime(2), c.AdvanceTime(minutes=1)
    )
    assert [(line["cmd"], line["ticks"]) for line in lines] == [
        ("move", 30),
        ("move", 1),
        ("advance_time", 62),
    ]


def test_lines_do_not_merge_across_a_dialogue_or_a_refusal(tmp_path):
    run = c.Move(1, 0, 10, run=True)
    lines = recorded(tmp_path, *[run] * 5, c.Skip(), run, overrides={"energy.max": 1})
    assert [line.get("ticks") for line in lines] == [20, 10, 10, 10, None, 10]


def test_checkpoints_fall_between_merged_lines(tmp_path):
    moves = [c.Move(n // 3 % 3 - 1, 1, 1) for n in range(700)]
    assert sum(line["ticks"] for line in recorded(tmp_path, *moves)) == 700


def test_an_earlier_recording_is_never_overwritten(tmp_path, classic):
    recorded(tmp_path, c.Hoe(11, 10))
    with pytest.raises(BadInput, match="already exists"):
        Recorder(tmp_path / "play.jsonl", Header(1), Timeline(Game.new(classic, "sandbox")))


def test_a_state_left_half_changed_by_a_crash_is_not_written_to_the_baseline(tmp_path, classic):
    timeline = Timeline(Game.new(classic, "sandbox"))
    recorder = Recorder(tmp_path / "play.jsonl", Header(1, scenario="sandbox"), timeline)
    timeline.play(c.Hoe(11, 10))
    timeline.game.state.player.money = 7
    recorder.close(trusted=False)
    assert Replayer().check(recorder.path).ok


def test_a_full_disk_ends_the_recording_and_not_the_game(tmp_path, classic, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    timeline = Timeline(Game.new(classic, "sandbox"))
    recorder = Recorder(tmp_path / "play.jsonl", Header(1, scenario="sandbox"), timeline)
    monkeypatch.setattr(BaselineWriter, "add", full)
    for x in (11, 12):
        timeline.play(c.Hoe(x, 10))
    assert recorder.trouble == "No space left on device"
    with pytest.raises(BadInput, match="incomplete"):
        recorder.close()
