"""What a cast and a haul give on average."""

from collections.abc import Iterator, Mapping
from itertools import product
from math import inf
from statistics import fmean
from typing import NamedTuple

import attrs

from farmtale_core.fishing.fight import faultless_ticks
from farmtale_core.fishing.pots import pot_weights
from farmtale_core.fishing.tables import BITE_WAIT_PERCENT, REEL_PERCENT, fishing_tables
from farmtale_core.fishing.waters import bites, chart
from farmtale_core.pack.conditions import AnyOf, Condition, Not
from farmtale_core.pack.pack import Pack, per_pack, per_pack_and_args
from farmtale_core.pack.places import Spot
from farmtale_core.pack.things import Yield
from farmtale_core.rules.conversions import Amounts, Conversion, average, effort, tools_for
from farmtale_core.rules.quality import average_multiple, grade_of
from farmtale_core.rules.stats import Stats
from farmtale_core.schema.names import Season
from farmtale_core.tides.flats import conditions_for, flats_of
from farmtale_core.tides.tables import SHORE, tide_of

SAMPLES = range(4)
"""The lucks over which a fight's length is averaged."""


class Pool(NamedTuple):
    """The fish that bite together in one water."""

    water: str
    seasons: tuple[Season, ...]
    when: tuple[Condition, ...]
    shares: Mapping[str, float]
    once: bool = False


class Access(NamedTuple):
    """Where a water can be cast into, and what the tide must be to get there."""

    spots: tuple[Spot, ...]
    when: tuple[Condition, ...]


def shares_of(weights: Mapping[str, int]) -> dict[str, float]:
    return {name: weight / sum(weights.values()) for name, weight in sorted(weights.items())}


def expected(shares: Mapping[str, float], stats: Stats) -> dict[str, float]:
    return {it: share * average([Yield(it)], stats)[it] for it, share in shares.items()}


def _single_fish(pack: Pack) -> Iterator[Pool]:
    tables = fishing_tables(pack)
    for name, fish in (it for it in tables.fishes.items() if it[1].once):
        groups = dict[str, list[Condition]]()
        for it in map(tables.occasions.__getitem__, fish.occasions):
            none_fails = Not(AnyOf(tuple(map(Not, it.when))))
            groups.setdefault(it.group, []).append(it.when[0] if len(it.when) == 1 else none_fails)
        when = (
            *fish.when,
            *(it[0] if len(it) == 1 else AnyOf(tuple(it)) for it in groups.values()),
        )
        yield from (Pool(water, fish.seasons, when, {name: 1}, True) for water in fish.waters)


@per_pack
def _pools(pack: Pack) -> list[Pool]:
    """One for each water, season and choice of occasions that matters there. A fish that is
    caught only once has its own."""
    tables, pools = fishing_tables(pack), list(_single_fish(pack))
    for water, season in product(tables.waters, dict.fromkeys(pack.calendar.month_seasons)):
        usual = {
            name: it
            for name, it in tables.fishes.items()
            if water in it.waters and not it.once
            if bites(pack, it, season, tables.occasions)
        }
        groups = {tables.occasions[name].group for it in usual.values() for name in it.occasions}
        choices = [
            [name for name, it in tables.occasions.items() if it.group == group]
            for group in sorted(groups)
        ]
        for now in product(*choices):
            weights = {
                name: it.weight for name, it in usual.items() if bites(pack, it, season, now)
            }
            if weights:
                when = tuple(it for name in now for it in tables.occasions[name].when)
                pools.append(Pool(water, (season,), when, shares_of(weights)))
    return pools


def _banks(pack: Pack, water: str, reach: int) -> dict[Spot, Spot]:
    """Tiles that are always under that water, each with ground from which it is a straight cast.
    There is one for each square of four tiles by four, which is enough to find the nearest by."""
    found = dict[tuple[str, int, int], tuple[Spot, Spot]]()
    steps = [it for n in range(1, reach + 1) for it in ((n, 0), (-n, 0), (0, n), (0, -n))]
    for level in sorted(pack.levels):
        layout = pack.layout(level)
        for (x, y), name in chart(pack, level).items():
            square = level, x // 4, y // 4
            if name == water and square not in found and layout.solid[y * layout.stride + x]:
                for tx, ty in ((x + dx, y + dy) for dx, dy in steps):
                    if layout.holds(tx, ty) and not layout.solid[ty * layout.stride + tx]:
                        found[square] = Spot(level, x, y), Spot(level, tx, ty)
                        break
    return dict(found.values())


@per_pack_and_args
def _access(pack: Pack, water: str, reach: int) -> Access:
    banks = _banks(pack, water, reach)
    return Access(tuple(banks), conditions_for(pack, banks.values()) if tide_of(pack) else ())


@per_pack_and_args
def _fight_ticks(pack: Pack, reel_percent: int) -> dict[str, float]:
    return {
        name: fmean(faultless_ticks(pack, it, luck, it.line, reel_percent) for luck in SAMPLES)
        for name, it in fishing_tables(pack).fishes.items()
    }


def _casts(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    """One cast of faultless play."""
    tables, work, reel = fishing_tables(pack), stats.work["cast"], stats.of(REEL_PERCENT)
    angling, cast = tables.angling, effort(stats, {"cast": 1})
    wait = (angling.wait_ticks + angling.wait_spread_ticks / 2) * stats.of(BITE_WAIT_PERCENT) / 100
    fights = _fight_ticks(pack, reel)
    for pool in _pools(pack):
        fight = sum(fights[name] * share for name, share in pool.shares.items())
        access = _access(pack, pool.water, work.reach)
        yield Conversion(
            kind="cast",
            subject=pool.water,
            livelihood=SHORE,
            takes=attrs.evolve(cast, ticks=cast.ticks + wait + fight + angling.landing_ticks),
            gives=Amounts(expected(pool.shares, stats)),
            at_most=True,
            multiple=grade_of(pack, 2).sell_percent / 100,
            land=f"uncaught {min(pool.shares)}" if pool.once else None,
            land_count=1 if pool.once else None,
            minutes=inf if pool.once else 0,
            tools=(tools_for(pack, "cast"),),
            spots=access.spots,
            reach=work.reach,
            seasons=pool.seasons,
            when=(*pool.when, *access.when),
        )


def _hauls(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    """One haul of each pot, in each season."""
    work, tide = stats.work["haul"], tide_of(pack)
    if not tide or not (spots := _flats(pack)):
        return
    for pot, season in product(
        fishing_tables(pack).pots, dict.fromkeys(pack.calendar.month_seasons)
    ):
        if shares := shares_of(pot_weights(pack, pot, season)):
            yield Conversion(
                kind="haul",
                subject=pot,
                livelihood=SHORE,
                takes=effort(stats, {"haul": 1}),
                gives=Amounts(expected(shares, stats)),
                multiple=average_multiple(pack, stats, min(shares)),
                machine=pot,
                land="flat",
                minutes=tide.minutes_between_lows,
                spots=spots,
                reach=work.reach,
                seasons=(season,),
                when=conditions_for(pack, spots),
            )


@per_pack
def _flats(pack: Pack) -> tuple[Spot, ...]:
    return tuple(Spot(level, *tile) for level, tiles in flats_of(pack).items() for tile in tiles)


def conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    yield from _casts(pack, stats)
    yield from _hauls(pack, stats)
