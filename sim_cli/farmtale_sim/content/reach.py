"""What play could ever bring about in a pack, from any of its scenarios.

The answer is hopeful: whatever is not found here can never happen, so a report is never false.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

import attrs

from farmtale_core import Pack
from farmtale_core.farming.tables import crops_of
from farmtale_core.forest.tables import forest_tables
from farmtale_core.forestry.tables import trees_of
from farmtale_core.pack import conditions as c
from farmtale_core.pack import staging
from farmtale_core.pack import steps as s
from farmtale_core.pack.layout import Layout, flood, footprint
from farmtale_core.pack.places import Spot
from farmtale_core.pack.scripts import Scenario
from farmtale_core.people.tables import people_of
from farmtale_core.schema.kinds import Tile
from farmtale_core.schema.names import TaskState
from farmtale_core.trade.tables import shops_of
from farmtale_sim.content.cases import Judge
from farmtale_sim.content.facts import Fact, live_steps, made_by, undone_by
from farmtale_sim.content.story_limits import StoryLimits
from farmtale_sim.content.worklist import Rule, Worklist


class Reach:
    def __init__(self, pack: Pack, broken_levels: Collection[object] = ()) -> None:
        self.pack, self._broken, self._work = pack, broken_levels, Worklist()
        self.facts, self._holds = self._work.facts, self._work.holds
        self.tiles: dict[str, set[Tile]] = {level: set() for level in pack.levels}
        """Where the player can stand, felling any tree in the way."""
        starts = [_true_at_the_start(pack, scenario) for scenario in pack.scenarios.values()]
        self._limits = StoryLimits(pack, set.intersection(*starts) if starts else set(), self._work)
        self._judge = Judge(pack, self._limits)
        self.facts.update(*starts)
        for scenario in pack.scenarios.values():
            self._flood(scenario.start)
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
        return self._judge.why_never(conditions)

    def _flood(self, start: Spot) -> None:
        self._work.add(("level", start.level))
        if not (layout := self.layout(start.level)):
            return
        seen, todo = self.tiles[start.level], [(start.x, start.y)]
        if self.is_solid(start):  # reported once, and not again as a level out of reach
            todo += [(start.x + dx, start.y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]

        def is_new_ground(x: int, y: int) -> bool:
            passable = layout.holds(x, y) and not layout.solid[y * layout.stride + x]
            return (passable or (x, y) in layout.trees) and (x, y) not in seen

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
        for table, rule in (
            (pack.levels, self._by_level),
            (pack.areas, self._by_area),
            (people_of(pack), self._by_person),
            (trees_of(pack), self._by_tree),
            (crops_of(pack), self._by_crop),
            (pack.tasks, self._by_task),
            (pack.chains, self._by_chain),
        ):
            yield from (partial(rule, name) for name in table)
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
        for tile, tree in layout.trees.items():
            if ("tree", tree) not in self.facts:
                if self.gets_near(Spot(name, *tile), pack.actions["chop"].reach):
                    yield "tree", tree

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
        posts = *person.schedule, *person.also_at
        if self._holds(("person", name)) or any(
            self.gets_near(p, pack.reach["talk"]) for p in posts
        ):
            yield from (("person", name), ("dialogue", person.dialogue))
            if (shop := shops_of(pack).get(person.shop or "")) and self._is_open(shop.door):
                kinds = (item for item, it in pack.items.items() if it.kind in shop.stock_kinds)
                yield from (("item", item) for item in (*shop.stock, *kinds))

    def _by_tree(self, name: str) -> Iterator[Fact]:
        tree = trees_of(self.pack)[name]
        if self._holds(("tree", name)) and any(self._holds(("item", it)) for it in tree.tools):
            yield from (("item", tree.drops), ("foe", tree.foe))

    def _by_crop(self, name: str) -> Iterator[Fact]:
        if self._holds(("item", crops_of(self.pack)[name].seed)):
            yield "item", crops_of(self.pack)[name].fruit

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
        elif isinstance(step, s.StartExpedition):
            yield from _in_the_forest(self.pack)
        elif isinstance(step, s.Send) and step.to and self.gets_near(step.to):
            yield "person", step.send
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


def _in_the_forest(pack: Pack) -> Iterator[Fact]:
    """What rooms hold and opponents drop. The player's own kit is only lent."""
    if not (forest := forest_tables(pack).forest):
        return
    spare = forest.spare_start_room if forest.spare_starts else None
    for name, room in forest_tables(pack).forest_rooms.items():
        if (room.count or name in (forest.plain_room, spare)) and room.finds and room.find_percent:
            gear = ((item, forest_tables(pack).forest_gear.get(item)) for item in room.holds)
            yield from (("item", item) for item, it in gear if it and it.tier <= room.top_tier)
    for name in (forest.rival, forest.monster):
        if actor := forest_tables(pack).forest_actors.get(name):
            yield from (("foe", actor.foe), *(("item", item) for item in actor.kit))
