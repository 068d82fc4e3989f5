"""Fishing, as the client sees it."""

from collections.abc import Iterable
from typing import ClassVar

import attrs

from farmtale_client.control.bindings import Action
from farmtale_client.framework.drawing import Effects, WorldLayer
from farmtale_client.framework.grip import Grip
from farmtale_client.framework.pages import Page, Tie
from farmtale_client.framework.settings import Settings
from farmtale_client.framework.system import Advice, ClientSystem
from farmtale_client.interaction.intents import held_stack
from farmtale_client.paint.atlas import Atlas
from farmtale_client.panels.wording import listed
from farmtale_client.session.playthrough import Playthrough
from farmtale_client.systems.fishing.collection import CollectionPanel, catchable
from farmtale_client.systems.fishing.haunts import places_of, times_of
from farmtale_client.systems.fishing.screen import FishingScreen
from farmtale_client.systems.fishing.tackle import Tackle
from farmtale_core import Command, Event, Game
from farmtale_core.api.data import Tile
from farmtale_core.api.game import World
from farmtale_core.commands import Cast
from farmtale_core.fishing import water_at
from farmtale_core.fishing.events import CatchRecorded, FishMissed
from farmtale_presentation.words import Words


def _holds_rod(world: World) -> bool:
    return (held := held_stack(world)) is not None and world.pack.items[held.item].use == Cast.cmd


def _is_a_first(event: Event) -> bool:
    return isinstance(event, CatchRecorded) and event.first


class Fishing(ClientSystem):
    pages: ClassVar[tuple[Page, ...]] = (
        Page(Action.CATCHES, "ui.fish", CollectionPanel, lambda pack: bool(catchable(pack))),
    )
    activity_screens = (FishingScreen,)

    def layer(self, atlas: Atlas, effects: Effects) -> WorldLayer:
        return Tackle(atlas, effects)

    def aim_ahead(self, world: World, grip: Grip) -> Tile | None:
        """The farthest water in reach or, with the run button held, the nearest."""
        if grip.moving or not _holds_rod(world):
            return None
        (x, y), (dx, dy) = world.player.tile, world.player.facing
        ahead = [(x + n * dx, y + n * dy) for n in range(world.stats.work[Cast.cmd].reach, 0, -1)]
        return next(
            (it for it in ahead[:: -1 if grip.careful else 1] if water_at(world, *it)), None
        )

    def with_settings(self, command: Command, settings: Settings) -> Command | None:
        return attrs.evolve(command, easy=settings.easy_fishing) if type(command) is Cast else None

    def advise(self, world: World, use: Command) -> Advice | None:
        return Advice(outlined=False) if isinstance(use, Cast) else None

    def tile_label(self, words: Words, world: World, aim: Tile) -> str | None:
        water = water_at(world, *aim) if _holds_rod(world) else None
        in_reach = world.reaches(*aim, world.stats.work[Cast.cmd].reach)
        return words.name("water", water) if water and in_reach else None

    def news_of(self, words: Words, world: World, event: Event) -> str | None:
        if isinstance(event, FishMissed):
            return words.find(f"notice-missed-{event.why}")
        if isinstance(event, CatchRecorded) and _is_a_first(event):
            return words.say("catches-first", item=words.name("item", event.item))
        return None

    def item_ties(self, words: Words, world: World, item: str) -> Iterable[tuple[Tie, str]]:
        places = listed(words, places_of(words, world.pack, item))
        return [(Tie.FROM, " · ".join([places, *times_of(words, world.pack, item)]))] * bool(places)

    def begin(self, playthrough: Playthrough) -> None:
        def note(entry: object, events: list[Event], game: Game) -> None:
            playthrough.day_news += filter(_is_a_first, events)

        if catchable(playthrough.game.pack):
            playthrough.timeline.listeners.append(note)

    def recap_of(self, words: Words, world: World, event: Event) -> tuple[str, str] | None:
        if not isinstance(event, CatchRecorded):
            return None
        return f"item.{event.item}", words.say("catches-first", item=words.name("item", event.item))
