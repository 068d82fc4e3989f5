"""Scores, effects, the cache, and what a pack may replace."""

import wave

import numpy as np
import pytest

from farmtale_client.audio.catalogue import Take, read_catalogue
from farmtale_client.audio.clip import Clip, read_clip, write_clip
from farmtale_client.audio.effect_synth import make
from farmtale_client.audio.orchestra import sound_note
from farmtale_client.audio.waves import RATE
from farmtale_client.desktop.sound_library import ThreadLibrary
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.packs import find_pack, load_pack
from farmtale_presentation import score as notation
from farmtale_presentation.sound_plan import check_places, read_plan
from farmtale_presentation.sounds import Tune

CLASSIC = find_pack("classic")
CATALOGUE = read_catalogue([CLASSIC])
TUNES = {name: first for name, (first, *_) in CATALOGUE.items() if isinstance(first, Tune)}
SCALE = """tempo = 120
beats_per_bar = 4
steps_per_beat = 1
form = [{ section = "a", lead = ["flute"] }]
[sections.a]
chords = "C | G"
melody = "C5 D5 E5 F5 | G5 - - ."
"""


def put(folder, name, text=""):
    (file := folder / name).parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    return file


def fetched(catalogue, cache, name, warn=print):
    library = ThreadLibrary(catalogue, cache, warn)
    assert library.get(name) is None, "asking must not wait"
    library.wait()
    clips = library.get(name)
    library.close()
    return clips


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_lasts_45_to_90_seconds_and_opens_each_bar_on_a_tone_of_its_chord(name):
    score = TUNES[name].score
    assert 45 <= score.seconds <= 90
    bar = score.steps_per_bar
    for section in filter(lambda it: it.melody, score.sections.values()):
        chords = notation.harmony(section, bar)
        for step, _, word in notation.struck(notation.words_of(section.melody, bar)):
            if step % bar == 0:
                assert notation.pitch_of(word) % 12 in {tone % 12 for tone in chords[step]}


def test_every_pitched_instrument_sounds_a4_at_440_hz():
    instruments = {name: it for tune in TUNES.values() for name, it in tune.instruments.items()}
    for name in instruments.keys() - {"drum", "block", "shaker"}:
        spectrum = np.abs(np.fft.rfft(sound_note(instruments[name], 69, 0.8), RATE))
        assert spectrum.argmax() == pytest.approx(440, abs=2), name


def test_effects_have_their_number_of_different_variants():
    counts = {"hoe": 3, "water": 4, "axe": 4, "step_grass": 7, "step_stone": 5}
    for name, count in (counts | {"chest_open": 3, "chest_close": 3}).items():
        assert len({make(*take).tobytes() for take in CATALOGUE[name]}) == count


def test_no_effect_begins_or_ends_with_a_click():
    for name, (take, *_) in CATALOGUE.items():
        if isinstance(take, Take) and not take.effect.loop_ms:
            assert np.abs(make(*take)[:, [0, -1]]).max() < 0.003, name


def test_each_speaker_has_a_blip_of_their_own():
    blips, speakers = read_plan([CLASSIC], CATALOGUE).blips, load_pack().speakers
    assert len({blips[speaker] for speaker in speakers}) == len(speakers)


def test_an_overlay_changes_only_what_it_names(tmp_path):
    put(tmp_path, "looks/sound.toml", '\ufeff[levels.hall]\r\nmusic = ["market"]\r\n')
    base, plan = read_plan([CLASSIC], CATALOGUE), read_plan([CLASSIC, tmp_path], CATALOGUE)
    assert plan.levels["hall"].music == ("market",)
    assert plan.levels["hall"].ambience == base.levels["hall"].ambience


def test_wav_files_replace_their_namesakes(tmp_path):
    names = ("sound/tunes/house.wav", "sound/hoe.1.wav", "sound/hoe.2.WAV")
    house, *hoes = (put(tmp_path, name) for name in names)
    found = read_catalogue([CLASSIC, tmp_path])
    assert (found["house"], found["hoe"]) == ((house,), tuple(hoes))


@pytest.mark.parametrize(
    ("width", "frame"), [(1, b"\xc0"), (2, b"\0\x40"), (3, b"\0\0\x40"), (4, b"\0\0\0\x40")]
)
def test_any_width_of_sample_reads_the_same(tmp_path, width, frame):
    with wave.open(str(tmp_path / "a.wav"), "wb") as file:
        file.setparams((1, width, 44_100, 0, "NONE", ""))
        file.writeframes(frame * 3)
    assert read_clip("a", tmp_path / "a.wav") == Clip("a", b"\0\x40" * 3, 1, 44_100)


def test_a_file_that_is_no_wav_is_named_and_silent(tmp_path):
    said = []
    assert fetched({"a": (put(tmp_path, "a.wav", "ID3"),)}, tmp_path, "a", said.append) == ()
    assert "a.wav" in said[0]
    assert "16-bit" in said[0]


def test_the_cache_is_used_and_mended_but_not_needed(tmp_path):
    made = fetched(CATALOGUE, tmp_path, "click")
    (file,) = tmp_path.iterdir()
    write_clip(marked := Clip("click", b"\1\2\3\4"), file)
    assert fetched(CATALOGUE, tmp_path, "click") == (marked,)
    file.write_bytes(b"RIFF")
    assert fetched(CATALOGUE, tmp_path, "click") == made
    assert fetched(CATALOGUE, file / "no folder can be here", "click") == made


def test_a_changed_recipe_takes_the_place_of_the_old_one_in_the_cache(tmp_path):
    before = fetched(CATALOGUE, tmp_path, "click")
    assert fetched({"click": CATALOGUE["move"]}, tmp_path, "click") != before
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("G5 - - .", "G5 - -", 7, "bar 2 has 3 steps, but a bar has 4"),
        ("D5", "H5", 7, "expected a note"),
        ("C | G", "C | Gmoll", 6, "expected a chord"),
        ("C | G", "C", 7, "has 2 bars, but its chords have 1"),
        ("flute", "flaute", 4, "'flute'"),
        ('section = "a"', 'section = "b"', 4, "unknown section"),
    ],
)
def test_a_mistake_in_a_score_is_named_with_its_line(tmp_path, right, wrong, line, cause):
    put(tmp_path, "sound/instruments.toml", "flute = { partials = [100] }")
    put(tmp_path, "sound/tunes/scale.toml", SCALE.replace(right, wrong))
    with pytest.raises(BadInput, match=cause) as caught:
        read_catalogue([tmp_path])
    assert caught.value.problems[0].line == line


def test_a_misspelt_sound_in_the_plan_gets_its_nearest_spelling(tmp_path):
    put(tmp_path, "looks/sound.toml", '[events]\nate = "eatt"')
    with pytest.raises(BadInput, match="'eat'"):
        read_plan([CLASSIC, tmp_path], CATALOGUE)


def test_a_misspelt_event_in_the_plan_gets_its_nearest_spelling(tmp_path):
    put(tmp_path, "looks/sound.toml", '[events]\ntree_hits = "axe"')
    with pytest.raises(BadInput, match="'tree_hit'"):
        check_places(tmp_path, PackChoice().source().build())
