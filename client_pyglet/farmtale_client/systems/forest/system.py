"""The forest, as the client sees it."""

from collections.abc import Iterable, Sequence

from farmtale_client.framework.system import ClientSystem
from farmtale_client.systems.forest.screen import ForestScreen
from farmtale_core import Event
from farmtale_core.api.events import JourneyBegan
from farmtale_core.api.game import World
from farmtale_core.api.packs import Step
from farmtale_core.forest import StartExpedition
from farmtale_core.forest.events import ExpeditionEnded
from farmtale_presentation.words import Words


class Forest(ClientSystem):
    activity_screens = (ForestScreen,)

    def mutes(self, event: Event, events: Sequence[Event]) -> bool:
        """The way home is on foot."""
        return type(event) is JourneyBegan and any(type(it) is ExpeditionEnded for it in events)

    def warning_before(self, words: Words, world: World, ahead: Iterable[Step]) -> str | None:
        """A dialogue hides the bar of health, and a fall costs all that was found."""
        most = world.pack.health.max
        health = most - world.player.wounds
        if health * 2 <= most and any(isinstance(it, StartExpedition) for it in ahead):
            return words.say("dialogue-hurt", health=health, most=most)
        return None
