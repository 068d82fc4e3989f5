"""What play could ever bring about in a pack, from any of its scenarios.

The answer is hopeful: whatever is not found here can never happen, so a report is never false.
"""

from collections.abc import Collection, Iterator
from math import inf

import attrs

from farmtale_core import Pack
from farmtale_core.pack import conditions as c
from farmtale_core.pack import staging
from farmtale_core.pack import steps as s
from farmtale_core.pack.layout import Layout, flood, footprint
from farmtale_core.pack.places import Spot
from farmtale_core.pack.scripts import Scenario
from farmtale_core.schema.kinds import Tile
from farmtale_core.schema.names import TaskState
from farmtale_sim.content.amounts import amount_ranges
from farmtale_sim.content.cases import Judge
from farmtale_sim.content.facts import Fact, live_steps, made_by, undone_by
from farmtale_sim.content.quantities import TASK_STATES, YES, Ranges, natural_ranges

_LASTING = ("flag", "door", "ability", "level", "task")


class Reach:
    def __init__(self, pack: Pack, broken_levels: Collection[object] = ()) -> None:
        self.pack, self._broken = pack, broken_levels
        self.facts: set[Fact] = set()
        self.tiles: dict[str, set[Tile]] = {level: set() for level in pack.levels}
        """Where the player can stand, felling any tree in the way."""
        starts = [_true_at_the_start(pack, scenario) for scenario in pack.scenarios.values()]
        self._constant = set.intersection(*starts) if starts else set()
        """What is true in every scenario, less whatever some step is found to undo."""
        self.facts.update(*starts)
        for scenario in pack.scenarios.values():
            self._flood(scenario.start)
        fixed = natural_ranges(pack) | amount_ranges(pack)
        while True:
            self._judge = Judge(pack, self.facts, fixed | self._story_ranges())
            known = self._progress()
            self.facts.update([*self._by_walking(), *self._by_work(), *self._by_scripts()])
            if known == self._progress():
                break

    def layout(self, level: str) -> Layout | None:
        usable = level in self.pack.levels and level not in self._broken
        return self.pack.layout(level) if usable else None

    def is_solid(self, spot: Spot) -> bool:
        layout = self.layout(spot.level)
        inside = layout is not None and layout.holds(spot.x, spot.y)
        return bool(layout and inside and layout.solid[spot.y * layout.stride + spot.x])

    def gets_near(self, spot: Spot, reach: int = 0) -> bool:
        if not self.layout(spot.level):
            return ("level", spot.level) in self.facts
        tiles, span = self.tiles[spot.level], range(-reach, reach + 1)
        return any((spot.x + dx, spot.y + dy) in tiles for dx in span for dy in span)

    def why_never(self, conditions: tuple[c.Condition, ...]) -> str | None:
        return self._judge.why_never(conditions)

    def _progress(self) -> tuple[int, ...]:
        return len(self.facts), len(self._constant), sum(map(len, self.tiles.values()))

    def _story_ranges(self) -> Ranges:
        stages = sorted(n for kind, n in self.facts if kind == "stage" and isinstance(n, int))
        ranges: Ranges = {("stage", None): [(stage, stage) for stage in stages]}
        ranges |= {it: YES for it in self._constant if it[0] in _LASTING}
        for kind, task in self._constant:
            if kind == "finish":
                ranges["task", task] = [(TASK_STATES.index(TaskState.FINISHED), inf)]
        return ranges

    def _flood(self, start: Spot) -> None:
        self.facts.add(("level", start.level))
        if not (layout := self.layout(start.level)):
            return
        seen, todo = self.tiles[start.level], [(start.x, start.y)]
        if self.is_solid(start):  # reported once, and not again as a level out of reach
            todo += [(start.x + dx, start.y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]

        def is_new_ground(x: int, y: int) -> bool:
            passable = layout.holds(x, y) and not layout.solid[y * layout.stride + x]
            return (passable or (x, y) in layout.trees) and (x, y) not in seen

        seen |= flood(todo, is_new_ground)

    def _is_open(self, door: str | None) -> bool:
        return door is None or ("door", door) in self.facts

    def touches(self, level: str, tiles: list[Tile]) -> bool:
        sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
        return any(
            self.gets_near(Spot(level, x + dx, y + dy)) for x, y in tiles for dx, dy in sides
        )

    def _by_walking(self) -> Iterator[Fact]:
        pack = self.pack
        for name, level in pack.levels.items():
            for way in level.exits.values():
                if self._is_open(way.door) and self.touches(name, footprint(way.x, way.y, way)):
                    self._flood(way.to)
            for (x, y), look in (layout.looks if (layout := self.layout(name)) else {}).items():
                if self.gets_near(Spot(name, x, y), pack.reach.talk):
                    yield "dialogue", look
        docks = [dock for dock in pack.docks.values() if self._is_open(dock.door)]
        for name, dock in pack.docks.items():
            if ("dock", name) in self.facts or (dock in docks and any(map(self.gets_near, docks))):
                self._flood(dock)
        for name, area in pack.areas.items():
            if any(self.gets_near(Spot(area.level, *t)) for t in footprint(area.x, area.y, area)):
                yield "area", name
        for name, person in pack.people.items():
            if any(self.gets_near(p, pack.reach.talk) for p in (*person.schedule, *person.also_at)):
                yield "person", name

    def _by_work(self) -> Iterator[Fact]:
        pack, facts = self.pack, self.facts
        for name, person in pack.people.items():
            if ("person", name) not in facts:
                continue
            yield "dialogue", person.dialogue
            if (shop := pack.shops.get(person.shop or "")) and self._is_open(shop.door):
                kinds = (item for item, it in pack.items.items() if it.kind in shop.stock_kinds)
                yield from (("item", item) for item in (*shop.stock, *kinds))
        for level in pack.levels:
            for tile, name in (layout.trees if (layout := self.layout(level)) else {}).items():
                if self.gets_near(Spot(level, *tile), pack.actions.chop.reach):
                    yield "tree", name
        for name, tree in pack.trees.items():
            if ("tree", name) in facts and any(("item", tool) in facts for tool in tree.tools):
                yield from (("item", tree.drops), ("foe", tree.foe))
        yield from (("item", it.fruit) for it in pack.crops.values() if ("item", it.seed) in facts)
        for name, task in pack.tasks.items():
            if ("task", name) in facts and (task.finishes_at_once or ("finish", name) in facts):
                yield "finish", name
                yield from (("item", bundle.item) for bundle in task.reward)

    def _by_scripts(self) -> Iterator[Fact]:
        scripts = [
            it.steps for n, it in self.pack.dialogues.items() if ("dialogue", n) in self.facts
        ]
        for name, chain in self.pack.chains.items():
            if not self.why_never(chain.when):
                yield "chain", name
                scripts.append(chain.steps)
        for step in (step for steps in scripts for step in live_steps(steps)):
            if self.why_never(step.when):
                continue
            if isinstance(step, staging.Ask):
                offered = tuple(it for it in step.options if not self.why_never(it.when))
                step = attrs.evolve(step, options=offered)
            yield from made_by(step)
            self._constant.difference_update(undone_by(step))
            if isinstance(step, s.Travel):
                self._flood(step.travel)
            elif isinstance(step, s.StartExpedition):
                yield from _in_the_forest(self.pack)
            elif isinstance(step, s.Send) and step.to and self.gets_near(step.to):
                yield "person", step.send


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


def _in_the_forest(pack: Pack) -> Iterator[Fact]:
    """What rooms hold and opponents drop. The player's own kit is only lent."""
    if not (forest := pack.forest):
        return
    spare = forest.spare_start_room if forest.spare_starts else None
    for name, room in pack.forest_rooms.items():
        if (room.count or name in (forest.plain_room, spare)) and room.finds and room.find_percent:
            gear = ((item, pack.forest_gear.get(item)) for item in room.holds)
            yield from (("item", item) for item, it in gear if it and it.tier <= room.top_tier)
    for name in (forest.rival, forest.monster):
        if actor := pack.forest_actors.get(name):
            yield from (("foe", actor.foe), *(("item", item) for item in actor.kit))
