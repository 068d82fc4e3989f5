"""Where and when a thing is caught, in words."""

from collections.abc import Iterator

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


def times_of(words: Words, pack: Pack, item: str) -> Iterator[str]:
    tables = fishing_tables(pack)
    if fish := tables.fishes.get(item):
        yield seasons_named(words, fish.seasons)
        if fish.occasions:
            yield listed(words, (words.name("occasion", it) for it in fish.occasions))
    yield from (seasons_named(words, it[item].seasons) for it in tables.pots.values() if item in it)
