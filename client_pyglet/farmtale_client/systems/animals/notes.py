"""What a tooltip says of animals, their feed and what they give."""

from collections.abc import Iterator

from farmtale_client.framework.pages import Note, Tie
from farmtale_client.paint.colours import BLUE
from farmtale_core.animals import species_by_item, species_of
from farmtale_core.api.game import World
from farmtale_presentation.words import Words


def home_notes(words: Words, world: World, item: str) -> Iterator[Note]:
    if species := species_by_item(world.pack).get(item):
        home = words.name("level", species_of(world.pack)[species].home)
        yield words.say("tip-lives-in", home=home), BLUE


def ties(words: Words, world: World, item: str) -> Iterator[tuple[Tie, str]]:
    for name, species in species_of(world.pack).items():
        if species.eats and item in world.pack.items_matching[species.eats]:
            yield Tie.WANTED, words.say("tip-feed")
        for gift in species.gives:
            if item == gift.item:
                yield Tie.FROM, words.name("animal", name)
            if item == species.item:
                yield Tie.MAKES, words.name("item", gift.item)
