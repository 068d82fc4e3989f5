"""The conversions that a limit counts, as they are for a player who lacks certain abilities."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator

import attrs

from farmtale_core.api.game import Stats
from farmtale_core.api.packs import Amounts, Conversion, System
from farmtale_core.farming import PLOT
from farmtale_core.trade import BUYING
from farmtale_sim.lab.advantages import Advantages, without_false_sales
from farmtale_sim.lab.limits.tags import with_tags_pooled

FIELD_WORK = ("hoe", "water")
"""A crop is worked on many days, so each of these strokes may be that of another tool."""


class Menu:
    def __init__(self, best: Advantages) -> None:
        self._best, pack = best, best.pack
        self._tiers = {
            tool
            for tools in best.tools.values()
            if any(pack.items[it].modifiers for it in tools)
            for tool in tools
        }
        """The tools that differ from others of their use."""
        self._systems_using: dict[str, list[System]] = {it: [] for it in sorted(self._tiers)}
        skilled, stats = set[str](), best.stats()
        for system in best.systems.all:
            found = best.conversions(stats, [system])
            skilled.update(it.kind for it in found if _is_adventure(it))
            for tool in self._tiers & {tool for it in found for tool in self._tools_for(it)}:
                self._systems_using[tool].append(system)
        self.skilled = sorted(skilled)
        """The kinds of conversion that are left out, because skill decides what they give."""

    def conversions(self, without: Collection[str]) -> list[Conversion]:
        """Work that needs a tool is listed once for each, as that tool does it: the best rod
        shortens no wait but its own."""
        best, stats = self._best, self._best.stats(without=without)
        found = [_costed(it, stats) for it in best.conversions(stats) if not self._tools_for(it)]
        for tool, systems in self._systems_using.items():
            own = best.holding(tool, without)
            for it in best.conversions(own, systems) if systems else ():
                if tool in (group := self._tools_for(it)):
                    tools = tuple((tool,) if each == group else each for each in it.tools)
                    found.append(attrs.evolve(_costed(it, own), tools=tools))
        counted = without_false_sales(best.pack, [it for it in found if not _is_adventure(it)])
        return with_tags_pooled(best.pack, counted)

    def _tools_for(self, it: Conversion) -> tuple[str, ...]:
        """The first of its groups of tools in which the choice matters."""
        groups = (each for each in it.tools if self._tiers.intersection(each))
        return () if it.land == PLOT else next(groups, ())


def named(conversions: Iterable[Conversion]) -> Iterator[tuple[Hashable, Conversion]]:
    """Each with a name of its own, which is the same whatever the player's stats."""
    seen = Counter[Hashable]()
    for it in conversions:
        bought = tuple(it.gives.goods) if it.kind == BUYING else ()
        needs = tuple(it.takes.goods), it.tools, it.near, it.land, it.seasons, id(it.after_step)
        seen[name := (it.kind, it.subject, bought, needs)] += 1
        yield (name, seen[name]), it


def _costed(it: Conversion, stats: Stats) -> Conversion:
    """Without the cost of its field work, and the energy of work that an exhausted player may do,
    which is free if it is left until then."""
    if not it.takes.strokes:
        return it
    energy, ticks, strokes = it.takes.energy_units, it.takes.ticks, {}
    for action, count in it.takes.strokes.items():
        work, is_field_work = stats.work[action], it.land == PLOT and action in FIELD_WORK
        if is_field_work or not work.needs_energy:
            energy -= count * work.energy
        if is_field_work:
            ticks -= count * work.busy_ticks
            strokes[action] = count
    left = Amounts(it.takes.goods, it.takes.gold, round(energy, 6), round(ticks, 6), strokes)
    return attrs.evolve(it, takes=left)


def _is_adventure(it: Conversion) -> bool:
    """It declares all that there is to find, which is far more than anyone brings home."""
    return it.at_most and it.after_step is not None
