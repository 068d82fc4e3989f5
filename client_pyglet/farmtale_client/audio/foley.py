"""Effects and ambience, built from layers of gliding tones and bands of noise."""

from typing import Annotated
from zlib import crc32

import attrs
import numpy as np

from farmtale_client.audio.waves import RATE, Wave, add, in_room, noise, times
from farmtale_core.schema.errors import BadInput
from farmtale_core.schema.kinds import Percent, Range

Milliseconds = Annotated[int, Range(0, 30_000)]
Hertz = Annotated[int, Range(20, 11_000)]
MAX_LAYER_MS = 120_000


@attrs.frozen
class Layer:
    ms: Milliseconds = 0
    """With none, the layer lasts the whole loop at one level."""
    tone: tuple[Hertz, ...] = ()
    """Pitches that it glides through."""
    noise: tuple[Hertz, ...] = ()
    """The bottom and top of a band."""
    partials: tuple[Percent, ...] = (100,)
    at: Milliseconds = 0
    attack: Milliseconds = 2
    level: Percent = 100
    flutter: Annotated[int, Range(0, 200)] = 0
    """Pulses a second: a creak, a trill or a growl."""
    repeat: Annotated[int, Range(1, 1000)] = 1
    every: Milliseconds = 0
    scatter: Percent = 0
    """How much the repeats differ in time, pitch, level and place."""


@attrs.frozen
class Effect:
    layers: tuple[Layer, ...]
    peak: Percent = 25
    variants: Annotated[int, Range(1, 16)] = 1
    reverb: Percent = 0
    loop_ms: Milliseconds = 0
    """For ambience: what runs past this comes round to the beginning."""

    def check(self) -> None:
        if not self.layers:
            raise BadInput("needs at least one layer").under("layers")
        for index, layer in enumerate(self.layers):
            if len(layer.noise) != (0 if layer.tone else 2):
                cause = "needs either tone = [pitches] or noise = [bottom, top]"
            elif not (layer.ms or self.loop_ms):
                cause = "needs ms, as its effect has no loop_ms"
            elif layer.repeat * max(layer.ms or self.loop_ms, layer.every) > MAX_LAYER_MS:
                cause = f"its repeats may last {MAX_LAYER_MS // 1000} seconds in all"
            else:
                continue
            raise BadInput(cause).under("layers", index)


def make(effect: Effect, variant: int) -> Wave:
    """Variants differ in their noise, and are spread over three semitones."""
    chance = np.random.default_rng([crc32(repr(effect).encode()), variant])
    tuning = 2 ** (((variant + 0.5) / effect.variants - 0.5) * 3 / 12)
    last_ms = max(it.at + it.ms + it.repeat * it.every for it in effect.layers)
    length_ms = effect.loop_ms or last_ms + (1300 if effect.reverb else 10)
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
