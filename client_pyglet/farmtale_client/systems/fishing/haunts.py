"""Where and when a thing is caught, in words."""

from collections.abc import Iterator

from farmtale_client.framework.pages import Note
from farmtale_client.paint.colours import INK
from farmtale_client.panels.wording import listed, seasons_named
from farmtale_core import Pack
from farmtale_core.fishing import fishing_tables
from farmtale_presentation.words import Words


def places_of(words: Words, pack: Pack, item: str) -> Iterator[str]:
    """The waters in which it bites, and the pots that it comes to."""
    tables = fishing_tables(pack)
    if fish := tables.fishes.get(item):
        yield from (words.name("water", it) for it in fish.waters)
    yield from (words.name("item", pot) for pot, held in tables.pots.items() if item in held)


def time_notes(words: Words, pack: Pack, item: str) -> Iterator[Note]:
    tables = fishing_tables(pack)
    if fish := tables.fishes.get(item):
        occasions = listed(words, (words.name("occasion", it) for it in fish.occasions))
        when = " · ".join(filter(None, (seasons_named(words, fish.seasons), occasions)))
        yield words.say("catch-when", list=when), INK
    for held in (it for it in tables.pots.values() if item in it):
        yield words.say("catch-when", list=seasons_named(words, held[item].seasons)), INK
