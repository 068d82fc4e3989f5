"""Where the water stands on a shore, in the bands of its relief.

A thin sheet creeps over each band for as long as it can be walked on. Deep water follows in the
last few minutes, and has crossed the band when its tiles turn solid. A band with a small rise is a
raised way, which stays dry until those last minutes.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from farmtale_core import Pack
from farmtale_core.api.data import MINUTE
from farmtale_core.tides import HIGH_WATER, height_at, tide_of

RUSH = 3.5
"""The rise in which deep water crosses a band."""
WAY_RISE, WAY_RUSH = 7, 2.2
"""The most rise that a raised way has, and that in which the water crosses one."""
FIRST_RISE, LEAST_SHEET, MOST_HEM = 12, 0.72, 0.8
SMOOTHED_MINUTES, DRYING_MINUTES = 6, (45, 210)


class Levels(NamedTuple):
    deep: float
    sheet: float
    wet: float
    damp: float


def levels_at(pack: Pack, marks: tuple[int, ...], second: int) -> Levels:
    heights, sheet, rushes, deep = _curves(pack, marks)
    now = smooth_height(pack, second)
    wet, damp = (max(now, smooth_height(pack, second - it * MINUTE)) for it in DRYING_MINUTES)
    thin, wet, damp = map(float, np.interp((now, wet, damp), heights, sheet))
    damp = max(damp, len(marks) + 1.0)  # tidal ground never quite dries
    return Levels(min(thin, float(np.interp(now, rushes, deep))), thin, wet, damp)


def smooth_height(pack: Pack, second: int) -> float:
    """The rules' height, which moves in whole steps, with the steps taken out."""
    minute, into = divmod(second, MINUTE)
    before, after = _averaged(pack, minute), _averaged(pack, minute + 1)
    return before + (after - before) * into / MINUTE


@lru_cache(maxsize=16)
def _averaged(pack: Pack, minute: int) -> float:
    near = range(minute - SMOOTHED_MINUTES, minute + SMOOTHED_MINUTES + 1)
    return sum(height_at(pack, it * MINUTE) for it in near) / len(near) + 0.5


@lru_cache(maxsize=8)
def _curves(pack: Pack, marks: tuple[int, ...]) -> tuple[list[float], ...]:
    """Heights with the sheet's level at each, and the same for deep water."""
    tide = tide_of(pack)
    assert tide
    first = max(marks[0] - FIRST_RISE, (marks[0] + tide.lowest_low) / 2) if marks else 50
    heights, sheet = [min(first, tide.lowest_low), first], [LEAST_SHEET, 1]
    rushes, deep = heights[:], sheet[:]
    for band, mark in enumerate(marks, 1):
        is_way = mark - heights[-1] <= WAY_RISE
        rushes += [max(rushes[-1], mark - (WAY_RUSH if is_way else RUSH)), mark]
        deep += [band, band + 1]
        heights += rushes[-2:] if is_way else [mark]
        sheet += deep[-2:] if is_way else [band + 1]
    top = len(marks) + 1 + MOST_HEM
    return [*heights, HIGH_WATER], [*sheet, top], [*rushes, HIGH_WATER], [*deep, top]
