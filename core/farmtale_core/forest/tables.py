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
    grid: str
    plain_room: ForestRoomId
    """What a room is when the map seed makes it nothing else."""
    spare_start_room: ForestRoomId
    spare_starts: Few
    """So many of the people's starts become such rooms. The rest are the ways out."""
    player: ForestActorId
    rival: ForestActorId
    monster: ForestActorId

    stage_ticks: Annotated[int, Range(6, 216_000)]
    stages: Annotated[int, Range(1, 1000)]
    """Whoever is still inside after the last is lost."""
    trace_stages: Few
    sign_stages: Few
    roam: Few
    """With nothing to follow, monsters keep within so many rooms of the centre."""
    sight: Few
    carry: Amount
    search_noise: Few
    surprise_percent: Amount
    """The damage of a blow from hiding, which never misses."""

    minutes_per_stage: Annotated[int, Range(1, 1440)]
    rescue_minutes: Annotated[int, Range(0, 14_400)]
    rescue_health: Count
    """The most that the player has on waking after a fall."""

    keenness_percent: dict[Difficulty, Amount] = attrs.Factory(dict)
    """Scales the opponents' `spot_percent`."""
    toughness_percent: dict[Difficulty, Count] = attrs.Factory(dict)
    """Scales their health."""
    plenty_percent: dict[Difficulty, Amount] = attrs.Factory(dict)
    """Scales the rooms' `find_percent`."""

    hours: Hours = attrs.field(default=Hours(), metadata=INLINE)
    once_a_day: bool = False
    """This and the hours decide the condition `forest_open`."""
    packing: bool = False
    """The player chooses what to take. Otherwise all their gear comes, as far as it fits."""
    supplies: ItemQuery | None = None
    """These foods need no row of gear. Each heals by the energy that it would restore."""
    supplies_percent: Amount = 100
    """The health that they give for 100 energy."""

    @property
    def rows(self) -> list[str]:
        return self.grid.split()


@frozen
class ForestRoom:
    mark: str
    """Its character on a map."""
    count: Amount = 0
    within: Few = 64
    """It lies at most so many rooms from the centre."""
    secret: bool = False
    """It passes for a plain room until it is entered or lit."""
    holds: tuple[ItemId, ...] = ()
    finds: Few = 1
    find_percent: Percent = 100
    least_tier: Tier = 1
    top_tier: Tier = 1
    """Each find rolls a tier up to this, and is the best that the room holds within it."""


@frozen
class Gear:
    """What an item is in the forest. Items that are not gear stay at home."""

    tier: Tier = 1
    found: Count = 1
    """How many make one find."""
    bulk: Amount = 1
    damage: Amount = 0
    """Whatever has this is a weapon."""
    hit_percent: Percent = 100
    noise: Few = 0
    ammo: ItemId | None = None
    rounds: Count = 1
    muffles: Few = 0
    """Taken off the noise of a shot, while it is fitted."""
    light: Few = 0
    """How far its glow carries, while it is lit."""
    sight: Few = 0
    heals: Amount = 0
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
    """The player, a rival or a monster. Damage, aim and noise are those of bare hands."""

    damage: Amount
    hit_percent: Percent
    noise: Few
    step_noise: Few
    spot_percent: Percent
    """The chance, on entering a room, of noticing one who lurks there."""
    health: Count | None = None
    """By default `health.max`, which is always the player's."""
    wounded_percent: Percent = 50
    flee_percent: Percent = 0
    """An opponent's chance of falling back, at `wounded_percent` of its health or less."""
    wary_strength: Few = 3
    """A rival goes to ground at a sound this strong."""
    kit: dict[ItemId, Count] = attrs.Factory(dict)
    """What it sets out with. The player's is a loan."""
    foe: FoeId | None = None


@frozen
class ForestTables(PackPart):
    forest: Forest | None = None
    forest_rooms: dict[str, ForestRoom] = attrs.Factory(dict)
    forest_gear: dict[ItemId, Gear] = attrs.Factory(dict)
    forest_actors: dict[str, ForestActor] = attrs.Factory(dict)


@frozen
class StartExpedition(Step):
    """Enter the Dark Forest, and go on when the player is back."""

    takes_player = starts_activity = True
    expedition: Mode
    difficulty: Difficulty = Difficulty.NORMAL
    map_seed: Seed | None = None
    """With none, each expedition has a new map."""
    timed: bool = True
    """Without a timer, which only `polling` can do, a stage waits for the player."""
    leader: ForestActorId | None = None
    """It takes the place of the first monster."""


@frozen
class ForestIsOpen(Condition):
    """It is within the forest's hours, and the day's one trip, if it has but one, is not made."""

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
