"""A player at their best: with every perk, chapter, meal and improvement that play could bring."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence

import attrs

from farmtale_core import BadInput, Pack
from farmtale_core.api.data import unknown
from farmtale_core.api.game import QUALITY_PERCENT, Stats, stats_with
from farmtale_core.api.packs import Conversion, Modifier, System, all_steps, systems_of
from farmtale_core.api.packs import conditions as c
from farmtale_core.api.packs import steps as s
from farmtale_core.building import Furniture
from farmtale_core.crafting import MAKING_AND_SELLING
from farmtale_core.farming import crops_of, farm_uses
from farmtale_core.shipping import SALES
from farmtale_core.trade import BUYING
from farmtale_sim.content.reachability import Reachability


class Advantages:
    """All that is in reach of one scenario. Of rival perks or meals, each stat takes the best."""

    def __init__(self, pack: Pack, scenario: str) -> None:
        if scenario not in pack.scenarios:
            raise BadInput(unknown("scenario", scenario, pack.scenarios))
        self.pack = with_one_scenario(pack, scenario)
        self.reach, self.systems = Reachability(self.pack), systems_of(self.pack)
        self.items = [name for name in pack.items if ("item", name) in self.reach.facts]
        """Those that can be had."""
        self.fixtures = [it for it in pack.fixtures(Furniture) if self.reach.tiles.get(it[0].level)]
        """The furniture that stands from the start in the levels that can be reached."""
        self.tools = {
            use: [name for name in self.items if pack.tool_uses.get(name) == use]
            for use in sorted(set(pack.tool_uses.values()))
        }
        """Of those, the tools for each use."""
        self.rivals = _rivals(self.pack, self.reach.possible_conversions())
        """Groups of abilities, of each of which a player can have only one."""
        self.meals = tuple(it for it in self.items if pack.items[it].helps)
        """The foods that help, one at a time."""
        self._impossible = set(map(_identity, self.systems.conversions(self.pack)))
        self._impossible -= set(map(_identity, self.reach.possible_conversions()))
        self._common = list(self._shared_modifiers())

    def stats(self, tools: Iterable[str] = (), without: Collection[str] = ()) -> Stats:
        """With the strokes of these tools, and without these abilities or meals."""
        pack, modifiers = self.pack, self._lasting(without)
        for names in self.tools.values():
            modifiers += self._best_of(
                [
                    [m for m in pack.items[it].modifiers if not self._is_for_stroke(it, m)]
                    for it in names
                ]
            )
        for tool in tools:
            modifiers += (it for it in pack.items[tool].modifiers if self._is_for_stroke(tool, it))
        return stats_with(self.systems, pack, modifiers)

    def holding(self, tool: str, without: Collection[str] = ()) -> Stats:
        """With this tool and no better one of its kind, and without these abilities or meals."""
        pack, modifiers = self.pack, self._lasting(without)
        for names in (it for it in self.tools.values() if tool not in it):
            modifiers += self._best_of([pack.items[it].modifiers for it in names])
        return stats_with(self.systems, pack, [*modifiers, *pack.items[tool].modifiers])

    def conversions(self, stats: Stats, systems: Sequence[System] = ()) -> list[Conversion]:
        """Those that play could come to, of these systems or else of all."""
        own = (it for system in systems for it in system.conversions(self.pack, stats))
        every = own if systems else self.systems.conversions(self.pack, stats)
        return [it for it in every if _identity(it) not in self._impossible]

    def _lasting(self, without: Collection[str]) -> list[Modifier]:
        """Those that come from no tool."""
        perks, modifiers = self.pack.perks, list(self._common)
        had = (it for it in perks if ("ability", it) in self.reach.facts)
        alone = [(it,) for it in had if not any(it in group for group in self.rivals)]
        for group in (*self.rivals, *alone):
            modifiers += self._best_of([perks.get(it, ()) for it in group if it not in without])
        meals = [self.pack.items[it].helps for it in self.meals if it not in without]
        return [*modifiers, *self._best_of(meals)]

    def _shared_modifiers(self) -> Iterator[Modifier]:
        pack = self.pack
        for conversion in self.reach.possible_conversions():
            yield from self._best_of([conversion.modifiers])
        standing = {*self.items, *(piece.item for _, piece in self.fixtures)}
        improvements = filter(None, (farm_uses(pack, name).improves for name in standing))
        if percent := sum(it.quality_percent for it in improvements):
            for fruit in sorted({crop.fruit for crop in crops_of(pack).values()}):
                yield Modifier(QUALITY_PERCENT.name, percent, for_=fruit)

    def _is_for_stroke(self, tool: str, modifier: Modifier) -> bool:
        return modifier.stat.startswith(f"{self.pack.tool_uses[tool]}_")

    def _best_of(self, rivals: Sequence[Sequence[Modifier]]) -> Iterator[Modifier]:
        """The most that any one of them does for each stat and item. Harm is left out."""
        best: dict[tuple[str, str | None], tuple[int, int]] = {}
        for rival in rivals:
            sums: dict[tuple[str, str | None], tuple[int, int]] = {}
            for it in rival:
                for item in self._targets(it):
                    plus, percent = sums.get((it.stat, item), (0, 0))
                    sums[it.stat, item] = plus + it.plus, percent + it.percent
            for key, (plus, percent) in sums.items():
                better = min if self.systems.stats[key[0]].less_is_better else max
                old_plus, old_percent = best.get(key, (0, 0))
                best[key] = better(old_plus, plus), better(old_percent, percent)
        return (Modifier(stat, *change, item) for (stat, item), change in best.items())

    def _targets(self, modifier: Modifier) -> Iterable[str | None]:
        if modifier.for_:
            return self.pack.items_matching[modifier.for_]
        return self.pack.items if self.systems.stats[modifier.stat].by_item else [None]


def _rivals(pack: Pack, conversions: Sequence[Conversion]) -> list[tuple[str, ...]]:
    """Each way of getting one of a group asks that the player has none of the others."""
    shut_out: dict[str, set[str]] = {}
    for it in conversions:
        if it.unlocks:
            lacks = (each.not_ for each in it.when if isinstance(each, c.Not))
            group = {
                it.unlocks,
                *(each.ability for each in lacks if isinstance(each, c.HasAbility)),
            }
            shut_out[it.unlocks] = shut_out.get(it.unlocks, group) & group
    given = {step.unlock for _, step in all_steps(pack) if isinstance(step, s.Unlock)}
    given.update(name for it in pack.scenarios.values() for name in it.abilities)
    groups = {
        tuple(sorted(group - given))
        for group in shut_out.values()
        if all(shut_out.get(it) == group for it in group - given)
    }
    return sorted(it for it in groups if len(it) > 1)


def with_one_scenario(pack: Pack, scenario: str) -> Pack:
    """So that only what that start leads to counts as in reach."""
    return attrs.evolve(pack, scenarios={scenario: pack.scenarios[scenario]})


def without_false_sales(pack: Pack, conversions: Sequence[Conversion]) -> list[Conversion]:
    """Goods that are only ever made of something sell by that, as `make_and_sell` says."""
    sold_so = {it.subject for it in conversions if it.kind == MAKING_AND_SELLING}
    plain = {item for it in conversions if it.subject not in sold_so for item in it.gives.goods}
    made = {item for it in conversions for item in it.gives.goods if pack.items[item].worth} - plain
    return [it for it in conversions if not (it.kind in SALES and it.takes.goods.keys() <= made)]


def paired(
    some: Sequence[Conversion], others: Sequence[Conversion]
) -> Iterator[tuple[Conversion, Conversion]]:
    """Each with the same conversion under other stats."""
    twins = {_identity(it): it for it in others}
    return ((it, twins[_identity(it)]) for it in some if _identity(it) in twins)


def _identity(it: Conversion) -> Hashable:
    """What tells it from the rest, whatever the player's stats."""
    bought = tuple(it.gives.goods) if it.kind == BUYING else ()
    needs = tuple(it.takes.goods), it.near, it.tools, it.seasons, id(it.after_step)
    return it.kind, it.subject, bought, needs, it.spots[:1] if it.spots else None
