"""Reading a recording from a WAV file, within limits."""

import wave
from pathlib import Path
from typing import NamedTuple

from farmtale_core import BadInput
from farmtale_core.storage.files import reporting

MAX_WAV_BYTES = 100_000_000
UNREADABLE = "cannot be played; save it as a mono or stereo WAV with 16-bit PCM samples"


class Wav(NamedTuple):
    samples: bytes
    channels: int
    sample_bytes: int
    rate: int


def read_wav(path: Path) -> Wav:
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
    return Wav(data, channels, width, rate)
