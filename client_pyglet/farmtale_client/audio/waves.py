"""The arithmetic that tunes and effects share: bands of noise, placing a sound, and a room."""

import numpy as np
from numpy.typing import NDArray

RATE = 24_000
Wave = NDArray[np.float32]
"""Samples from -1 to 1: one row of them, or a row for each ear."""
ROOM_SECONDS = 1.6
_BLOCK = 1 << 17


def times(seconds: float) -> Wave:
    return np.arange(max(2, round(seconds * RATE)), dtype=np.float32) / np.float32(RATE)


def noise(count: int, low_hz: float, high_hz: float, chance: np.random.Generator) -> Wave:
    """Noise with the power of a sine of height 1. Its end joins its beginning."""
    hz = np.fft.rfftfreq(count, 1 / RATE) + 1e-3
    shape = 1 / np.sqrt((1 + (low_hz / hz) ** 6) * (1 + (hz / high_hz) ** 6) * hz)
    wave = np.fft.irfft(np.fft.rfft(chance.standard_normal(count)) * shape, count)
    return np.asarray(wave / (wave.std() * 2**0.5 + 1e-12), np.float32)


def add(track: Wave, wave: Wave, at_seconds: float, level: float, pan: float) -> None:
    """Mix a sound into both ears. What runs past the end comes round to the beginning."""
    length, angle = track.shape[1], (pan + 1) * np.pi / 4
    ears = np.array([[np.cos(angle)], [np.sin(angle)]], np.float32) * np.float32(level)
    start = round(at_seconds * RATE) % length
    while len(wave):
        piece, wave = wave[: length - start], wave[length - start :]
        track[:, start : start + len(piece)] += ears * piece
        start = 0


def in_room(track: Wave, share: float) -> Wave:
    """The track with its reverberation, which comes round as in `add`."""
    chance, t, result = np.random.default_rng(0), times(ROOM_SECONDS), track.copy()
    for ear, pan in enumerate((-1, 1)):
        echo = noise(len(t), 220, 3800, chance) * np.exp(-4.2 * t) * np.clip(t * 50 - 0.6, 0, 1)
        response = np.fft.rfft(echo / np.sqrt((echo**2).sum()), _BLOCK)
        for start in range(0, track.shape[1], _BLOCK - len(t)):
            block = track[ear, start : start + _BLOCK - len(t)]
            wet = np.fft.irfft(np.fft.rfft(block, _BLOCK) * response)[: len(block) + len(t)]
            add(result, wet.astype(np.float32), start / RATE, share * 0.55, pan)
    return result
