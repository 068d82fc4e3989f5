"""Books: practice turns their pages, a chapter teaches, and a finished one offers a perk."""

from farmtale_core.books.reading import chapters_read, page_in, perk_from
from farmtale_core.books.scripting import Books
from farmtale_core.books.tables import Book, HasRead, books_of

__all__ = ["Book", "Books", "HasRead", "books_of", "chapters_read", "page_in", "perk_from"]
