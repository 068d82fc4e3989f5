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
    forest_tables,
)
from farmtale_core.pack.pack import Pack
from farmtale_core.pack.validation import all_steps
from farmtale_core.rules.conversions import Amounts, Conversion
from farmtale_core.rules.stats import Stats
from farmtale_core.schema.kinds import MINUTE


def conversions(pack: Pack, stats: Stats) -> Iterator[Conversion]:
    tables = forest_tables(pack)
    if not (forest := tables.forest):
        return
    goods: defaultdict[str, float] = defaultdict(float)
    for name, rooms in _room_counts(tables, forest).items():
        for item, count in _stash(tables, tables.forest_rooms[name]):
            goods[item] += rooms * count
    rivals = forest.grid.count(PERSON_START) - forest.spare_starts - 1
    opponents = ((forest.rival, rivals), (forest.monster, forest.grid.count(MONSTER_START)))
    met = [(tables.forest_actors[name], number) for name, number in opponents if number]
    for actor, number in met:
        for item, count in actor.kit.items():
            goods[item] += number * count
    for _, step in all_steps(pack):
        if isinstance(step, StartExpedition):
            yield Conversion(
                kind="expedition",
                subject=step.expedition,
                livelihood="forest",
                takes=Amounts(ticks=forest.stages * forest.minutes_per_stage * MINUTE),
                gives=Amounts({item: count for item, count in goods.items() if count}),
                at_most=True,
                defeats=tuple(actor.foe for actor, _ in met if actor.foe),
                after_step=step,
            )


def _room_counts(tables: ForestTables, forest: Forest) -> dict[str, int]:
    counts = {name: room.count for name, room in tables.forest_rooms.items()}
    counts[forest.spare_start_room] += forest.spare_starts
    rooms = sum(key != SEALED for row in forest.rows for key in row)
    counts[forest.plain_room] += rooms - sum(counts.values())
    return counts


def _stash(tables: ForestTables, room: ForestRoom) -> Iterator[tuple[str, float]]:
    tiers = range(room.least_tier, room.top_tier + 1)
    finds_per_tier = room.finds * room.find_percent / 100 / len(tiers)
    for tier in tiers:
        among = best_within(tables.forest_gear, room, tier)
        for item in among:
            yield item, finds_per_tier * tables.forest_gear[item].found / len(among)
