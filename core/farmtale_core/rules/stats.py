"""Stats: a base from the pack, plus modifiers from tools, abilities and systems."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING

import attrs

from farmtale_core.pack.numbers import Modifier, Work
from farmtale_core.pack.pack import Pack
from farmtale_core.rules.collision import speeds
from farmtale_core.schema.kinds import POINT
from farmtale_core.state.state import State

if TYPE_CHECKING:
    from farmtale_core.rules.system import Systems
    from farmtale_core.rules.world import World


@attrs.frozen
class Stat:
    name: str
    base: Callable[[Pack], int]
    least: int = 0
    most: int = 2**63
    unit: int = 1
    """How much a modifier's `plus = 1` adds."""
    lasting: bool = False
    """The state is fitted to it, so it never falls: only an ability may change it, and upward."""


ENERGY_MAX = Stat("energy_max", lambda pack: pack.energy.max, unit=POINT, lasting=True)
BAG_SLOTS = Stat("bag_slots", lambda pack: pack.inventory.bag, most=256, lasting=True)
WALK_TICKS = Stat("walk_ticks_per_tile", lambda pack: pack.movement.walk_ticks_per_tile, 4, 240)


def work_stats(action: str) -> tuple[Stat, Stat, Stat]:
    """Every kind of work has these."""
    return (
        Stat(f"{action}_busy_ticks", lambda pack: pack.actions[action].busy_ticks),
        Stat(f"{action}_energy", lambda pack: pack.actions[action].energy, unit=POINT),
        Stat(f"{action}_reach", lambda pack: pack.actions[action].reach, most=16),
    )


@attrs.frozen
class Stats:
    """The player's stats as they now stand, with what work and walking read most often."""

    values: Mapping[str, int]
    energy_max: int
    work: Mapping[str, Work]
    walk_speeds: tuple[int, int]
    run_speeds: tuple[int, int]


def stat(world: "World", which: Stat) -> int:
    return world.stats.values[which.name]


def stats_of(systems: "Systems", pack: Pack, state: State) -> Stats:
    plus, percent = Counter[str](), Counter[str]()
    for modifier in _modifiers(systems, pack, state):
        plus[modifier.stat] += modifier.plus
        percent[modifier.stat] += modifier.percent
    values = {}
    for name, it in systems.stats.items():
        value = (it.base(pack) + plus[name] * it.unit) * max(0, 100 + percent[name]) // 100
        values[name] = min(it.most, max(it.least, value))
    work = {
        action: attrs.evolve(
            base,
            busy_ticks=values[f"{action}_busy_ticks"],
            energy=values[f"{action}_energy"],
            reach=values[f"{action}_reach"],
        )
        for action, base in pack.actions.items()
    }
    ticks = values[WALK_TICKS.name]
    walking, running = speeds(ticks, 1), speeds(ticks, pack.movement.run_multiple)
    return Stats(
        MappingProxyType(values), values[ENERGY_MAX.name], MappingProxyType(work), walking, running
    )


def _modifiers(systems: "Systems", pack: Pack, state: State) -> Iterator[Modifier]:
    tools = {stack.item for stack in state.player.slots.values()} & pack.tool_uses.keys()
    by_price = sorted(tools, key=lambda tool: (pack.items[tool].price, tool))
    for tool in {pack.tool_uses[tool]: tool for tool in by_price}.values():
        yield from pack.items[tool].modifiers
    for ability in state.story.abilities:
        yield from pack.perks.get(ability, ())
    for hooks in systems.hooks:
        yield from hooks.modifiers(pack, state)
