"""What a tooltip and the almanac say of fruit trees."""

from collections import Counter
from collections.abc import Iterator

from farmtale_client.framework.pages import DayEntry, Note, Tie
from farmtale_client.paint.colours import BLUE
from farmtale_client.panels.wording import seasons_named
from farmtale_core.api.data import DAY
from farmtale_core.api.game import World
from farmtale_core.farming import in_season
from farmtale_core.orchard import FruitTree, fruit_trees_of
from farmtale_presentation.words import Words


def sapling_notes(words: Words, world: World, item: str) -> Iterator[Note]:
    for it in fruit_trees_of(world.pack).values():
        if it.sapling == item:
            seasons = seasons_named(words, it.seasons)
            yield words.say("tip-sapling", days=it.days, seasons=seasons), BLUE


def ties(words: Words, world: World, item: str) -> Iterator[tuple[Tie, str]]:
    for it in fruit_trees_of(world.pack).values():
        if item == it.fruit:
            yield Tie.FROM, words.name("item", it.sapling)
        if item == it.sapling:
            yield Tie.MAKES, words.name("item", it.fruit)


def fruit_due(words: Words, world: World, days: range) -> Iterator[DayEntry]:
    """The first day on which each tree has fruit. It bears from the night after it is grown."""
    found = Counter[tuple[int, str, str]]()
    for level in sorted(world.pack.levels):
        for tree in world.location(level).things(FruitTree).values():
            kind, nights = tree.kind(world.pack), days[tree.days_left(world.pack) + 1 :]
            bearing = (it for it in nights if in_season(world, level, kind.seasons, it * DAY))
            if (day := days.start if tree.fruit else next(bearing, None)) is not None:
                found[day, kind.fruit, level] += 1
    for (day, fruit, level), count in sorted(found.items()):
        text = words.say("almanac-fruit", name=words.name("item", fruit), count=count)
        yield DayEntry(day, f"item.{fruit}", text, words.name("level", level))
