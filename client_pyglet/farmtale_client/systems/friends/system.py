"""Friends, as the client sees them."""

from collections.abc import Iterator
from typing import ClassVar

from farmtale_client.control.bindings import Action
from farmtale_client.framework.drawing import Effects, WorldLayer
from farmtale_client.framework.pages import DayEntry, Note, Page
from farmtale_client.framework.system import ClientSystem
from farmtale_client.paint.atlas import Atlas
from farmtale_client.paint.colours import GREEN, RED
from farmtale_client.panels.wording import listed
from farmtale_client.systems.friends.gift_reaction import GiftReaction
from farmtale_client.systems.friends.journal import JournalPanel
from farmtale_client.systems.friends.known import has_met, known_taste
from farmtale_core import Command, Event
from farmtale_core.api.data import DAY
from farmtale_core.api.events import WokeUp
from farmtale_core.api.game import Goods, World, date_at
from farmtale_core.commands import Gift, Talk
from farmtale_core.friends import Taste, friends_of, friendship_with, is_birthday
from farmtale_core.friends.events import HeartGained
from farmtale_presentation.words import Words

MOST_NAMES = 4


def _birthdays(world: World) -> list[str]:
    """Those of today that the player knows of."""
    return [it for it in friends_of(world.pack) if has_met(world, it) and is_birthday(world, it)]


def _present_is_due(world: World) -> bool:
    today = world.state.today
    return any(friendship_with(world.state, it).gifted_on_day != today for it in _birthdays(world))


class Friends(ClientSystem):
    pages: ClassVar[tuple[Page, ...]] = (
        Page(
            Action.PEOPLE,
            "ui.people",
            JournalPanel,
            lambda it: bool(friends_of(it)),
            _present_is_due,
        ),
    )

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        return GiftReaction(atlas, effects)

    def offer_with(self, world: World, use: Command, held: Goods) -> Command | None:
        if isinstance(use, Talk) and use.npc in friends_of(world.pack):
            return Gift(use.npc, held.item, held.quality)
        return None

    def verb_of(self, world: World, command: Command) -> str | None:
        if isinstance(command, Gift) and (taste := known_taste(world, command.npc, command.item)):
            return f"gift_{taste}"
        return None

    def news_of(self, words: Words, world: World, event: Event) -> str | None:
        if isinstance(event, HeartGained):
            name = words.name("speaker", event.person)
            return words.say("notice-heart", name=name, hearts=event.hearts)
        if isinstance(event, WokeUp) and (people := _birthdays(world)):
            names = listed(words, (words.name("speaker", it) for it in people))
            return words.say("notice-birthday", name=names)
        return None

    def item_notes(self, words: Words, world: World, goods: Goods) -> Iterator[Note]:
        for taste, colour in ((Taste.LOVED, RED), (Taste.LIKED, GREEN)):
            who = (
                it for it in friends_of(world.pack) if known_taste(world, it, goods.item) is taste
            )
            if names := listed(words, (words.name("speaker", it) for it in who), MOST_NAMES):
                yield words.say(f"tip-{taste}-by", list=names), colour

    def day_entries(self, words: Words, world: World, days: range) -> Iterator[DayEntry]:
        met = {
            name: it.birthday for name, it in friends_of(world.pack).items() if has_met(world, name)
        }
        for day in days if met else ():
            date = date_at(world.pack.calendar, day * DAY)
            for name, it in met.items():
                if (it.month, it.day) == (date.month, date.day):
                    text = words.say("almanac-birthday", name=words.name("speaker", name))
                    yield DayEntry(day, "ui.cake", text)
