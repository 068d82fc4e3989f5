"""What an expedition could bring home: all that the forest holds, on average."""

from collections import defaultdict
from collections.abc import Iterator

from farmtale_core.forest.searching import best_within
from farmtale_core.forest.tables import (
    MONSTER_START,
    PERSON_START,
    SEALED,
    Forest,
    ForestRoom,
    ForestTables,
    StartExpedition,
    find_percent,
    forest_tables,
    gear_of,
)
from farmtale_core.pack.conditions import conditions_of
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.validation import all_steps
from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.rules.stats import Stats
from farmtale_core.schema.kinds import DAY, MINUTE


def conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    tables = forest_tables(pack)
    if not (forest := tables.forest):
        return
    for _, step in all_steps(pack):
        if isinstance(step, StartExpedition):
            goods: defaultdict[str, float] = defaultdict(float)
            for name, rooms in _room_counts(tables, forest).items():
                room = tables.forest_rooms[name]
                for item, count in _stash(pack, room, find_percent(forest, room, step.difficulty)):
                    goods[item] += rooms * count
            met = [tables.forest_actors[name] for name in _opponents(forest, step)]
            for item, count in (it for actor in met for it in actor.kit.items()):
                goods[item] += count
            yield Conversion(
                kind="expedition",
                subject=step.expedition,
                livelihood="forest",
                takes=Amounts(ticks=forest.stages * forest.minutes_per_stage * MINUTE),
                gives=Amounts({item: count for item, count in goods.items() if count}),
                at_most=True,
                defeats=tuple(dict.fromkeys(actor.foe for actor in met if actor.foe)),
                land="the day's expedition" if forest.once_a_day else None,
                land_count=1 if forest.once_a_day else None,
                minutes=DAY // MINUTE if forest.once_a_day else 0,
                when=conditions_of(forest.hours),
                after_step=step,
            )


def _opponents(forest: Forest, step: StartExpedition) -> list[str]:
    rivals = forest.grid.count(PERSON_START) - forest.spare_starts - 1
    monsters = [forest.monster] * forest.grid.count(MONSTER_START)
    if monsters and step.leader:
        monsters[0] = step.leader
    return [forest.rival] * rivals + monsters


def _room_counts(tables: ForestTables, forest: Forest) -> dict[str, int]:
    counts = {name: room.count for name, room in tables.forest_rooms.items()}
    counts[forest.spare_start_room] += forest.spare_starts
    rooms = sum(key != SEALED for row in forest.rows for key in row)
    counts[forest.plain_room] += rooms - sum(counts.values())
    return counts


def _stash(pack: Pack, room: ForestRoom, percent: int) -> Iterator[tuple[str, float]]:
    tiers = range(room.least_tier, room.top_tier + 1)
    finds_per_tier = room.finds * percent / 100 / len(tiers)
    for tier in tiers:
        among = best_within(gear_of(pack), room, tier)
        for item in among:
            yield item, finds_per_tier * gear_of(pack)[item].found / len(among)
