"""What play could ever bring about in a pack, from any of its scenarios.

It over-estimates: whatever is not found here can never happen, so a report is never false.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

import attrs

from farmtale_core import Pack
from farmtale_core.api.data import Problem, TaskState, Tile
from farmtale_core.api.packs import (
    Amounts,
    Conversion,
    Layout,
    PackPart,
    Scenario,
    Spot,
    flood,
    footprint,
    staging,
    systems_of,
    tools_for,
)
from farmtale_core.api.packs import conditions as c
from farmtale_core.api.packs import steps as s
from farmtale_core.building import Furniture, insides_of
from farmtale_core.farming import PLOT, sprinklers_of
from farmtale_core.people import Send, people_of
from farmtale_sim.content.facts import Fact, live_steps, made_by, undone_by
from farmtale_sim.content.satisfiability import ConditionSolver
from farmtale_sim.content.story_limits import StoryLimits
from farmtale_sim.content.worklist import Rule, Worklist

_AROUND = ("item", "fixture")


class Reachability:
    """`faults` are those that the pack is known to have, in spite of which it is explored."""

    def __init__(self, pack: Pack, faults: Collection[Problem] = ()) -> None:
        self.pack, self._work = pack, Worklist()
        self._broken = {fault.path[1] for fault in faults if _spoils_layout(fault)}
        self._conversions = _conversions(pack, faults)
        self.facts, self._holds = self._work.facts, self._work.holds
        self.tiles: dict[str, set[Tile]] = {level: set() for level in pack.levels}
        """Where the player can stand, clearing anything wild that is in the way."""
        starts = [_true_at_the_start(pack, scenario) for scenario in pack.scenarios.values()]
        constant = set.intersection(*starts) if starts else set()
        self._limits = StoryLimits(pack, self._conversions, constant, self._work)
        self._solver = ConditionSolver(pack, self._limits)
        self.facts.update(*starts)
        for scenario in pack.scenarios.values():
            self._flood(scenario.start)
        if pack.doze:
            self._flood(pack.doze.home)
        self._work.run(self._rules())

    def layout(self, level: str) -> Layout | None:
        usable = level in self.pack.levels and level not in self._broken
        return self.pack.layout(level) if usable else None

    def is_solid(self, spot: Spot) -> bool:
        layout = self.layout(spot.level)
        inside = layout is not None and layout.holds(spot.x, spot.y)
        return bool(layout and inside and layout.solid[spot.y * layout.stride + spot.x])

    def gets_near(self, spot: Spot, reach: int = 0) -> bool:
        if not self.layout(spot.level):
            return self._holds(("level", spot.level))
        tiles, span = self.tiles[spot.level], range(-reach, reach + 1)
        if not (near := any((spot.x + dx, spot.y + dy) in tiles for dx in span for dy in span)):
            self._work.wait_for(("tiles", spot.level))
        return near

    def why_never(self, conditions: tuple[c.Condition, ...]) -> str | None:
        return self._solver.why_never(conditions)

    def possible_conversions(self) -> list[Conversion]:
        return [it for it in self._conversions if ("conversion", id(it)) in self.facts]

    def _flood(self, start: Spot) -> None:
        self._work.add(("level", start.level))
        if not (layout := self.layout(start.level)):
            return
        seen, todo = self.tiles[start.level], [(start.x, start.y)]
        if self.is_solid(start):  # reported once, and not again as a level out of reach
            todo += [(start.x + dx, start.y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]

        def is_new_ground(x: int, y: int) -> bool:
            passable = layout.holds(x, y) and not layout.solid[y * layout.stride + x]
            own = layout.fixtures.get(layout.anchors.get((x, y), (x, y)))
            return (passable or bool(own and own.wild and own.solid)) and (x, y) not in seen

        if new := flood(todo, is_new_ground) - seen:
            seen |= new
            self._work.wake(("tiles", start.level))

    def _is_open(self, door: str | None) -> bool:
        return door is None or self._holds(("door", door))

    def touches(self, level: str, tiles: list[Tile]) -> bool:
        sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
        return any(
            self.gets_near(Spot(level, x + dx, y + dy)) for x, y in tiles for dx, dy in sides
        )

    def _rules(self) -> Iterator[Rule]:
        pack = self.pack
        yield self._by_boat
        for part in pack.parts.each(PackPart):
            yield from (partial(self._by_opening, *it) for it in part.openings())
        for table, rule in (
            (pack.levels, self._by_level),
            (pack.areas, self._by_area),
            (people_of(pack), self._by_person),
            (pack.items_matching.keys() - pack.items.keys(), self._by_tag),
            (insides_of(pack), self._by_building),
            (pack.tasks, self._by_task),
            (pack.chains, self._by_chain),
        ):
            yield from (partial(rule, name) for name in table)
        yield from (partial(self._by_conversion, it) for it in self._conversions)
        for kind, scripts in (("chain", pack.chains), ("dialogue", pack.dialogues)):
            for name, script in scripts.items():
                for step in live_steps(script.steps):
                    yield partial(self._by_step, (kind, name), step)

    def _by_level(self, name: str) -> Iterator[Fact]:
        pack = self.pack
        for way in pack.levels[name].exits.values():
            if self._is_open(way.door) and self.touches(name, footprint(way.x, way.y, way)):
                self._flood(way.to)
        if not (layout := self.layout(name)):
            return
        for tile, look in layout.looks.items():
            if self.gets_near(Spot(name, *tile), pack.reach["talk"]):
                yield "dialogue", look
        for thing in layout.fixtures.values():
            if isinstance(thing, Furniture) and self._holds(("level", name)):
                yield "fixture", thing.item

    def _by_boat(self) -> Iterable[Fact]:
        docks = self.pack.docks
        sails = any(self._is_open(it.door) and self.gets_near(it) for it in docks.values())
        for name, dock in docks.items():
            if self._holds(("dock", name)) or (sails and self._is_open(dock.door)):
                self._flood(dock)
        return ()

    def _by_area(self, name: str) -> Iterator[Fact]:
        area = self.pack.areas[name]
        if any(self.gets_near(Spot(area.level, *t)) for t in footprint(area.x, area.y, area)):
            yield "area", name

    def _by_person(self, name: str) -> Iterator[Fact]:
        pack, person = self.pack, people_of(self.pack)[name]
        posts = *person.posts(), *person.also_at
        if self._holds(("person", name)) or any(
            self.gets_near(p, pack.reach["talk"]) for p in posts
        ):
            yield from (("person", name), ("dialogue", person.dialogue))

    def _by_building(self, item: str) -> Iterable[Fact]:
        name = insides_of(self.pack)[item].level
        if self._holds(("item", item)) and (level := self.pack.levels.get(name)):
            for way in list(level.exits.values())[:1]:
                self._flood(Spot(name, way.x, way.y - 1))
        return ()

    def _by_opening(self, name: str, when: tuple[c.Condition, ...]) -> Iterator[Fact]:
        if not self.why_never(when):
            yield "dialogue", name

    def _by_tag(self, tag: str) -> Iterator[Fact]:
        if self._has_any(self.pack.items_matching[tag]):
            yield "item", tag

    def _by_conversion(self, it: Conversion) -> Iterator[Fact]:
        holds = self._holds
        if (
            ("conversion", id(it)) not in self.facts
            and all(holds(("item", item)) for item in it.takes.goods)
            and all(self._has_any(group) or self._does_without(it, group) for group in it.tools)
            and (not it.machine or holds(("item", it.machine)) or holds(("fixture", it.machine)))
            and (not it.home or holds(("level", it.home)))
            and (not it.near or any(holds((kind, item)) for item in it.near for kind in _AROUND))
            and (not it.after_step or holds(("step", id(it.after_step))))
            and (not it.follows or holds(("done", (it.follows, it.subject))))
            and not (it.when and self.why_never(it.when))
            and (it.spots is None or any(self.gets_near(spot, it.reach) for spot in it.spots))
        ):
            yield from (("conversion", id(it)), ("done", (it.kind, it.subject)))
            yield from (("item", item) for item in it.gives.goods)
            yield from (("foe", foe) for foe in it.defeats)
            yield from [("ability", it.unlocks)] if it.unlocks else []

    def _does_without(self, it: Conversion, tools: tuple[str, ...]) -> bool:
        """A crop needs no can where there is rain, or a sprinkler."""
        if it.land != PLOT or tools != tools_for(self.pack, "water"):
            return False
        if not self._has_any(tools_for(self.pack, "hoe")):
            return False
        sprinklers = ((kind, item) for item in sprinklers_of(self.pack) for kind in _AROUND)
        return bool(self.pack.rain) or any(map(self._holds, sprinklers))

    def _has_any(self, items: Iterable[str]) -> bool:
        return any(self._holds(("item", item)) for item in items)

    def _by_task(self, name: str) -> Iterator[Fact]:
        task = self.pack.tasks[name]
        if self._holds(("task", name)) and (task.finishes_at_once or self._holds(("finish", name))):
            yield "finish", name
            yield from (("item", bundle.item) for bundle in task.reward)

    def _by_chain(self, name: str) -> Iterator[Fact]:
        if ("chain", name) not in self.facts and not self.why_never(self.pack.chains[name].when):
            yield "chain", name

    def _by_step(self, script: Fact, step: s.Step) -> Iterator[Fact]:
        if not self._holds(script) or self.why_never(step.when):
            return
        if isinstance(step, staging.Ask):
            offered = tuple(it for it in step.options if not self.why_never(it.when))
            step = attrs.evolve(step, options=offered)
        if isinstance(step, s.SetStage):
            self._limits.add_stage(step.set_stage)
        elif isinstance(step, s.Travel):
            self._flood(step.travel)
        elif isinstance(step, Send) and step.to and self.gets_near(step.to):
            yield "person", step.send
        yield "step", id(step)
        yield from made_by(step)
        for fact in undone_by(step):
            self._limits.undo(fact)


def _true_at_the_start(pack: Pack, scenario: Scenario) -> set[Fact]:
    named: dict[str, Collection[object]] = {
        "stage": [scenario.stage],
        "level": [scenario.start.level],
        "item": [bundle.item for bundle in scenario.items],
        "flag": scenario.flags,
        "ability": scenario.abilities,
        "door": [*scenario.open_doors, *(name for name, it in pack.doors.items() if it.open)],
        "task": scenario.tasks,
        "finish": [name for name, it in scenario.tasks.items() if it is TaskState.FINISHED],
    }
    return {(kind, name) for kind, names in named.items() for name in names}


def _conversions(pack: Pack, faults: Collection[Problem]) -> tuple[Conversion, ...]:
    try:
        return systems_of(pack).conversions(pack)
    except Exception:
        if not faults:
            raise
    # Systems describe only sound packs. Until this one is mended, anything may be had.
    everything = Amounts(dict.fromkeys(pack.items, 1))
    found = Conversion(kind="unknown", subject="", gives=everything, defeats=tuple(pack.foes))
    return (found, *(attrs.evolve(found, unlocks=it) for it in pack.abilities))


def _spoils_layout(fault: Problem) -> bool:
    return fault.path[0] == "levels" and ("exits" not in fault.path or len(fault.path) == 4)
