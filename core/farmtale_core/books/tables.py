"""The pack's books, which stand for skills: practice turns their pages."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter
from typing import Annotated, Any

import attrs

from farmtale_core.pack.conditions import Condition, Happened
from farmtale_core.pack.numbers import Modifier
from farmtale_core.pack.pack import Pack, PackPart
from farmtale_core.pack.steps import Step
from farmtale_core.schema.classes import frozen
from farmtale_core.schema.errors import KeyPath, Problem
from farmtale_core.schema.kinds import AbilityId, Count, Names, Percent
from farmtale_core.story.validation import all_conditions

BookId = Annotated[str, Names("books", "book")]


@frozen
class Practice:
    event: str
    """The kind of event."""
    where: dict[str, Any] = attrs.Factory(dict)
    """The values that its fields must have."""
    pages: Count = 1
    """The pages that each such event turns."""


@frozen
class Chapter:
    page: Count
    """The page on which it ends."""
    modifiers: tuple[Modifier, ...] = ()
    """They count from when it is finished."""


@frozen
class Book:
    chapters: tuple[Chapter, ...]
    """In order. Each needs the text `book-ID-N` with a `.note`."""
    practice: tuple[Practice, ...] = ()
    """The events that turn its pages."""
    perks: tuple[AbilityId, ...] = ()
    """Abilities, of which one may be chosen once it is finished. Each needs the text
    `perk-ABILITY`."""

    @property
    def pages(self) -> int:
        return self.chapters[-1].page

    def chapters_in(self, pages: int) -> int:
        return bisect_right(self.chapters, pages, key=attrgetter("page"))


@frozen
class BookTables(PackPart):
    books: dict[str, Book] = attrs.Factory(dict)
    """Skills, which are read by doing their work. Each needs the text `book-ID`."""

    def events(self) -> Iterator[tuple[KeyPath, Happened]]:
        for name, book in self.books.items():
            for index, it in enumerate(book.practice):
                yield ("books", name, "practice", index), Happened(it.event, it.where)

    def modifiers(self) -> Iterator[tuple[KeyPath, tuple[Modifier, ...]]]:
        for name, book in self.books.items():
            for index, it in enumerate(book.chapters):
                yield ("books", name, "chapters", index, "modifiers"), it.modifiers


@frozen
class HasRead(Condition):
    """Chapters of this book are finished."""

    book: BookId
    chapter: Count = 1
    """At least so many."""


@frozen
class ReadPages(Step):
    """Turn pages of this book."""

    read: BookId
    pages: Count = 1
    """How many."""


@frozen
class ReadOn(Step):
    """Turn this percent of the pages of the unfinished book that is least far along."""

    read_on_percent: Percent


@frozen
class AllRead(Condition):
    """Every book is finished or, with false, some book is not."""

    all_books_read: bool


def books_of(pack: Pack) -> dict[str, Book]:
    return pack.parts[BookTables].books


def check_pack(pack: Pack) -> Iterator[Problem]:
    books = books_of(pack)
    for name, book in books.items():
        ends = [chapter.page for chapter in book.chapters]
        if not ends or any(a >= b for a, b in pairwise(ends)):
            yield Problem("needs at least one, and rising pages", ("books", name, "chapters"))
    for path, it in all_conditions(pack):
        if isinstance(it, HasRead) and it.book in books:
            if it.chapter > (most := len(books[it.book].chapters)):
                yield Problem(f"that book has {most} chapters", (*path, "chapter"))
