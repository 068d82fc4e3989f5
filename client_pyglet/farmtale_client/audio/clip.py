"""A sound that is ready to play, and its form as a WAV file."""

import wave
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np

from farmtale_client.audio.waves import RATE, Wave
from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.output import write_file

MAX_WAV_BYTES = 100_000_000
UNREADABLE = "cannot be played; save it as a mono or stereo WAV with 16-bit PCM samples"


class Clip(NamedTuple):
    name: str
    samples: bytes
    """16-bit, with the channels interleaved."""
    channels: int = 2
    rate: int = RATE

    @property
    def seconds(self) -> float:
        return len(self.samples) / 2 / self.channels / self.rate


def clip_of(name: str, track: Wave) -> Clip:
    return Clip(name, np.ascontiguousarray(track.T * 32767, "<i2").tobytes())


def read_clip(name: str, path: Path) -> Clip:
    with reporting(path):
        if path.stat().st_size > MAX_WAV_BYTES:
            raise BadInput(f"a sound may have {MAX_WAV_BYTES:,} bytes").at(path)
        try:
            with wave.open(str(path)) as file:
                channels, width, rate, frames, *_ = file.getparams()
                data = file.readframes(min(frames, MAX_WAV_BYTES // (channels * width)))
        except (wave.Error, EOFError, RuntimeError):
            raise BadInput(UNREADABLE).at(path) from None
    data = data[: len(data) - len(data) % (channels * width)]
    if channels > 2 or not data or not 4000 <= rate <= 192_000:
        raise BadInput(UNREADABLE).at(path)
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
