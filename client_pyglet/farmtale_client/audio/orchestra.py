"""Playing a score: each instrument is a stack of sine waves that swell and die away."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from farmtale_client.audio.waves import RATE, Wave, add, in_room, noise, times
from farmtale_presentation.score import Instrument, Score, notes_of

LOUDNESS, HIGHEST_PEAK = 0.045, 0.28
"""Every tune has the same power (-27 dB), and leaves room above it for effects."""
VIBRATO_HZ = 5.2
_NOTES_KEPT, _LONGEST_KEPT_SECONDS = 256, 8


def sound_note(instrument: Instrument, pitch: int, seconds: float) -> Wave:
    hz, release = 440 * 2 ** ((pitch - 69) / 12), max(instrument.release_ms, 10) / 1000
    t = times(seconds + release)
    depth = instrument.vibrato_cents / 1731 * np.clip(t * 3 - 0.4, 0, 1)
    phase = 2 * np.pi * hz * t + hz * depth / VIBRATO_HZ * np.sin(2 * np.pi * VIBRATO_HZ * t)
    fall = t * (1000 / instrument.decay_ms if instrument.decay_ms else 0.15)
    wave = np.zeros_like(t)
    for index, strength in enumerate(instrument.partials):
        ratio = instrument.ratios[index] / 100 if index < len(instrument.ratios) else index + 1
        if strength and hz * ratio < RATE * 0.42:
            partial = np.sin(phase * ratio)
            if instrument.chorus_cents:
                detuned = ratio * (1 + instrument.chorus_cents / 1731)
                partial = 0.75 * partial + 0.4 * np.sin(phase * detuned + index)
            dying = np.exp(-fall * (1 + (ratio - 1) * instrument.damping / 100))
            wave += strength / 100 * partial * dying
    if instrument.breath:
        padded = 1 << len(t).bit_length()
        air = noise(padded, hz, hz * 3, np.random.default_rng(pitch))[: len(t)]
        wave += instrument.breath / 100 * air * np.exp(-fall)
    wave *= np.minimum(t * 1000 / max(instrument.attack_ms, 1), 1)
    wave *= np.clip((seconds + release - t) / release, 0, 1) ** 2
    return wave


def perform(score: Score, instruments: Mapping[str, Instrument]) -> Wave:
    @lru_cache(maxsize=_NOTES_KEPT)
    def sounded(instrument: str, pitch: int, steps: int) -> Wave:
        return sound_note(instruments[instrument], pitch, steps * score.step_seconds * 0.95)

    chance = np.random.default_rng(0)
    track = np.zeros((2, round(score.seconds * RATE)), np.float32)
    for step, steps, pitch, instrument, level, pan in notes_of(score):
        # Leaning on the beat, and being a little uneven, keeps it from sounding like a clock.
        stress = 1.0 if step % score.steps_per_bar == 0 else 0.9
        stress *= (0.85 if step % score.steps_per_beat else 1.0) * chance.uniform(0.92, 1.05)
        at = (step + step % 2 * score.swing / 100) * score.step_seconds + chance.uniform(0, 0.008)
        seconds = steps * score.step_seconds + instruments[instrument].release_ms / 1000
        sound = sounded if seconds <= _LONGEST_KEPT_SECONDS else sounded.__wrapped__
        add(track, sound(instrument, pitch, steps), at, level * stress, pan)
    track = in_room(track, score.reverb / 100)
    power, peak = float(track.std()) + 1e-9, float(np.abs(track).max()) + 1e-9
    track *= min(LOUDNESS / power, HIGHEST_PEAK / peak)
    return track
