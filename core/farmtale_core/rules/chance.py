"""Random numbers. Each named stream counts its draws, so one never disturbs another."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from zlib import crc32

from farmtale_core.state.state import State

_MASK = 2**64 - 1


def _mix(value: int) -> int:
    """The finaliser of SplitMix64."""
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
    return value ^ value >> 31


def number(seed: int, stream: str, index: int, below: int) -> int:
    """The stream's number at this index, from 0 to `below` - 1."""
    start = _mix(seed & _MASK) ^ crc32(stream.encode())
    return _mix(start + (index + 1) * 0x9E3779B97F4A7C15 & _MASK) * below >> 64


def weighted(seed: int, stream: str, index: int, weights: Sequence[int]) -> int:
    """The place of one of the weights, picked by the stream's number at this index."""
    return bisect_right(list(accumulate(weights)), number(seed, stream, index, sum(weights)))


def draw(state: State, stream: str, below: int) -> int:
    index = state.draws.get(stream, 0)
    state.draws[stream] = index + 1
    return number(state.seed, stream, index, below)
