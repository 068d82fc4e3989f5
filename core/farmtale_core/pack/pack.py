"""A pack: every number, place and story of one game, with the look-ups that rules need."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import attrs

from farmtale_core.pack import numbers
from farmtale_core.pack import staging as staging  # registers its steps
from farmtale_core.pack.conditions import (
    Collected,
    Condition,
    EnergyIs,
    GoldIs,
    Happened,
    leaves,
    marks,
)
from farmtale_core.pack.forest import Forest, ForestActor, ForestRoom, Gear
from farmtale_core.pack.layout import Layout, lay_out
from farmtale_core.pack.places import Area, Dock, Door, Level, Person, Region, Shop, Spot
from farmtale_core.pack.scripts import Chain, Dialogue, Hint, Scenario, Task
from farmtale_core.pack.things import Crop, Item, Prop, Terrain, Tree
from farmtale_core.schema.kinds import ItemId

Declared = dict[str, str]
"""Ids that need only be declared, each with a note for whoever reads the pack."""


@attrs.frozen(slots=False, eq=False, repr=False)
class Pack:
    calendar: numbers.Calendar
    energy: numbers.EnergyRules
    health: numbers.Health
    movement: numbers.Movement
    actions: numbers.Actions
    reach: numbers.Reaches
    soil: numbers.Soil
    inventory: numbers.Inventory
    trade: numbers.Trade

    items: dict[str, Item]
    terrains: dict[str, Terrain]
    levels: dict[str, Level]
    scenarios: dict[str, Scenario]
    rain: numbers.Rain | None = None
    crops: dict[str, Crop] = attrs.Factory(dict)
    trees: dict[str, Tree] = attrs.Factory(dict)
    props: dict[str, Prop] = attrs.Factory(dict)
    areas: dict[str, Area] = attrs.Factory(dict)
    docks: dict[str, Dock] = attrs.Factory(dict)
    doors: dict[str, Door] = attrs.Factory(dict)
    regions: dict[str, Region] = attrs.Factory(dict)
    people: dict[str, Person] = attrs.Factory(dict)
    shops: dict[str, Shop] = attrs.Factory(dict)

    forest: Forest | None = None
    forest_rooms: dict[str, ForestRoom] = attrs.Factory(dict)
    forest_gear: dict[ItemId, Gear] = attrs.Factory(dict)
    forest_actors: dict[str, ForestActor] = attrs.Factory(dict)

    chains: dict[str, Chain] = attrs.Factory(dict)
    dialogues: dict[str, Dialogue] = attrs.Factory(dict)
    tasks: dict[str, Task] = attrs.Factory(dict)
    hints: dict[str, Hint] = attrs.Factory(dict)
    abilities: Declared = attrs.Factory(dict)
    counters: Declared = attrs.Factory(dict)
    flags: Declared = attrs.Factory(dict)
    foes: Declared = attrs.Factory(dict)
    voices: Declared = attrs.Factory(dict)
    """Those who speak but stand in no level, such as the player."""
    weathers: Declared = attrs.Factory(dict)
    renames: dict[str, dict[str, str]] = attrs.Factory(dict)
    """By table, the id that each old one became, so that old saves still open."""

    @cached_property
    def speakers(self) -> tuple[str, ...]:
        return (*self.voices, *self.people)

    @cached_property
    def crop_of_seed(self) -> dict[str, str]:
        return {crop.seed: name for name, crop in self.crops.items()}

    @cached_property
    def tool_uses(self) -> dict[str, str]:
        return {name: item.use.value for name, item in self.items.items() if item.use}

    @cached_property
    def energy_marks(self) -> list[int]:
        """The energies at which some chain or task may change its mind."""
        found = (marks(c.energy) for c in self._awaited if isinstance(c, EnergyIs))
        return sorted({mark for pair in found for mark in pair})

    @cached_property
    def gold_marks(self) -> list[int]:
        found = (marks(c.gold) for c in self._awaited if isinstance(c, GoldIs))
        return sorted({mark for pair in found for mark in pair})

    @cached_property
    def unbought_marks(self) -> dict[str, int]:
        """The most of each item that any chain or task wants collected without buying it."""
        found = (c for c in self._awaited if isinstance(c, Collected) and not c.bought)
        return dict(sorted((c.collected, c.count) for c in found))

    @cached_property
    def local_rounds(self) -> dict[str, str]:
        """The level of each person whose posts all lie in one, unless a chain waits on walks."""
        events = (it.event for it in self._awaited if isinstance(it, Happened))
        if any(event.startswith("person_") for event in events):
            return {}
        return {
            name: person.schedule[0].level
            for name, person in sorted(self.people.items())
            if len(person.schedule) > 1 and len({post.level for post in person.schedule}) == 1
        }

    @cached_property
    def _awaited(self) -> list[Condition]:
        waiting: list[Chain | Task] = [*self.chains.values(), *self.tasks.values()]
        return [leaf for script in waiting for leaf in leaves(script.when)]

    @cached_property
    def known_routes(self) -> dict[Any, Any]:
        """A memo for the rules' searches, which all games on this pack can share."""
        return {}

    @cached_property
    def _layouts(self) -> dict[str, Layout]:
        return {}

    def current_id(self, table: str, name: str) -> str:
        """What an old save's id is now called, through any number of renames."""
        renames = self.renames.get("people" if table == "speakers" else table, {})
        for _ in renames:
            name = renames.get(name, name)
        return name

    def layout(self, level: str) -> Layout:
        """A level as rules see it, worked out when it is first needed."""
        if level not in self._layouts:
            kept = [(spot.x, spot.y) for spot in self._kept_clear() if spot.level == level]
            areas = {name: area for name, area in self.areas.items() if area.level == level}
            self._layouts[level] = lay_out(
                self.levels[level], self.terrains, self.props, areas, kept
            )
        return self._layouts[level]

    def _kept_clear(self) -> Iterator[Spot]:
        yield from self.docks.values()
        for person in self.people.values():
            yield from (*person.schedule, *person.also_at)
        for level in self.levels.values():
            for way in level.exits.values():
                for dy in range(way.height):
                    for dx in range(way.width):
                        yield Spot(way.to.level, way.to.x + dx, way.to.y + dy)
