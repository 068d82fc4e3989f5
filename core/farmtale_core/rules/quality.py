"""Luck in what the player gathers: a better quality, or one more.

A chance of 0 draws no random number.
"""

from functools import lru_cache

from farmtale_core.pack.numbers import Grade
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.chance import draw
from farmtale_core.rules.stats import EXTRA_PERCENT, QUALITY_PERCENT, Stats
from farmtale_core.rules.world import World
from farmtale_core.state.goods import Goods

_PLAIN = Grade()


def grade_of(pack: Pack, quality: int) -> Grade:
    """A quality above the pack's best counts as its best."""
    if not quality or not pack.quality:
        return _PLAIN
    return pack.quality.grades[min(quality, len(pack.quality.grades)) - 1]


def graded(world: World, item: str, bonus_percent: int = 0) -> Goods:
    percent = world.stats.of(QUALITY_PERCENT, item) + bonus_percent
    for quality, chance in _chances(world.pack, percent):
        if chance and draw(world.state, "quality", 100) < chance:
            return Goods(item, quality)
    return Goods(item)


def with_extra(world: World, item: str, count: int) -> int:
    chance = world.stats.of(EXTRA_PERCENT, item)
    return count + bool(count and chance and draw(world.state, "extra", 100) < chance)


def average_multiple(pack: Pack, stats: Stats, item: str, bonus_percent: int = 0) -> float:
    """What `graded` goods sell for in the long run, as a multiple of the plain price."""
    multiple, left = 0.0, 1.0
    for quality, chance in _chances(pack, stats.of(QUALITY_PERCENT, item) + bonus_percent):
        multiple += left * chance * grade_of(pack, quality).sell_percent / 10_000
        left *= 1 - chance / 100
    return multiple + left


@lru_cache(maxsize=64)
def _chances(pack: Pack, percent: int) -> tuple[tuple[int, int], ...]:
    """Each quality from the best down, with its chance if no better one came."""
    grades = enumerate(pack.quality.grades if pack.quality else (), 1)
    return tuple((n, min(it.most_percent, percent * it.odds)) for n, it in grades)[::-1]
