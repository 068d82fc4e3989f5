"""Random numbers. Each named stream counts its draws, so one never disturbs another."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from zlib import crc32

from farmtale_core.schema.kinds import Tile
from farmtale_core.state.state import State

_MASK = 2**64 - 1


def _mix(value: int) -> int:
    """The finaliser of SplitMix64."""
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    value = (value ^ value >> 27) * 0x94D049BB133111EB & _MASK
    return value ^ value >> 31


def number(seed: int, stream: str, index: int, below: int) -> int:
    """The stream's number at this index, from 0 to `below` - 1."""
    return _mix(_start(seed, stream) + (index + 1) * 0x9E3779B97F4A7C15 & _MASK) * below >> 64


@lru_cache(maxsize=256)
def _start(seed: int, stream: str) -> int:
    return _mix(seed & _MASK) ^ crc32(stream.encode())


def scatter(
    seed: int, stream: str, time: int, tiles: Sequence[Tile], weights: Sequence[int], count: int
) -> Iterator[tuple[Tile, int]]:
    """Pick up to 128 different tiles, each with an index into `weights` that is drawn by weight.
    The same `time` gives the same picks."""
    free = list(tiles)
    for n in range(min(count, len(free)) if weights else 0):
        index = time * 256 + 2 * n
        kind = _weighted(weights, number(seed, stream, index, sum(weights)))
        yield free.pop(number(seed, stream, index + 1, len(free))), kind


def draw_weighted(state: State, stream: str, weights: Mapping[str, int]) -> str:
    names = sorted(weights)
    drawn = draw(state, stream, sum(weights.values()))
    return names[_weighted([weights[it] for it in names], drawn)]


def _weighted(weights: Sequence[int], drawn: int) -> int:
    return bisect_right(list(accumulate(weights)), drawn)


def draw(state: State, stream: str, below: int) -> int:
    index = state.draws.get(stream, 0)
    state.draws[stream] = index + 1
    return number(state.seed, stream, index, below)
