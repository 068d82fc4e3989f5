"""The mixer and the soundtrack, run in silence against an output that only takes notes."""

import subprocess
import sys

import pytest

from farmtale_client.audio.catalogue import read_catalogue
from farmtale_client.audio.clip import Clip, write_clip
from farmtale_client.audio.mixer import MOST_SHOTS, Bus, Mixer
from farmtale_client.audio.sound import Sound
from farmtale_client.audio.soundtrack import Soundtrack
from farmtale_client.desktop.speakers import NO_DEVICE
from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import commands
from farmtale_core.commands import Embark, Leave
from farmtale_core.pack.steps import AudioChange
from farmtale_core.rules.travel import Teleport
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import find_pack
from farmtale_core.story.events import AudioChanged, SceneClosed, SoundPlayed
from farmtale_presentation.sound_plan import read_plan

CLASSIC = [find_pack("classic")]
CATALOGUE = read_catalogue(CLASSIC)
PLAN = read_plan(CLASSIC, CATALOGUE)
TUNES = {file.stem for file in CLASSIC[0].glob("sound/tunes/*.toml")}
FRAME = 0.02


class Channel:
    def __init__(self, clip, gain):
        self.clip, self.gain, self.playing = clip, gain, True

    def set_gain(self, gain):
        self.gain = gain

    def stop(self):
        self.playing = False


class Notebook:
    def __init__(self):
        self.channels = []

    def start(self, clip, gain, loop):
        self.channels.append(Channel(clip, gain))
        return self.channels[-1]

    def close(self):
        self.channels = []

    @property
    def gains(self):
        return {it.clip.name: it.gain for it in self.channels if it.playing}

    @property
    def started(self):
        return [it.clip.name for it in self.channels]

    @property
    def tunes(self):
        return [it.clip.name for it in self.channels if it.playing and it.clip.name in TUNES]


class Booth(Notebook):
    """A game of the classic pack, in which every tune lasts 20 seconds and all else one."""

    def __init__(self):
        super().__init__()
        self.clips = {
            name: tuple(Clip(name, bytes(40 if name in TUNES else 2), 1, 1) for _ in recipes)
            for name, recipes in CATALOGUE.items()
        }
        self.mixer = Mixer(self, lambda name: self.clips.get(name, ()))
        self.timeline = Playthrough(Start(PackChoice(None, {}), "sandbox", debug=True)).timeline
        self.soundtrack = Soundtrack(PLAN, self.mixer, self.timeline, SYSTEMS.mutes)

    @property
    def state(self):
        return self.timeline.game.state

    def go(self, level):
        layout = self.timeline.game.world.pack.layout(level)
        self.timeline.play(Teleport(level, *layout.kept_clear[0]))

    def hear(self, *events):
        self.timeline.listeners[-1](commands.AdvanceTime(1), list(events), self.timeline.game)

    def run(self, seconds, own_tune=None):
        for _ in range(round(seconds / FRAME)):
            self.soundtrack.update(FRAME, own_tune)
            self.mixer.update(FRAME)
            assert len(self.tunes) <= 1, "two tunes at once"


@pytest.fixture
def booth():
    return Booth()


def about(value):
    return pytest.approx(value, abs=0.04)


def test_the_old_tune_fades_out_in_1_second_and_then_the_new_fades_in_over_2(booth):
    booth.run(3)
    (old,) = booth.tunes
    booth.go("guild")
    booth.run(0.5)
    assert booth.gains[old] == about(0.5)
    booth.run(1.5)
    assert booth.gains["tankards"] == about(0.5)
    booth.run(1.1)
    assert booth.gains["tankards"] == 1


def test_a_pool_plays_every_tune_before_it_repeats_one(booth):
    booth.run(20 * len(PLAN.outdoors.music) + 5)
    heard = [name for name in booth.started if name in TUNES]
    assert heard == [*PLAN.outdoors.music, PLAN.outdoors.music[0]]


def test_a_tune_carries_on_between_places_that_share_it(booth):
    booth.go("corridor")
    booth.run(3)
    booth.go("alf_room")
    booth.run(3)
    assert len([name for name in booth.started if name in TUNES]) == 1


def test_night_has_its_own_tunes_and_creatures(booth):
    booth.run(2)
    assert "birds" in booth.gains
    booth.state.held_second = 23 * 3600
    booth.run(4)
    assert booth.gains.keys() == {"starlight", "crickets", "wind"}


def test_rain_fades_in_over_1_second_and_out_over_10(booth):
    booth.state.weather = "rain"
    booth.run(0.5)
    assert booth.gains["rain"] == about(0.5)
    booth.run(1)
    booth.state.weather = None
    booth.run(5)
    assert booth.gains["rain"] == about(0.5)
    booth.run(5.1)
    assert "rain" not in booth.gains


def test_going_indoors_muffles_the_rain_within_a_second(booth):
    booth.state.weather = "rain"
    booth.run(2)
    booth.go("cabin")
    booth.run(1.1)
    assert "rain" not in booth.gains
    assert booth.gains["rain_indoors"] == 1
    assert "door" in booth.started


def test_a_script_stops_all_dead_and_resumes_the_current_place(booth):
    booth.state.weather = "rain"
    booth.run(3)
    booth.hear(AudioChanged(0, AudioChange.STOP))
    booth.run(FRAME)
    assert not booth.gains
    booth.go("guild")
    booth.hear(AudioChanged(0, AudioChange.RESUME))
    booth.run(3)
    assert booth.gains["tankards"] == booth.gains["rain_indoors"] == 1


def test_a_dialogues_sounds_wait_until_they_are_staged(booth):
    events = SoundPlayed(0, "plate"), AudioChanged(0, AudioChange.STOP)
    booth.state.story.silenced = True
    booth.hear(*events, SceneClosed(0))
    booth.run(2)
    assert booth.tunes
    assert "plate" not in booth.started
    for event in events:
        booth.soundtrack.stage(event)
    booth.run(FRAME)
    assert list(booth.gains) == ["plate"]


def test_the_story_is_caught_up_with_when_nothing_is_staged(booth):
    booth.state.story.silenced = True
    booth.run(5)
    assert not booth.gains


def test_a_replaced_game_is_heard_at_once(booth):
    booth.run(3)
    booth.timeline.game = booth.timeline.game.fork()
    booth.state.story.silenced = True
    booth.run(FRAME)
    assert not booth.gains


def test_the_storys_tune_beats_the_places_and_a_screens_beats_both(booth):
    booth.state.story.music = "house"
    booth.timeline.game = booth.timeline.game.fork()
    booth.run(45)
    assert [name for name in booth.started if name in TUNES] == ["house"]
    booth.run(2, own_tune="forest")
    assert booth.tunes == ["forest"]


def test_walking_makes_the_steps_of_the_terrain_and_standing_makes_none(booth):
    booth.run(1)
    assert not [name for name in booth.started if name.startswith("step_")]
    booth.timeline.play(commands.Move(0, 1, 3))
    booth.run(0.1)
    x, y = booth.state.player.tile
    assert booth.started[-1] == PLAN.steps[booth.timeline.game.world.here.layout.terrain[y][x]]


def test_a_command_is_heard_through_its_events(booth):
    booth.timeline.play(commands.Give("wood", 1))
    booth.timeline.play(commands.Select(4))
    assert booth.started == ["slot"]


def test_each_bus_has_its_own_volume(booth):
    booth.run(3)
    booth.mixer.volumes = dict(zip(Bus, (0.1, 0.2, 0.3, 0.4), strict=True))
    booth.mixer.play("hoe")
    booth.mixer.play("blip", Bus.VOICE)
    booth.run(FRAME)
    wind = 0.2 * PLAN.outdoors.ambience["wind"] / 100
    heard = [booth.gains[name] for name in (*booth.tunes, "wind", "hoe", "blip")]
    assert heard == pytest.approx([0.1, wind, 0.3, 0.4])


def test_no_variant_comes_twice_running(booth):
    for _ in range(40):
        booth.mixer.play("hoe")
        booth.mixer.update(0.1)
    takes = [id(it.clip) for it in booth.channels]
    assert len(set(takes)) == 3
    assert all(takes[n] != takes[n - 1] for n in range(1, 40))


def test_a_flood_of_effects_uses_few_channels(booth):
    for name in [*CATALOGUE, "hoe", "hoe", "nonsense"]:
        booth.mixer.play(name)
    assert sum(it.playing for it in booth.channels) == MOST_SHOTS


def test_a_voice_plays_only_from_inside_its_pack(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("FARMTALE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("farmtale_client.audio.library.Library.prepare", lambda self: None)
    (pack := tmp_path / "pack").mkdir()
    for file in (pack / "hello.wav", tmp_path / "outside.wav"):
        write_clip(Clip("", bytes(48_000)), file)
    (pack / "link.wav").symlink_to(tmp_path / "outside.wav")
    sound = Sound([pack], True, output := Notebook())
    sound.override_music("no tune")
    for file in ("../outside.wav", str(tmp_path / "outside.wav"), "link.wav", "hello.wav"):
        sound.voice(file)
        sound.update(0)
        sound.library.wait()
        sound.update(0)
    assert output.started == [str(pack / "hello.wav")]
    assert capsys.readouterr().err.count("is not a file inside the pack") == 3
    sound.close()


def test_switched_off_nothing_is_opened_and_with_no_device_one_sentence_is_said():
    script = """
import sys
from farmtale_client.audio.sound import Sound
Sound([], False).update(1)
assert "pyglet.media" not in sys.modules
import pyglet
pyglet.options.audio = ("silent",)
for sound in (Sound([], True), Sound([], True)):
    sound.cue("click"); sound.blip("alf"); sound.update(1); sound.close()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, NO_DEVICE + "\n")


def test_the_way_home_from_the_forest_is_not_by_boat():
    booth = Booth()
    booth.timeline.play(Embark("polling", "easy", 3, 4))
    events = booth.timeline.play(Leave())
    assert "journey_began" in [event.kind for event in events]
    assert "boat" not in booth.started


def test_loud_recordings_at_once_are_turned_down_and_the_tune_then_comes_back():
    half, full, out = b"\0\x40", b"\0\x80", Notebook()
    mixer = Mixer(out, lambda name: (Clip(name, (half if name == "tune" else full) * 40, 1, 40),))
    mixer.pool = ("tune",)
    for _ in range(3):
        mixer.update(2)
    for name in "abcd":
        mixer.play(name)
        assert 0.9 < sum(out.gains.values()) - out.gains["tune"] / 2 < 1
        mixer.update(FRAME)
    for _ in range(2):
        mixer.update(2)
    assert out.gains == {"tune": 1}


def test_a_scripts_sound_has_its_own_volume_and_fades_in_and_out(booth):
    booth.hear(SoundPlayed(0, "page", volume=50, fade_in_ms=200, fade_out_ms=400))
    gains = [booth.gains["page"]]
    for seconds in (0.1, 0.3, 0.4):  # it lasts a second
        booth.run(seconds)
        gains.append(booth.gains["page"])
    assert gains == pytest.approx([0, 0.25, 0.5, 0.25])
