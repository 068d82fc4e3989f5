"""A game as it stood at one moment, to be turned into a snapshot later and on any thread."""

import attrs

from farmtale_core.engine.game import Game
from farmtale_core.playback.timeline import Timeline
from farmtale_core.refit import step_hashes
from farmtale_core.rules.clock import DayBroke
from farmtale_core.rules.command import Command
from farmtale_core.rules.event import Event
from farmtale_core.rules.rest import WokeUp
from farmtale_core.schema.classes import frozen
from farmtale_core.storage.saves import format as fmt
from farmtale_core.storage.saves.kept import Occasion
from farmtale_core.systems.commands import command_data

_MORNING = frozenset([WokeUp, DayBroke])


def is_morning(events: list[Event]) -> bool:
    """Whether the player woke, or stayed up until daybreak."""
    return not _MORNING.isdisjoint(map(type, events))


@frozen
class Moment:
    game: Game
    opening: Game | None
    since_opening: tuple[Command, ...]
    play_seconds: int
    occasion: Occasion | None = None
    """With one, it is kept for good."""

    @classmethod
    def of(
        cls, timeline: Timeline, play_seconds: int, occasion: Occasion | None = None
    ) -> "Moment":
        since = tuple(timeline.since_opening)
        return cls(timeline.game.fork(), timeline.opening, since, play_seconds, occasion)

    def save(self, common: fmt.Save, now_ms: int) -> fmt.Save:
        """`common` gives the rules and the place in the journal."""
        game = self.game
        return attrs.evolve(
            common,
            state=game.snapshot(),
            card=fmt.Card.of(game, self.play_seconds, now_ms),
            steps=step_hashes(game.pack, game.state),
            opening=self.opening.snapshot() if self.opening else None,
            since_opening=tuple(map(command_data, self.since_opening)),
            calendar=fmt.calendar_hash(game.pack),
        )
