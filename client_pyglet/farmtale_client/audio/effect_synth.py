"""Effects and ambience, built from layers of gliding tones and bands of noise."""

from zlib import crc32

import numpy as np

from farmtale_client.audio.waves import RATE, Wave, add, in_room, noise, times
from farmtale_presentation.effects import Effect, Layer


def make(effect: Effect, variant: int) -> Wave:
    """Variants differ in their noise, and are spread over three semitones."""
    chance = np.random.default_rng([crc32(repr(effect).encode()), variant])
    tuning = 2 ** (((variant + 0.5) / effect.variants - 0.5) * 3 / 12)
    length_ms = effect.length_ms
    track = np.zeros((2, length_ms * RATE // 1000), np.float32)
    for layer in effect.layers:
        scatter = layer.scatter / 100
        for turn in range(layer.repeat):
            late, sharp, soft, side = (scatter * chance.random(4)).tolist()
            at = (layer.at + (turn + late) * layer.every) / 1000
            pitch, level = tuning * 2 ** (sharp - scatter / 2), layer.level / 100 * (1 - 0.8 * soft)
            # A steady layer is made once for each ear, so that it is all around.
            for pan in (1.6 * (side - scatter / 2),) if layer.ms else (-1, 1):
                add(track, _sound(layer, layer.ms or length_ms, pitch, chance), at, level, pan)
    if effect.reverb:
        track = in_room(track, effect.reverb / 100)
    track *= effect.peak / 100 / (float(np.abs(track).max()) + 1e-9)
    return track


def _sound(layer: Layer, ms: int, pitch: float, chance: np.random.Generator) -> Wave:
    t = times(ms / 1000)
    if layer.tone:
        hz = pitch * np.interp(t, np.linspace(0, t[-1], len(layer.tone)), layer.tone)
        phase, wave = 2 * np.pi * np.cumsum(hz) / RATE, np.zeros_like(t)
        for number, strength in enumerate(layer.partials, 1):
            if number * hz.max() < RATE / 2:
                wave += strength / 100 * np.sin(number * phase)
    else:
        wave = noise(len(t), layer.noise[0] * pitch, layer.noise[1] * pitch, chance)
    if layer.flutter:
        wave *= np.sin(np.pi * layer.flutter * t) ** 2
    if layer.ms:
        attack = min(max(layer.attack, 1), ms * 0.9) / 1000
        gone = np.clip((t - attack) / (t[-1] - attack), 0, 1)
        wave *= np.sin(np.minimum(t / attack, 1) * np.pi / 2) ** 2 * (1 - gone) ** 3
    return wave
