"""Festivals, as the client sees them."""

from collections.abc import Iterator

from farmtale_client.framework.pages import DayEntry
from farmtale_client.framework.system import ClientSystem
from farmtale_client.systems.festivals.screen import ContestScreen
from farmtale_core import Command
from farmtale_core import festivals as f
from farmtale_core.api.data import DAY, Tile
from farmtale_core.api.game import World
from farmtale_core.commands import Join
from farmtale_presentation.words import Words, hour_and_minute

RACE_TUNE = "slack_water"
"""It has no beat to quarrel with the drum's."""
SIGN_TILES = 4


def _stalls(world: World, reach: int) -> Iterator[tuple[Tile, str]]:
    if today := f.gathering_today(world):
        for name, it in f.contests_of(world.pack).items():
            if it.festival == today and world.is_near(it.at, reach):
                yield (it.at.x, it.at.y), name


class Festivals(ClientSystem):
    activity_screens = (ContestScreen,)

    def tune_here(self, world: World) -> str | None:
        if world.state.story.music:
            return None
        return RACE_TUNE if isinstance(f.game_of(world), f.RaceGame) else f.festival_here(world)

    def uses_near(self, world: World) -> Iterator[tuple[Tile, Command]]:
        return ((at, Join(name)) for at, name in _stalls(world, world.pack.reach["talk"]))

    def signs(self, words: Words, world: World) -> Iterator[tuple[Tile, str]]:
        return (
            ((x, y - 3), words.name("contest", it)) for (x, y), it in _stalls(world, SIGN_TILES)
        )

    def day_entries(self, words: Words, world: World, days: range) -> Iterator[DayEntry]:
        for name, festival in f.festivals_of(world.pack).items():
            it = f.gatherings_of(world.pack)[name]
            text = words.say(
                "festival-entry",
                name=words.name("festival", name),
                opens=hour_and_minute(it.opens),
                dish=words.name("item", festival.dish),
            )
            day = days.start + f.days_until(world.pack, name, days.start * DAY)
            where = words.find(f"festival-{name}.where") or words.name("level", it.level)
            yield DayEntry(day, "ui.pennant", text, where)
