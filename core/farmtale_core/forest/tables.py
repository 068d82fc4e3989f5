"""The Dark Forest's layout and numbers. Noise is how many rooms' walk a trace carries."""

from typing import Annotated

import attrs

from farmtale_core.forest.kinds import Difficulty, ForestActorId, ForestRoomId, Mode
from farmtale_core.pack.conditions import Condition
from farmtale_core.pack.numbers import Hours
from farmtale_core.pack.pack import Pack, PackPart, per_pack
from farmtale_core.pack.steps import Step
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.keys import INLINE
from farmtale_core.schema.kinds import (
    POINT,
    Amount,
    Count,
    FoeId,
    ItemId,
    ItemQuery,
    Percent,
    Range,
    Seed,
)

SEALED, OPEN, PERSON_START, MONSTER_START = "#.PM"
"""The characters of the grid."""
Few = Annotated[int, Range(0, 64)]
Tier = Annotated[int, Range(1, 64)]


@frozen
class Forest:
    """Its hours and `once_a_day` decide the condition `forest_open`."""

    grid: str
    """The map, with a character to a room: `#` is sealed, `.` open, `P` a start for people and `M`
    one for a monster."""
    plain_room: ForestRoomId
    """What a room is when the map seed makes it nothing else."""
    spare_start_room: ForestRoomId
    """What a spare start becomes."""
    spare_starts: Few
    """So many of the people's starts are spare. The rest are the ways out."""
    player: ForestActorId
    """The actor that the player is."""
    rival: ForestActorId
    """The actor that the other people are."""
    monster: ForestActorId
    """The actor that the monsters are."""

    stage_ticks: Annotated[int, Range(6, 216_000)]
    """The length of a stage."""
    stages: Annotated[int, Range(1, 1000)]
    """How many stages there are. Whoever is still inside after the last is lost."""
    trace_stages: Few
    """For how many stages a noise or a glow can be followed."""
    sign_stages: Few
    """For how many stages a room shows that someone was there."""
    roam: Few
    """With nothing to follow, monsters keep within so many rooms of the centre."""
    sight: Few
    """How many rooms out people see without a light."""
    carry: Amount
    """The bulk that one can carry."""
    search_noise: Few
    """How many rooms the noise of a search carries."""
    surprise_percent: Amount
    """The damage of a blow from hiding, which never misses, in percent of the usual."""

    minutes_per_stage: Annotated[int, Range(1, 1440)]
    """The time that each stage costs at home."""
    rescue_minutes: Annotated[int, Range(0, 14_400)]
    """The further time that it costs to fall or be lost."""
    rescue_health: Count
    """The most health that the player has on waking after a fall."""

    keenness_percent: dict[Difficulty, Amount] = attrs.Factory(dict)
    """By difficulty, it scales the opponents' `spot_percent`."""
    toughness_percent: dict[Difficulty, Count] = attrs.Factory(dict)
    """By difficulty, it scales the opponents' health."""
    plenty_percent: dict[Difficulty, Amount] = attrs.Factory(dict)
    """By difficulty, it scales the rooms' `find_percent`."""
    fierceness_percent: dict[Difficulty, Amount] = attrs.Factory(dict)
    """By difficulty, it scales the harm of blows that hit the player."""
    sure_first_find: tuple[Difficulty, ...] = ()
    """At these difficulties, the first room that the player searches is never empty."""

    hours: Hours = attrs.field(default=Hours(), metadata=INLINE)
    once_a_day: bool = False
    """It is shut once the day's trip is made."""
    packing: bool = False
    """The player chooses what to take. Otherwise all their gear comes, as far as it fits."""
    supplies: ItemQuery | None = None
    """These foods need no row of gear. Each heals by the energy that it would restore."""
    supplies_percent: Amount = 100
    """The health that supplies give for 100 energy."""

    @property
    def rows(self) -> list[str]:
        return self.grid.split()


@frozen
class ForestRoom:
    mark: str
    """Its character on a map."""
    count: Amount = 0
    """How many such rooms the map has."""
    within: Few = 64
    """It lies at most so many rooms from the centre."""
    secret: bool = False
    """It passes for a plain room until it is entered or lit."""
    searchable: bool = True
    """With false, a search is refused unless something has been dropped there."""
    holds: tuple[ItemId, ...] = ()
    """The gear that can be found in it."""
    finds: Few = 1
    """How many finds a search can give."""
    find_percent: Percent = 100
    """The chance of each."""
    least_tier: Tier = 1
    """The lowest tier that a find can roll."""
    top_tier: Tier = 1
    """Each find rolls a tier up to this, and is the best that the room holds within it."""


@frozen
class Gear:
    tier: Tier = 1
    """How rare a find it is."""
    found: Count = 1
    """How many make one find."""
    bulk: Amount = 1
    """The room that one takes, of `forest.carry`."""
    damage: Amount = 0
    """The harm that a blow does. Whatever has this is a weapon."""
    hit_percent: Percent = 100
    """The chance that a blow lands."""
    noise: Few = 0
    """How many rooms the noise of a blow carries."""
    ammo: ItemId | None = None
    """The item that it shoots."""
    rounds: Count = 1
    """How many of those it holds."""
    muffles: Few = 0
    """Taken off the noise of a shot, while it is fitted."""
    light: Few = 0
    """How far its glow carries, while it is lit."""
    sight: Few = 0
    """How many rooms out it shows, while it is lit."""
    heals: Amount = 0
    """The health that using it gives back."""
    hushes: Few = 0
    """Taken off the noise of steps and searches."""
    strengthens: Amount = 0
    """Added to the damage of a blow."""

    @property
    def helps(self) -> bool:
        """It does so while it is fitted or, if it heals, from when it is eaten until the next."""
        return bool(self.sight or self.hushes or self.strengthens)

    @property
    def can_be_equipped(self) -> bool:
        return bool(self.damage or self.muffles or self.light or (self.helps and not self.heals))


@frozen
class ForestActor:
    damage: Amount
    """The harm that a bare-handed blow does."""
    hit_percent: Percent
    """The chance that a bare-handed blow lands."""
    noise: Few
    """How many rooms the noise of a bare-handed blow carries."""
    step_noise: Few
    """How many rooms the noise of a step carries."""
    spot_percent: Percent
    """The chance, on entering a room, of noticing one who lurks there."""
    health: Count | None = None
    """Its health. Without this it has `health.max`, as the player always does."""
    wounded_percent: Percent = 50
    """It is wounded at this share of its health or less."""
    flee_percent: Percent = 0
    """An opponent's chance of falling back when it is wounded."""
    wary_strength: Few = 3
    """A rival goes to ground at a sound this strong."""
    kit: dict[ItemId, Count] = attrs.Factory(dict)
    """What it sets out with. The player's is a loan."""
    foe: FoeId | None = None
    """Beating it counts as defeating this foe."""


@frozen
class ForestTables(PackPart):
    forest: Forest | None = None
    """The Dark Forest, where expeditions go. Without this, there is none."""
    forest_rooms: dict[str, ForestRoom] = attrs.Factory(dict)
    """The kinds of room in the forest."""
    forest_gear: dict[ItemId, Gear] = attrs.Factory(dict)
    """By item, what it is in the forest. Items that are not gear stay at home."""
    forest_actors: dict[str, ForestActor] = attrs.Factory(dict)
    """Who is in the forest: the player, rivals and monsters."""


@frozen
class StartExpedition(Step):
    """Enter the Dark Forest in this mode, and go on when the player is back."""

    takes_player = starts_activity = True
    expedition: Mode
    difficulty: Difficulty = Difficulty.NORMAL
    """How quick, keen and tough the opponents are."""
    map_seed: Seed | None = None
    """It decides the map. With none, each expedition has a new one."""
    timed: bool = True
    """With false, which only `polling` allows, a stage waits for the player."""
    leader: ForestActorId | None = None
    """An actor that takes the place of the monster that starts farthest from the player."""


@frozen
class ForestIsOpen(Condition):
    """The forest would take the player now or, with false, it would not."""

    forest_open: bool


def forest_tables(pack: Pack) -> ForestTables:
    return pack.parts[ForestTables]


@per_pack
def gear_of(pack: Pack) -> dict[str, Gear]:
    """The pack's rows, and its supplies. A supply's own row need not say what it heals."""
    tables = forest_tables(pack)
    gear, rules = dict(tables.forest_gear), tables.forest
    if rules and rules.supplies:
        for item in pack.items_matching.get(rules.supplies, ()):
            row, energy = gear.get(item, Gear()), pack.items[item].restore or 0
            heals = max(1, energy * rules.supplies_percent // (100 * POINT))
            gear[item] = attrs.evolve(row, heals=row.heals or heals)
    return gear


def find_percent(rules: Forest, room: ForestRoom, difficulty: Difficulty) -> int:
    return min(100, room.find_percent * rules.plenty_percent.get(difficulty, 100) // 100)
