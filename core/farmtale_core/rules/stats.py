"""Stats: a base from the pack, plus modifiers from tools, food, abilities and systems."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING

import attrs

from farmtale_core.pack.numbers import Modifier, Work
from farmtale_core.pack.pack import Pack, per_pack, per_pack_and_args
from farmtale_core.rules.collision import speeds
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.kinds import POINT
from farmtale_core.state.state import State

if TYPE_CHECKING:
    from farmtale_core.rules.system import Systems
    from farmtale_core.rules.world import World

_MOST_KNOWN = 256


@frozen
class Stat:
    name: str
    base: Callable[[Pack], int]
    least: int = 0
    most: int = 2**63
    unit: int = 1
    """How much a modifier's `plus = 1` adds."""
    lasting: bool = False
    """The state is fitted to it, so it never falls: only an ability may change it, and upward."""
    by_item: bool = False
    """A modifier may be for some items alone."""
    less_is_better: bool = False


ENERGY_MAX = Stat("energy_max", lambda pack: pack.energy.max, unit=POINT, lasting=True)
BAG_SLOTS = Stat("bag_slots", lambda pack: pack.inventory.bag, most=256, lasting=True)
WALK_TICKS = Stat(
    "walk_ticks_per_tile",
    lambda pack: pack.movement.walk_ticks_per_tile,
    least=4,
    most=240,
    less_is_better=True,
)
CROSSING_PERCENT = Stat("crossing_percent", lambda _: 100, less_is_better=True)
"""The share of its minutes that a crossing by boat takes."""
QUALITY_PERCENT = Stat(
    "quality_percent", lambda pack: pack.quality.percent if pack.quality else 0, by_item=True
)
EXTRA_PERCENT = Stat("extra_percent", lambda _: 0, most=100, by_item=True)
"""The chance of one more, whenever the item is harvested or gathered."""
FOOD_PERCENT = Stat("food_percent", lambda _: 100, by_item=True)
"""The share of its energy that a food gives."""


def work_stats(action: str) -> tuple[Stat, Stat, Stat]:
    """Every kind of work has these."""
    return (
        Stat(
            f"{action}_busy_ticks",
            lambda pack: pack.actions[action].busy_ticks,
            less_is_better=True,
        ),
        Stat(
            f"{action}_energy",
            lambda pack: pack.actions[action].energy,
            unit=POINT,
            less_is_better=True,
        ),
        Stat(f"{action}_reach", lambda pack: pack.actions[action].reach, most=16),
    )


@frozen
class Stats:
    """The player's stats as they now stand, with what work and walking read most often."""

    values: Mapping[str, int]
    energy_max: int
    work: Mapping[str, Work]
    walk_speeds: tuple[int, int]
    run_speeds: tuple[int, int]
    by_item: Mapping[tuple[str, str], int]
    """By stat and item, where it differs from `values`."""

    def of(self, which: Stat, item: str = "") -> int:
        return self.by_item.get((which.name, item), self.values[which.name])


def stat(world: "World", which: Stat) -> int:
    return world.stats.values[which.name]


def stats_of(systems: "Systems", pack: Pack, state: State) -> Stats:
    """Each tool that is dropped or picked up asks again, so answers are kept."""
    known, modifiers = _known_stats(pack), tuple(modifiers_of(systems, pack, state))
    if not (stats := known.get((systems, modifiers))):
        if len(known) >= _MOST_KNOWN:
            known.clear()
        stats = known[systems, modifiers] = stats_with(systems, pack, modifiers)
    return stats


@per_pack
def _known_stats(_: Pack) -> dict[object, Stats]:
    return {}


def stats_with(systems: "Systems", pack: Pack, modifiers: Iterable[Modifier]) -> Stats:
    """What they would be with these modifiers and no others."""
    general, narrow = dict[str, list[Modifier]](), dict[tuple[str, str], list[Modifier]]()
    for it in modifiers:
        if not it.for_:
            general.setdefault(it.stat, []).append(it)
        for item in pack.items_matching[it.for_] if it.for_ else ():
            narrow.setdefault((it.stat, item), []).append(it)

    def value(stat: Stat, changes: Sequence[Modifier]) -> int:
        total = stat.base(pack)
        if changes:
            percent = 100
            for it in changes:
                total, percent = total + it.plus * stat.unit, percent + it.percent
            total = total * max(0, percent) // 100
        return min(stat.most, max(stat.least, total))

    if general:
        plain = _plain_stats(pack, systems).values
        changed = {it: value(systems.stats[it], general[it]) for it in general if it in plain}
        values = {**plain, **changed}
    else:
        values = {name: value(it, ()) for name, it in systems.stats.items()}
    by_item = {
        (name, item): value(systems.stats[name], [*general.get(name, ()), *changes])
        for (name, item), changes in narrow.items()
    }
    work = {
        action: _work(base, *[values[f"{action}_{it}"] for it in ("busy_ticks", "energy", "reach")])
        for action, base in pack.actions.items()
    }
    ticks = values[WALK_TICKS.name]
    walking, running = speeds(ticks, 1), speeds(ticks, pack.movement.run_multiple)
    return Stats(
        MappingProxyType(values),
        values[ENERGY_MAX.name],
        MappingProxyType(work),
        walking,
        running,
        MappingProxyType(by_item),
    )


@per_pack_and_args
def _plain_stats(pack: Pack, systems: "Systems") -> Stats:
    return stats_with(systems, pack, ())


@lru_cache(maxsize=_MOST_KNOWN)
def _work(base: Work, busy_ticks: int, energy: int, reach: int) -> Work:
    return attrs.evolve(base, busy_ticks=busy_ticks, energy=energy, reach=reach)


def modifiers_of(systems: "Systems", pack: Pack, state: State) -> Iterator[Modifier]:
    tools = {stack.goods.item for stack in state.player.slots.values()} & pack.tool_uses.keys()
    by_price = sorted(tools, key=lambda tool: (pack.items[tool].price, tool))
    for tool in {pack.tool_uses[tool]: tool for tool in by_price}.values():
        yield from pack.items[tool].modifiers
    if state.player.meal:
        yield from pack.items[state.player.meal].helps
    for ability in state.story.abilities:
        yield from pack.perks.get(ability, ())
    for hooks in systems.hooks:
        yield from hooks.modifiers(pack, state)
