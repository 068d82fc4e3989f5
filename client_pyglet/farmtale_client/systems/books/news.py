"""The notice of a chapter that has been read."""

from farmtale_client.framework.system import ClientSystem
from farmtale_core import Event
from farmtale_core.api.game import World
from farmtale_core.books.events import ChapterRead
from farmtale_presentation.words import Words


class BookNews(ClientSystem):
    def news_of(self, words: Words, world: World, event: Event) -> str | None:
        if not isinstance(event, ChapterRead):
            return None
        key = "notice-book-read" if event.last else "notice-chapter-read"
        return words.say(key, book=words.name("book", event.book), chapter=event.chapter)
