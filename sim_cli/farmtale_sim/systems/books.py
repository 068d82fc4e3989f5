"""Books in the CLI."""

from collections.abc import Iterator
from random import Random

from farmtale_core import Command, Game, Pack
from farmtale_core.api.data import KeyPath
from farmtale_core.books import books_of
from farmtale_core.commands import ChoosePerk, TurnPages
from farmtale_sim.systems.adapter import Adapter


def _random_play(game: Game, pick: Random) -> Iterator[Command]:
    if books := books_of(game.pack):
        book = books[name := pick.choice(sorted(books))]
        yield from [TurnPages(name, pick.randint(1, book.pages))] if game.state.debug else []
        yield from [ChoosePerk(name, pick.choice(book.perks))] if book.perks else []


def _texts(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    for name, book in books_of(pack).items():
        yield ("books", name), f"book-{name}"
        for index in range(len(book.chapters)):
            yield ("books", name, "chapters", index), f"book-{name}-{index + 1}"
        yield from ((("books", name, "perks"), f"perk-{it}") for it in book.perks)


ADAPTER = Adapter(
    random_play=_random_play,
    texts=_texts,
    sprites=lambda pack: ((("books", name), f"book.{name}") for name in books_of(pack)),
    sheet_tables=("books",),
)
