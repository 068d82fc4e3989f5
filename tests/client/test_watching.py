"""Watching a log: its pace, seeking, taking over, and a picture of one line."""

import json
import subprocess
from itertools import cycle, pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from farmtale_client.__main__ import main
from farmtale_client.designer.recording import Recording
from farmtale_client.designer.shell import DesignerShell
from farmtale_client.framework.settings import Settings
from farmtale_client.session.playthrough import Start
from farmtale_core import Timeline
from farmtale_core.commands import WalkTo
from farmtale_core.playback.stepping import Stepper
from farmtale_core.schema.kinds import points
from farmtale_core.state.player import TILE
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.saves.loading import load_slot
from farmtale_core.storage.saves.slots import list_slots
from tests.client.desktop import FARMTALE, virtual_screen
from tests.client.stage import Hands, classic_context, replayed

REPLAYS = Path(__file__).parents[2] / "replays"
HOE, WALK = {"cmd": "hoe", "x": 11, "y": 10}, {"cmd": "walk_to", "x": 16, "y": 10}
HOURS = {"cmd": "advance_time", "hours": 2}


def log_of(folder, *lines, **header):
    rows = [{"farmtale": 1, "scenario": "sandbox", **header}, *lines]
    (path := folder / "log.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return path


class Cinema(Hands, DesignerShell):
    def __init__(self, log, record=None, overrides=None):
        super().__init__(classic_context(Settings("en")), Start(), lambda: None, record)
        self.watch(Recording(log, PackChoice(None, overrides or {})))
        self.playback = self.screen.playback

    @property
    def game(self):
        return self.playback.playthrough.game


@pytest.mark.parametrize("name", ["story", "sandbox_day", "forest_async"])
def test_a_command_played_in_pieces_has_the_events_and_the_end_of_the_whole(name):
    history = Recording(REPLAYS / f"{name}.jsonl", PackChoice()).history
    whole, heard = history.at(0), []
    pieces = Timeline(whole.game.fork())
    pieces.listeners.append(lambda _, events, game: heard.extend(events))
    for entry in history.entries:
        stepper, sizes = Stepper(pieces, entry), cycle([1, 7, 2, 40, 600])
        while not stepper.done:
            stepper.advance(next(sizes))
        assert heard == whole.play(entry), entry
        assert pieces.game.digest() == whole.game.digest(), entry
        heard.clear()


def test_a_wait_takes_a_second_for_each_minute_and_100x_is_the_fastest(tmp_path):
    cinema = Cinema(log_of(tmp_path, HOURS))
    cinema.run(1)
    assert cinema.game.state.tick == pytest.approx(60, abs=1)
    cinema.tap(*["up"] * 12)
    cinema.run(1)
    assert cinema.game.state.tick == pytest.approx(6060, abs=1)
    cinema.tap("space")
    cinema.run(1)
    assert cinema.game.state.tick == pytest.approx(6060, abs=1)


def test_a_walk_is_drawn_a_step_at_a_time(tmp_path):
    history = Recording(log_of(tmp_path, WALK), PackChoice()).history
    timeline = history.at(0)
    stepper, player = Stepper(timeline, history.entries[0]), timeline.game.world.player
    places = [complex(player.x, player.y)]
    while not stepper.done:
        stepper.advance(1)
        places.append(complex(*(stepper.position or (player.x, player.y))))
    assert player.tile == (16, 10)
    assert max(abs(b - a) for a, b in pairwise(places)) < TILE / 8


def test_a_line_of_dialogue_stays_up_to_be_read_and_the_log_still_ends_as_it_should():
    cinema = Cinema(REPLAYS / "prologue.jsonl")
    cinema.run(1)
    assert cinema.playback.place == 0
    cinema.tap(*["up"] * 6)
    cinema.run(15)
    assert cinema.playback.at_end
    assert cinema.game.digest() == replayed(REPLAYS / "prologue.jsonl").digest()


def test_stepping_and_the_track_go_either_way(tmp_path):
    cinema = Cinema(log_of(tmp_path, HOE, {"expect": {}}, HOURS, WALK))
    recording, track, scale = cinema.playback.recording, cinema.screen.bar.track, 3
    cinema.tap("right", "right")
    assert (recording.line_at(2), recording.command_at(2)) == (4, "advance_time hours=2")
    assert cinema.game.summary()["time"].startswith("09:00")
    cinema.tap("left", "left")
    assert cinema.game.summary()["plots"] == []
    for x, place in [(track.right, 3), (track.x + track.width / 3, 1)]:
        cinema.point(x * scale, track.y * scale)
        cinema.tap("mouse_left")
        assert cinema.game.digest() == recording.history.at(place).game.digest()
    assert cinema.draw().interface


def test_the_header_holds_and_set_wins_over_it(tmp_path):
    log = log_of(tmp_path, set={"energy.max": 50, "items.carrot.restore": 9})
    pack = Cinema(log, overrides={"energy.max": 70}).game.pack
    assert (points(pack.energy.max), points(pack.items["carrot"].restore)) == (70, 9)


def test_the_log_of_a_crash_plays_up_to_the_line_that_raises(tmp_path, monkeypatch):
    monkeypatch.setattr(WalkTo, "perform", lambda *_: 1 / 0)
    cinema = Cinema(log_of(tmp_path, HOE, WALK))
    cinema.run(1)
    assert (cinema.playback.place, cinema.playback.at_end) == (1, True)
    assert cinema.banner.lines[-1].endswith("log.jsonl:3")


def test_a_key_shows_the_whole_forest_even_after_a_seek():
    cinema = Cinema(REPLAYS / "forest_sync.jsonl")
    cinema.tap("m", "pagedown", "pagedown")
    assert cinema.playback.replay_view.activities.open
    assert cinema.playback.replay_view.activities.open.show_all
    assert cinema.draw().interface
    cinema.tap(*["up"] * 6)
    cinema.run(30)
    assert not cinema.playback.replay_view.activities.open
    assert cinema.game.digest() == replayed(REPLAYS / "forest_sync.jsonl").digest()


@pytest.mark.parametrize("recorded", [True, False])
def test_taking_over_in_mid_walk_goes_on_in_a_new_log_or_slot(tmp_path, recorded):
    log, record = log_of(tmp_path, HOE, WALK), tmp_path / "mine.jsonl"
    before, cinema = log.read_bytes(), Cinema(log, record if recorded else None)
    cinema.run(1.2)
    assert (cinema.playback.place, cinema.playback.at_end) == (2, False)
    cinema.tap("t")
    cinema.run(0.5)
    game = cinema.playthrough.game
    cinema.close()
    kept = replayed(record) if recorded else load_slot(list_slots()[0].path).timeline.game
    assert kept.digest() == game.digest()
    assert len(kept.summary()["plots"]) == 1
    assert log.read_bytes() == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--screenshot a.png", "--screenshot needs --watch"),
        ("--watch log.jsonl --screenshot log.jsonl", "must end in .png"),
        ("--watch log.jsonl --screenshot sheet.png", "is not this command's earlier output"),
        ("--watch log.jsonl --seed 3", "from the log's header"),
        ("--watch log.jsonl", "log.jsonl:3"),
        ("--watch absent.jsonl", "absent.jsonl"),
    ],
)
def test_bad_input_is_refused_before_a_window_opens(tmp_path, monkeypatch, options, message):
    log_of(tmp_path, HOE, {"cmd": "eat", "item": "carot"})
    Image.new("RGBA", (16, 16)).save(tmp_path / "sheet.png")
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, options.split())
    assert result.exit_code == 2
    assert message in result.output


def test_a_screenshot_shows_the_line_asked_for_and_leaves_the_home_alone(tmp_path, home):
    to_night = {"cmd": "advance_time", "hours": 16}
    log, png = log_of(tmp_path, to_night, {"cmd": "advance_time", "hours": 12}), tmp_path / "a.png"
    with virtual_screen(320, 200) as environment:
        command = [*FARMTALE, "--watch", log, "--screenshot", png, "--line", "2"]
        done = subprocess.run(command, env=environment, capture_output=True, check=False)
    assert (done.returncode, done.stderr, list(home.iterdir())) == (0, b"", [])
    with Image.open(png) as picture:
        assert picture.size == (1440, 810)
        assert len(picture.getcolors(2**24)) > 100
        red, green, blue = picture.resize((1, 1)).getpixel((0, 0))
    assert blue > red, "night is blue"
    assert green < 110, "and dark"
    again = CliRunner().invoke(main, ["--watch", "absent.jsonl", "--screenshot", str(png)])
    assert "absent.jsonl" in again.output, "the picture may be replaced, so the log is at fault"
