"""A sound that is ready to play, and its form as a WAV file."""

import wave
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np

from farmtale_client.audio.waves import RATE, Wave
from farmtale_core.storage.output import write_file
from farmtale_presentation.wav import read_wav

PEAK_STEP_SECONDS = 0.05


class Clip(NamedTuple):
    name: str
    samples: bytes
    """16-bit, with the channels interleaved."""
    channels: int = 2
    rate: int = RATE
    peaks: list[float] | None = None
    """`peaks_to_come`, where whoever made it has had the time."""

    @property
    def seconds(self) -> float:
        return len(self.samples) / 2 / self.channels / self.rate

    def peaks_to_come(self) -> list[float]:
        """For each `PEAK_STEP_SECONDS` of it, the highest level from there to its end, up to 1."""
        samples = np.frombuffer(self.samples, "<i2", len(self.samples) // 2)
        step = max(1, round(self.rate * PEAK_STEP_SECONDS)) * self.channels
        starts = np.arange(0, len(samples), step)
        highs, lows = (it.reduceat(samples, starts) / 32768 for it in (np.maximum, np.minimum))
        return [*np.maximum.accumulate(np.maximum(highs, -lows)[::-1])[::-1].tolist(), 0.0]


def clip_of(name: str, track: Wave) -> Clip:
    return Clip(name, np.ascontiguousarray(track.T * 32767, "<i2").tobytes())


def read_clip(name: str, path: Path) -> Clip:
    data, channels, width, rate = read_wav(path)
    if width == 1:
        data = ((np.frombuffer(data, np.uint8).astype("<i2") - 128) * 256).tobytes()
    elif width > 2:
        data = np.frombuffer(data, np.uint8).reshape(-1, width)[:, -2:].tobytes()
    return Clip(name, data, channels, rate)


def write_clip(clip: Clip, path: Path) -> None:
    """The file appears only once it is whole."""
    with wave.open(raw := BytesIO(), "wb") as file:
        file.setparams((clip.channels, 2, clip.rate, 0, "NONE", ""))
        file.writeframes(clip.samples)
    write_file(path, raw.getvalue(), force=True)
