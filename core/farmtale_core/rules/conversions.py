"""Conversions: each way in which play turns some things into others, on average.

They describe the rules and never drive them. The pack check, the audit and the bots all read this
one list, so a system that declares its own is known to every one of them.
"""

from collections.abc import Iterable, Mapping

import attrs

from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.numbers import Modifier
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.places import Spot
from farmtale_core.pack.steps import Step
from farmtale_core.pack.things import Yield
from farmtale_core.rules.stats import EXTRA_PERCENT, Stats
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.names import Season


@frozen
class Amounts:
    goods: Mapping[str, float] = attrs.Factory(dict)
    """By item."""
    gold: float = 0
    energy_units: float = 0
    ticks: float = 0
    """The player's own time, without walking."""
    strokes: Mapping[str, float] = attrs.Factory(dict)
    """By action, the work whose cost is counted above. Eating and sitting are left out."""


@frozen(kw_only=True)
class Conversion:
    kind: str
    """What the player does, such as `buy`."""
    subject: str
    """The id of what it is done to or at."""
    livelihood: str | None = None
    """The way of making a living that it belongs to. None if it serves any."""
    takes: Amounts = Amounts()
    gives: Amounts = Amounts()
    upkeep: Amounts = Amounts()
    """The part of `takes` that is watering, which rain or a sprinkler can spare."""
    at_most: bool = False
    """Skill decides how much of `gives` is won."""
    multiple: float = 1
    """The first of its goods sells for this many times its plain price, by its quality."""
    unlocks: str | None = None
    """The ability that it gives, so that it can be done only once."""
    modifiers: tuple[Modifier, ...] = ()
    """What it does to the player's stats for good, besides through that ability."""
    defeats: tuple[str, ...] = ()
    """The foes that it can defeat."""
    tools: tuple[tuple[str, ...], ...] = ()
    """One item of each group must be carried, and is kept."""
    machine: str | None = None
    """The item that must be set up for it, and can do nothing else meanwhile: built or, with
    `home`, let loose there."""
    home: str | None = None
    """The level in which that item must live."""
    room: int = 0
    """How many items may live in that level, of all kinds together."""
    ready_after_minutes: float = 0
    """From when that item is set up, before it can begin."""
    near: tuple[str, ...] = ()
    """One of these items must grow or stand near, and is kept."""
    land: str | None = None
    """The kind of tile that it takes up, such as `plot`."""
    land_count: float | None = None
    """How many such tiles there are, if it is not one at each of its `spots`."""
    minutes: float = 0
    """The calendar minutes for which it holds that machine or land; infinite if it uses it up."""

    spots: tuple[Spot, ...] | None = None
    """It is done within `reach` of one of these or, with None, anywhere."""
    reach: int = 0
    seasons: tuple[Season, ...] = ()
    """With none, all year."""
    all_year_in: tuple[str, ...] = ()
    """The levels in which `seasons` do not matter."""
    when: tuple[Condition, ...] = ()
    after_step: Step | None = None
    """It is possible only once a script has run this step."""
    follows: str | None = None
    """It is possible only after the conversion of this kind, on the same subject."""


def effort(stats: Stats, strokes: Mapping[str, float]) -> Amounts:
    """What so many strokes of each action take."""
    return Amounts(
        energy_units=sum(stats.work[it].energy * n for it, n in strokes.items()),
        ticks=sum(stats.work[it].busy_ticks * n for it, n in strokes.items()),
        strokes={it: n for it, n in strokes.items() if n},
    )


def average(table: Iterable[Yield], stats: Stats | None = None) -> dict[str, float]:
    """What a drop table gives in the long run, with the luck of these stats if any."""
    goods: dict[str, float] = {}
    for row in table:
        if count := row.count + row.again_percent / (100 - row.again_percent):
            count += stats.of(EXTRA_PERCENT, row.item) / 100 if stats else 0
        if count and row.percent:
            goods[row.item] = goods.get(row.item, 0) + count * row.percent / 100
    return goods


def tools_for(pack: Pack, use: str) -> tuple[str, ...]:
    return tuple(name for name, its_use in pack.tool_uses.items() if its_use == use)
