"""A pack: every number, place and story of one game, with the look-ups that rules need."""

from collections.abc import Callable, Collection, Iterator
from functools import cached_property, wraps
from typing import Any, ClassVar, TypeVar, TypeVarTuple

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
    thresholds,
)
from farmtale_core.pack.layout import Layout, footprint, joined_to, lay_out
from farmtale_core.pack.places import Area, Dock, Door, Doze, Level, Region, Spot
from farmtale_core.pack.scripts import Chain, Dialogue, Hint, Scenario, Task
from farmtale_core.pack.things import Item, Prop, Terrain
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import KeyPath
from farmtale_core.schema.keys import Part, Parts, values_of
from farmtale_core.schema.kinds import AbilityId, Names, Tile
from farmtale_core.state.placed import Placed

T = TypeVar("T")
P = TypeVar("P", bound=Placed)
Args = TypeVarTuple("Args")
Declared = dict[str, str]
"""Ids that need only be declared, each with a note for whoever reads the pack."""


@frozen(slots=False, eq=False)
class Pack:
    calendar: numbers.Calendar
    """The months, the seasons and the hours of the day."""
    energy: numbers.EnergyRules
    """The player's energy. Work and running spend it, and food, rest and sleep restore it."""
    health: numbers.Health
    """The player's health, which only a fight lowers."""
    movement: numbers.Movement
    """How fast the player walks and runs."""
    actions: dict[str, numbers.Work]
    """What each kind of work costs."""
    reach: dict[str, numbers.Reach]
    """How near, in tiles, the player must be for what is not work. Crafting works within `machine`
    of its furniture, and takes from chests within `pantry`."""
    inventory: numbers.Inventory
    """How much the player can carry."""

    items: dict[str, Item]
    """Everything that can be carried. Each needs the text `item-ID` with a `.description`, and the
    sprite `item.ID`."""
    terrains: dict[str, Terrain]
    """The kinds of ground, in the order in which they are drawn. Each needs the sprite
    `ground.ID`."""
    levels: dict[str, Level]
    """The maps. Each needs the text `level-ID`."""
    scenarios: dict[str, Scenario]
    """Where and how a game can begin."""
    rain: numbers.Rain | None = None
    """The weather, which the seed decides each midnight. Without this, it never changes by
    itself."""
    doze: Doze | None = None
    """Whoever is still up late falls asleep, and wakes at home."""
    quality: numbers.Qualities | None = None
    """The qualities that goods can have above plain."""
    props: dict[str, Prop] = attrs.Factory(dict)
    """Scenery that cannot be changed. Each needs the sprite `prop.ID`."""
    areas: dict[str, Area] = attrs.Factory(dict)
    """Rectangles whose entering the story can wait for."""
    docks: dict[str, Dock] = attrs.Factory(dict)
    """Where the boat lands. It sails between all docks whose doors are open."""
    doors: dict[str, Door] = attrs.Factory(dict)
    """Locks. Whatever names one, such as an exit or a dock, works only while it is open."""
    regions: dict[str, Region] = attrs.Factory(dict)
    """The parts of the world map. Each needs the text `region-ID`."""
    perks: dict[AbilityId, tuple[numbers.Modifier, ...]] = attrs.Factory(dict)
    """By ability, the modifiers that count once the player has it."""

    chains: dict[str, Chain] = attrs.Factory(dict)
    """Steps of the story that run when their conditions become true."""
    dialogues: dict[str, Dialogue] = attrs.Factory(dict)
    """What people say, and scenes. A `.script` file is another way to write them."""
    tasks: dict[str, Task] = attrs.Factory(dict)
    """What the player is asked to do. A task is done while its conditions hold and what it needs is
    carried. Each needs the text `task-ID` with a `.description`."""
    hints: dict[str, Hint] = attrs.Factory(dict)
    """The goal on screen, which is the one of lowest `rank` whose conditions hold. Each needs the
    text `hint-ID`."""
    abilities: Declared = attrs.Factory(dict)
    """What the player can unlock, each with a note for whoever reads the pack."""
    counters: Declared = attrs.Factory(dict)
    """The numbers that the story keeps, each with a note for whoever reads the pack."""
    flags: Declared = attrs.Factory(dict)
    """The switches that the story keeps, each with a note for whoever reads the pack."""
    foes: Declared = attrs.Factory(dict)
    """What the player can defeat, each with a note for whoever reads the pack."""
    voices: Declared = attrs.Factory(dict)
    """Those who speak but stand in no level, such as the player, each with a note. Each needs the
    text `speaker-ID`."""
    weathers: Declared = attrs.Factory(dict)
    """The kinds of weather, each with a note for whoever reads the pack."""
    renames: dict[str, dict[str, str]] = attrs.Factory(dict)
    """By table, the id that each old one became, so that old saves still open."""
    needs: tuple[str, ...] = ()
    """The systems that it uses from other packages, which are installed with pip."""
    parts: Parts = attrs.Factory(Parts)

    @cached_property
    def tables(self) -> dict[str, Any]:
        """What it holds under each top-level key, its systems' too."""
        return values_of(self)

    @cached_property
    def open_lists(self) -> dict[str, tuple[str, ...]]:
        """Ids that are no table's keys. Its systems' own are filled in when it is built."""
        return {"weekdays": self.calendar.weekdays}

    @cached_property
    def placed_kinds(self) -> list[type[Placed]]:
        """Those of its systems. Filled in when it is built."""
        return []

    def ids(self, names: Names) -> Collection[str]:
        """What a field with this mark may hold."""
        if names.or_tag:
            return self.items_matching
        if names.table == "speakers":
            return self.speakers
        return self.tables.get(names.table) or self.open_lists.get(names.table, ())

    @cached_property
    def items_matching(self) -> dict[str, tuple[str, ...]]:
        """The item query: the items that each id or `#tag` stands for."""
        tagged: dict[str, list[str]] = {}
        for name, item in sorted(self.items.items()):
            for tag in dict.fromkeys(item.tags):
                tagged.setdefault(f"#{tag}", []).append(name)
        return {name: (name,) for name in self.items} | {t: tuple(i) for t, i in tagged.items()}

    @cached_property
    def speakers(self) -> tuple[str, ...]:
        return tuple(
            name for table in ("voices", *self._cast_tables) for name in self.tables[table]
        )

    @cached_property
    def _cast_tables(self) -> list[str]:
        return [table for part in self.parts.each(PackPart) for table in part.cast_tables]

    @cached_property
    def tool_uses(self) -> dict[str, str]:
        return {name: item.use for name, item in self.items.items() if item.use}

    @cached_property
    def tools_that_change_stats(self) -> frozenset[str]:
        """Those with modifiers, and those that can take the place of one."""
        uses = {item.use for item in self.items.values() if item.modifiers}
        return frozenset(name for name, use in self.tool_uses.items() if use in uses)

    @cached_property
    def energy_thresholds(self) -> list[int]:
        """The energies at which some chain or task may change its mind."""
        found = (thresholds(c.energy) for c in self.awaited if isinstance(c, EnergyIs))
        return sorted({threshold for pair in found for threshold in pair})

    @cached_property
    def gold_thresholds(self) -> list[int]:
        found = (thresholds(c.gold) for c in self.awaited if isinstance(c, GoldIs))
        return sorted({threshold for pair in found for threshold in pair})

    @cached_property
    def unbought_thresholds(self) -> dict[str, int]:
        """The most of each item that any chain or task wants collected without buying it."""
        found = (c for c in self.awaited if isinstance(c, Collected) and not c.bought)
        return dict(sorted((it, c.count) for c in found for it in self.items_matching[c.collected]))

    @cached_property
    def awaited(self) -> list[Condition]:
        """Every condition that a chain or task waits on, with `not` and `any` unwrapped."""
        waiting: list[Chain | Task] = [*self.chains.values(), *self.tasks.values()]
        return [leaf for script in waiting for leaf in leaves(script.when)]

    @cached_property
    def memo(self) -> dict[object, Any]:
        """What has been worked out from it, by the function that did so. See `per_pack`."""
        return {}

    @cached_property
    def _layouts(self) -> dict[str, Layout]:
        return {}

    def __getstate__(self) -> dict[str, Any]:
        """Another process works the memo out again: its keys are functions that do not pickle."""
        return {key: held for key, held in vars(self).items() if key != "memo"}

    def current_id(self, table: str, name: str) -> str:
        """What an old save's id is now called, through any number of renames."""
        tables = ("voices", *self._cast_tables) if table == "speakers" else (table,)
        renames = {old: new for it in tables for old, new in self.renames.get(it, {}).items()}
        for _ in renames:
            name = renames.get(name, name)
        return name

    def layout(self, level: str) -> Layout:
        """A level as rules see it, worked out when it is first needed."""
        if level not in self._layouts:
            kept = [(spot.x, spot.y) for spot in self._kept_clear if spot.level == level]
            areas = {name: area for name, area in self.areas.items() if area.level == level}
            self._layouts[level] = lay_out(self, self.levels[level], areas, kept)
        return self._layouts[level]

    def fixtures(self, kind: type[P]) -> list[tuple[Spot, P]]:
        """Every thing of a kind that a level begins with, and where."""
        return [
            (Spot(level, *tile), thing)
            for level in self.levels
            for tile, thing in self.layout(level).fixtures.items()
            if isinstance(thing, kind)
        ]

    def ground_of(self, level: str, terrains: Collection[str]) -> list[Tile]:
        """A level's bare tiles of these terrains that can be walked to, or chopped through to."""
        layout = self.layout(level)
        solid = bytearray(layout.solid)
        for x, y in (tile for tile, own in layout.fixtures.items() if own.wild):
            solid[y * layout.stride + x] = False
        starts = [it.start for it in self.scenarios.values() if it.start.level == level]
        tiles = [*layout.kept_clear, *((it.x, it.y) for it in starts)]
        bare = joined_to(tiles, solid, layout.stride) - {
            *layout.fixtures,
            *layout.props,
            *layout.kept_clear,
        }
        return sorted([(x, y) for x, y in bare if layout.terrain[y][x] in terrains])

    @cached_property
    def _kept_clear(self) -> list[Spot]:
        found: list[Spot] = [*self.docks.values(), *([self.doze.home] if self.doze else [])]
        found += [spot for part in self.parts.each(PackPart) for _, spot in part.spots()]
        for level in self.levels.values():
            for way in level.exits.values():
                found += [Spot(way.to.level, *it) for it in footprint(way.to.x, way.to.y, way)]
        return found


class PackPart(Part):
    """A system's tables."""

    __slots__ = ()
    holder = Pack
    may_require_keys = True
    cast_tables: ClassVar[tuple[str, ...]] = ()
    """Its tables whose ids can speak in dialogues."""

    def spots(self) -> Iterator[tuple[KeyPath, Spot]]:
        """The tiles that must stay free to stand on, each with the key that names it."""
        return iter(())

    def landmarks(self) -> Iterator[tuple[KeyPath, Spot]]:
        """The tiles that the player must get near, which may be solid."""
        return iter(())

    def conditions(self) -> Iterator[tuple[KeyPath, tuple[Condition, ...]]]:
        """Each `when` in its tables, with the key of the entry that has it."""
        return iter(())

    def openings(self) -> Iterator[tuple[str, tuple[Condition, ...]]]:
        """The dialogues that its system opens, each with what must hold first."""
        return iter(())

    def events(self) -> Iterator[tuple[KeyPath, Happened]]:
        """Each event that its tables name, with the key of the entry that does."""
        return iter(())

    def modifiers(self) -> Iterator[tuple[KeyPath, tuple[numbers.Modifier, ...]]]:
        """Each list of modifiers in its tables, with its key."""
        return iter(())


def per_pack(derive: Callable[[Pack], T]) -> Callable[[Pack], T]:
    """Work something out from a pack once, for all the games that share it."""

    @wraps(derive)
    def remembered(pack: Pack) -> T:
        if derive not in (memo := pack.memo):
            memo[derive] = derive(pack)
        found: T = memo[derive]
        return found

    return remembered


def per_pack_and_args(derive: Callable[[Pack, *Args], T]) -> Callable[[Pack, *Args], T]:
    """Like `per_pack`, but once for each choice of further arguments. Every answer is kept, so they
    must have few values, as a level's id has."""

    @wraps(derive)
    def remembered(pack: Pack, *args: *Args) -> T:
        if (key := (derive, args)) not in (memo := pack.memo):
            memo[key] = derive(pack, *args)
        found: T = memo[key]
        return found

    return remembered
