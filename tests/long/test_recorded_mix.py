"""Records what pyglet really plays, through OpenAL's wave driver. Run with -s for the figures.

Fades are measured on steady tones that replace the pack's sounds, one pitch for each.
"""

import ctypes.util
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from farmtale_client.audio.clip import clip_of, write_clip
from farmtale_client.audio.sound import Sound
from farmtale_client.audio.waves import times
from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core.pack.steps import AudioChange
from farmtale_core.storage.logs import PackChoice
from farmtale_core.story.events import AudioChanged

pytestmark = pytest.mark.skipif(not ctypes.util.find_library("openal"), reason="needs libopenal1")
RATE, WINDOW = 48_000, 480
TONES_HZ = {"title": 500, "forest": 1500, "rain": 3000}
NOISY = ("axe", "tree_fall", "coins", "plate", "thunder", "shot", "hurt", "reward")


def run(sound, seconds, costs=None):
    last = began = time.perf_counter()
    while last < began + seconds:
        time.sleep(1 / 60)
        now = time.perf_counter()
        sound.update(now - last)
        if costs is not None:
            costs.append(time.perf_counter() - now)
        last = now


def play_fades(pack):
    sound = Sound([pack], True)
    timeline = Playthrough(Start(PackChoice(None, {}), "sandbox")).timeline
    timeline.game.state.story.music = "forest"
    sound.library.wait()
    sound.follow(timeline)
    sound.override_music("title")
    run(sound, 4)
    sound.override_music(None)
    run(sound, 4)
    timeline.game.state.weather = "rain"
    run(sound, 5)
    timeline.game.state.weather = None
    run(sound, 11)
    sound.stage_event(AudioChanged(0, AudioChange.STOP))
    run(sound, 1)
    sound.close()


def play_din(pack):
    """From an empty cache at full volume: a tune, rain, and the loudest effects in a heap."""
    timeline = Playthrough(Start(PackChoice(None, {}), "sandbox")).timeline
    timeline.game.state.weather = "rain"
    sound, costs = Sound([], True), []
    sound.follow(timeline)
    run(sound, 12, costs)
    for name in NOISY * 3:
        sound.cue(name)
        sound.blip("smith")
        run(sound, 0.15)
    run(sound, 2)
    sound.close()
    median, worst = np.percentile(costs, [50, 100]) * 1000
    print(f"update on first launch: median {median:.2f} ms, worst {worst:.1f} ms")


def record(folder, scene):
    """Both ears, as 32-bit floats with no limiter, so that clipping would show."""
    settings = "drivers=wave\nsample-type=float32\nchannels=stereo\noutput-limiter=false"
    mix, conf = folder / "mix.wav", folder / "alsoft.conf"
    conf.write_text(f"[general]\n{settings}\nfrequency={RATE}\n[wave]\nfile={mix}\n")
    env = os.environ | {"ALSOFT_CONF": str(conf), "FARMTALE_HOME": str(folder / "home")}
    subprocess.run([sys.executable, __file__, scene, folder], env=env, check=True, timeout=120)
    data = mix.read_bytes()
    return np.frombuffer(data[data.index(b"data") + 8 :], "<f4").reshape(-1, 2)


def envelope(mix, hz):
    """A tone's level every 10 ms, as a share of its full level."""
    windows = mix[: len(mix) // WINDOW * WINDOW, 0].reshape(-1, WINDOW)
    level = np.abs(np.fft.rfft(windows * np.hanning(WINDOW))[:, hz * WINDOW // RATE])
    return level / level.max()


def fades(level):
    """Seconds to rise and to fall, from the times at 10% and 90%; and the lowest level between."""
    heard, full = np.flatnonzero(level > 0.1), np.flatnonzero(level > 0.9)
    return (
        (full[0] - heard[0]) / 80,
        (heard[-1] - full[-1]) / 80,
        level[full[30] : full[-120]].min(),
    )


def test_fades_take_their_time_and_loops_have_no_gaps(tmp_path):
    for folder in ("sound", "looks"):
        (tmp_path / folder).mkdir()
    (tmp_path / "looks/sound.toml").write_text(
        "[levels.sandbox]\nambience = { wind = 0 }\nby_day = { birds = 0 }\n"
        "[screens.title]\nambience = { sea = 0, gulls = 0 }\n"
    )
    for name, hz in TONES_HZ.items():
        tone = 0.2 * np.sin(2 * np.pi * hz * times(1))
        write_clip(clip_of(name, np.stack([tone, tone])), tmp_path / f"sound/{name}.wav")
    mix = record(tmp_path, "fades")
    title, forest, rain = (envelope(mix, hz) for hz in TONES_HZ.values())
    measured = {"title": fades(title), "forest": fades(forest), "rain": fades(rain)}
    for name, (rise, fall, lowest) in measured.items():
        print(f"\n{name}: in {rise:.2f} s, out {fall:.2f} s, lowest while looping {lowest:.0%}")
    assert measured["title"][:2] == pytest.approx((2, 1), abs=0.12)
    assert measured["rain"][:2] == pytest.approx((1, 10), rel=0.1)
    assert measured["forest"][1] < 0.05, "stopped dead"
    assert min(lowest for _, _, lowest in measured.values()) > 0.89, "a gap in a loop"
    # The dead stop is an edge, which shows at every pitch, so the last second is left out.
    end = np.flatnonzero(forest > 0.9)[-100]
    assert np.minimum(title, forest)[:end].max() < 0.01, "two tunes at once"


def test_the_loudest_moment_does_not_clip_and_the_first_launch_has_no_gaps(tmp_path):
    mix = record(tmp_path, "din")
    first = np.flatnonzero(np.abs(mix[:, 0]) > 1e-3)[0]
    bed = mix[first + 4 * RATE : first + 10 * RATE]
    level, peak = 20 * np.log10(bed.std()), 20 * np.log10(np.abs(mix).max())
    print(f"\nfirst sound {first / RATE:.2f} s, tune and rain {level:.1f} dB, peak {peak:.1f} dB")
    assert -30 < level < -23
    assert -9 < peak < 0
    assert bed[:, 0].reshape(-1, WINDOW // 2).std(axis=1).min() > 0.003


if __name__ == "__main__":
    import pyglet

    pyglet.options.audio = ("openal",)
    {"fades": play_fades, "din": play_din}[sys.argv[1]](Path(sys.argv[2]))
